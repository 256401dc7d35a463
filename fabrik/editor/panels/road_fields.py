"""The chosen road's width and points, to read and to type."""

import numpy as np
from imgui_bundle import imgui

from fabrik.editor.documents import road_edits
from fabrik.editor.documents.map_tree import Node
from fabrik.editor.panels import icons, widgets
from fabrik.editor.panels.editor_state import EditorState
from fabrik.editor.panels.road_tool import RoadTool


def draw_road_fields(editor: EditorState, tool: RoadTool, road: Node) -> None:
    assert road.placed
    document, points = editor.project.map, road_edits.points_of(road)
    if (width := widgets.number("Width", road.placed.width, 0.02, "%.2f m")) is not None:
        with editor.editing():
            road_edits.set_width(document, road, width)
    if not road_edits.is_legible(road):
        widgets.note("Its points cannot be read. In map.json, write each as [x, y, z].")
        return
    widgets.label("Extend")
    for end in ("start", "end"):
        if widgets.button(f"From its {end}", "Then click on the ground.", lit=tool.extending == end):
            tool.stop() if tool.extending == end else tool.extend(end)
        imgui.same_line(0, 3)
    imgui.new_line()
    if not points:
        return
    shown = f"%d of {len(points)}" if tool.point is not None else f"none of {len(points)} chosen"
    name, flags = widgets.label("Point", -36), imgui.SliderFlags_.always_clamp
    moved, number = imgui.drag_int(
        name, 0 if tool.point is None else tool.point + 1, 0.1, 1, len(points), shown, flags
    )
    tool.point = number - 1 if moved else tool.point
    if widgets.button(icons.TRASH, "Delete the point (Delete)", usable=tool.point is not None, beside=True):
        tool.delete_point()
    elif tool.point is not None and (typed := widgets.triple("At", points[tool.point], 0.05)):
        point = np.where(np.arange(3) == typed[0], typed[1], points[tool.point])
        with editor.editing():
            road_edits.move_point(document, road, tool.point, point.tolist())
