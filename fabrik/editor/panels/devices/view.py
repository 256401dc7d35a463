"""The device's model, in which a click chooses a node, with the chosen control's gizmo and its slider."""

import math

import numpy as np
from imgui_bundle import ImVec2, imgui

from fabrik.content.models.model import Model
from fabrik.editor.documents.devices.stations import add_station
from fabrik.editor.documents.model_pose import NodeRow
from fabrik.editor.panels import widgets
from fabrik.editor.panels.devices.axis_gizmo import AxisGizmo
from fabrik.editor.panels.devices.posing import DevicePose
from fabrik.editor.panels.devices.state import LOOKS, OTHER_LOOK, DeviceTabState
from fabrik.editor.panels.map_overlay import draw_box, draw_tag
from fabrik.editor.panels.model_stage import RADIUS, stage_matrix
from fabrik.editor.panels.model_view import ModelView
from fabrik.editor.panels.projection import Projection
from fabrik.game.controls.control import GESTURES
from fabrik.game.geometry import Vec, clamp
from fabrik.view import palette
from fabrik.view.debug import theme

_DOT = 6.0  # pixels from a point, within which it is clicked
_SMALL = 0.3  # of the model: works that are smaller are framed without the rest
_MOST_POINTS = 200
_SUNK = 0.985  # a point a little under a surface is still shown
_WHITE = theme.packed("#FFFFFF", 0.9)


class DeviceView:
    def __init__(self, state: DeviceTabState, view: ModelView) -> None:
        self.gizmo, self.shows_points = AxisGizmo(state), True
        self._state, self._view = state, view
        self._model: Model | None = None
        self._pose: tuple[object, DevicePose] | None = None
        self._in_sight: tuple[object, list[NodeRow]] = None, []  # of the points
        self._pointed: tuple[object, NodeRow | None] = None, None

    def pose(self, model: Model) -> DevicePose:
        its = self._state
        key = its.reading, its.node, its.address, its.hidden, its.opened, its.value, its.changed
        if not self._pose or self._pose[0] != key:
            self._pose = key, DevicePose(its, model)
        return self._pose[1]

    def draw(self, model: Model, width: float, height: float) -> None:
        state, view = self._state, self._view
        if (control := state.control) and state.playhead.is_running and not self.gizmo.held:
            turns = state.playhead.seconds / (GESTURES[control.gesture].seconds + 0.9)
            state.value = clamp(0.5 - 0.7 * math.cos(turns * math.pi), 0, 1)
            state.editor.animated = True
        pose = self.pose(model)
        if state.wants_framing or model is not self._model:
            self._model, self._in_sight = model, (None, [])
            self._frame(pose)
        with view.open(model, pose.props, width, height) as projection:
            if state.node and not state.value:
                ends = pose.ends_of([state.named[state.node]])
                draw_box(projection, ends, theme.packed(widgets.ACCENT, 0.4), 1)
            point = self._draw_points(projection, pose)
            if (
                control
                and pose.mount
                and control.gesture != "rub"
                and control.name in state.reading.outline.controls
            ):
                if self.gizmo.draw(projection, control, pose.mount, pose.carrier, hovered=view.hovered):
                    view.release_mouse()
                    return
            else:
                self.gizmo.release()
            if view.hovered and not view.dragged:
                self._point_at(point or self._under_the_mouse(projection, pose))

    def add_station(self, model: Model) -> None:
        """At the chosen node, looking from where the view does."""
        view, scale = self._view, float(stage_matrix(model)[0, 0])
        turn, tilt = math.degrees(view.yaw - math.pi), -math.degrees(view.pitch)
        self._state.edit(add_station, self._state.node, 2 * RADIUS / view.zoom / scale, turn, tilt)

    def _frame(self, pose: DevicePose) -> None:
        """The chosen node from the side that the player sees, or else the model, or a large one's works."""
        state, view = self._state, self._view
        state.wants_framing = False
        names = (
            [state.node]
            if state.node
            else [it for it, (kind, _) in state.roles.items() if it in state.named and kind in LOOKS]
        )
        low, high = pose.ends_of([state.named[name] for name in names] or state.rows[:1])
        if not state.node and (len(names) < 2 or np.linalg.norm(high - low) > 2 * RADIUS * _SMALL):
            view.frame()
            return
        view.target = Vec(*((low + high) / 2).tolist())
        radius = float(np.linalg.norm(high - low)) / 2 * (1.7 if state.node else 1)
        view.zoom = clamp(RADIUS / radius, 1, 20) if radius else max(view.zoom, 3)
        layout = state.layout
        if layout and state.address and state.address.name in layout.station_of:
            view.yaw = (layout.viewpoints[layout.station_of[state.address.name]].outward * -1).yaw + 0.6

    def _draw_points(self, projection: Projection, pose: DevicePose) -> NodeRow | None:
        """The nodes with nothing to draw, unless something hides them. Returns the one under the mouse."""
        state, mouse, pointed = self._state, tuple(imgui.get_mouse_pos()), None
        eye, is_moving = (
            np.array(projection.camera.eye.xyz),
            imgui.is_any_mouse_down() or state.playhead.is_running,
        )
        if self._in_sight[0] != (key := (eye.tobytes(), pose)) and not is_moving:
            points = [row for row in state.named.values() if not row.triangles][:_MOST_POINTS]
            self._in_sight = (
                key,
                [row for row in points if pose.pick(eye, pose.origin_of(row) - eye)[1] > _SUNK],
            )
        chosen = [row for row in [state.named.get(state.node)] if row and not row.triangles]
        for row in [*self._in_sight[1] * self.shows_points, *chosen]:
            spot, depth = projection.project(pose.origin_of(row))
            if projection.holds(spot, depth):
                is_chosen, kind = row.node.name == state.node, state.roles.get(row.node.name, ("",))[0]
                ink = theme.packed(widgets.ACCENT if is_chosen else LOOKS.get(kind, OTHER_LOOK)[1])
                canvas = imgui.get_window_draw_list()
                canvas.add_circle_filled(ImVec2(*spot), 4.5 + 2 * is_chosen, theme.packed(palette.PLATE))
                canvas.add_circle_filled(ImVec2(*spot), 3 + 2 * is_chosen, ink)
                pointed = row if math.dist(spot, mouse) < _DOT else pointed
        return pointed

    def _under_the_mouse(self, projection: Projection, pose: DevicePose) -> NodeRow | None:
        mouse, camera = imgui.get_mouse_pos(), projection.camera
        if self._pointed[0] != (key := (mouse.x, mouse.y, camera.matrix.tobytes(), pose)):
            self._pointed = key, pose.pick(np.array(camera.eye.xyz), np.array(projection.ray(mouse).xyz))[0]
        return self._state.clicked(self._pointed[1]) if self._pointed[1] else None

    def _point_at(self, row: NodeRow | None) -> None:
        state, mouse = self._state, imgui.get_mouse_pos()
        name = row.node.name if row else ""
        if row:
            role = f"  ·  {state.roles[name][1]}" if name in state.roles else ""
            draw_tag(mouse.x + 14, mouse.y + 20, widgets.plain(name + role), _WHITE)
        if self._view.clicked:
            state.choose_row(row)
