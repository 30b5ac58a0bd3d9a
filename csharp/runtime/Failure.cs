using System;
using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;

namespace Wayfield;

/// <summary>
/// Turns statuses into exceptions. No exception may unwind through native code, so one from a callback is
/// caught there, and waits here until the call has returned.
/// </summary>
internal static class Failure
{
    [ThreadStatic]
    private static Exception? waiting;

    public static void Defer(Exception? thrown) => waiting ??= thrown;

    public static Exception? TakeDeferred()
    {
        Exception? thrown = waiting;
        waiting = null;
        return thrown;
    }

    public static void Check(Status status)
    {
        if (waiting != null) ExceptionDispatchInfo.Throw(TakeDeferred());
        if (status != Status.Ok)
            throw new WayfieldException(status, Marshal.PtrToStringUTF8(Native.wayfield_error_message()));
    }

    /// <summary>The status cannot tell, since C takes an empty span as a question for the count.</summary>
    public static bool Fits(Status status, nuint whole, int capacity, out int count)
    {
        Check(status == Status.BufferTooSmall ? Status.Ok : status);
        count = checked((int)whole);
        return count <= capacity;
    }

    public static WayfieldException TooSmall(int count, int capacity) =>
        new(Status.BufferTooSmall, $"the answer has {count} items, but the buffer holds {capacity}");
}
