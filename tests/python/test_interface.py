import ast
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


def described(name: str, member: object) -> str:
    """The name, with its arguments and their defaults if users call it."""
    if not callable(member) or member in (wf.ReadOptions, wf.Error, wf.OutOfDate, wf.UnpricedTerrain):
        return name
    arguments = [
        each.replace(annotation=each.empty) for each in inspect.signature(member).parameters.values()
    ]
    if any(each.name.startswith("_") for each in arguments):
        return name
    return f"{name}{inspect.Signature(arguments)}"


def offered_lines() -> Iterator[str]:
    for prefix, module in ("", wf), ("distributed.", wayfield.distributed):
        for name in module.__all__:
            item = getattr(module, name)
            yield described(prefix + name, item)
            bases = [base for base in getattr(item, "__mro__", ()) if base.__module__.startswith("wayfield")]
            members = {own for base in bases for own in (*vars(base), *inspect.get_annotations(base))}
            for own in sorted(members):
                if not own.startswith("_") or own == "__call__":
                    yield described(f"{name}.{own}", getattr(item, own, None))


def pinned_lines(root: pathlib.Path) -> list[str]:
    lines = (root / "tests/interface/python.txt").read_text().splitlines()
    return [line for line in lines if not line.startswith("#")]


def test_every_name_argument_and_default_is_as_pinned(root: pathlib.Path) -> None:
    assert list(offered_lines()) == pinned_lines(root)


def test_nothing_is_pinned_that_the_manual_lacks(root: pathlib.Path) -> None:
    manual = "".join(page.read_text() for page in [root / "README.md", *root.glob("docs/*.md")])
    code = " ".join(text for _, text in re.findall(r"(```|`)(.+?)\1", manual, re.DOTALL))
    pinned = set(re.findall(r"\b[A-Za-z_]\w*", " ".join(pinned_lines(root))))
    assert pinned - {"self", "__call__"} - set(re.findall(r"\w+", code)) == set()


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
