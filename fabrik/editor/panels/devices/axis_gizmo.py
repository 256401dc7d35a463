"""The handles of a control: an arrow for its axis, and the way that it goes, with a knob at the end."""

import math

import numpy as np
from attrs import evolve
from imgui_bundle import ImVec2, imgui

from fabrik.editor.documents.devices.axis_drag import AXES, axis_text, on_sphere, travels_near
from fabrik.editor.documents.devices.fields import set_field
from fabrik.editor.documents.devices.preview import mount_with
from fabrik.editor.documents.devices.values import number
from fabrik.editor.documents.world_transforms import Array
from fabrik.editor.panels import widgets
from fabrik.editor.panels.devices.posing import carried
from fabrik.editor.panels.devices.state import DeviceTabState
from fabrik.editor.panels.map_overlay import draw_tag
from fabrik.editor.panels.projection import Projection, draw_polyline
from fabrik.game.controls.control import Control
from fabrik.game.controls.mount import Mount
from fabrik.game.device.entries import axis_of
from fabrik.game.geometry import Vec
from fabrik.view import palette
from fabrik.view.debug import theme

_RADIUS, _KNOB, _SNAP = 76.0, 9.0, 16.0  # pixels
_LEAST_ARM = 40.0  # pixels from the axis, at which the way of something that turns is drawn
_WHITE, _DARK, _WAY = theme.packed("#FFFFFF"), theme.packed(palette.PLATE), theme.packed(widgets.ACCENT)


