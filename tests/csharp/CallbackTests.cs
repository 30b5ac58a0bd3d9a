using Wayfield;

internal static class CallbackTests
{
    public static void AnEstimateIsAudited()
    {
        using FaceGraph graph = Worlds.Of("....");
        Expect.That(graph.AuditFunction((from, to) => Math.Abs((double)from - to)).Exact);
        Audit audit = graph.AuditFunction((from, to) =>
        {
            GC.Collect();
            return (from, to) == (1, 3) ? 9 : 0;
        });
        Expect.That(audit.Overestimates is { Count: 1, Worst: { From: 1, To: 3, Claimed: 9, Actual: 2 } });
    }

    public static void ProgressIsToldAndCanCancel()
    {
        using FaceGraph graph = Worlds.Open(16);
        List<double> shares = [];
        graph.Audit("manhattan", progress: share =>
        {
            shares.Add(share);
            return true;
        });
        Expect.That(shares.Count > 0 && shares.Max() is > 0 and <= 1);
        Expect.Fails(Status.Cancelled, () => graph.Audit("manhattan", progress: _ => false));
    }

    public static void AnExceptionInACallbackReachesTheCaller()
    {
        using FaceGraph graph = Worlds.Of("1234", "2#31", "5111");  // On level ground an index tells no progress.
        var mine = new FormatException();
        Action[] calls =
        [
            () => graph.AuditFunction((_, _) => throw mine),
            () => graph.Audit("manhattan", progress: _ => throw mine),
            () => _ = new SearchIndex(graph, _ => throw mine),
        ];
        foreach (Action call in calls)
        {
            Expect.Equal(Expect.Throws<FormatException>(call), mine);
            Expect.Equal(graph.Price(0), 1);
        }
    }
}
