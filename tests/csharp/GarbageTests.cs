using Wayfield;

/// <summary>A repeated query allocates nothing on the managed heap.</summary>
internal static class GarbageTests
{
    private static long BytesOf(Action query)
    {
        query();
        long before = GC.GetAllocatedBytesForCurrentThread();
        for (int i = 0; i < 100; i++) query();
        return GC.GetAllocatedBytesForCurrentThread() - before;
    }

    public static void Paths()
    {
        using FaceGraph graph = Worlds.Open(16);
        using var finder = new PathFinder(graph);
        using var obstacles = new Obstacles();
        Expect.Equal(BytesOf(() =>
        {
            obstacles.Clear().AddBlocked([1]).AddPermission("clé");
            finder.Find(0, 255, new() { Budget = 99 }, obstacles);
            Expect.That(finder.Faces(stackalloc uint[64]).Length == 31);
            finder.Start(0, [17, 255]);
            while (finder.Resume(2).Status == PathStatus.Searching) { }
            Expect.That(!finder.TryFaces(stackalloc uint[2], out _));
        }), 0);
        Expect.That(BytesOf(() => finder.Faces()) > 0);
    }

    public static void Ranges()
    {
        using FaceGraph graph = Worlds.Open(16);
        using var finder = new PathFinder(graph);
        using var range = new MoveRange();
        Expect.Equal(BytesOf(() =>
        {
            finder.Range(0, 2, range);
            Expect.That(range.Entries(stackalloc RangeEntry[16]).Length == 6 && range.Cost(17) == 2);
        }), 0);
    }

    public static void FieldLookUps()
    {
        using FaceGraph graph = Worlds.Open(16);
        using var field = new Field(graph, [new(0, 0)]);
        Expect.Equal(BytesOf(() =>
        {
            Expect.That(field.Cost(3) == 3 && field.Next(3) == 2);
            Expect.That(field.Route(3, stackalloc uint[8]).Length == 4);
        }), 0);
    }

    public static void Views()
    {
        using FaceGraph graph = Worlds.Of("..#.");
        using var sight = new Sight(graph);
        Expect.Equal(BytesOf(() =>
        {
            Expect.That(sight.LineOfSight(0, 1, 9) && !sight.LineOfSight(0, 3, 9));
            Expect.That(sight.FieldOfView(0, 9, 0, stackalloc uint[8]).Length == 3);
        }), 0);
    }

    public static void Crowds()
    {
        using FaceGraph graph = Worlds.Open(16);
        using var crowd = new Crowd(graph, [new(0, 255), new(255, 0)], seed: 1);
        Expect.Equal(BytesOf(() =>
        {
            crowd.Step();
            Expect.That(crowd.Positions(stackalloc uint[2]).Length == 2);
        }), 0);
        Expect.That(crowd.IsSettled);
    }
}
