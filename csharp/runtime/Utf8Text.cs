using System;
using System.Runtime.InteropServices;
using System.Text;

namespace Wayfield;

/// <summary>A string as C reads it, outside the managed heap.</summary>
internal readonly struct Utf8Text(string? text) : IDisposable
{
    public IntPtr Pointer { get; } = Encode(text);

    public static IntPtr Encode(string? text) => text != null && text.Contains('\0')
        ? throw new WayfieldException(Status.InvalidArgument, "a text has a zero character in it")
        : Marshal.StringToCoTaskMemUTF8(text);

    public static string Decode(ReadOnlySpan<byte> endingInZero) => Encoding.UTF8.GetString(endingInZero[..^1]);

    public void Dispose() => Marshal.FreeCoTaskMem(Pointer);
}

/// <summary>The same for a list.</summary>
internal readonly struct Utf8Texts : IDisposable
{
    public Utf8Texts(ReadOnlySpan<string> texts)
    {
        Pointers = new IntPtr[texts.Length];
        try
        {
            for (int i = 0; i < texts.Length; i++) Pointers[i] = Utf8Text.Encode(texts[i]);
        }
        catch
        {
            Dispose();
            throw;
        }
    }

    public IntPtr[] Pointers { get; }

    public void Dispose()
    {
        foreach (IntPtr pointer in Pointers) Marshal.FreeCoTaskMem(pointer);
    }
}
