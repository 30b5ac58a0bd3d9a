"""Writes a page as GitHub's Markdown: an index, and then each signature with its comment under it."""

import re
import textwrap
from collections import Counter
from collections.abc import Iterator
from itertools import groupby

from .model import Entry, Page


def anchor_of(title: str) -> str:
    return re.sub(r"[^\w -]", "", title).lower().replace(" ", "-")


def fenced(language: str, code: str) -> str:
    return f"```{language}\n{code}\n```"


def table(head: tuple[str, str], rows: list[tuple[str, str]]) -> str:
    lines = (" | ".join(cell.replace("|", r"\|") for cell in row) for row in [head, ("---", "---"), *rows])
    return "\n".join(f"| {line} |" for line in lines)


def inline(text: str) -> str:
    """One line of prose. Code keeps its backquotes, pages and headers become links, and the rest is plain."""

    def rewrite(match: re.Match[str]) -> str:
        if header := match["header"]:
            return f"[`{header}`](#{anchor_of(header)})"
        if page := match["page"]:
            return f"[{page}]({page})"
        return f"`{match['code']}`" if match["code"] else "\\" + match[0]

    special = r"`+(?P<code>[^`]+)`+|<wayfield/(?P<header>[\w/.]+)>|docs/(?P<page>[\w-]+\.md)|[*<\[\\$~]"
    return re.sub(special, rewrite, " ".join(text.split()))


def prose(comment: str) -> Iterator[str]:
    """An indented paragraph is a drawing or a table, and keeps its lines."""
    for paragraph in filter(None, comment.split("\n\n")):
        yield fenced("text", textwrap.dedent(paragraph)) if paragraph.startswith(" ") else inline(paragraph)


class Writer:
    def __init__(self, language: str) -> None:
        self.language = language
        self.blocks: list[str] = []
        self.last_title = ""  # Overloads stand under one.
        self.anchors: Counter[str] = Counter()

    def heading(self, level: int, title: str) -> str:
        """Gives its anchor. GitHub numbers those that repeat, such as `Audit` and `audit`."""
        self.blocks.append(f"{'#' * level} {title}")
        self.last_title, anchor = title, anchor_of(title)
        earlier = self.anchors[anchor]
        self.anchors[anchor] += 1
        return f"{anchor}-{earlier}" if earlier else anchor

    def declarations(self, entry: Entry) -> None:
        if entry.signatures:
            self.blocks += [fenced(self.language, "\n".join(entry.signatures)), *prose(entry.comment)]
        else:
            self.blocks.append("> " + inline(entry.comment))

    def members(self, members: list[Entry]) -> None:
        for (is_data, is_bare), group in groupby(
            members, lambda member: (member.is_data, not member.is_data and not member.comment)
        ):
            run = list(group)
            if is_bare or not any(member.comment for member in run):
                self.declarations(Entry([], [line for member in run for line in member.signatures], ""))
            elif is_data:
                rows = [
                    ("<br>".join(f"`{line.rstrip(';,')}`" for line in each.signatures), inline(each.comment))
                    for each in run
                ]
                self.blocks.append(table(("Member", "Meaning"), rows))
            else:
                for member in run:
                    self.declarations(member)

    def entry(self, entry: Entry, level: int = 3, owner: str = "") -> str:
        names = [owner + name for name in dict.fromkeys(entry.names)]
        title = ", ".join(f"`{name}`" for name in names)
        anchor = self.heading(level, title) if title not in ("", self.last_title) else ""
        self.declarations(entry)
        self.members([member for member in entry.members if not member.has_heading])
        for member in entry.members:
            if member.has_heading:
                self.entry(member, level + 1, f"{names[0]}::")
        return anchor


def write(page: Page) -> str:
    body = Writer(page.language)
    index: dict[str, list[tuple[str, str]]] = {}
    for section in page.sections:
        place = body.heading(2, section.title)
        body.blocks += prose(section.comment)
        links: dict[str, str] = {}
        for entry in section.entries:
            anchor = body.entry(entry)
            for name in entry.names:
                links.setdefault(name, f"[`{name}`](#{anchor})")
        row = f"[{section.title}](#{place})", ", ".join(links.values())
        index.setdefault(section.chapter or "Topic", []).append(row)
    blocks = [
        "<!-- scripts/reference writes this page from the sources and their comments. Edit those. -->",
        f"# {page.title}",
        page.introduction,
        *prose(page.comment),
        *(table((chapter, "Names"), rows) for chapter, rows in index.items()),
        *body.blocks,
    ]
    return "\n\n".join(blocks) + "\n"
