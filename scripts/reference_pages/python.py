"""What the Python package's public modules export, by topic, and the aliases that their signatures use."""

import ast
import re
from collections.abc import Iterator

from .model import ROOT, Entry, Page, Section
from .python_source import Definition, Module, Package, is_attribute, name_of, statements_of

TOPICS = {
    "Maps": "_map _faces _generate",
    "Rules and graphs": "_rules _graph",
    "Paths": "_paths _obstacles _index _landmarks",
    "Fields": "_field",
    "Walks, sight and crowds": "_walks _sight _crowd",
    "Reachability and analysis": "_batch _coverage _analysis",
    "Heuristics and experiments": "_audit _scenarios _experiments",
    "Files, pictures and SQL": "_files _picture _sql",
    "Errors and threads": "_core __init__",
}
UNSHOWN_METHODS = {"__getstate__", "__setstate__", "__reduce__", "__post_init__", "__repr__", "__hash__"}
INTRODUCTION = """\
These are all the public names of the package `wayfield`. [Python](python.md) shows them at work. Each
docstring stands under the signature that it describes. [The last section](#names-in-signatures) explains
the types in those, such as `Faces`."""


def is_shown(node: ast.stmt) -> bool:
    name = name_of(node)
    if isinstance(node, ast.FunctionDef) and name.endswith("__"):
        is_for_the_package = bool(node.args.posonlyargs) or "_core." in ast.unparse(node.args)
        return name not in UNSHOWN_METHODS and not is_for_the_package
    return bool(name) and not name.startswith("_")


class Reader:
    def __init__(self, package: Package) -> None:
        self.package = package
        self.aliases: dict[str, Entry] = {}

    def note_aliases(self, module: Module, signature: str) -> None:
        for word in re.findall(r"(?<![\w.\"])_?[A-Z]\w*", signature):
            found = self.package.find(module, word)
            if found and isinstance(found.node, ast.Assign | ast.AnnAssign) and word not in self.aliases:
                self.aliases[word] = Entry([], [], "")  # Its own text names it again.
                self.aliases[word] = self.entry(found)

    def members(self, owner: Definition) -> Iterator[Definition]:
        """Its own, and then those of its bases in the package that it does not override."""
        assert isinstance(owner.node, ast.ClassDef)
        yield from (Definition(owner.module, node) for node in statements_of(owner.node) if is_shown(node))
        own = set(map(name_of, owner.node.body))
        for base in owner.node.bases:
            if found := self.package.find(owner.module, ast.unparse(base)):
                yield from (member for member in self.members(found) if name_of(member.node) not in own)

    def class_head(self, module: Module, node: ast.ClassDef) -> str:
        public = self.package.modules["__init__"].exported()
        names = map(ast.unparse, node.bases)
        bases = [name for name in names if name in public or not self.package.find(module, name)]
        bases += map(ast.unparse, node.keywords)
        return f"class {node.name}" + (f"({', '.join(bases)})" if bases else "")

    def entry(self, definition: Definition, is_member: bool = False) -> Entry:
        module, node = definition
        entry = Entry([name_of(node)], [], module.comment(node))
        if isinstance(node, ast.ClassDef | ast.FunctionDef):
            decorators = [f"@{module.code(each).removeprefix('cached_')}" for each in node.decorator_list]
            head = module.head(node) if isinstance(node, ast.FunctionDef) else self.class_head(module, node)
            entry.signatures = ["\n".join([*decorators, head])]
            entry.needs_comment = not node.name.endswith("__")
        else:
            entry.signatures = [module.variable(node)]
            entry.is_data, entry.needs_comment = is_member, not is_member or is_attribute(node)
        if isinstance(node, ast.ClassDef):
            members = [self.entry(member, is_member=True) for member in self.members(definition)]
            entry.members = sorted(members, key=lambda member: member.names != ["__init__"])
        self.note_aliases(module, entry.signatures[0])
        return entry

    def exports(self, module: Module) -> list[Definition]:
        found = {name: self.package.find(module, name) for name in module.exported()}
        if lost := [name for name, definition in found.items() if definition is None]:
            raise ValueError(f"{module.name} exports {lost}, which the package does not define")
        return sorted(filter(None, found.values()), key=lambda definition: definition.node.lineno)


def read_page() -> Page:
    package = Package(ROOT / "python" / "wayfield")
    reader, top = Reader(package), package.modules["__init__"]
    by_module: dict[str, list[Entry]] = {}
    for definition in reader.exports(top):
        by_module.setdefault(definition.module.name, []).append(reader.entry(definition))
    sections = [
        Section(topic, "", [entry for module in modules.split() for entry in by_module.pop(module, [])])
        for topic, modules in TOPICS.items()
    ]
    if by_module:
        raise ValueError(f"TOPICS in {__file__} lacks {', '.join(by_module)}")
    for module in package.modules.values():
        if not module.name.startswith("_"):
            entries = [reader.entry(definition) for definition in reader.exports(module)]
            sections.append(Section(f"wayfield.{module.name}", ast.get_docstring(module.tree) or "", entries))
    aliases = [entry for _, entry in sorted(reader.aliases.items())]
    sections.append(Section("Names in signatures", "The package does not export these.", aliases))
    return Page("python", "Python reference", INTRODUCTION, ast.get_docstring(top.tree) or "", sections)
