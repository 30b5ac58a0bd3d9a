using System;

namespace Wayfield;

/// <summary>Keeps a handle from being freed during a call. Unlike the marshaller, it lets null pass.</summary>
internal readonly struct Lease : IDisposable
{
    private readonly NativeHandle? owner;

    public Lease(NativeHandle? owner)
    {
        bool added = false;
        owner?.DangerousAddRef(ref added);
        this.owner = owner;
    }

    public IntPtr Pointer => owner?.DangerousGetHandle() ?? IntPtr.Zero;

    public void Dispose() => owner?.DangerousRelease();
}

/// <summary>The same for a list.</summary>
internal readonly struct Leases<T> : IDisposable where T : NativeHandle
{
    private readonly Lease[] leases;

    public Leases(ReadOnlySpan<T> owners)
    {
        leases = new Lease[owners.Length];
        Pointers = new IntPtr[owners.Length];
        try
        {
            for (int i = 0; i < owners.Length; i++)
            {
                leases[i] = new Lease(owners[i]);
                Pointers[i] = leases[i].Pointer;
            }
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
        foreach (Lease lease in leases) lease.Dispose();
    }
}
