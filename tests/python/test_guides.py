import pathlib
import subprocess
import sys

import pytest

ROOT = pathlib.Path(__file__).parents[2]
PAGES = [page for page in sorted(ROOT.glob("docs/guide-*.md")) if "```python\n" in page.read_text()]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_a_guide_shows_what_its_python_prints(page: pathlib.Path) -> None:
    subprocess.run([sys.executable, ROOT / "tests/interface/replay.py", page, "--python"], check=True)
