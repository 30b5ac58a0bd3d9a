"""Writes the package's types, codecs and classes into src/generated, from the model of wayfield.h."""

import json
import re
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "c"))
from interface import Function, Handle, Member, Parameter, Role, Struct, read_interface

MODEL = read_interface()
SCALARS = {
    "bool": "boolean",
    "int32_t": "number",
    "uint32_t": "number",
    "uint64_t": "number",
    "double": "number",
}
TYPED_ARRAYS = {
    "void": "Uint8Array",
    "int32_t": "Int32Array",
    "uint32_t": "Uint32Array",
    "double": "Float64Array",
}
# Parameters of these names may be left out, as long as no required one follows.
DEFAULTS = {
    **dict.fromkeys(["floor", "ring", "min_distance"], "0"),
    **dict.fromkeys(["needs", "closed_to", "heights", "prices", "opaque", "opaque_edges"], "[]"),
    "is_one_way": "false",
    "within": "Infinity",
}


def camel(name: str) -> str:
    return re.sub(r"_(\w)", lambda match: match[1].upper(), name)


def quoted(value_name: str) -> str:
    """As the command line and rules files spell it."""
    return json.dumps(value_name.replace("_", "-"))


def type_name(kind: str) -> str:
    if kind in MODEL.handles:
        # JavaScript has a Map of its own.
        return "FaceMap" if kind == "map" else MODEL.handles[kind].class_name
    return SCALARS.get(kind) or camel("_" + kind)


def input_type_name(kind: str) -> str:
    return "number | bigint" if kind == "uint64_t" else type_name(kind)


def codec(kind: str) -> str:
    return f"values.{kind.removesuffix('_t')}" if kind in SCALARS else f"codecs.{camel(kind)}"


def comment(*parts: str) -> list[str]:
    text = " ".join(filter(None, parts)).replace(" The count includes the closing zero.", "")
    text = re.sub(r"`\w+`", lambda match: camel(match[0]), text)
    text = re.sub(r"\bNone\b(?= if| for| at)", "`NONE`", text)
    return [f"/** {text} */"] if text else []


def block(opening: str, lines: Iterable[str], closing: str = "}") -> list[str]:
    return [opening, *(f"  {line}" for line in lines), closing]


def default(struct: Struct, member: Member) -> str:
    assert struct.defaults
    number = struct.defaults[member.name]
    if member.type in MODEL.choices:
        return next(quoted(each.name) for each in MODEL.choices[member.type].values if each.number == number)
    return json.dumps(bool(number) if member.type == "bool" else number).removesuffix(".0")


def fields(struct: Struct) -> Iterator[str]:
    for member in struct.members:
        if not struct.defaults:
            yield from comment(member.doc)
            yield f"{camel(member.name)}: {type_name(member.type)};"
        elif member.name != "size":
            yield from comment(member.doc, f"@defaultValue `{default(struct, member)}`")
            yield f"{camel(member.name)}?: {input_type_name(member.type)} | undefined;"


def types() -> Iterator[str]:
    for choice in MODEL.choices.values():
        yield from comment(choice.doc, *(f"\n * - {quoted(v.name)}: {v.doc}" for v in choice.values if v.doc))
        yield f"export type {type_name(choice.name)} = {' | '.join(quoted(v.name) for v in choice.values)};"
    for struct in MODEL.structs.values():
        yield from comment(struct.doc)
        yield from block(f"export interface {type_name(struct.name)} {{", fields(struct))


def struct_codec(struct: Struct) -> str:
    def row(member: Member, *more: str) -> str:
        cells = [json.dumps(camel(member.name)), str(member.offset), codec(member.type), *more]
        return f"[{', '.join(cells)}]"

    if struct.defaults:
        rows = ", ".join(row(member, default(struct, member)) for member in struct.members[1:])
        return f"values.options({struct.size}, [{rows}])"
    reads = ", ".join(f"{camel(m.name)}: {codec(m.type)}.read(at + {m.offset})" for m in struct.members)
    rows = ", ".join(map(row, struct.members))
    return f"values.record<types.{type_name(struct.name)}>({struct.size}, (at) => ({{ {reads} }}), [{rows}])"


def codecs() -> Iterator[str]:
    yield 'import * as values from "../values.js";'
    yield 'import type * as types from "./types.js";'
    for choice in MODEL.choices.values():
        numbers = ", ".join(f"{quoted(value.name)}: {value.number}" for value in choice.values)
        made = f"values.choice<types.{type_name(choice.name)}>({{ {numbers} }})"
        yield f"export const {camel(choice.name)} = {made};"
    for struct in MODEL.structs.values():
        yield f"export const {camel(struct.name)} = {struct_codec(struct).replace('codecs.', '')};"


