// Runs each public static method of each class whose name ends in "Tests". With an argument, it prints the scenario.
using System.Reflection;

if (args is ["scenario"])
{
    Scenario.Print();
    return 0;
}

MethodInfo[] tests = [.. Assembly.GetExecutingAssembly().GetTypes()
    .Where(type => type.Name.EndsWith("Tests", StringComparison.Ordinal))
    .SelectMany(type => type.GetMethods(BindingFlags.Public | BindingFlags.Static))];
int failures = 0;
foreach (MethodInfo test in tests)
{
    try
    {
        test.CreateDelegate<Action>()();
    }
    catch (Exception thrown)
    {
        Console.Error.WriteLine($"{test.Name} failed: {thrown}");
        failures++;
    }
}
Console.WriteLine($"{tests.Length - failures} of {tests.Length} C# tests passed");
return failures == 0 && tests.Length > 0 ? 0 : 1;
