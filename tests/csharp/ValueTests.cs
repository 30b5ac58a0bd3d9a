using Wayfield;

/// <summary>Each kind of argument and result crosses intact.</summary>
internal static class ValueTests
{
    public static void UnsetOptionsAreTheDefaults()
    {
        using FaceGraph graph = Worlds.Of("....");
        using var finder = new PathFinder(graph);
        foreach (PathOptions options in new[] { default, new PathOptions(), new() { FewestBends = true } })
        {
            Expect.Equal(options.Budget, double.PositiveInfinity);
            Expect.Equal(finder.Find(0, 3, options).Cost, 3);
        }
        Expect.Equal(finder.Find(0, 3, new() { Budget = 0 }).Status, PathStatus.OutOfBudget);
        Expect.Equal(finder.Find(0, 3, new() { Algorithm = Algorithm.Dijkstra }).Method, Method.Dijkstra);
    }

    public static void BuffersAreFilledOrRefused()
    {
        using FaceGraph graph = Worlds.Of("....");
        using var finder = new PathFinder(graph);
        finder.Find(3, 1);
        Expect.Items(finder.Faces(), 3u, 2u, 1u);
        foreach (int length in new[] { 3, 9 }) Expect.Items(finder.Faces(new uint[length]).ToArray(), 3u, 2u, 1u);
        foreach (int length in new[] { 0, 2 })
        {
            Expect.That(!finder.TryFaces(new uint[length], out int count) && count == 3);
            Expect.Fails(Status.BufferTooSmall, () => finder.Faces(new uint[length]));
        }
        finder.Find(3, 1, new() { Budget = 0 });
        Expect.That(finder.Faces().Length == 0 && finder.Faces([]).IsEmpty);
    }

    public static void TextsAreUtf8()
    {
        using var map = new Map(GridKind.Square4, 2, 1);
        map.SetTerrains([1, 0], ["forêt", "沼🌿"]);
        Expect.Equal(map.Terrain(0), "沼🌿");
        using Rules rules = new Rules().Cost("forêt", 2.5);
        Expect.That(Expect.Fails(Status.UnpricedTerrain, () => _ = new FaceGraph(map, rules)).Contains("沼🌿"));
        using var graph = new FaceGraph(map, rules.Block("沼🌿"));
        Expect.Equal(graph.Price(1), 2.5);
        Expect.Fails(Status.InvalidArgument, () => rules.Block("forêt\0noire"));
        Expect.Fails(Status.InvalidArgument, () => map.SetTerrains([0, 0], ["a", "b\0"]));
    }

    public static void RecordsCrossBothWays()
    {
        using Map map = Map.FromPolygons([new(0, 0), new(4, 0), new(4, 3), new(0, 3)], [0, 1, 2, 0, 2, 3], [3, 3]);
        Expect.Equal(map.Describe().Max, new Point(4, 3));
        Expect.Equal(map.Pick(PartKind.Face, 9, 9), Library.None);
        using var graph = new FaceGraph(map);
        using var walker = new Walker(graph);
        Walk walk = walker.Walk(new(3, 1, 0), new(1, 1, Library.None));
        Expect.That(walk is { Length: 2, IsShortest: true, PointCount: 2 });
        Expect.Items(walker.Points(), new Point(3, 1), new Point(1, 1));
    }

    public static void ListsOfHandlesAndBytesCross()
    {
        using var floor = new Map(GridKind.Square4, 2, 1);
        using Map tower = Map.FromFloors([floor, floor]);
        tower.AddStairways([new(1, 3, 5)], "stairs", isOneWay: true);
        Expect.Equal(tower.Location(3), new Location(1, 0, 1));
        using var graph = new FaceGraph(tower);
        using FaceGraph copy = FaceGraph.Read(graph.Write());
        using var regions = new Reachability(copy);
        Expect.That(regions.CanReach(0, 2) && !regions.CanReach(2, 0));
    }

    public static void FailuresHaveAStatusAndAMessage()
    {
        using FaceGraph graph = Worlds.Of("....");
        using var finder = new PathFinder(graph);
        Expect.That(Expect.Fails(Status.BadInput, () => finder.Find(0, 77)).Contains("77"));
        Expect.Fails(Status.InvalidArgument, () => _ = new Map((GridKind)99, 2, 2));
        Expect.Fails(Status.InvalidArgument, () => _ = new PathFinder(null!));
        Expect.Fails(Status.InvalidArgument, () => graph.Audit(null!));
        Expect.Fails(Status.BadInput, () => FaceGraph.Read([1, 2, 3]));

        using var field = new Field(graph, [new(0, 0)]);
        using Edits edits = new Edits().Price(1, 5);
        graph.Apply(edits);
        Expect.Equal(graph.Revision, 1ul);
        Expect.Fails(Status.OutOfDate, () => field.Next(3));
        field.Update();
        Expect.Equal(field.Cost(3), 7);
    }
}
