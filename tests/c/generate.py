"""Usage: generate.py calls|listing FILE

Writes, from the C header, the table of random_calls.cpp, or the listing that tests/interface/c.txt pins.
"""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[2] / "c"))
from interface import Role, read_interface  # noqa: E402

INTERFACE = read_interface()


def c_type(name):
    is_ours = name in {"bool", *INTERFACE.handles, *INTERFACE.choices, *INTERFACE.structs}
    return f"wayfield_{name}" if is_ours else name


def drawn(kind, name):
    if kind in INTERFACE.choices:
        return f"draw.choice({{{', '.join(value.symbol for value in INTERFACE.choices[kind].values)}}})"
    if kind in INTERFACE.structs:
        return (
            f"{c_type(kind)}{{{', '.join(drawn(m.type, m.name) for m in INTERFACE.structs[kind].members)}}}"
        )
    if kind in INTERFACE.handles:
        return f"draw.handle<{c_type(kind)}>(false)"
    return {"char": f'draw.text("{name}")', "bool": "draw.flag()"}.get(kind, f'draw.{kind}_value("{name}")')


def argument(parameter):
    """An expression, and what the call takes of its value."""
    kind, name = parameter.type, parameter.name
    item = "char" if kind == "void" else c_type(kind)
    match parameter.role:
        case Role.VALUE | Role.TEXT:
            return drawn(kind, name), name
        case Role.HANDLE:
            return f"draw.handle<{item}>({str(parameter.is_optional).lower()})", name
        case Role.RECORD:
            return f"draw.pointer({drawn(kind, name)})", name
        case Role.OPTIONS:
            members = INTERFACE.structs[kind].members[1:]
            changes = "".join(f"if (draw.one_in(6)) o.{m.name} = {drawn(m.type, m.name)};" for m in members)
            defaults = f"WAYFIELD_{kind.removesuffix('_options').upper()}_DEFAULTS"
            return f"draw.options([&] {{ {item} o = {defaults}; {changes} return o; }}())", name
        case Role.CALLBACK:
            return f"draw.{kind}()", f"{name}, nullptr"
        case Role.LIST:
            made = f'draw.list("{name}", [&] {{ return {drawn(kind, name)}; }})'
            return f'draw.bytes("{name}")' if kind == "void" else made, f"{name}.items, {name}.size"
        case Role.RESULT:
            return f"draw.pointer({item}{{}})", name
        case Role.NEW_HANDLE:
            return f"draw.new_handle(wayfield_{kind}_free)", name
        case Role.BUFFER:
            return f"draw.buffer<{item}>()", f"{name}.items, {name}.size, {name}.count"


def calls():
    for struct in INTERFACE.structs.values():
        yield f"static_assert(sizeof({c_type(struct.name)}) == {struct.size});"
        for member in struct.members:
            yield f"static_assert(offsetof({c_type(struct.name)}, {member.name}) == {member.offset});"
    yield "const std::vector<Call> calls{"
    for function in INTERFACE.functions:
        parameters = [*function.inputs, *filter(None, [function.result])]
        arguments = {parameter.name: argument(parameter) for parameter in parameters}
        yield f'    {{"{function.symbol}", [](Arguments& draw) {{'
        yield from (f"        const auto {name} = {made};" for name, (made, _) in arguments.items())
        yield f"        return {function.symbol}({', '.join(taken for _, taken in arguments.values())});"
        yield "    }},"
    yield "};"


def listing():
    yield from (f"wayfield_{name}_free" for name in INTERFACE.handles)
    for choice in INTERFACE.choices.values():
        yield from (f"{choice.name}: {value.symbol} = {value.number}" for value in choice.values)
    for struct in INTERFACE.structs.values():
        yield f"{struct.name}: {struct.size} bytes"
        for member in struct.members:
            default = f" = {struct.defaults[member.name]:g}" if struct.defaults else ""
            yield f"    {member.offset} {member.type} {member.name}{default}"
    for function in INTERFACE.functions:
        parameters = [*function.inputs, *filter(None, [function.result])]
        listed = (f"{p.role.name.lower()} {'const ' * p.is_const}{p.type} {p.name}" for p in parameters)
        yield f"{function.symbol}({', '.join(listed)})"


Path(sys.argv[2]).write_text("\n".join({"calls": calls, "listing": listing}[sys.argv[1]]()) + "\n")
