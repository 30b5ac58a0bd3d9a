"""The enums, records and options."""

import math

from interface import Choice, Interface, Member, Struct

from .spelling import (
    OMISSIBLE,
    block,
    camel,
    from_native,
    native_type,
    parameter_list,
    pascal,
    summary,
    to_native,
    type_name,
)

AS_IN_C = "[StructLayout(LayoutKind.Sequential)]"


def choice_type(choice: Choice) -> list[str]:
    values = [line for v in choice.values for line in (*summary(v.doc), f"{pascal(v.name)} = {v.number},")]
    return summary(choice.doc) + block(f"public enum {type_name(choice.name)}", values)


def record_type(struct: Struct) -> list[str]:
    """It is laid out as in C, so that a span of them needs no copy."""
    name, members, parameters, assignments = type_name(struct.name), [], [], []
    for member in struct.members:
        kind, field = type_name(member.type), camel(member.name)
        parameters.append((f"{kind} {field}", member.name in OMISSIBLE))
        assignments.append(f"this.{field} = {to_native(member.type, field)};")
        members += [f"private readonly {native_type(member.type)} {field};", *summary(member.doc)]
        members.append(f"public {kind} {pascal(member.name)} => {from_native(member.type, field)};")
    members += block(f"public {name}({parameter_list(parameters)})", assignments)
    return [*summary(struct.doc), AS_IN_C, *block(f"public readonly record struct {name}", members)]


def literal(member: Member, number: float, interface: Interface) -> str:
    if choice := interface.choices.get(member.type):
        value = next(value for value in choice.values if value.number == number)
        return f"{type_name(choice.name)}.{pascal(value.name)}"
    if member.type == "bool":
        return "true" if number else "false"
    return "double.PositiveInfinity" if number == math.inf else repr(number).removesuffix(".0")


def native_options(struct: Struct) -> list[str]:
    fields = [f"public {native_type(member.type)} {camel(member.name)};" for member in struct.members]
    return [AS_IN_C, *block(f"internal struct {type_name(struct.name)}", fields)]


def options_type(struct: Struct, interface: Interface) -> list[str]:
    """C# zeroes a new struct, so each member is null until it is set, and reads as the header's default."""
    assert struct.defaults
    name, members = type_name(struct.name), []
    copies = [f"size = (uint)sizeof(Native.{name}),"]
    for member in struct.members[1:]:
        kind, field, shown = type_name(member.type), camel(member.name), pascal(member.name)
        default = literal(member, struct.defaults[member.name], interface)
        members += [f"private {kind}? {field};", *summary(f"{member.doc} The default is `{default}`.")]
        members.append(
            f"public {kind} {shown} {{ readonly get => {field} ?? {default}; set => {field} = value; }}"
        )
        copies.append(f"{field} = {to_native(member.type, shown)},")
    members += [*block(f"internal readonly unsafe Native.{name} ToNative() => new()", copies), ";"]
    return summary(struct.doc) + block(f"public struct {name}", members)
