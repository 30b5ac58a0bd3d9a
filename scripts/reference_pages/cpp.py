"""The public declarations of the installed C++ headers, with a section for each header."""

import subprocess
from collections.abc import Iterator
from pathlib import Path
from textwrap import indent

from .clang_tree import Node, children, namespaces
from .cpp_source import Source
from .model import ROOT, Entry, Page, Section, broken

LAYERS = {"lib": "Maps", "graph": "Graphs", "algorithms": "Algorithms", "io": "Files"}
TYPES = {"CXXRecordDecl", "EnumDecl"}
DATA = {"EnumConstantDecl", "FieldDecl"}
WRAPPERS = {
    "ClassTemplateDecl",
    "FriendDecl",
    "FunctionTemplateDecl",
    "TypeAliasTemplateDecl",
    "VarTemplateDecl",
}
UNSHOWN = {"AccessSpecDecl", "CXXDestructorDecl", "StaticAssertDecl"}
INTRODUCTION = """\
These are all the public declarations of the C++ headers, in the namespace `wayfield`. [C++](cpp.md) says
what to include and link, and gives the conventions on errors, threads and lifetimes. Each comment stands
under the declarations that it describes, and a quoted remark above them. A comment in place of a type,
such as `/*target id*/`, stands for one that has no public name."""


def unwrapped(node: Node) -> Node:
    while node["kind"] in WRAPPERS:
        declared = (inner for inner in node["inner"] if inner["kind"].endswith("Decl"))
        node = next(inner for inner in declared if not inner["kind"].endswith("ParmDecl"))
    return node


def public_declarations(scope: Node, source: Source) -> Iterator[tuple[Node, Node]]:
    """Each as its outermost node, and as the one inside any template."""
    is_public = scope.get("tagUsed") != "class"
    in_namespace = scope["kind"] == "NamespaceDecl"
    for outer in scope.get("inner", []):
        if outer["kind"] == "AccessSpecDecl":
            is_public = outer["access"] == "public"
        if not is_public or not outer["kind"].endswith("Decl") or outer["kind"] in UNSHOWN:
            continue
        if outer.get("isImplicit") or outer.get("name") in ("detail", "Iterator"):
            continue
        node = unwrapped(outer)
        is_forward = node["kind"] == "CXXRecordDecl" and not node.get("completeDefinition")
        is_hidden = node["kind"] == "UsingDecl" if in_namespace else source.is_internal(outer)
        if not (is_forward or is_hidden or node.get("isImplicit")):
            yield outer, node


def explains_itself(member: Node, owner: str) -> bool:
    """A field, a value, an operator, a copy or a move, or a function without arguments."""
    arguments = [parameter["type"]["qualType"] for parameter in children(member, "ParmVarDecl")]
    is_copy = arguments in ([f"{owner} &&"], [f"const {owner} &"])
    is_operator = member["name"].startswith(("operator", "hash_value")) and member["name"] != "operator()"
    return member["kind"] not in TYPES and (is_copy or is_operator or not arguments)


def fold_plain_members(entry: Entry, node: Node) -> None:
    """A struct or an enum whose members need no words reads best as one piece of code."""
    if node.get("tagUsed") == "class" or any(each.comment or each.needs_comment for each in entry.members):
        return
    lines = [signature for member in entry.members for signature in member.signatures]
    if node["kind"] == "EnumDecl":
        entry.signatures = [broken(entry.signatures[0] + " { ", [*lines[:-1], lines[-1].rstrip(",") + " };"])]
    else:
        entry.signatures = [entry.signatures[0] + " {", *(indent(line, "    ") for line in lines), "};"]
    entry.members = []


def entries_of(scope: Node, source: Source) -> list[Entry]:
    """A declaration without a comment joins the overload before it, or the run under a shared comment."""
    entries: list[Entry] = []
    in_run = False
    for outer, node in public_declarations(scope, source):
        name = node["name"].partition("<")[0] if node["kind"] == "CXXConstructorDecl" else node["name"]
        signature, comments = source.signature(outer, node), source.comments(outer)
        needs_comment = scope["kind"] == "NamespaceDecl" or not explains_itself(node, scope["name"])
        if remark := comments.remark or (comments.own and comments.shared):
            entries.append(Entry([], [], remark))
        comment = comments.own or comments.shared
        in_run = in_run and comments.follows_code and not comment
        is_overload = needs_comment and not comment and bool(entries) and entries[-1].names[-1:] == [name]
        if in_run or is_overload:
            entries[-1].names.append(name)
            entries[-1].signatures.append(signature)
            entries[-1].needs_comment |= needs_comment
            continue
        in_run = bool(comments.shared and not comments.own)
        entry = Entry([name], [signature], comment, is_data=node["kind"] in DATA, needs_comment=needs_comment)
        if node["kind"] in TYPES:
            entry.members, entry.has_heading = entries_of(node, source), True
            fold_plain_members(entry, node)
        entries.append(entry)
    return entries


def read_headers(headers: list[Path], flags: list[str]) -> dict[Path, list[Entry]]:
    entries: dict[Path, list[Entry]] = {header: [] for header in headers}
    for namespace in namespaces(headers, flags):
        if (header := Path(namespace["loc"]["file"])) in entries:
            entries[header] += entries_of(namespace, Source(header))
    return entries


def read_page() -> Page:
    folders = {ROOT / layer / "include" / "wayfield": chapter for layer, chapter in LAYERS.items()}
    headers = {
        header: folder
        for folder in folders
        for header in sorted(folder.rglob("*.hpp"))
        if "detail" not in header.relative_to(folder).parts
    }
    eigen = subprocess.check_output(["pkg-config", "--cflags", "eigen3"], text=True).split()
    entries = read_headers(list(headers), [*(f"-I{folder.parent}" for folder in folders), *eigen])
    sections = [
        Section(
            str(header.relative_to(folder)),
            Source(header).opening_comment(),
            entries[header],
            folders[folder],
        )
        for header, folder in headers.items()
        if entries[header]
    ]
    return Page("cpp", "C++ reference", INTRODUCTION, "", sections)
