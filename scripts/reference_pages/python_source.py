"""The modules of a Python package as text and syntax trees, so that nothing has to be built or imported."""

import ast
import textwrap
from collections.abc import Iterator
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple


def name_of(node: ast.stmt) -> str:
    """Empty unless the statement defines something."""
    match node:
        case ast.FunctionDef(name=name) | ast.ClassDef(name=name):
            return name
        case ast.AnnAssign(target=ast.Name(id=name)) | ast.Assign(targets=[ast.Name(id=name)]):
            return name
        case ast.Assign(targets=[ast.Attribute(value=ast.Name(id="self"), attr=name)]):
            return name
    return ""


def statements_of(owner: ast.ClassDef) -> Iterator[ast.stmt]:
    """The class's body, and then its constructor's assignments to any other attributes."""
    yield from owner.body
    declared = {name_of(node): node for node in owner.body}
    if constructor := declared.get("__init__"):
        for node in ast.walk(constructor):
            if isinstance(node, ast.Assign) and is_attribute(node) and name_of(node) not in declared:
                yield node


def is_attribute(node: ast.stmt) -> bool:
    return isinstance(node, ast.Assign) and isinstance(node.targets[0], ast.Attribute)


class Module:
    def __init__(self, path: Path) -> None:
        self.name = path.stem
        self.text = path.read_text()
        self.lines = self.text.splitlines()
        self.tree = ast.parse(self.text)
        self.defined = {name_of(node): node for node in self.tree.body}

    def exported(self) -> list[str]:
        listing = self.defined["__all__"]
        assert isinstance(listing, ast.Assign)
        return list(ast.literal_eval(listing.value))

    def code(self, node: ast.AST) -> str:
        return ast.get_source_segment(self.text, node) or ""

    def head(self, function: ast.FunctionDef) -> str:
        """From `def` to the colon."""
        lines = self.lines[function.lineno - 1 : function.body[0].lineno - 1]
        return (
            textwrap.dedent("\n".join(line.partition("  # ")[0] for line in lines)).rstrip().removesuffix(":")
        )

    def variable(self, node: ast.stmt) -> str:
        assert isinstance(node, ast.Assign | ast.AnnAssign)
        annotation = self.code(node.annotation) if isinstance(node, ast.AnnAssign) else "TypeAlias"
        typed = name_of(node) + ("" if annotation == "TypeAlias" else f": {annotation}")
        return f"{typed} = {self.code(node.value)}" if node.value and not is_attribute(node) else typed

    def comment(self, node: ast.stmt) -> str:
        """The docstring, or for a variable the `#:` comment after it or above it."""
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            return ast.get_docstring(node) or ""
        above = takewhile(
            lambda line: line.lstrip().startswith("#:"), reversed(self.lines[: node.lineno - 1])
        )
        lines = [*reversed(list(above)), *self.lines[node.lineno - 1 : node.end_lineno]]
        return " ".join(line.partition("#: ")[2] for line in lines).strip()


class Definition(NamedTuple):
    module: Module
    node: ast.stmt


class Package:
    def __init__(self, folder: Path) -> None:
        self.name = folder.name
        self.modules = {
            path.stem: Module(path) for path in sorted([*folder.glob("*.py"), *folder.glob("*.pyi")])
        }

    def find(self, module: Module, name: str) -> Definition | None:
        """What a name means in a module. None if that comes from outside the package."""
        if name in module.defined:
            return Definition(module, module.defined[name])
        for node in ast.walk(module.tree):
            if isinstance(node, ast.ImportFrom) and any(alias.name == name for alias in node.names):
                package, _, inner = (node.module or "").partition(".")
                if package == self.name:
                    return self.find(self.modules[inner or "__init__"], name)
        return None
