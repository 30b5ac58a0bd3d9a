using Wayfield;

internal static class Worlds
{
    public static FaceGraph Of(params string[] rows)
    {
        using Map map = Map.FromRows(GridKind.Square4, rows);
        return new FaceGraph(map);
    }

    public static FaceGraph Open(int side)
    {
        using var map = new Map(GridKind.Square4, side, side);
        return new FaceGraph(map);
    }
}
