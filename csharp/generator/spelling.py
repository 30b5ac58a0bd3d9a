"""How the header's names, comments and optional arguments are spelt in C#."""

import re
from collections.abc import Iterable
from xml.sax.saxutils import escape

TYPES = {
    "bool": "bool",
    "double": "double",
    "int32_t": "int",
    "uint32_t": "uint",
    "uint64_t": "ulong",
    "void": "byte",
    "char": "string",
    # As in C++.
    "finder": "PathFinder",
    "graph": "FaceGraph",
    "index": "SearchIndex",
    # System has a Path and a Range.
    "path": "PathResult",
    "range": "MoveRange",
}
# Arguments that may be left out, as zero or empty, where nothing that is required follows them.
OMISSIBLE = {
    "closed_to",
    "floor",
    "heights",
    "min_distance",
    "needs",
    "opaque",
    "opaque_edges",
    "open_to",
    "prices",
    "ring",
}


def pascal(name: str) -> str:
    return "".join(word.capitalize() for word in name.split("_"))


def camel(name: str) -> str:
    return name[0] + pascal(name)[1:]


def type_name(name: str) -> str:
    return TYPES.get(name) or pascal(name)


def native_type(name: str) -> str:
    return {"bool": "int", "char": "byte"}.get(name) or type_name(name)


def to_native(kind: str, value: str) -> str:
    return f"{value} ? 1 : 0" if kind == "bool" else value


def from_native(kind: str, value: str) -> str:
    return f"{value} != 0" if kind == "bool" else value


def parameter_list(parameters: list[tuple[str, bool]]) -> str:
    """Each is a declaration, and whether it is optional."""
    required = max((place + 1 for place, (_, optional) in enumerate(parameters) if not optional), default=0)
    return ", ".join(text + " = default" * (place >= required) for place, (text, _) in enumerate(parameters))


def summary(doc: str) -> list[str]:
    text = re.sub(r"`(\w+)`", lambda word: f"`{camel(word[1])}`", escape(doc.strip()))
    return ["/// <summary>" + re.sub(r"`(.*?)`", r"<c>\1</c>", text) + "</summary>"] if text else []


def block(head: str, body: Iterable[str]) -> list[str]:
    return [head, "{", *(f"    {line}" for line in body), "}"]
