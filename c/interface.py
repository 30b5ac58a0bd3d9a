"""Reads wayfield.h into a model, from which the bindings and the tests of random calls are generated.

Type names lose their `wayfield_`. Whatever breaks the header's conventions raises a ValueError.
"""

import math
import os
import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path

HEADER = Path(__file__).parent / "include" / "wayfield" / "wayfield.h"
SCALAR_SIZES = {"bool": 4, "int32_t": 4, "uint32_t": 4, "uint64_t": 8, "double": 8}
NULLABLE = re.compile(r"\w+_options|obstacles|rules|gate|progress|run_tasks")
DOC = r"(?:/\*\*(?P<doc>(?:(?!\*/).)*)\*/\s*)?"


class Role(Enum):
    """What a parameter is, together with those that belong to it."""

    VALUE = auto()  # A number, a bool or a choice.
    TEXT = auto()
    HANDLE = auto()
    RECORD = auto()  # Read through a pointer.
    OPTIONS = auto()
    CALLBACK = auto()  # And its context.
    LIST = auto()  # And its count. The type may also be "void" for bytes, "char" for texts, or a handle.
    RESULT = auto()  # A value or a record.
    NEW_HANDLE = auto()
    BUFFER = (
        auto()
    )  # And its capacity and count. The type may also be "void" for bytes, or "char" for a text.


@dataclass(frozen=True)
class Parameter:
    name: str
    type: str
    role: Role
    is_const: bool = False
    is_optional: bool = False


@dataclass(frozen=True)
class Function:
    """One that returns a status. Each handle also has a `free`."""

    symbol: str
    doc: str
    owner: str | None  # The handle that it is named after.
    name: str  # Without the owner.
    inputs: list[Parameter]
    result: Parameter | None

    @property
    def is_method(self) -> bool:
        """Whether its first input is its owner."""
        return any(first.role is Role.HANDLE and first.type == self.owner for first in self.inputs[:1])


@dataclass(frozen=True)
class Handle:
    name: str
    doc: str
    class_name: str


@dataclass(frozen=True)
class Value:
    symbol: str
    doc: str
    name: str  # In lower case, without the prefix that it shares.
    number: int


@dataclass(frozen=True)
class Choice:
    name: str
    doc: str
    values: list[Value]


@dataclass(frozen=True)
class Member:
    name: str
    doc: str
    type: str
    offset: int


@dataclass(frozen=True)
class Struct:
    """It holds no pointer, so its layout is the same wherever 8-byte numbers are aligned to 8."""

    name: str
    doc: str
    members: list[Member]
    size: int
    alignment: int
    defaults: dict[str, float] | None  # Only options have them.


@dataclass(frozen=True)
class Interface:
    handles: dict[str, Handle]
    choices: dict[str, Choice]
    structs: dict[str, Struct]
    functions: list[Function]


def plain(type_name: str) -> str:
    return type_name.removeprefix("wayfield_")


def documented(pattern: str, text: str) -> Iterator[tuple[str, re.Match[str]]]:
    for match in re.finditer(DOC + pattern, text, re.DOTALL):
        yield " ".join(re.sub(r"\n\s*\*", "", match["doc"] or "").split()), match


def read_choices(text: str) -> Iterator[Choice]:
    for doc, match in documented(r"typedef int32_t wayfield_(?P<name>\w+);\s*enum \{(?P<body>.*?)\};", text):
        listed = list(documented(r"(?P<symbol>WAYFIELD_\w+) = (?P<number>-?\d+)", match["body"]))
        shared = os.path.commonprefix([value["symbol"] for _, value in listed]).rindex("_") + 1
        values = [
            Value(v["symbol"], said, v["symbol"][shared:].lower(), int(v["number"])) for said, v in listed
        ]
        yield Choice(match["name"], doc, values)


def read_structs(text: str, choices: dict[str, Choice]) -> dict[str, Struct]:
    constants: dict[str, float] = {v.symbol: v.number for choice in choices.values() for v in choice.values}
    constants["WAYFIELD_INFINITY"] = math.inf
    structs: dict[str, Struct] = {}
    for doc, match in documented(r"typedef struct wayfield_(?P<name>\w+) \{(?P<body>.*?)\}", text):
        members, end, alignment = [], 0, 1
        for said, member in documented(r"(?P<type>\w+) (?P<name>\w+);", match["body"]):
            kind = plain(member["type"])
            size = structs[kind].size if kind in structs else 4 if kind in choices else SCALAR_SIZES[kind]
            step = structs[kind].alignment if kind in structs else size
            members.append(Member(member["name"], said, kind, end + -end % step))
            end, alignment = members[-1].offset + size, max(alignment, step)
        end += -end % alignment
        defaults = None
        if listed := re.search(rf"\{{\s*sizeof\(wayfield_{match['name']}\),(.*?)\}}", text, re.DOTALL):
            words = re.findall(r"[-\w.]+", listed[1])
            numbers = [end, *(constants[word] if word in constants else float(word) for word in words)]
            defaults = {member.name: number for member, number in zip(members, numbers, strict=True)}
        structs[match["name"]] = Struct(match["name"], doc, members, end, alignment, defaults)
    return structs


def read_parameters(declared: str, known: Interface) -> Iterator[Parameter]:
    words = [" ".join(word.split()) for word in declared.split(",")]
    while words:
        word = words.pop(0)
        match = re.fullmatch(r"(const )?(\w+)(|\*|\*\*|\* const\*) (\w+)", word)
        if not match:
            raise ValueError(f"the parameter '{word}' is not understood")
        is_const, kind, stars, name = bool(match[1]), plain(match[2]), match[3], match[4]
        following = words[0] if words else ""
        if following == "size_t capacity":
            role, words = Role.BUFFER, words[2:]
        elif following.startswith("size_t "):
            role, words = Role.LIST, words[1:]
        elif following.startswith("void* ") and following.endswith("context"):
            role, words = Role.CALLBACK, words[1:]
        elif stars != "*":
            role = Role.NEW_HANDLE if stars else Role.VALUE
        elif kind == "char":
            role = Role.TEXT
        elif kind in known.handles:
            role = Role.HANDLE
        elif is_const:
            role = Role.OPTIONS if known.structs[kind].defaults else Role.RECORD
        else:
            role = Role.RESULT
        is_optional = (is_const or role is Role.CALLBACK) and bool(NULLABLE.fullmatch(kind))
        yield Parameter(name, kind, role, is_const, is_optional)


def read_interface(header: Path = HEADER) -> Interface:
    text = header.read_text().replace("\\\n", "")
    opaque = documented(r"typedef struct wayfield_(?P<name>\w+) \w+; /\* (?P<class>\w+) \*/", text)
    handles = {match["name"]: Handle(match["name"], doc, match["class"]) for doc, match in opaque}
    choices = {choice.name: choice for choice in read_choices(text)}
    interface = Interface(handles, choices, read_structs(text, choices), [])
    signature = r"WAYFIELD_API\s+wayfield_status\s+(?P<symbol>\w+)\((?P<parameters>.*?)\);"
    for doc, match in documented(signature, text):
        name = plain(match["symbol"])
        owner = next((handle for handle in handles if name.startswith(handle + "_")), None)
        inputs = list(read_parameters(match["parameters"], interface))
        result = inputs.pop() if inputs[-1].role in (Role.RESULT, Role.NEW_HANDLE, Role.BUFFER) else None
        interface.functions.append(
            Function(match["symbol"], doc, owner, name.removeprefix(f"{owner}_"), inputs, result)
        )
    return interface
