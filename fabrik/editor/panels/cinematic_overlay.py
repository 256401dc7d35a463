"""A cinematic in the town: its path, a handle on each keyframe, and its preview."""

import math
from functools import lru_cache

import numpy as np
from imgui_bundle import ImVec2, imgui, imgui_ctx

from fabrik.content.cinematics import CinematicTimeline
from fabrik.content.dialogues import Line
from fabrik.editor.documents.camera import EditorCamera
from fabrik.editor.documents.world_transforms import Array
from fabrik.editor.panels import widgets
from fabrik.editor.panels.editor_state import EditorState
from fabrik.editor.panels.map_overlay import draw_tag
from fabrik.editor.panels.projection import Projection
from fabrik.game.narrative.camera_path import view_at
from fabrik.view import palette
from fabrik.view.debug import theme

_PIN = 9.0
_HERE = 1.0  # metres within which the camera is at a keyframe, and does not see it


@lru_cache(maxsize=2)
def path_of(cinematic: CinematicTimeline) -> Array:
    times = np.linspace(0, cinematic.seconds, min(16 * len(cinematic.keyframes), 200))
    return np.array([view_at(cinematic, time).eye.xyz for time in times.tolist()])


def draw_cinematic_path(
    projection: Projection, cinematic: CinematicTimeline, chosen: int | None, seconds: float
) -> int | None:
    """Returns the keyframe that is under the mouse."""
    canvas, mouse, pointed = imgui.get_window_draw_list(), imgui.get_mouse_pos(), None
    projection.draw_path(path_of(cinematic), theme.packed(palette.PLATE, 0.6), 5)
    projection.draw_path(path_of(cinematic), theme.packed(palette.SCANNER), 2.5)
    ends = np.array([(key.position, key.target) for key in cinematic.keyframes])
    ahead = ends[:, 1] - ends[:, 0]
    short = ends[:, 0] + ahead * np.minimum(6 / np.linalg.norm(ahead, axis=1, keepdims=True).clip(1e-6), 1)
    projection.draw_segments(np.stack([ends[:, 0], short], axis=1), theme.packed("#FFFFFF", 0.8), 1.5)
    if chosen is not None:
        projection.draw_segments(ends[chosen : chosen + 1], theme.packed(widgets.ACCENT, 0.9), 1.5)
    spots, depths = projection.project(ends[:, 0])
    for index in np.flatnonzero(projection.holds(spots, depths) & (depths > _HERE)).tolist():
        x, y = spots[index].tolist()
        ink = theme.packed(widgets.ACCENT if index == chosen else palette.PAPER)
        pointed = index if abs(mouse.x - x) < _PIN and abs(mouse.y - y) < _PIN else pointed
        canvas.add_circle_filled(ImVec2(x, y), _PIN - 2 * (pointed != index), ink, 4)
        draw_tag(x + _PIN + 2, y, f"{cinematic.keyframes[index].time:g} s", ink)
    spot, depth = projection.project(np.array(view_at(cinematic, seconds).eye.xyz))
    if depth > _HERE:
        canvas.add_circle_filled(ImVec2(*spot.tolist()), 4.5, theme.packed(widgets.BAD))
    return pointed


def look_through(editor: EditorState, cinematic: CinematicTimeline, seconds: float) -> None:
    view, key = view_at(cinematic, seconds), min(cinematic.keyframes, key=lambda key: abs(key.time - seconds))
    reach = max(math.dist(key.target, key.position), 0.5)
    editor.camera = EditorCamera(view.eye, view.yaw, view.pitch, reach)


def spans_of(editor: EditorState, cinematic: CinematicTimeline) -> list[tuple[float, float, Line | None]]:
    """When each cue's line is spoken. As in the game, one waits for the one before it to end."""
    dialogue, spans, free = editor.project.dialogue, {}, 0.0
    script = editor.project.script
    for index, (time, name) in sorted(enumerate(cinematic.cues), key=lambda each: each[1][0]):
        line = dialogue.playable.get(name)
        cues = script.cues(line, editor.language) if line else []
        start = max(time, free)
        free = start + (script.length(name, editor.language) or max((cue.end for cue in cues), default=1.0))
        spans[index] = start, free, line
    return [spans[index] for index in range(len(spans))]


def draw_subtitle(editor: EditorState, projection: Projection, line: Line, seconds: float) -> None:
    if not (cue := editor.cue_at(line, seconds)):
        return
    canvas, (width, height) = imgui.get_window_draw_list(), projection.camera.size
    text, wrap, margin = f"{line.voice.speaker}: {cue.text}", width * 0.8, ImVec2(10, 6)
    with imgui_ctx.push_font(editor.fonts.bold, theme.TEXT_SIZE + 4):
        size = imgui.calc_text_size(text, wrap_width=wrap)
        corner = ImVec2(*projection.corner) + ImVec2((width - size.x) / 2, height - size.y - 24)
        canvas.add_rect_filled(corner - margin, corner + size + margin, theme.packed(palette.PLATE, 0.8), 6)
        font, ink = imgui.get_font(), theme.packed(palette.PAPER)
        canvas.add_text(font, imgui.get_font_size(), corner, ink, text, wrap_width=wrap)
