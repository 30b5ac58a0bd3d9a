using System;

namespace Wayfield;

/// <summary>A call failed. "No route" is no failure, but the status of a path.</summary>
public sealed class WayfieldException : Exception
{
    internal WayfieldException(Status status, string message) : base(message) => Status = status;

    /// <summary>The kind of failure.</summary>
    public Status Status { get; }
}
