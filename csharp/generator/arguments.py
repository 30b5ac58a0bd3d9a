"""How each kind of input gets from a C# caller to the C function."""

from dataclasses import dataclass

from interface import Interface, Parameter, Role

from .spelling import camel, native_type, pascal, to_native, type_name

DELEGATES = {"progress": "Func<double, bool>", "estimate": "Func<uint, uint, double>"}


@dataclass(frozen=True)
class Argument:
    public_type: str
    native: str  # The parameters that it becomes in C.
    passed: str
    setup: str = ""  # Statements before the call.
    pin: str = ""  # What a `fixed` around the call declares.


def list_argument(parameter: Parameter, interface: Interface) -> Argument:
    name, item = camel(parameter.name), type_name(parameter.type)
    setup, pinned, element = "", name, native_type(parameter.type)
    if parameter.type == "char" or parameter.type in interface.handles:
        holder = "Utf8Texts" if parameter.type == "char" else f"Leases<{item}>"
        setup, pinned, element = (
            f"using var {name}Held = new {holder}({name});",
            f"{name}Held.Pointers",
            "IntPtr",
        )
    return Argument(
        f"ReadOnlySpan<{item}>",
        f"{element}* {name}, nuint {name}Length",
        f"{name}Pinned, (nuint){name}.Length",
        setup,
        f"{element}* {name}Pinned = {pinned}",
    )


def argument(parameter: Parameter, interface: Interface, is_this: bool = False) -> Argument:
    name, kind = camel(parameter.name), type_name(parameter.type)
    nullable = "?" * parameter.is_optional
    match parameter.role:
        case Role.VALUE:
            return Argument(kind, f"{native_type(parameter.type)} {name}", to_native(parameter.type, name))
        case Role.TEXT:
            setup = f"using var {name}Held = new Utf8Text({name});"
            return Argument(kind, f"IntPtr {name}", f"{name}Held.Pointer", setup)
        case Role.HANDLE:
            setup = f"using var {name}Held = new Lease({'this' if is_this else name});"
            return Argument(kind + nullable, f"IntPtr {name}", f"{name}Held.Pointer", setup)
        case Role.RECORD:
            return Argument(kind, f"{kind}* {name}", f"&{name}")
        case Role.OPTIONS:
            setup = f"var {name}Held = {name}.ToNative();"
            return Argument(f"in {kind}", f"{kind}* {name}", f"&{name}Held", setup)
        case Role.CALLBACK:
            return Argument(
                DELEGATES.get(parameter.type, kind) + nullable,
                f"IntPtr {name}, IntPtr {name}Context",
                f"{name}Held.{pascal(parameter.type)}, {name}Held.Context",
                f"using var {name}Held = new Callback({name});",
            )
        case Role.LIST:
            return list_argument(parameter, interface)
    raise ValueError(f"'{parameter.name}' is a result, but does not come last")
