using System.Runtime.CompilerServices;
using Wayfield;

internal static class Expect
{
    public static void That(bool holds, [CallerArgumentExpression(nameof(holds))] string claim = "")
    {
        if (!holds) throw new InvalidOperationException($"it is not true that {claim}");
    }

    public static void Equal<T>(T actual, T expected) =>
        That(EqualityComparer<T>.Default.Equals(actual, expected), $"{actual} is {expected}");

    public static void Items<T>(IEnumerable<T> actual, params T[] expected) =>
        Equal(string.Join(", ", actual), string.Join(", ", expected));

    public static T Throws<T>(Action action) where T : Exception
    {
        try
        {
            action();
        }
        catch (T thrown)
        {
            return thrown;
        }
        throw new InvalidOperationException($"no {typeof(T).Name} was thrown");
    }

    /// <summary>Returns the message.</summary>
    public static string Fails(Status status, Action action)
    {
        WayfieldException thrown = Throws<WayfieldException>(action);
        Equal(thrown.Status, status);
        return thrown.Message;
    }
}
