"""The Devices tab: a device's nodes and entries, its model over its flow, and what is chosen."""

from collections.abc import Callable
from pathlib import Path

from imgui_bundle import ImVec2, ImVec4, imgui, imgui_ctx

from fabrik.editor.documents.devices import flow, roles
from fabrik.editor.documents.devices.document import DeviceDocument, device_files
from fabrik.editor.documents.devices.trial import trial_of
from fabrik.editor.panels import icons, widgets
from fabrik.editor.panels.devices.flow_graph import FlowGraph
from fabrik.editor.panels.devices.inspector import draw_inspector
from fabrik.editor.panels.devices.lists import NodeTree, draw_entries
from fabrik.editor.panels.devices.state import LOOKS, DeviceTabState
from fabrik.editor.panels.devices.view import DeviceView
from fabrik.editor.panels.editor_state import EditorState
from fabrik.editor.panels.model_view import ModelView
from fabrik.game.manager import GameManager
from fabrik.view import palette
from fabrik.view.graphics_presets import Preset

Key = imgui.Key

_SIDE, _FLOW, _ROW = 310.0, 68.0, 54.0  # pixels
_NONE = "This folder has no device. In the File menu, New device makes one from a glTF model."
_NO_MODEL = "Its model is missing, or cannot be read. Press Esc, and choose one on the right."


