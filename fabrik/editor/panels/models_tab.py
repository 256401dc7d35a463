"""The gallery: every model, and one of them to turn, take apart, play and put on the map."""

from collections.abc import Callable

import numpy as np
from imgui_bundle import ImVec2, imgui, imgui_ctx

from fabrik.editor.documents.model_pose import ModelPose
from fabrik.editor.documents.tree_rows import matches_search
from fabrik.editor.panels import icons, widgets
from fabrik.editor.panels.editor_state import EditorState
from fabrik.editor.panels.map_overlay import Span, draw_tag, room_beside
from fabrik.editor.panels.model_details import ModelDetails, copy_button, copy_name
from fabrik.editor.panels.model_stage import posed_props, stage_matrix
from fabrik.editor.panels.model_view import ModelView
from fabrik.editor.panels.projection import Projection
from fabrik.editor.panels.thumbnails import ThumbnailGrid
from fabrik.problems import ContentError, Problem
from fabrik.view.debug import theme
from fabrik.view.graphics_presets import Preset
from fabrik.view.scene.prop import Prop

Key = imgui.Key

_SIDE = 290.0
_TURNING = 0.5  # radians a second
_EXPLODED = 0.5  # by how much the camera stands back from a model that is fully apart
_POINT = theme.packed("#FF8FD0")


