using Wayfield;

internal static class HandleTests
{
    public static void DisposedHandlesAreRefused()
    {
        using FaceGraph graph = Worlds.Of("....");
        var finder = new PathFinder(graph);
        var obstacles = new Obstacles();
        obstacles.Dispose();
        obstacles.Dispose();
        Expect.Throws<ObjectDisposedException>(() => finder.Find(0, 3, obstacles: obstacles));
        finder.Dispose();
        Expect.That(finder.IsClosed);
        Expect.Throws<ObjectDisposedException>(() => finder.Find(0, 3));
    }

    public static void AListWithADisposedHandleLetsGoOfTheOthers()
    {
        Map first = new(GridKind.Square4, 2, 2), second = new(GridKind.Square4, 2, 2);
        second.Dispose();
        Expect.Throws<ObjectDisposedException>(() => Map.FromFloors([first, second]));
        first.Dispose();
        Expect.That(first.IsClosed);
    }

    public static void AFinderOutlivesItsCollectedGraph()
    {
        static (PathFinder, WeakReference) Abandon()
        {
            FaceGraph graph = Worlds.Of("....");
            return (new PathFinder(graph), new WeakReference(graph));
        }
        (PathFinder finder, WeakReference abandoned) = Abandon();
        GC.Collect();
        GC.WaitForPendingFinalizers();
        Expect.That(!abandoned.IsAlive);
        using (finder) Expect.Equal(finder.Find(0, 3).Cost, 3);
    }

    public static void AHandleInUseIsFreedAfterTheCall()
    {
        FaceGraph graph = Worlds.Open(4);
        Audit audit = graph.AuditFunction((_, _) =>
        {
            graph.Dispose();
            Expect.That(!graph.IsClosed);
            return 0;
        });
        Expect.That(audit.Admissible && graph.IsClosed);
    }
}
