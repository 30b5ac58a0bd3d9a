using Wayfield;

/// <summary>tests/platforms/scenario.cpp, in C#.</summary>
internal sealed class Scenario(uint priceCount)
{
    private const int Columns = 120, Rows = 90, FaceCount = Columns * Rows, AgentCount = 60;

    private sealed class Digest
    {
        public uint Value { get; private set; } = 2166136261;

        public void Add(ReadOnlySpan<uint> words)
        {
            foreach (uint word in words) Value = (Value ^ word) * 16777619;
        }

        public void AddCost(double cost)
        {
            ulong bits = BitConverter.DoubleToUInt64Bits(cost);
            Add([(uint)bits, (uint)(bits >> 32)]);
        }
    }

    private uint dice = 2026 + priceCount;

    public static void Print()
    {
        new Scenario(1).Play("level squares", GridKind.Square8);
        new Scenario(1000).Play("squares", GridKind.Square8);
        new Scenario(100).Play("hexes", GridKind.HexOddR);
        new Scenario(30).Play("triangles", GridKind.Triangle);
    }

    private uint Below(uint limit)
    {
        dice ^= dice << 13;
        dice ^= dice >> 17;
        dice ^= dice << 5;
        return dice % limit;
    }

    private uint OpenFace() => 7 * Below(FaceCount / 7);

    private double Price(uint face) =>
        Below(6) == 0 && face % 7 != 0 ? double.PositiveInfinity : 1 + Below(priceCount) / 37.0;

    private void Play(string name, GridKind kind)
    {
        var prices = new double[FaceCount];
        for (uint face = 0; face < FaceCount; face++) prices[face] = Price(face);
        using var map = new Map(kind, Columns, Rows);
        map.SetPrices(prices);
        using var graph = new FaceGraph(map);
        using var finder = new PathFinder(graph);

        Source[] sources = [new(OpenFace(), 0), new(OpenFace(), 2.5)];
        using var field = new Field(graph, sources, new() { Direction = Direction.Toward });
        var agents = new Trip[AgentCount];
        for (uint agent = 0; agent < AgentCount; agent++)
            agents[agent] = new(agent * 175, agent % 2 == 0 ? sources[0].Face : OpenFace());
        using var crowd = new Crowd(graph, agents, seed: 7);

        Digest paths = new(), fields = new(), crowds = new();
        for (int round = 0; round < 6; round++)
        {
            for (int query = 0; query < 20; query++)
            {
                PathResult path = finder.Find(OpenFace(), OpenFace());
                paths.Add([(uint)path.Status]);
                paths.AddCost(path.Cost);
                paths.Add(finder.Faces());
            }

            foreach (double cost in field.Costs()) fields.AddCost(cost);
            fields.Add(field.Route(OpenFace()));

            for (int tick = 0; tick < 15; tick++)
            {
                crowd.Step();
                crowds.Add(crowd.Positions());
            }

            using var edits = new Edits();
            for (int edit = 0; edit < 40; edit++)
            {
                uint face = Below(FaceCount);
                edits.Price(face, Price(face));
            }
            if (round == 3) edits.Portal(7, 7000, 0.3);
            graph.Apply(edits);
            field.Update();
        }
        Console.WriteLine($"{name} paths {paths.Value} fields {fields.Value} crowds {crowds.Value}");
    }
}
