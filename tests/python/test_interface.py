import ast
import functools
import inspect
import pathlib
import re
import subprocess
import sys
from collections.abc import Iterator

import wayfield as wf
import wayfield.distributed
from wayfield import _core


def public_members():
    for module in wf, wayfield.distributed:
        for name in module.__all__:
            member = getattr(module, name)
            yield name, member
            if inspect.isclass(member) and not issubclass(member, Exception) and member is not wf.ReadOptions:
                yield from (
                    (f"{name}.{own}", each)
                    for own, each in inspect.getmembers(member)
                    if not own.startswith("_") and (callable(each) or isinstance(each, property))
                )


def pinned_uses(root: pathlib.Path) -> Iterator[tuple[list[str], ast.Call | None]]:
    """The parts of each dotted name, and the call if the line is one."""
    for line in ast.parse((root / "tests/interface/python.txt").read_text()).body:
        assert isinstance(line, ast.Expr)
        call = line.value if isinstance(line.value, ast.Call) else None
        yield ast.unparse(call.func if call else line.value).split("."), call


def is_offered(parts: list[str], call: ast.Call | None) -> bool:
    owner = functools.reduce(getattr, parts[:-1], wf)
    if call is None:
        return hasattr(owner, parts[-1]) or parts[-1] in inspect.get_annotations(owner)
    try:
        inspect.signature(getattr(owner, parts[-1])).bind(*call.args, **{k.arg: k for k in call.keywords})
    except (AttributeError, TypeError):
        return False
    return True


def test_the_names_and_arguments_of_the_manual_remain(root: pathlib.Path) -> None:
    assert [".".join(parts) for parts, call in pinned_uses(root) if not is_offered(parts, call)] == []


def test_nothing_is_pinned_that_the_manual_lacks(root: pathlib.Path) -> None:
    manual = "".join(page.read_text() for page in [root / "README.md", *root.glob("docs/*.md")])
    code = " ".join(text for _, text in re.findall(r"(```|`)(.+?)\1", manual, re.DOTALL))
    pinned = set()
    for parts, call in pinned_uses(root):
        pinned.update(parts, (keyword.arg for keyword in call.keywords) if call else ())
    assert pinned - set(re.findall(r"\w+", code)) == set()


def test_everything_public_has_a_docstring():
    assert [name for name, member in public_members() if not member.__doc__] == []


def test_the_stub_has_each_function_with_its_arguments():
    stub = ast.parse(pathlib.Path(wf.__file__).with_name("_core.pyi").read_text())
    declared = {
        node.name: len(node.args.posonlyargs) for node in stub.body if isinstance(node, ast.FunctionDef)
    }
    assert declared == {
        name: len(re.findall(r"\barg\d+:", function.__doc__))
        for name, function in inspect.getmembers(_core, inspect.isbuiltin)
    }


def test_the_manual_runs(root, tmp_path, monkeypatch):
    (tmp_path / "data").symlink_to(root / "data")
    monkeypatch.chdir(tmp_path)
    manual = "".join((root / f"docs/{page}.md").read_text() for page in ("python", "terrain", "clusters"))
    (tmp_path / "manual.py").write_text("".join(re.findall(r"```python\n(.*?)```", manual, re.DOTALL)))
    subprocess.run([sys.executable, "manual.py"], check=True)
    assert (tmp_path / "route.svg").exists()
