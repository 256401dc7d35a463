"""A cinematic in the town: its path, a handle on each keyframe, and its preview."""

from functools import lru_cache

import numpy as np
from imgui_bundle import ImVec2, imgui

from fabrik.content.assets import cue_among
from fabrik.content.cinematics import Cinematic
from fabrik.content.dialogues import Line
from fabrik.editor.documents.survey import Array
from fabrik.editor.panels import widgets
from fabrik.editor.panels.desk import Desk
from fabrik.editor.panels.lens import Lens
from fabrik.editor.panels.markings import draw_tag
from fabrik.game.flight import view_at
from fabrik.game.geometry import facing
from fabrik.view import palette
from fabrik.view.debug import look

_PIN = 9.0
_HERE = 1.0  # metres within which the camera is at a keyframe, and does not see it


@lru_cache(maxsize=2)
def path_of(cinematic: Cinematic) -> Array:
    times = np.linspace(0, cinematic.seconds, min(16 * len(cinematic.keyframes), 200))
    return np.array([view_at(cinematic, time).eye.xyz for time in times.tolist()])


def draw_flight(lens: Lens, cinematic: Cinematic, chosen: int | None, seconds: float) -> int | None:
    """Returns the keyframe that is under the mouse."""
    canvas, mouse, pointed = imgui.get_window_draw_list(), imgui.get_mouse_pos(), None
    lens.draw_path(path_of(cinematic), look.packed(palette.PLATE, 0.6), 5)
    lens.draw_path(path_of(cinematic), look.packed(palette.SCANNER), 2.5)
    ends = np.array([(key.position, key.target) for key in cinematic.keyframes])
    ahead = ends[:, 1] - ends[:, 0]
    short = ends[:, 0] + ahead * np.minimum(6 / np.linalg.norm(ahead, axis=1, keepdims=True).clip(1e-6), 1)
    lens.draw_segments(np.stack([ends[:, 0], short], axis=1), look.packed("#FFFFFF", 0.8), 1.5)
    if chosen is not None:
        lens.draw_segments(ends[chosen : chosen + 1], look.packed(widgets.ACCENT, 0.9), 1.5)
    spots, depths = lens.project(ends[:, 0])
    for index in np.flatnonzero(lens.holds(spots, depths) & (depths > _HERE)).tolist():
        (x, y), ink = spots[index].tolist(), look.packed(widgets.ACCENT if index == chosen else palette.PAPER)
        pointed = index if abs(mouse.x - x) < _PIN and abs(mouse.y - y) < _PIN else pointed
        canvas.add_circle_filled(ImVec2(x, y), _PIN - 2 * (pointed != index), ink, 4)
        draw_tag(x + _PIN + 2, y, f"{cinematic.keyframes[index].time:g} s", ink)
    spot, depth = lens.project(np.array(view_at(cinematic, seconds).eye.xyz))
    if depth > _HERE:
        canvas.add_circle_filled(ImVec2(*spot.tolist()), 4.5, look.packed(widgets.BAD))
    return pointed


def look_through(desk: Desk, cinematic: Cinematic, seconds: float) -> None:
    view, key = view_at(cinematic, seconds), min(cinematic.keyframes, key=lambda key: abs(key.time - seconds))
    reach = max(float(np.linalg.norm(np.subtract(key.target, key.position))), 0.5)
    desk.viewpoint.aim(view.eye, view.eye + facing(view.yaw, view.pitch) * reach)


def spans_of(desk: Desk, cinematic: Cinematic) -> list[tuple[float, float, Line | None]]:
    """When each cue's line is spoken. As in the game, one waits for the one before it to end."""
    script, spans, free = desk.project.script, {}, 0.0
    for index, (time, name) in sorted(enumerate(cinematic.cues), key=lambda each: each[1][0]):
        line = script.lines.get(name)
        clip, cues = line and desk.clip(line), script.cues(line, desk.language) if line else []
        start = max(time, free)
        free = start + (clip.seconds if clip else max((cue.end for cue in cues), default=1.0))
        spans[index] = start, free, line
    return [spans[index] for index in range(len(spans))]


def draw_subtitle(desk: Desk, lens: Lens, line: Line, seconds: float) -> None:
    clip = desk.clip(line)
    if cue := cue_among(
        desk.project.script.cues(line, desk.language), clip.seconds if clip else None, seconds
    ):
        canvas, wrap = imgui.get_window_draw_list(), lens.camera.size[0] * 0.8
        imgui.push_font(desk.fonts.bold, look.TEXT_SIZE + 4)
        size = imgui.calc_text_size(text := f"{line.voice.speaker}: {cue.text}", wrap_width=wrap)
        corner = ImVec2(lens.middle[0] - size.x / 2, lens.corner[1] + lens.camera.size[1] - size.y - 24)
        canvas.add_rect_filled(
            corner - ImVec2(10, 6), corner + size + ImVec2(10, 6), look.packed(palette.PLATE, 0.8), 6
        )
        canvas.add_text(
            imgui.get_font(), imgui.get_font_size(), corner, look.packed(palette.PAPER), text, wrap_width=wrap
        )
        imgui.pop_font()
