"""What the readers show, hide and refuse. scripts/lint runs this."""

from pathlib import Path

from . import cpp, markdown, python
from .model import Entry, Page, Section, uncommented
from .python_source import Package

HEADER = """\
#pragma once
namespace wayfield {
namespace detail {
struct HiddenType {};
}

/// A gate, 2 × 2.
class Gate {
    int hidden_first_;

public:
    /// Shut at first.
    explicit Gate(int width = true ? 1 : 2) : hidden_first_(width) {}
    Gate(Gate&& other) noexcept;

    /// Opens it.
    [[nodiscard]] bool open(int /*turns*/) const { return hidden_first_ > 0; }
    template <class Key>
    detail::HiddenType open(Key key, double force = 0.5) const;
    void shut(int turns);

    // Not part of the stable interface.
    void hidden_member();
    int hidden_field = 0;

    // In metres.
    double width = 1;
    double height = 2;
    int posts = 2;  ///< Of wood.
    friend bool operator==(const Gate&, const Gate&) = default;

private:
    void hidden_last();
};

enum class Side { left, right };
}
"""

MODULE = '''\
from package._types import Width
__all__ = ["Gate"]

class _Base:
    def shut(self) -> None:
        """Inherited."""

class Gate(_Base):
    """A gate."""

    posts: int = 2  #: Of wood.

    def __init__(self, width: Width = 1) -> None:
        self.width = width
        self._hidden = width

    def open(self, *, turns: int = 1) -> None:
        self._hidden += turns
'''


def described(entries: list[Entry]) -> list[tuple[str, str]]:
    return [("\n".join(entry.signatures), entry.comment) for entry in entries]


def test_cpp_shows_public_signatures_with_their_comments(tmp_path: Path) -> None:
    header = tmp_path / "gate.hpp"
    header.write_text(HEADER)
    entries = cpp.read_headers([header], [])[header]
    assert described(entries) == [("class Gate", "A gate, 2 × 2."), ("enum class Side { left, right };", "")]
    assert described(entries[0].members) == [
        ("explicit Gate(int width = true ? 1 : 2);", "Shut at first."),
        ("Gate(Gate&& other) noexcept;", ""),
        (
            "bool open(int turns) const;\n"
            "template <class Key>\n/*hidden type*/ open(Key key, double force = 0.5) const;",
            "Opens it.",
        ),
        ("void shut(int turns);", ""),
        ("double width = 1;\ndouble height = 2;", "In metres."),
        ("int posts = 2;", "Of wood."),
        ("friend bool operator==(const Gate&, const Gate&) = default;", ""),
    ]
    assert list(uncommented(entries)) == ["Gate.shut", "Side"]


def test_python_shows_inherited_members_attributes_and_aliases(tmp_path: Path) -> None:
    folder = tmp_path / "package"
    folder.mkdir()
    (folder / "__init__.py").write_text(MODULE)
    (folder / "_types.py").write_text("#: In metres.\nWidth: TypeAlias = float\nUnused = int\n")
    reader = python.Reader(Package(folder))
    entries = [reader.entry(each) for each in reader.exports(reader.package.modules["__init__"])]
    assert described(entries) == [("class Gate", "A gate.")]
    assert described(entries[0].members) == [
        ("def __init__(self, width: Width = 1) -> None", ""),
        ("posts: int = 2", "Of wood."),
        ("def open(self, *, turns: int = 1) -> None", ""),
        ("width", ""),
        ("def shut(self) -> None", "Inherited."),
    ]
    assert described(list(reader.aliases.values())) == [("Width = float", "In metres.")]
    assert list(uncommented(entries)) == ["Gate.open", "Gate.width"]


def test_the_index_tells_apart_names_that_differ_in_case() -> None:
    entries = [Entry(["Audit"], ["struct Audit"], "By A*."), Entry(["audit"], ["Audit audit();"], "`a * b`")]
    lines = markdown.write(Page("cpp", "Title", "", "", [Section("audit.hpp", "", entries)])).splitlines()
    assert "| [audit.hpp](#audithpp) | [`Audit`](#audit), [`audit`](#audit-1) |" in lines
    assert {r"By A\*.", "`a * b`"} <= set(lines)
