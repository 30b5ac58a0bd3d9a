"""What pickles hold. Each state starts with its version, and later releases must read every earlier one."""

from typing import Any

from wayfield import _core
from wayfield._arrays import NO_REALS

VERSION = 7
PART_KINDS = ("face", "edge", "vertex")

State = tuple[int, dict[str, Any]]


def opened(state: State) -> dict[str, Any]:
    version, content = state
    if not 1 <= version <= VERSION:
        raise _core.Error(f"this pickle has version {version}, which needs a later Wayfield")
    return content


def map_state(map: _core.Map) -> State:
    return VERSION, {"saved": _core.map_to_bytes(map)}


def restored_map(state: State) -> _core.Map:
    content = opened(state)
    if "saved" in content:
        return _core.map_from_bytes(content["saved"])
    # Before version 4, a map was taken apart.
    if "grid" in content:
        map = _core.with_layout(_core.lattice_map(content["grid"]), *content["layout"])
        if content["mask"] is not None:
            map = _core.masked(map, content["mask"])
    else:
        map = _core.polygon_map(content["polygons"], True)
    for kind, by_name in content["values"].items():
        for name, values in by_name.items():
            numbers, texts = (NO_REALS, values) if isinstance(values, list) else (values, [])
            map = _core.with_values(map, kind, name, numbers, texts)
    # Versions 1 and 2 have no stacks, objects or notes.
    ids, numbers, named = content["terrain"]
    map = _core.with_stacked_terrain(map, ids, numbers, named, content.get("stacks", (False, [], [])))
    map = _core.with_objects(map, content.get("objects", ({}, {}, [])))
    map = _core.with_notes(map, content.get("notes", []))
    return _core.with_places(_core.with_step_cost(map, content["step_cost"]), content["places"])