class AxisGizmo:
    def __init__(self, state: DeviceTabState) -> None:
        self.held = ""  # the tip, or the end
        self.spots: dict[str, Array] = {}  # of those, and of each of the model's axes, in the window
        self._state = state
        self._is_near = True  # the side of the sphere on which the tip is dragged
        self._centre = np.zeros(3)  # of that sphere, on the stage
        self._offset = np.zeros(2)  # from the mouse to what it holds

    def release(self) -> None:
        self.held, self._state.changed = "", None

    def draw(
        self, projection: Projection, control: Control, mount: Mount, carrier: Array, *, hovered: bool
    ) -> bool:
        """Returns whether the mouse is the gizmo's."""
        self._projection, self._carrier = projection, carrier
        hub = mount.pivot + mount.axis * (mount.grip - mount.pivot).dot(mount.axis)
        centre = carried(carrier, np.array((hub if mount.angle else mount.grip).xyz))
        centre = self._centre = self._centre if self.held else centre  # or it would slip from under the mouse
        middle, depth = projection.project(centre)
        if depth <= 0:
            return False
        self._scale = float(np.linalg.norm(carrier[:3, 0]))
        self._pixel = float(depth) / projection.camera.focal / self._scale  # in the model's metres
        way = self._way(mount, np.linspace(0, 1, 49))
        self.spots = {}
        if not control.loose:
            self.spots = {name: self._towards(centre, axis.xyz) for name, axis in AXES.items()}
            self.spots |= {"end": way[-1], "tip": self._towards(centre, mount.axis.xyz)}
        mouse = np.array(tuple(imgui.get_mouse_pos()))
        near = [name for name, spot in self.spots.items() if hovered and math.dist(spot, mouse) < _KNOB + 3]
        hot = self.held or min(
            near[::-1], key=lambda name: round(math.dist(self.spots[name], mouse)), default=""
        )
        if self.spots:
            self._draw_axes(middle, mount, hot)
        self._draw_way(control, mount, way, hot)
        if hot and not self.held and imgui.is_mouse_clicked(0):
            self.held, self._offset = hot, self.spots[hot] - mouse
            self._is_near = bool(carrier[:3, :3] @ mount.axis.xyz @ (projection.camera.eye.xyz - centre) > 0)
        if self.held:
            self._follow(control, mount, centre, mouse + self._offset)
        return bool(hot)

    def _follow(self, control: Control, mount: Mount, centre: Array, mouse: Array) -> None:
        state = self._state
        has_moved = imgui.is_mouse_dragging(0, 3)
        if self.held in AXES and not has_moved:
            state.changed = evolve(control, axis=AXES[self.held])
        elif self.held == "end" and has_moved:
            state.changed, state.value = self._travelled(control, mount, mouse), 1.0
        elif has_moved:
            self.held, eye = "tip", np.array(self._projection.camera.eye.xyz)
            ray = np.array(self._projection.ray(ImVec2(*mouse)).xyz)
            radius = _RADIUS * self._pixel * self._scale
            axis = on_sphere(eye, ray / np.linalg.norm(ray), centre, radius, is_near=self._is_near)
            text = axis_text(Vec(*(self._carrier[:3, :3].T @ axis.xyz / self._scale).tolist()))
            nearest = min(AXES, key=lambda name: math.dist(self.spots[name], mouse))
            snaps = math.dist(self.spots[nearest], mouse) < _SNAP and not imgui.get_io().key_shift
            state.changed = evolve(control, axis=axis_of(nearest if snaps else text))
        state.editor.animated = True
        if imgui.is_mouse_down(0):
            return
        if (changed := state.changed) and state.address:
            if self.held == "end":
                state.edit(set_field, state.address, "travel", number(changed.travel or 0))
            elif changed.axis:
                state.edit(set_field, state.address, "axis", axis_text(changed.axis))
        self.release()

    def _travelled(self, control: Control, mount: Mount, mouse: Array) -> Control:
        """With the travel that brings the end of its way nearest to the mouse."""
        layout, model = self._state.layout, self._state.reading.model
        assert layout and model
        travels = travels_near(travel_of(mount), self._pixel, turns=bool(mount.angle))
        tried = [evolve(control, travel=travel) for travel in travels]
        ends = (self._way(mount_with(layout, model, each), np.ones(1))[0] for each in tried)
        misses = dict(zip(tried, (round(math.dist(end, mouse), 1) for end in ends), strict=True))
        return min(tried, key=misses.__getitem__, default=control)

    def _way(self, mount: Mount, values: Array) -> Array:
        """Of its grip, in the window. A grip on the axis would not move, so one beside it is taken."""
        grip, arm = mount.grip, mount.grip - mount.pivot
        arm -= mount.axis * arm.dot(mount.axis)
        if mount.angle and arm.length < _LEAST_ARM * self._pixel:
            up = AXES["y" if abs(mount.axis.y) < 0.9 else "-z"]
            aside = arm if arm.length > 4 * self._pixel else up - mount.axis * up.dot(mount.axis)
            grip += aside * (_LEAST_ARM * self._pixel / aside.length) - arm
        points = np.array([mount.moved(grip, value).xyz for value in values.tolist()])
        return self._projection.project(carried(self._carrier, points))[0]

    def _towards(self, centre: Array, axis: tuple[float, float, float]) -> Array:
        return self._projection.project(centre + self._carrier[:3, :3] @ axis * _RADIUS * self._pixel)[0]

    def _draw_way(self, control: Control, mount: Mount, way: Array, hot: str) -> None:
        canvas = imgui.get_window_draw_list()
        draw_polyline(way, _DARK, 5)
        draw_polyline(way, _WAY, 2.5)
        stops = self._way(mount, np.linspace(0, 1, len(control.stops)))
        for name, (x, y) in zip(control.stops, stops.tolist(), strict=True):
            canvas.add_circle_filled(ImVec2(x, y), 4, _WAY)
            if name in (control.stops[0], control.stops[-1]) and math.dist(stops[0], stops[-1]) > 30:
                draw_tag(x + 10, y + 12, widgets.plain(name), _WAY)
        if "end" in self.spots:
            x, y = way[-1].tolist()
            canvas.add_ngon_filled(ImVec2(x, y), _KNOB + 3, _DARK, 4)
            canvas.add_ngon_filled(ImVec2(x, y), _KNOB, _WHITE if hot == "end" else _WAY, 4)
            if hot == "end":
                travel = f"{travel_of(mount):.4g}{'°' if mount.angle else ' m'}"
                draw_tag(x + 14, y - 16, travel if self.held else f"{travel}: drag it", _WHITE)

    def _draw_axes(self, middle: Array, mount: Mount, hot: str) -> None:
        canvas, centre, tip = imgui.get_window_draw_list(), ImVec2(*middle), ImVec2(*self.spots["tip"])
        canvas.add_circle(centre, _RADIUS, theme.packed("#FFFFFF", 0.18), 48)
        for name in AXES:
            at, colour = ImVec2(*self.spots[name]), widgets.AXIS_COLOURS["xyz".index(name[-1])]
            canvas.add_line(centre, at, theme.packed(colour, 0.45), 1.5)
            canvas.add_circle_filled(
                at, _KNOB + 2 * (hot == name), theme.packed(colour, 1 - 0.3 * ("-" in name))
            )
        canvas.add_line(centre, tip, _DARK, 6)
        canvas.add_line(centre, tip, _WHITE, 3)
        canvas.add_circle_filled(tip, _KNOB + 2 + 2 * (hot == "tip"), _WHITE)
        for name in AXES:
            (x, y), size = self.spots[name], imgui.calc_text_size(name)
            canvas.add_text(ImVec2(x - size.x / 2, y - size.y / 2 - 1), _DARK, name)
        if hot == "tip":
            words = axis_text(mount.axis) + ": drag it. With Shift it does not snap." * (not self.held)
            draw_tag(tip.x + 16, tip.y - 16, words, _WHITE)


def travel_of(mount: Mount) -> float:
    """In degrees or metres, whether or not it is written."""
    return math.degrees(mount.angle) if mount.angle else mount.way[1].dot(mount.axis)
