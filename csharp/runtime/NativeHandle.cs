using System;
using System.Runtime.InteropServices;

namespace Wayfield;

/// <summary>
/// Owns an object of the native library. Dispose of it, in any order with the others: the garbage collector
/// frees it too, but cannot see how large it is.
/// </summary>
public abstract class NativeHandle : SafeHandle
{
    private protected NativeHandle() : base(IntPtr.Zero, ownsHandle: true) { }

    /// <inheritdoc/>
    public sealed override bool IsInvalid => handle == IntPtr.Zero;

    /// <inheritdoc/>
    protected sealed override bool ReleaseHandle()
    {
        Free();
        return true;
    }

    private protected abstract void Free();
}
