using System;
using System.Runtime.InteropServices;

namespace Wayfield;

/// <summary>Calls <c>task</c> once for each number below the count, on any threads, and waits for them all.</summary>
public delegate void JobSystem(int count, Action<int> task);

/// <summary>What concerns the library as a whole.</summary>
public static partial class Library
{
    /// <summary>No face, edge, vertex or source.</summary>
    public const uint None = uint.MaxValue;

    [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
    private delegate void NativeRunTasks(IntPtr context, IntPtr task, IntPtr work, uint count);

    private static readonly NativeRunTasks runTasks = OnRunTasks;
    private static readonly object changingJobs = new();
    private static volatile JobSystem? currentJobs;

    // Unity's editor unloads managed code, and keeps the native library that would call it.
    static Library() => AppDomain.CurrentDomain.DomainUnload += (_, _) =>
    {
        if (currentJobs != null) UseJobSystem(1, null);
    };

    /// <summary>That of the native library, such as "2.0.0".</summary>
    public static string Version => Marshal.PtrToStringUTF8(Native.wayfield_version());

    /// <summary>
    /// Gives all later parallel work to the host's job system, as at most so many tasks at once. Null ends that.
    /// </summary>
    public static void UseJobSystem(uint threads, JobSystem? jobs)
    {
        IntPtr entry = jobs == null ? IntPtr.Zero : Marshal.GetFunctionPointerForDelegate(runTasks);
        lock (changingJobs)
        {
            Failure.Check(Native.wayfield_use_job_system(threads, entry, IntPtr.Zero));
            currentJobs = jobs;
        }
    }

    [MonoPInvokeCallback(typeof(NativeRunTasks))]
    private static void OnRunTasks(IntPtr context, IntPtr task, IntPtr work, uint count) =>
        Failure.Defer(new TaskBatch(task, work, (int)count).RunOn(currentJobs ?? RunInTurn));

    /// <summary>For work that is under way while the job system changes.</summary>
    private static void RunInTurn(int count, Action<int> task)
    {
        for (int number = 0; number < count; number++) task(number);
    }
}
