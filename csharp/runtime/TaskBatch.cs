using System;
using System.Threading;

namespace Wayfield;

/// <summary>
/// The tasks of one piece of native work. That work is gone once the job system has returned, so a task that
/// is late, repeated or unknown is refused here, and one that is still running is waited for.
/// </summary>
internal sealed unsafe class TaskBatch(IntPtr task, IntPtr work, int count)
{
    private readonly bool[] begun = new bool[count];
    private int running;
    private bool isClosed;
    private Exception? nestedThrown;  // By the job system, for work that a task began.

    /// <summary>Returns what the job system threw, if anything.</summary>
    public Exception? RunOn(JobSystem jobs)
    {
        Exception? ownThrown = null;
        try
        {
            jobs(begun.Length, Run);
        }
        catch (Exception thrown)
        {
            ownThrown = thrown;
        }
        lock (begun)
        {
            isClosed = true;
            while (running > 0) Monitor.Wait(begun);
            return ownThrown ?? nestedThrown;
        }
    }

    private void Run(int number)
    {
        lock (begun)
        {
            if (isClosed || (uint)number >= begun.Length || begun[number])
                throw new InvalidOperationException($"task {number} is not waiting to be run");
            begun[number] = true;
            running++;
        }
        ((delegate* unmanaged[Cdecl]<IntPtr, uint, void>)task)(work, (uint)number);
        Exception? nested = Failure.TakeDeferred();
        lock (begun)
        {
            nestedThrown ??= nested;
            running--;
            Monitor.Pulse(begun);
        }
    }
}