def passing(given: Parameter, name: str) -> tuple[str, str]:
    """An input's type, and the expression that turns it into arguments."""
    kind, named = type_name(given.type), f'{name}, "{name}"'
    match given.role:
        case Role.VALUE:
            return input_type_name(given.type), f"{codec(given.type)}.encode({named})"
        case Role.TEXT:
            return "string", f"inputs.text(frame, {named})"
        case Role.HANDLE:
            return kind, f'inputs.{"reading" if given.is_const else "changing"}(frame, "{kind}", {named})'
        case Role.RECORD | Role.OPTIONS:
            return kind, f"inputs.struct(frame, {codec(given.type)}, {named})"
        case Role.CALLBACK:
            return kind, f'inputs.callback(frame, "{given.type}", {named})'
        case Role.LIST if given.type == "void":
            return "Uint8Array | ArrayBuffer", f"inputs.binary(frame, {named})"
        case Role.LIST if given.type == "char":
            return "readonly string[]", f"inputs.texts(frame, {named})"
        case Role.LIST if given.type in MODEL.handles:
            return f"readonly {kind}[]", f'inputs.handles(frame, "{kind}", {named})'
        case Role.LIST:
            listed = "ArrayLike<number>" if given.type in TYPED_ARRAYS else f"readonly {kind}[]"
            return listed, f"inputs.list(frame, {codec(given.type)}, {named})"
    raise ValueError(f"{given} is no input")


def signature(function: Function) -> tuple[str, str]:
    """Its declared parameters, and the function that gives the C call's arguments."""
    declared: list[str] = []
    arguments: list[str] = []
    is_trailing = True
    for index, given in reversed(list(enumerate(function.inputs))):
        name = "this" if function.is_method and index == 0 else camel(given.name)
        kind, argument = passing(given, name)
        is_pair = given.role in (Role.LIST, Role.CALLBACK)
        is_trailing = is_trailing and (given.is_optional or given.name in DEFAULTS)
        if given.is_optional:
            argument = f"({name} == null ? {'[0, 0]' if is_pair else '0'} : {argument})"
            declared.insert(0, f"{name}?: {kind} | null" if is_trailing else f"{name}: {kind} | null")
        elif is_trailing:
            declared.insert(0, f"{name}: {kind} = {DEFAULTS[given.name]}")
        elif name != "this":
            declared.insert(0, f"{name}: {kind}")
        arguments.insert(0, f"...{argument}" if is_pair else argument)
    return ", ".join(declared), f"({'frame' if arguments else ''}) => [{', '.join(arguments)}]"


def returning(result: Parameter, call: str) -> tuple[str, str]:
    """A result's type, and the expression that gets it."""
    kind = type_name(result.type)
    if result.role is Role.NEW_HANDLE:
        return kind, f'outputs.resource("{kind}", "wayfield_{result.type}_free", {call})'
    if result.role is Role.RESULT:
        return kind, f"outputs.one({codec(result.type)}, {call})"
    if result.type == "char":
        return "string", f"outputs.text({call})"
    if typed := TYPED_ARRAYS.get(result.type):
        return typed, f"outputs.numbers({typed}, {call})"
    return f"{kind}[]", f"outputs.list({codec(result.type)}, {call})"


def method(function: Function) -> list[str]:
    declared, arguments = signature(function)
    call = f'"{function.symbol}", {arguments}'
    head = f"{'' if function.is_method else 'static '}{camel(function.name)}({declared})"
    if not function.result:
        return block(f"{head}: this {{", [f"outputs.nothing({call});", "return this;"])
    kind, result = returning(function.result, call)
    if function.name == "create":
        return block(f"constructor({declared}) {{", [f"super({result});"])
    if function.result.role is Role.NEW_HANDLE:
        result = f"adopt({kind}, {result})"
    return block(f"{head}: {kind} {{", [f"return {result};"])


def class_members(handle: Handle) -> Iterator[str]:
    # Without a private member, TypeScript would take any object with the same methods for one.
    yield f"declare private readonly is{type_name(handle.name)}: true;"
    for function in MODEL.functions:
        if function.owner == handle.name:
            yield from comment(function.doc)
            yield from method(function)


def classes() -> Iterator[str]:
    yield 'import type { Estimate, Progress } from "../callbacks.js";'
    yield 'import { adopt, Handle } from "../handle.js";'
    yield from (f'import * as {name} from "../{name}.js";' for name in ["inputs", "outputs", "values"])
    yield 'import * as codecs from "./codecs.js";'
    names = ", ".join(map(type_name, [*MODEL.choices, *MODEL.structs]))
    yield f'import type {{ {names} }} from "./types.js";'
    for handle in MODEL.handles.values():
        yield from comment(handle.doc)
        yield from block(f"export class {type_name(handle.name)} extends Handle {{", class_members(handle))


def main() -> None:
    folder = Path(__file__).parent / "src" / "generated"
    folder.mkdir(exist_ok=True)
    for write in types, codecs, classes:
        lines = ["// Generated from wayfield.h by generate.py.", *write(), ""]
        (folder / f"{write.__name__}.ts").write_text("\n".join(lines))


if __name__ == "__main__":
    main()
