"""The selection's values, to read and to type, down to what it changes of each of its model's materials."""

import math
from typing import Any

from imgui_bundle import imgui, imgui_ctx

from fabrik.content.json_file import Triple
from fabrik.content.map.reader import UNTINTED, MapNode
from fabrik.editor.documents.gizmo_drag import SMALLEST
from fabrik.editor.documents.json_text import rounded
from fabrik.editor.documents.map_edits import title_of
from fabrik.editor.documents.map_tree import Node
from fabrik.editor.documents.world_transforms import Numbers
from fabrik.editor.panels import icons, widgets
from fabrik.editor.panels.editor_state import EditorState
from fabrik.editor.panels.road_fields import draw_road_fields
from fabrik.editor.panels.road_tool import RoadTool
from fabrik.editor.panels.tree_moves import TreeMoves
from fabrik.view.debug import theme

_BESIDE_A_BUTTON = -36
_HELP = (
    "Click something to select it. Shift or Ctrl adds to the selection, and with a drag they draw a box.\n\n"
    "Drag to orbit, drag with the right button to pan, and scroll to zoom. F frames the selection.\n\n"
    "F1 lists all the keys."
)


def draw_inspector(
    editor: EditorState, nodes: list[Node], at: Numbers, moves: TreeMoves, roads: RoadTool
) -> None:
    """`nodes` are the selection's placements and markers that are not locked, and `at` their numbers."""
    if not editor.selection:
        widgets.note(_HELP)
        return
    last = editor.selection[-1]
    imgui.push_id(last.number)
    with imgui_ctx.push_font(editor.fonts.bold, theme.TEXT_SIZE + 2):
        theme.write(title_of(editor.selection))
    if len(editor.selection) == 1 and last.kind == "group":
        widgets.note(f"A group of {len(editor.targets):,}.")
        if name := widgets.text_field("Name", last.name):
            _set(editor, [last], "name", name)
    if locked := len(editor.targets) - len(nodes):
        several = f"{locked:,} of them are locked, and stay as they are."
        widgets.note("It is locked." if len(editor.targets) == 1 else several)
        if widgets.button(f"{icons.UNLOCKED} Unlock"):
            with editor.editing():
                editor.project.map.flag(editor.targets, locked=False)
    if len(nodes) == 1 and (placed := nodes[0].placed) and last.kind != "group":
        _identity(editor, nodes, placed)
    moves.draw_parent_field()
    if roads.road and roads.road.alive:
        draw_road_fields(editor, roads, roads.road)
        imgui.separator_text("The whole road")
    if nodes and (placed := nodes[-1].placed):
        _transform(editor, nodes, at)
        if not placed.role:
            _tint(editor, nodes, placed)
            _materials(editor, nodes, placed)
    imgui.pop_id()


def _set(editor: EditorState, nodes: list[Node], key: str, value: Any) -> None:
    with editor.editing():
        editor.project.map.set(nodes, key, value)


def _identity(editor: EditorState, nodes: list[Node], placed: MapNode) -> None:
    if placed.role:
        name = widgets.text_field("Name", placed.name)
    else:
        name = widgets.choice("Model", placed.name, editor.project.model_cache.names)
        if editor.project.model_cache.model(placed.name).stand_in:
            widgets.note(f"A cube stands in for models/{placed.name}/model.glb.")
    if name is not None:
        _set(editor, nodes, "name", name)
    has_id = placed.id or not placed.role
    if has_id and (key := widgets.text_field("Id", placed.id, "for machines to name it by")) is not None:
        _set(editor, nodes, "id", key or None)
    if placed.role == "zone":
        if shape := widgets.choice("Shape", placed.shape, ("box", "cylinder")):
            _set(editor, nodes, "shape", shape)
        if widgets.tick("The player cannot leave it", placed.confines):
            _set(editor, nodes, "confines", not placed.confines or None)


def _transform(editor: EditorState, nodes: list[Node], at: Numbers) -> None:
    """Of several, the position is their middle's, and a rotation or a scale is given to each."""
    transforms = editor.world.transforms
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
    with editor.editing():
        editor.project.map.place(nodes, rows.tolist(), "Move" if moved else "Turn" if turned else "Scale")


def _tint(editor: EditorState, nodes: list[Node], placed: MapNode) -> None:
    code = _colour_field("Tint", placed.tint)
    if widgets.button(icons.TRASH, "Remove the tint", usable=placed.tint != UNTINTED, beside=True) or code:
        placements = [node for node in nodes if node.is_placement]
        _set(editor, placements, "tint", None if code == "#FFFFFF" else code)


def _materials(editor: EditorState, nodes: list[Node], placed: MapNode) -> None:
    """An edit goes to all of the selection that has the same model."""
    model = editor.project.model_cache.model(placed.name, placed.overrides)
    changed = {each.material: each for each in placed.overrides}

    def edit(material: str, key: str, value: Any) -> None:
        is_set = getattr(changed.get(material), key, None) is not None
        hint = f"Use the model's own {key}"
        if widgets.button(f"{icons.TRASH}##{key}", hint, usable=is_set, beside=True) or value is not None:
            alike = [node for node in nodes if node.is_placement and node.name == placed.name]
            with editor.editing():
                editor.project.map.override_material(alike, material, key, value)

    if model.material_values:
        imgui.separator_text("Materials")
    for index, own in enumerate(model.material_values):
        title = f"{widgets.plain(own.material)}{' •' * (own.material in changed)}###material{index}"
        if imgui.tree_node(title):
            imgui.unindent()
            edit(own.material, "colour", _colour_field("Colour", own.colour or UNTINTED))
            edit(own.material, "glow", _colour_field("Glow", own.glow or (0, 0, 0)))
            name, flags = widgets.label("Opacity", _BESIDE_A_BUTTON), imgui.SliderFlags_.always_clamp
            moved, opacity = imgui.slider_float(name, own.opacity or 0.0, 0, 1, "%.2f", flags)
            edit(own.material, "opacity", rounded(opacity, 2) if moved else None)
            imgui.indent()
            imgui.tree_pop()


def _colour_field(title: str, colour: Triple) -> str | None:
    name, shown = widgets.label(title, _BESIDE_A_BUTTON), [max(each, 0) ** (1 / 2.2) for each in colour]
    changed, chosen = imgui.color_edit3(name, shown, imgui.ColorEditFlags_.display_hex)
    code = bytes(round(255 * min(max(each, 0), 1)) for each in chosen).hex().upper()
    return f"#{code}" if changed else None