class DevicesTab:
    def __init__(self, editor: EditorState, preset: Preset, open_text: Callable[[Path, int], None]) -> None:
        self.state: DeviceTabState | None = None
        self.trial: GameManager | None = None  # for the window to play
        self.model_view = ModelView(preset)
        self._editor, self._open_text = editor, open_text
        self._files: tuple[int, list[Path]] = -1, []

    @property
    def files(self) -> list[Path]:
        if self._files[0] != (revision := self._editor.project.history.revision):
            self._files = revision, device_files(self._editor.project)
        return self._files[1]

    def open(self, file: Path, line: int = 0) -> None:
        if not (self.state and self.state.device.file == file):
            self.state = state = DeviceTabState(self._editor, DeviceDocument(self._editor.project, file))
            self.view, self.graph, self._tree = (
                DeviceView(state, self.model_view),
                FlowGraph(state),
                NodeTree(state),
            )
            self.model_view.frame()
        self.state.refresh()
        if line:
            self.state.choose(self.state.reading.address_at(line))

    def look_again(self) -> None:
        """Files that are not open have changed on disk."""
        self._files = -1, []
        if self.state:
            self.state.device.forget()
            self.state.look_for_sounds()

    def draw(self) -> None:
        if not self.files:
            self.state = None
            widgets.note(_NONE)
            return
        self.open(
            self.state.device.file if self.state and self.state.device.file in self.files else self.files[0]
        )
        state = self.state
        assert state
        self._keys(state)
        with widgets.pane("lists", 224, resizable=True):
            opened = self._lists(state)
        with widgets.column():
            self._middle(state)
        with widgets.column(), widgets.pane("inspector", _SIDE), imgui_ctx.push_id(state.device.name):
            if state.reading.source:
                draw_inspector(state, lambda line: self._open_text(state.device.file, line))
        state.dragged_control *= imgui.is_mouse_down(0)
        state.finish_frame()
        if opened:
            self.open(opened)

    def leave(self) -> None:
        if self.state:
            self.view.gizmo.release()
            self.state.playhead.stop()

    def frame(self) -> None:
        if self.state:
            self.state.wants_framing = True

    def delete(self) -> None:
        if (state := self.state) and state.address:
            state.edit(roles.remove, state.address)
        elif state and state.node:
            state.edit(roles.make_nothing, state.node)

    def try_it(self) -> None:
        if not (state := self.state):
            return
        if errors := state.reading.errors:
            state.choose(state.reading.address_at(errors[0].line))
        with self._editor.editing():
            self.trial = trial_of(state.device, state.deal)

    def _keys(self, state: DeviceTabState) -> None:
        editor = self._editor
        if editor.pressed(Key.escape):
            self.leave() if self.view.gizmo.held else state.choose(None)
        if editor.pressed(Key.h) and state.node:
            state.hidden ^= {state.named[state.node]}
        if editor.pressed(Key.t):
            self.try_it()

    def _lists(self, state: DeviceTabState) -> Path | None:
        """Returns another device, if one is chosen."""
        names = {file.stem: file for file in self.files}
        picked = widgets.choice(
            "##device", state.device.name + " •" * state.device.document.is_unsaved, names
        )
        with imgui_ctx.begin_child("tree", ImVec2(0, imgui.get_content_region_avail().y * 0.5)):
            self._tree.draw()
        imgui.separator()
        with imgui_ctx.begin_child("entries"), widgets.enabled(state.reading.source):
            draw_entries(state)
        return names[picked] if picked else None

    def _middle(self, state: DeviceTabState) -> None:
        reading, width = state.reading, imgui.get_content_region_avail().x - _SIDE - 6
        if not reading.source:
            with widgets.pane("broken", width):
                for problem in reading.errors[:8]:
                    widgets.show_problem(problem.severity, f"Line {problem.line}: {problem.message}")
                if widgets.button("Mend it as text", lit=True):
                    self._open_text(state.device.file, reading.errors[0].line)
            return
        self._toolbar(state, imgui.get_cursor_pos_x() + width)
        rows = max([2, *(row + 1 for _, row in flow.places_of(reading.outline).values())])
        height = min(_FLOW + _ROW * rows, max(imgui.get_content_region_avail().y * 0.45, _FLOW + _ROW * 2))
        if reading.model:
            self.view.draw(reading.model, width, -height - 5)
        else:
            with widgets.pane("no model", width, -height - 5):
                widgets.note(_NO_MODEL)
        with widgets.pane("flow", width, height):
            self._draw_verdict(state)
            with imgui_ctx.begin_child("graph", ImVec2(0, -30), 0, imgui.WindowFlags_.horizontal_scrollbar):
                self.graph.draw()
            if widgets.button("+ Add a part", "One with no node of its own, such as the mains or the wiring"):
                state.edit(
                    roles.add, "parts", "part", {} if reading.outline.section("parts") else roles.SOURCE
                )
            imgui.same_line()
            imgui.text_disabled("Drag from a part to another to feed it. Click a link for its controls.")

    def _toolbar(self, state: DeviceTabState, right: float) -> None:
        title, hint = f"{LOOKS['covers'][0]} Open", "Open or close every cover (O)"
        if widgets.button(title, hint, lit=bool(state.open_covers)) or self._editor.pressed(Key.o):
            state.toggle_covers()
        hint = "Show the nodes that have nothing to draw"
        self.view.shows_points ^= widgets.button(
            icons.OF_KIND["site"], hint, lit=self.view.shows_points, beside=True
        )
        if widgets.button(
            icons.SHOWN, "Show all. H hides the chosen node.", usable=state.hidden, beside=True
        ):
            state.hidden = frozenset()
        if widgets.button(icons.FRAME, "Frame what is chosen (F)", beside=True):
            self.frame()
        hint, model = "Add a station that looks at the chosen node as this view does", state.reading.model
        if widgets.button(f"+ {icons.CAMERA}", hint, usable=state.node, beside=True) and model:
            self.view.add_station(model)
        imgui.same_line()
        imgui.set_cursor_pos_x(right - 216)
        deals = {" with ".join(deal): deal for deal in state.deals}
        if picked := widgets.choice("##deal", " with ".join(state.deal) or "No fault yet", deals, 150):
            state.deal = deals[picked]
        if widgets.button(
            f"{icons.PLAY} Try it", "Mend that fault here, as a player (T)", lit=True, beside=True
        ):
            self.try_it()

    def _draw_verdict(self, state: DeviceTabState) -> None:
        """The first problem, which a click goes to."""
        reading = state.reading
        if not (problems := reading.problems):
            widgets.text(f"{icons.GOOD}  It loads, and every fault is fair.", palette.REPAIRED)
            return
        count = f"(1 of {len(problems)})  " * (len(problems) > 1)
        icon, colour = widgets.SEVERITIES[problems[0].severity]
        with imgui_ctx.push_style_color(imgui.Col_.text, ImVec4(*colour, 1)):
            clicked = widgets.row(f"{icon}  {count}{widgets.sentence(problems[0].message)}")
        widgets.tip("\n\n".join(f"Line {each.line}: {each.message}" for each in problems[:8]))
        if clicked:
            state.choose(reading.address_at(problems[0].line))
