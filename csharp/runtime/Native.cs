namespace Wayfield;

/// <summary>The C functions. Their declarations are generated.</summary>
internal static partial class Native
{
    // With its prefix on Windows too, whose file system cannot tell wayfield.dll from this Wayfield.dll.
    private const string FileName = "libwayfield";
}
