using System.Reflection;
using System.Runtime.InteropServices;
using Wayfield;

internal static class LayoutTests
{
    private static readonly Assembly package = typeof(Map).Assembly;

    public static void StructsAreLaidOutAsInC()
    {
        string[] lines = File.ReadAllLines("layouts.txt");
        Expect.That(lines.Length > 0);
        foreach (string line in lines)
        {
            string name = line.Split(' ')[0];
            Type type = package.GetType($"Wayfield.Native+{name}") ?? package.GetType($"Wayfield.{name}")!;
            IEnumerable<string> offsets = type
                .GetFields(BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic)
                .Select(field => $"{field.Name}={Marshal.OffsetOf(type, field.Name)}");
            Expect.Equal($"{name} {Marshal.SizeOf(type)} {string.Join(' ', offsets)}", line);
        }
    }

    public static void EveryImportIsInTheLibrary()
    {
        Marshal.PrelinkAll(package.GetType("Wayfield.Native")!);
        Expect.Equal(Library.Version, package.GetName().Version!.ToString(3));
    }

    public static void NoNameClashesWithDotNetOrAnEngine()
    {
        string[] ofEngines =
            ["Color", "Error", "Grid", "Key", "Mesh", "Node", "Plane", "Ray", "Rect", "Side", "Terrain", "Tile"];
        IEnumerable<string> taken = typeof(object).Assembly.GetExportedTypes().Where(type => !type.IsNested)
            .Select(type => type.Name).Concat(ofEngines);
        Expect.Items(package.GetExportedTypes().Select(type => type.Name).Intersect(taken));
    }
}
