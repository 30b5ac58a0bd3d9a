"""What a page of the reference holds, whatever its language."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
CODE_WIDTH = 100  # GitHub shows so many columns without scrolling.


@dataclass
class Entry:
    """Declarations that share one comment. With none, the comment is a remark on those that follow."""

    names: list[str]
    signatures: list[str]
    comment: str
    members: list["Entry"] = field(default_factory=list)
    is_data: bool = False  # A field or a value, which is a row of a table.
    needs_comment: bool = True
    has_heading: bool = False  # A type within another.


@dataclass
class Section:
    title: str
    comment: str
    entries: list[Entry]
    chapter: str = ""  # The index has a table for each.


@dataclass
class Page:
    language: str
    title: str
    introduction: str  # In Markdown.
    comment: str
    sections: list[Section]


def uncommented(entries: list[Entry], owner: str = "") -> Iterator[str]:
    for entry in entries:
        if entry.needs_comment and not entry.comment:
            yield from (owner + name for name in entry.names)
        if entry.members:
            yield from uncommented(entry.members, f"{owner}{entry.names[0]}.")


def broken(head: str, parameters: list[str]) -> str:
    """A signature on one line if it fits, and otherwise with its parameters on the next."""
    if len(whole := head + " ".join(parameters)) <= CODE_WIDTH:
        return whole
    lines = [head.rstrip()]
    for parameter in parameters:
        if len(lines) > 1 and len(lines[-1]) + len(parameter) < CODE_WIDTH:
            lines[-1] += " " + parameter
        else:
            lines.append("    " + parameter)
    return "\n".join(lines)
