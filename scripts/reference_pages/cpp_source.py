"""The text of a declaration that Clang has found: its signature as it is written, and the comments by it."""

import re
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from .clang_tree import Node, after, begin, children
from .model import broken

INTERNAL = "Not part of the stable interface"  # It covers the members up to the next empty line.
ATTRIBUTE = r"\[\[.*?\]\]"


class Comments(NamedTuple):
    own: str = ""  # With three slashes, above it or after it.
    shared: str = ""  # With two slashes, just above it.
    remark: str = ""  # With two slashes, and an empty line under it.
    follows_code: bool = False


def unmarked(lines: list[str]) -> str:
    return "\n".join(re.sub(r"^\s*//+ ?", "", line) for line in lines)


def flat(code: str) -> str:
    """On one line, with a description in place of each name in `detail`."""

    def describe(match: re.Match[str]) -> str:
        return "/*" + re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", match[1]).lower() + "*/"

    code = re.sub(rf"{ATTRIBUTE}|//.*|\binline ", "", code)
    code = re.sub(r"/\*(\w+)\*/", r"\1", code)  # The name of an unused parameter.
    return re.sub(r"detail::(\w+)(<\w+>)?", describe, " ".join(code.split()))


class Source:
    def __init__(self, path: Path) -> None:
        self.bytes = path.read_bytes()

    def text(self, start: int, end: int | None) -> str:
        return self.bytes[start:end].decode()

    def opening_comment(self) -> str:
        return unmarked(self.text(0, self.bytes.index(b"#pragma once")).splitlines())

    def is_internal(self, node: Node) -> bool:
        return INTERNAL in self.text(0, begin(node)).rpartition("\n\n")[2]

    def comments(self, node: Node) -> Comments:
        *above, indent = self.text(0, begin(node)).split("\n")
        if re.sub(ATTRIBUTE, "", indent).strip():  # It shares a line, as the values of a short enum do.
            return Comments()
        above = [line.strip() for line in above if "// NOLINT" not in line or line.strip()[:2] != "//"]

        def take(mark: str) -> str:
            taken: list[str] = []
            while above[-1].partition(" ")[0] == mark:
                taken.insert(0, above.pop())
            return unmarked(taken)

        own, shared = take("///"), take("//")
        follows_code = bool(above.pop()) and not own and not shared
        remark = "" if follows_code or shared else take("//")
        rest_of_line = self.text(after(node["range"]["end"]), None).partition("\n")[0]
        return Comments(own or rest_of_line.partition("///< ")[2], shared, remark, follows_code)

    def signature(self, outer: Node, node: Node) -> str:
        """`outer` is the template or the friend declaration around the node, or else the node itself."""
        template = flat(self.text(begin(outer), begin(node))).replace("> requires", ">\n    requires")
        return (template and template + "\n") + self.declaration(node)

    def declaration(self, node: Node) -> str:
        if node["kind"] == "CXXRecordDecl":
            bases = [flat(b["type"]["qualType"]) for b in node.get("bases", []) if b["access"] == "public"]
            name = flat(self.text(begin(node), after(node["loc"])))
            return name + (" : public " + ", public ".join(bases) if bases else "")
        if node["kind"] == "EnumDecl":
            return flat(self.text(begin(node), self.bytes.index(b"{", begin(node))))
        if node["kind"] == "EnumConstantDecl":
            return flat(self.text(begin(node), after(node["range"]["end"]))) + ","
        starts = [begin(parameter) for parameter in children(node, "ParmVarDecl")]
        head, *parameters = (
            flat(self.text(*ends)) for ends in pairwise([begin(node), *starts, self.end(node)])
        )
        if node["kind"] == "TypeAliasDecl":
            head, *parameters = re.split(r"(?<== )|(?<=,) ", head)
        return broken(head, [*parameters[:-1], parameters[-1] + ";"]) if parameters else head + ";"

    def end(self, node: Node) -> int:
        """Where a declaration's semicolon, its initializers of members or its body begins."""
        bodies = children(node, "CompoundStmt")
        if not bodies or "explicitlyDefaulted" in node:
            return self.bytes.index(b";", after(node["range"]["end"]))
        if not children(node, "CXXCtorInitializer"):
            return begin(bodies[0])
        last = [node["loc"], *(parameter["range"]["end"] for parameter in children(node, "ParmVarDecl"))][-1]
        colon = self.bytes.find(b": ", after(last), begin(bodies[0]))
        return begin(bodies[0]) if colon < 0 else colon
