import pathlib

import nbclient
import nbformat
import pytest

FOLDER = pathlib.Path(__file__).parents[2] / "examples/notebooks"
NOTEBOOKS = sorted(FOLDER.glob("*.ipynb"))


def test_there_are_notebooks():
    assert NOTEBOOKS


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)
def test_a_notebook_runs_and_ends_in_a_picture(path, tmp_path, monkeypatch):
    for setting in "IPYTHONDIR", "JUPYTER_RUNTIME_DIR":
        monkeypatch.setenv(setting, str(tmp_path))
    monkeypatch.delenv("MPLBACKEND", raising=False)
    notebook = nbformat.read(path, as_version=4)
    code = [cell for cell in notebook.cells if cell.cell_type == "code"]
    assert not any(cell.outputs for cell in code), "a notebook is stored without outputs"
    before = set(FOLDER.iterdir())
    nbclient.NotebookClient(notebook, resources={"metadata": {"path": FOLDER}}).execute()
    assert {"image/png", "image/svg+xml"} & set(code[-1].outputs[-1].get("data", {}))
    assert set(FOLDER.iterdir()) == before
