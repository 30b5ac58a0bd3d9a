using System;
using System.Runtime.InteropServices;
using System.Threading;

namespace Wayfield;

/// <summary>
/// Lends a delegate to one call. Code that is compiled ahead of time can only hand out static methods, so
/// these find the delegate through their context.
/// </summary>
internal readonly struct Callback : IDisposable
{
    [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
    private delegate int NativeProgress(IntPtr context, double share);

    [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
    private delegate double NativeEstimate(IntPtr context, uint from, uint to);

    private sealed class State(Delegate function)
    {
        public readonly Delegate Function = function;
        public Exception? Thrown;

        public static State Of(IntPtr context) => (State)GCHandle.FromIntPtr(context).Target;

        public void Fail(Exception thrown) => Interlocked.CompareExchange(ref Thrown, thrown, null);
    }

    // A function pointer lasts only as long as its delegate.
    private static readonly NativeProgress progress = OnProgress;
    private static readonly NativeEstimate estimate = OnEstimate;

    public Callback(Delegate? function) =>
        Context = function == null ? IntPtr.Zero : GCHandle.ToIntPtr(GCHandle.Alloc(new State(function)));

    public IntPtr Context { get; }

    public IntPtr Progress => IsAbsent ? IntPtr.Zero : Marshal.GetFunctionPointerForDelegate(progress);

    public IntPtr Estimate => IsAbsent ? IntPtr.Zero : Marshal.GetFunctionPointerForDelegate(estimate);

    private bool IsAbsent => Context == IntPtr.Zero;

    /// <summary>Brings what the delegate threw, on whichever thread, to the caller's.</summary>
    public void HandOverFailure()
    {
        if (!IsAbsent) Failure.Defer(State.Of(Context).Thrown);
    }

    public void Dispose()
    {
        if (!IsAbsent) GCHandle.FromIntPtr(Context).Free();
    }

    [MonoPInvokeCallback(typeof(NativeProgress))]
    private static int OnProgress(IntPtr context, double share)
    {
        State state = State.Of(context);
        try
        {
            return state.Thrown == null && ((Func<double, bool>)state.Function)(share) ? 1 : 0;
        }
        catch (Exception thrown)
        {
            state.Fail(thrown);
            return 0;
        }
    }

    [MonoPInvokeCallback(typeof(NativeEstimate))]
    private static double OnEstimate(IntPtr context, uint from, uint to)
    {
        State state = State.Of(context);
        try
        {
            return state.Thrown == null ? ((Func<uint, uint, double>)state.Function)(from, to) : double.NaN;
        }
        catch (Exception thrown)
        {
            state.Fail(thrown);
            return double.NaN;
        }
    }
}