class ModelsTab:
    def __init__(self, editor: EditorState, preset: Preset, place: Callable[[str], None]) -> None:
        self.name, self.search, self.turning = "", "", True
        self.details: ModelDetails | None = None
        self.problems: list[Problem] = []  # of a model that cannot be read
        self.grid, self.view = ThumbnailGrid(editor, preset), ModelView(preset)
        self._editor, self._cache, self._place = editor, editor.project.model_cache, place
        self._source: tuple[str, object] = "", None
        self._props: tuple[object, list[Prop]] = None, []

    def draw(self) -> None:
        with widgets.pane("gallery", 358, resizable=True):
            self._gallery()
        if self.name not in self._cache.sources:
            return
        self._follow_file()
        with widgets.column():
            if self.details:
                self._toolbar(self.details)
                self._preview(self.details)
                self._transport(self.details)
            else:
                with widgets.pane("broken", -_SIDE - 6):
                    for problem in self.problems:
                        widgets.show_problem(problem.severity, problem.message)
                    widgets.note(
                        "A cube stands in for it in the game. It is read again when its file changes."
                    )
        with widgets.column(), widgets.pane("details", _SIDE):
            self._heading()
            if self.details:
                self.details.draw()

    def leave(self) -> None:
        if self.details:
            self.details.playhead.stop()

    def frame(self) -> None:
        self.view.frame()
        self.view.zoom /= 1 + _EXPLODED * (self.details.pose.spread if self.details else 0)

    def copy(self) -> None:
        copy_name(self._editor, self.details.name if self.details else self.name)

    def _gallery(self) -> None:
        self.search = widgets.search_field(self.search, f"Search {len(self._cache.sources):,} models")
        names = [name for name in self._cache.sources if matches_search(self.search, name)]
        if not names:
            widgets.note("No model has that name. A model is assets/models/NAME/model.glb.")
            return
        steps = {Key.left_arrow: -1, Key.right_arrow: 1}
        steps |= {Key.up_arrow: -self.grid.columns, Key.down_arrow: self.grid.columns}
        step = sum(step for key, step in steps.items() if self._editor.pressed(key, repeat=True))
        at = names.index(self.name) + step if self.name in names else 0
        self.name = names[min(max(at, 0), len(names) - 1)]
        with imgui_ctx.begin_child("grid"):
            self.name = self.grid.draw(names, self.name, reveal=self.name != self._source[0]) or self.name

    def _follow_file(self) -> None:
        if self._source == (source := (self.name, self._cache.sources[self.name])):
            return
        self._source, before = source, self.details
        try:
            self.details, self.problems = (
                ModelDetails(self._editor, ModelPose(self._cache.read(self.name))),
                [],
            )
        except ContentError as error:
            self.details, self.problems = None, error.problems
        if self.details and before:
            self.details.listed = before.listed
        self.frame()

    def _heading(self) -> None:
        cache, project = self._cache, self._editor.project
        with imgui_ctx.push_font(self._editor.fonts.bold, theme.TEXT_SIZE + 2):
            theme.write(self.name)
        widgets.note(
            "Built in" if cache.is_built_in(self.name) else project.shown(cache.sources[self.name][0])
        )
        if widgets.button(f"{icons.OF_KIND['site']} Place on the map", "Then click in the town."):
            self._place(self.name)
        copy_button(self._editor, self.name, beside=True)

    def _toolbar(self, details: ModelDetails) -> None:
        self.turning ^= widgets.button(f"{icons.TURN} Turn", "Keep it turning", lit=self.turning)
        if widgets.button(icons.FRAME, "Show the whole model (F)", beside=True):
            self.frame()
        imgui.same_line(0, 14)
        pose, flags = details.pose, imgui.SliderFlags_.always_clamp
        with widgets.enabled(len(pose.model.parts) > 1):
            spread = imgui.slider_float(widgets.label("##spread", 180), pose.spread, 0, 1, "Explode", flags)[
                1
            ]
        self.view.zoom *= (1 + _EXPLODED * pose.spread) / (1 + _EXPLODED * spread)
        pose.spread = spread

    def _preview(self, details: ModelDetails) -> None:
        pose, row, view = details.pose, details.row, self.view
        if details.playhead.is_running:
            pose.seconds = details.playhead.seconds % pose.length if pose.length else 0.0
        if self.turning:
            view.yaw += _TURNING * min(imgui.get_io().delta_time, 0.1)
        self._editor.animated |= self.turning or details.playhead.is_running
        if self._props[0] != (key := (pose, pose.clip, pose.seconds, pose.spread, row)):
            family = set(pose.model.rig.families[row.number].tolist()) if row and row.triangles else ()
            self._props = key, posed_props(pose, family)
        with view.open(pose.model, self._props[1], -_SIDE - 6, -32) as projection:
            self._draw_points(details, projection)
            if view.clicked:
                details.choose(pose.pick(*view.ray(pose.model)))
            self.turning &= not view.dragged

    def _draw_points(self, details: ModelDetails, projection: Projection) -> None:
        """The chosen node's origin and, while they are listed, all the empty points."""
        pose, chosen = details.pose, details.row
        rows = [row for row in pose.rows if details.listed == "Points" and row.kind == "point"]
        rows = list(dict.fromkeys([chosen, *rows] if chosen else rows))
        if not rows:
            return
        matrix, taken = stage_matrix(pose.model), list[Span]()
        origins = pose.origins()[[row.number for row in rows]] @ matrix[:3, :3].T + matrix[:3, 3]
        spots, depths = projection.project(origins)
        for index in np.flatnonzero(projection.holds(spots, depths)).tolist():
            (x, y), name, wanted = spots[index].tolist(), rows[index].node.name, rows[index] is chosen
            name = f"origin of {name}" if rows[index].triangles else name
            ink = theme.packed(widgets.ACCENT) if wanted else _POINT
            imgui.get_window_draw_list().add_circle_filled(ImVec2(x, y), 4 + wanted, ink)
            if (
                left := room_beside(x, y, imgui.calc_text_size(name).x + 8, taken, wanted=wanted)
            ) is not None:
                draw_tag(left, y, name, ink)

    def _transport(self, details: ModelDetails) -> None:
        pose, playhead = details.pose, details.playhead
        if not pose.clip:
            imgui.align_text_to_frame_padding()
            imgui.text_disabled("Drag to turn it, and click a part to choose it.")
            return
        title = f"{icons.PAUSE if playhead.is_running else icons.PLAY}###play"
        if widgets.button(title, "Play or pause the clip (Space)") or self._editor.pressed(Key.space):
            playhead.stop() if playhead.is_running else playhead.run(pose.seconds)
        imgui.same_line()
        name, flags = widgets.label("##seconds", -_SIDE - 6), imgui.SliderFlags_.always_clamp
        shape = f"{widgets.plain(pose.clip).replace('%', '%%')}  %.2f s"
        moved, seconds = imgui.slider_float(name, pose.seconds, 0, pose.length, shape, flags)
        if moved:
            playhead.stop()
            pose.seconds = seconds
