using Wayfield;

internal static class JobSystemTests
{
    private static Audit AuditOn(JobSystem? jobs)
    {
        using FaceGraph graph = Worlds.Open(16);
        Library.UseJobSystem(3, jobs);
        try
        {
            return graph.Audit("euclidean");
        }
        finally
        {
            Library.UseJobSystem(3, null);
        }
    }

    public static void TheHostRunsTheTasksUntilItEndsThat()
    {
        int tasks = 0;
        Audit audit = AuditOn((count, task) =>
        {
            Interlocked.Add(ref tasks, count);
            Parallel.For(0, count, task);
        });
        int given = tasks;
        Expect.Equal(audit, AuditOn(null));
        Expect.That(given > 1 && tasks == given);
    }

    public static void ItsExceptionReachesTheCaller()
    {
        Expect.Throws<FormatException>(() => AuditOn((_, _) => throw new FormatException()));
        Expect.Throws<FormatException>(() => AuditOn((count, task) =>
        {
            Parallel.For(0, count, task);
            throw new FormatException();
        }));
    }

    public static void LateRepeatedAndUnknownTasksAreRefused()
    {
        Action<int>? kept = null;
        Expect.Fails(Status.ThreadFailed, () => AuditOn((_, task) => kept = task));
        Expect.Throws<InvalidOperationException>(() => kept!(0));
        Expect.Throws<InvalidOperationException>(() => AuditOn((count, task) => task(count)));
        Expect.Throws<InvalidOperationException>(() => AuditOn((_, task) => Array.ForEach([0, 0], task)));
    }
}
