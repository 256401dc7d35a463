"""The selection's values, to read and to type."""

import math
from typing import Any

from imgui_bundle import imgui

from fabrik.content.townmap import MapNode
from fabrik.editor.documents.mapping import called
from fabrik.editor.documents.maptree import Node
from fabrik.editor.documents.moving import SMALLEST
from fabrik.editor.documents.survey import Numbers
from fabrik.editor.panels import icons, widgets
from fabrik.editor.panels.desk import Desk
from fabrik.editor.panels.materials import draw_materials, draw_tint
from fabrik.view.debug import look

_HELP = (
    "Click something to select it. Shift or Ctrl adds to the selection, and with a drag they draw a box.\n\n"
    "Drag to orbit, drag with the right button to pan, and scroll to zoom. F frames the selection.\n\n"
    "F1 lists all the keys."
)


def draw_inspector(desk: Desk, nodes: list[Node], at: Numbers) -> None:
    """`nodes` are the selection's placements and markers that are not locked, and `at` their numbers."""
    if not desk.selection:
        widgets.note(_HELP)
        return
    last = desk.selection[-1]
    imgui.push_id(last.number)
    imgui.push_font(desk.fonts.bold, look.TEXT_SIZE + 2)
    look.write(called(desk.selection))
    imgui.pop_font()
    if len(desk.selection) == 1 and last.kind == "group":
        widgets.note(f"A group of {len(desk.targets):,}.")
        if name := widgets.text_field("Name", last.name):
            _set(desk, [last], "name", name)
    if locked := len(desk.targets) - len(nodes):
        widgets.note(
            "It is locked."
            if len(desk.targets) == 1
            else f"{locked:,} of them are locked, and stay as they are."
        )
        if widgets.button(f"{icons.UNLOCKED} Unlock"):
            with desk.trying():
                desk.project.map.flag(desk.targets, locked=False)
    if nodes and (placed := nodes[-1].placed):
        if len(nodes) == 1:
            _identity(desk, nodes, placed)
        _transform(desk, nodes, at)
        if not placed.role:
            draw_tint(desk, nodes, placed)
            draw_materials(desk, nodes, placed)
    imgui.pop_id()


def _set(desk: Desk, nodes: list[Node], key: str, value: Any) -> None:
    with desk.trying():
        desk.project.map.set(nodes, key, value)


def _identity(desk: Desk, nodes: list[Node], placed: MapNode) -> None:
    if placed.role:
        name = widgets.text_field("Name", placed.name)
    else:
        widgets.label("Model")
        name = widgets.choice("model", placed.name, desk.project.catalogue.names)
        if desk.project.catalogue.model(placed.name).stand_in:
            widgets.note(f"A cube stands in for models/{placed.name}/model.glb.")
    if name is not None:
        _set(desk, nodes, "name", name)
    if (placed.id or not placed.role) and (
        key := widgets.text_field("Id", placed.id, "for machines to name it by")
    ) is not None:
        _set(desk, nodes, "id", key or None)
    if placed.role == "zone":
        widgets.label("Shape")
        if shape := widgets.choice("shape", placed.shape, ("box", "cylinder")):
            _set(desk, nodes, "shape", shape)
        widgets.label("")
        if imgui.checkbox("The player cannot leave it", placed.confines)[0]:
            _set(desk, nodes, "confines", not placed.confines or None)


def _transform(desk: Desk, nodes: list[Node], at: Numbers) -> None:
    """Of several, the position is their middle's, and a rotation or a scale is given to each."""
    transforms = desk.survey.transforms
    middle, last = transforms[at, :3].mean(axis=0).tolist(), transforms[at[-1]].tolist()
    moved = widgets.triple("Position", middle, 0.05)
    turned = widgets.triple("Rotation", [math.degrees(each) for each in last[3:6]], 0.5, "%.1f°")
    scaled = widgets.triple("Scale", last[6:], 0.01)
    if not (moved or turned or scaled):
        return
    rows = transforms[at]
    if moved:
        rows[:, moved[0]] += moved[1] - middle[moved[0]]
    if turned:
        rows[:, 3 + turned[0]] = math.radians(turned[1])
    if scaled:
        rows[:, 6 + scaled[0]] = scaled[1] or SMALLEST
    with desk.trying():
        desk.project.map.place(nodes, rows.tolist(), "Move" if moved else "Turn" if turned else "Scale")
