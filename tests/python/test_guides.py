import pathlib
import subprocess
import sys

import pytest

ROOT = pathlib.Path(__file__).parents[2]
PAGES = [page for page in sorted(ROOT.glob("docs/guide-*.md")) if "```python\n" in page.read_text()]


def replay(*arguments: str | pathlib.Path) -> int:
    return subprocess.run([sys.executable, ROOT / "tests/interface/replay.py", *arguments]).returncode


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_a_guide_shows_what_its_python_prints(page: pathlib.Path) -> None:
    assert replay(page, "--python") == 0


PAGE = """
```text word.txt
one
```

```console
$ cat word.txt; echo "seconds: $RANDOM"; touch drawn.svg
one
seconds: …
```

![A picture](pictures/drawn.svg)

```python
print(1 + 1)
```

```text
2
```
"""


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("", ""),
        ("one\nseconds", "two\nseconds"),
        ("one\nseconds", "seconds"),
        ("seconds: …", "minutes: …"),
        ("touch drawn.svg", "touch drawn.svg; (exit 2)"),
        ("touch drawn.svg", "touch other.svg"),
        ("1 + 1)", "1 + 2)"),
        ("1 + 1)", "1 + 1, 3, sep='\\n')"),
        ("1 + 1)", "1 + 1); raise SystemExit(1)"),
    ],
)
def test_only_a_truthful_page_passes(right: str, wrong: str, tmp_path: pathlib.Path) -> None:
    page = tmp_path / "page.md"
    page.write_text(PAGE.replace(right, wrong))
    # The page's commands never call the program, so any file stands for it.
    assert replay(page, "--python", "--wayfield", page) == int(right != wrong)
