"""Clang's syntax tree of some headers, whose places are offsets in bytes."""

import json
import re
import shutil
import subprocess
from collections.abc import Iterator
from pathlib import Path
from typing import Any

Node = dict[str, Any]


def namespaces(headers: list[Path], flags: list[str]) -> Iterator[Node]:
    """Each `namespace wayfield` in the headers, and in those that they include."""
    dump = ["-fsyntax-only", "-Xclang", "-ast-dump=json", "-Xclang", "-ast-dump-filter=wayfield"]
    clang = shutil.which("clang++-16") or "clang++"  # Debian 12's own is too old.
    text = subprocess.check_output(
        [clang, "-std=c++20", *flags, *dump, "-xc++", "-"],
        input="".join(f'#include "{header}"\n' for header in headers),
        text=True,
    )
    file = ""

    def complete_place(node: Node) -> Node:
        nonlocal file
        if "offset" in node:  # Clang names a file only where it changes.
            file = node.setdefault("file", file)
        return node

    for tree in re.split(r"(?m)^(?=\{$)", text)[1:]:
        node = json.loads(tree, object_hook=complete_place)
        if node["kind"] == "NamespaceDecl" and node["name"] == "wayfield":
            yield node


def children(node: Node, kind: str) -> list[Node]:
    return [child for child in node.get("inner", []) if child.get("kind") == kind]


def begin(node: Node) -> int:
    return int(node["range"]["begin"]["offset"])


def after(token: Node) -> int:
    return int(token["offset"] + token["tokLen"])
