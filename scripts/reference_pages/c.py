"""The declarations of the C header, under the headings that it has itself."""

import math
import re
from collections.abc import Iterator

from interface import HEADER, SCALAR_SIZES, Interface, Member, Struct, documented, read_interface

from .model import Entry, Page, Section, broken

DECLARATION = (
    r"(?m:^)(?:#define (?P<macro>WAYFIELD_(?!API|WAYFIELD_H|\w+_DEFAULTS)\w+) [^\n]+"
    r"|typedef (?:struct|int32_t) wayfield_(?P<type>\w+)"
    r"|(?:WAYFIELD_API\s+|(?=typedef))(?P<function>[^;]*?(?P<symbol>wayfield_\w+)\)?\()(?P<parameters>[^;]*;))"
)
INTRODUCTION = (
    "These are all the declarations of `<wayfield/wayfield.h>`. [C](c.md) shows how to build and use them."
)


def member_entry(member: Member, struct: Struct, interface: Interface) -> Entry:
    prefix = "" if member.type in SCALAR_SIZES and member.type != "bool" else "wayfield_"
    signature = f"{prefix}{member.type} {member.name};"
    comment = member.doc
    if struct.defaults and member.name != "size":
        default = struct.defaults[member.name]
        values = interface.choices[member.type].values if member.type in interface.choices else []
        spellings = {math.inf: "WAYFIELD_INFINITY"} | {value.number: value.symbol for value in values}
        comment += f" The default is `{spellings.get(default, f'{default:g}')}`."
    return Entry([member.name], [signature], comment, is_data=True, needs_comment=False)


def type_entry(name: str, comment: str, interface: Interface, header: str) -> Entry:
    symbol = f"wayfield_{name}"
    if handle := interface.handles.get(name):
        comment = comment and f"{comment} Its class is `{handle.class_name}`."
        return Entry([symbol], [f"typedef struct {symbol} {symbol};"], comment)
    if struct := interface.structs.get(name):
        signatures = [f"typedef struct {symbol} {{ ... }} {symbol};"]
        if macro := re.search(rf"#define (\w+)[\s{{\\]*sizeof\({symbol}\)", header):
            signatures.append(f"{symbol} options = {macro[1]};")
        return Entry(
            [symbol], signatures, comment, [member_entry(m, struct, interface) for m in struct.members]
        )
    values = [
        Entry(
            [value.symbol],
            [f"{value.symbol} = {value.number},"],
            value.doc,
            is_data=True,
            needs_comment=False,
        )
        for value in (interface.choices[name].values if name in interface.choices else [])
    ]
    return Entry([symbol], [f"typedef int32_t {symbol};"], comment, values)


def entries_in(text: str, interface: Interface) -> Iterator[Entry]:
    for comment, match in documented(DECLARATION, text):
        if match["macro"]:
            yield Entry([match["macro"]], [match[0].rpartition("\n")[2]], comment)
        elif match["type"]:
            yield type_entry(match["type"], comment, interface, text)
        else:
            parameters = re.split(r"(?<=,) ", " ".join(match["parameters"].split()))
            signature = broken(" ".join(match["function"].split()), parameters)
            yield Entry([match["symbol"]], [signature], comment, needs_comment="_free(" not in signature)


def unstarred(comment: str) -> str:
    return re.sub(r"(?m)^ \* ?", "", comment)


def read_page() -> Page:
    opening, _, text = HEADER.read_text().partition("*/")
    interface = read_interface()
    parts = ["Constants", *re.split(r"(?s)/\* ---- (.*?) ---- \*/", text)]
    sections = []
    for heading, part in zip(parts[::2], parts[1::2], strict=True):
        title, _, comment = heading.partition(". ")
        sections.append(Section(title, unstarred(comment), list(entries_in(part, interface))))
    shown = {name for section in sections for entry in section.entries for name in entry.names}
    if unread := set(re.findall(r"\bwayfield_\w+", text)) - shown:
        raise ValueError(f"{HEADER.name} declares {', '.join(unread)} in a way that is not understood")
    conventions = unstarred(opening).split("\n\n")[1:-1]  # The first and last paragraphs are about the file.
    return Page("c", "C reference", INTRODUCTION, "\n\n".join(conventions), sections)
