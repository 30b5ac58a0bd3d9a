import ast
import inspect
import pathlib
import re
import subprocess
import sys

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


def signatures():
    for name, member in public_members():
        if (
            isinstance(member, property)
            or member is wf.ReadOptions
            or inspect.isclass(member)
            and issubclass(member, Exception)
        ):
            yield name
        else:
            parameters = [
                each.replace(annotation=each.empty) for each in inspect.signature(member).parameters.values()
            ]
            yield f"{name}{inspect.Signature(parameters)}"


def test_released_names_and_arguments_remain(root):
    released = (root / "tests/interface/python.txt").read_text().splitlines()
    assert list(signatures()) == released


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
    (tmp_path / "manual.py").write_text(
        "".join(re.findall(r"```python\n(.*?)```", (root / "docs/python.md").read_text(), re.DOTALL))
    )
    subprocess.run([sys.executable, "manual.py"], check=True)
    assert (tmp_path / "route.svg").exists()
