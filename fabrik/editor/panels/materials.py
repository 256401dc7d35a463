"""The inspector's colours: a placement's tint, and what it changes of each of its model's materials."""

from collections.abc import Sequence
from typing import Any

from imgui_bundle import imgui

from fabrik.content.jsonfile import Triple
from fabrik.content.townmap import UNTINTED, MapNode
from fabrik.editor.documents.jsontext import rounded
from fabrik.editor.documents.maptree import Node
from fabrik.editor.panels import icons, widgets
from fabrik.editor.panels.desk import Desk

_BESIDE_A_BUTTON = -36


def draw_tint(desk: Desk, nodes: list[Node], placed: MapNode) -> None:
    code = _colour_field("Tint", placed.tint)
    if _is_cleared("Remove the tint", placed.tint != UNTINTED) or code:
        with desk.trying():
            placements = [node for node in nodes if node.is_placement]
            desk.project.map.set(placements, "tint", None if code == "#FFFFFF" else code)


def draw_materials(desk: Desk, nodes: list[Node], placed: MapNode) -> None:
    """An edit goes to all of the selection that has the same model."""
    model = desk.project.catalogue.model(placed.name, placed.finishes)
    changed = {each.material: each for each in placed.finishes}

    def edit(material: str, key: str, value: Any) -> None:
        is_set = getattr(changed.get(material), key, None) is not None
        if _is_cleared(f"Use the model's own {key}", is_set, key) or value is not None:
            alike = [node for node in nodes if node.is_placement and node.name == placed.name]
            with desk.trying():
                desk.project.map.refinish(alike, material, key, value)

    if model.finishes:
        imgui.separator_text("Materials")
    for index, own in enumerate(model.finishes):
        title = f"{widgets.plain(own.material)}{' •' * (own.material in changed)}###material{index}"
        if imgui.tree_node(title):
            imgui.unindent()
            edit(own.material, "colour", _colour_field("Colour", own.colour or UNTINTED))
            edit(own.material, "glow", _colour_field("Glow", own.glow or (0, 0, 0)))
            widgets.label("Opacity", _BESIDE_A_BUTTON)
            flags = imgui.SliderFlags_.always_clamp
            moved, opacity = imgui.slider_float("##opacity", own.opacity or 0.0, 0, 1, "%.2f", flags)
            edit(own.material, "opacity", rounded(opacity, 2) if moved else None)
            imgui.indent()
            imgui.tree_pop()


def _colour_field(title: str, colour: Triple) -> str | None:
    widgets.label(title, _BESIDE_A_BUTTON)
    shown = [max(each, 0) ** (1 / 2.2) for each in colour]
    changed, chosen = imgui.color_edit3(f"##{title}", shown, imgui.ColorEditFlags_.display_hex)
    return _code(chosen) if changed else None


def _code(colour: Sequence[float]) -> str:
    return "#" + bytes(round(255 * min(max(each, 0), 1)) for each in colour).hex().upper()


def _is_cleared(hint: str, usable: bool, name: str = "") -> bool:
    imgui.same_line()
    return widgets.button(f"{icons.TRASH}##{name}", hint, usable=usable)
