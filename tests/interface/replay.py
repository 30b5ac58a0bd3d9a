#!/usr/bin/env python3
"""Does what a page of the manual says, in an empty folder, and fails unless that prints what the page shows.

| A block fenced as       | Is                                                                         |
| `LANGUAGE NAME`         | written to the file NAME, before anything runs                             |
| `console`               | lines of "$ COMMAND", each followed by what it prints, on either stream    |
| `cpp` or `python`       | a piece of the page's one program in that language                         |
| `text`, after the above | what that piece prints                                                     |

A "…" stands for one word that varies, such as a time. Differences are printed as a patch for the page.
"""

import argparse
import difflib
import os
import re
import shutil
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BLOCK = re.compile(r"^```(.*)\n((?:.*\n)*?)```$", re.MULTILINE)
COMMAND = re.compile(r"^(\$ (?:.*\\\n)*.*\n)", re.MULTILINE)


@dataclass
class Block:
    fence: str
    text: str


def fits(shown: str, printed: str) -> bool:
    """The spaces between words do not count, since the width of a time moves a table's columns."""
    pattern = r"\s+".join(re.escape(word).replace("…", r"\S+") for word in shown.split())
    return re.fullmatch(pattern, printed.strip()) is not None


def run(command: list[str], folder: Path) -> str:
    done = subprocess.run(
        command,
        cwd=folder,
        text=True,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    )
    return done.stdout + (f"[status {done.returncode}]\n" if done.returncode else "")


def as_shown(printed: str, shown: str) -> str:
    """What was printed, with each line that fits a shown one put as that is."""
    lines = [line.rstrip() for line in printed.splitlines()]
    return "".join(
        next((own for own in shown.splitlines() if fits(own, line)), line) + "\n" for line in lines
    )


def replay_commands(blocks: list[Block], folder: Path) -> None:
    """All run in one shell, as a reader's do. Status 1 is only a negative answer."""
    consoles = [(block, COMMAND.split(block.text)[1:]) for block in blocks if block.fence == "console"]
    ending = 'status=$?; ((status < 2)) || echo "[status $status]"; printf "\\0"\n'
    script = "".join(command[2:] + ending for _, parts in consoles for command in parts[::2])
    printed = iter(run(["bash", "-o", "pipefail", "-c", script], folder).split("\0"))
    for block, parts in consoles:
        block.text = "".join(
            command + as_shown(next(printed, "[not run]"), shown)
            for command, shown in zip(parts[::2], parts[1::2], strict=True)
        )


def replay_program(blocks: list[Block], language: str, command: list[str], folder: Path) -> None:
    """Deals the printed lines out to the blocks that show them. The last takes all that are left."""
    outputs = [
        block
        for before, block in zip(blocks, blocks[1:], strict=False)
        if (before.fence, block.fence) == (language, "text")
    ]
    if not outputs:
        sys.exit(f"The page does not show what its {language} prints")
    lines = as_shown(run(command, folder), "".join(block.text for block in outputs)).splitlines(keepends=True)
    for block in outputs:
        count = len(lines) if block is outputs[-1] else block.text.count("\n")
        block.text, lines = "".join(lines[:count]), lines[count:]


def drawn_pictures(page: Path, folder: Path) -> list[Path]:
    """A guide may show no picture that its commands do not draw."""
    names = re.findall(r"!\[.*?\]\(pictures/(.*?)\)", page.read_text())
    if missing := [name for name in names if not (folder / name).exists()]:
        sys.exit(f"No command of {page.name} draws {', '.join(missing)}")
    return [folder / name for name in names]


def replay(arguments: argparse.Namespace, folder: Path) -> list[Block]:
    blocks = [Block(*match.groups()) for match in BLOCK.finditer(arguments.page.read_text())]
    (folder / "data").symlink_to(ROOT / "data")
    for block in blocks:
        if name := block.fence.partition(" ")[2]:
            (folder / name).write_text(block.text)
    if arguments.wayfield:
        (folder / "build").mkdir()
        (folder / "build/wayfield").symlink_to(arguments.wayfield.resolve())
        os.environ["PATH"] = f"{folder / 'build'}{os.pathsep}{os.environ['PATH']}"
        replay_commands(blocks, folder)
    if arguments.cpp:
        replay_program(blocks, "cpp", [str(arguments.cpp.resolve())], folder)
    if arguments.python:
        (folder / "page.py").write_text("".join(block.text for block in blocks if block.fence == "python"))
        replay_program(blocks, "python", [sys.executable, "-u", "page.py"], folder)
    return blocks


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("page", type=Path)
    parser.add_argument("--wayfield", type=Path, help="run the commands, with this program")
    parser.add_argument("--cpp", type=Path, help="run this program, which was built from the C++")
    parser.add_argument("--python", action="store_true", help="run the Python")
    parser.add_argument("--pictures", type=Path, help="copy the page's pictures to this folder")
    arguments = parser.parse_args()
    if not (arguments.wayfield or arguments.cpp or arguments.python):
        parser.error("nothing to run")

    page = arguments.page.read_text()
    with tempfile.TemporaryDirectory() as folder:
        blocks = iter(replay(arguments, Path(folder)))
        replayed = BLOCK.sub(lambda match: f"```{match[1]}\n{next(blocks).text}```", page)
        name = str(arguments.page)
        sys.stdout.writelines(
            difflib.unified_diff(page.splitlines(True), replayed.splitlines(True), name, name)
        )
        for picture in drawn_pictures(arguments.page, Path(folder)) if arguments.wayfield else []:
            if arguments.pictures:
                shutil.copy(picture, arguments.pictures)
    sys.exit(replayed != page)


if __name__ == "__main__":
    main()
