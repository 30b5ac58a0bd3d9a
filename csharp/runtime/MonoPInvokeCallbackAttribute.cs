using System;

namespace Wayfield;

/// <summary>Marks a static method that native code calls. IL2CPP knows the attribute by its name alone.</summary>
[AttributeUsage(AttributeTargets.Method)]
internal sealed class MonoPInvokeCallbackAttribute(Type signature) : Attribute
{
    public Type Signature { get; } = signature;
}
