"""The menus and their shortcuts, from one table."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path

from attrs import frozen
from imgui_bundle import imgui

from fabrik.editor.documents import machines, saving
from fabrik.editor.panels import icons, widgets
from fabrik.editor.panels.dialogs import Answers, FileDialog, NameDialog, nothing
from fabrik.editor.panels.editor_state import EditorState, Tab
from fabrik.editor.panels.project_view import ProjectView
from fabrik.game.environment import HOURS
from fabrik.problems import refusal

Key = imgui.Key

_KEYS = """\
Click: select.   Shift or Ctrl and click: add to the selection, or drag a box.   Esc: clear it.
T, R, S: move, rotate, scale.   Esc in a drag: put it back.
Drag a row of the tree: another parent, or another order.   Drag a road's point, or a + to add one.
Drag: orbit.   Right or middle drag: pan.   Wheel: zoom.   C: cut roofs away.
V: fly, with W A S D, Z Q S D or the arrows, Space up and Shift down.
Space: play a line or a cinematic.   Left, Right: nudge a cue.   K: a keyframe from the view.
Devices: O opens the covers, H hides a node, Space moves a control, and T tries the repair.
Click a number to type it, or drag it.
The menus show the rest. Cmd works wherever Ctrl does."""


@frozen
class Command:
    title: str
    run: Callable[[], object]
    key: Key | None = None
    chord: bool = False  # with Ctrl or Cmd
    usable: object = True
    anywhere: bool = False  # even while a field has the keys, since it types nothing

    def draw(self) -> bool:
        shortcut = "" if self.key is None else "Ctrl+" * self.chord + imgui.get_key_name(self.key)
        return imgui.menu_item(widgets.plain(self.title), shortcut, False, bool(self.usable))[0]

    def is_pressed(self, editor: EditorState) -> bool:
        io = imgui.get_io()
        if self.key is None or not imgui.is_key_pressed(self.key, self.key in (Key.z, Key.y)):
            return False
        has_keys = self.anywhere or not editor.typing
        return has_keys and self.chord == (io.key_ctrl or io.key_super) and not io.key_alt


class Commands:
    def __init__(self, view: ProjectView, browse: Callable[[], None], quit_: Callable[[], object]) -> None:
        self._view, self._editor, self._browse, self._quit = view, view.editor, browse, quit_
        self._pending: list[Callable[[], object]] = []
        self._wait = 0

    def run_pending(self, *, keys: bool) -> None:
        """One waits for the field that is being edited to hand its value over, which takes it a frame."""
        if self._wait:
            self._wait -= 1
        elif self._pending:
            self._pending.pop(0)()
        if keys:
            shifted = imgui.get_io().key_shift
            for command in (each for menu in self._menus().values() for each in menu if each and each.usable):
                if command.is_pressed(self._editor):
                    self._queue(self._view.redo if command.key == Key.z and shifted else command.run)
        self._editor.command_pending = bool(self._pending)
        self._editor.animated |= bool(self._pending)

    def draw(self) -> None:
        view = self._view
        for name in ("File", "Edit", "View"):
            if imgui.begin_menu(name):
                for command in self._menus()[name]:
                    if command is None:
                        imgui.separator()
                    elif command.draw():
                        self._queue(command.run)
                if name == "View":
                    self._hours()
                imgui.end_menu()
        imgui.set_cursor_pos_x(244)
        for number, tab in enumerate(Tab, 1):
            if widgets.button(tab, f"Ctrl+{number}", lit=tab == self._editor.tab):
                self._queue(partial(view.switch, tab))
        imgui.set_cursor_pos_x(max(imgui.get_window_width() - 140, imgui.get_cursor_pos_x()))
        names = "\n".join(view.project.shown(each.file) for each in view.unsaved)
        title = f"{icons.SAVE} Save •###save" if names else f"{icons.GOOD} Saved###save"
        if widgets.button(title, f"Unsaved:\n{names}" if names else "", lit=bool(names)):
            self._queue(view.save)
        content = view.project.paths.content
        if widgets.button(f"{icons.PLAY} Play", "Save, and play from the start", usable=content):
            self._queue(view.play)

    def _queue(self, job: Callable[[], object]) -> None:
        self._pending.append(job)
        if imgui.is_any_item_active():
            imgui.internal.clear_active_id()
            self._wait = 1

    def _menus(self) -> dict[str, list[Command | None]]:
        view, editor, on_map = self._view, self._editor, self._editor.tab == Tab.MAP
        history = view.project.history
        chosen, moves = on_map and editor.selection, view.map.tree.moves
        has_group = on_map and any(node.kind == "group" for node in editor.selection)
        content = view.project.paths.content
        undone, redone = (f": {steps[-1].label}" if steps else "" for steps in (history.done, history.undone))
        delete, frame = getattr(view.tab, "delete", None), getattr(view.tab, "frame", None)  # if it has them
        address = view.machines.address if editor.tab == Tab.MACHINES else None
        play = partial(view.play, address)
        chord = partial(Command, chord=True, anywhere=True)
        return {
            "File": [
                chord("Open a folder…", self._browse, Key.o),
                chord("Save", view.save, Key.s),
                chord("Export the map…", self._export, Key.e),
                None,
                Command("New mission…", self._new_mission, usable=content),
                Command("New device…", self._new_device, usable=content),
                Command(f"Play from {address or 'the start'}", play, Key.f5, usable=content, anywhere=True),
                None,
                chord("Quit", self._quit, Key.q),
            ],
            "Edit": [
                chord(f"Undo{undone}", view.undo, Key.z),
                chord(f"Redo{redone}", view.redo, Key.y),
                None,
                Command("Select all", view.map.select_all, Key.a, True, on_map),
                Command("Copy the name", view.models.copy, Key.c, True, editor.tab == Tab.MODELS),
                Command("Duplicate", view.map.duplicate, Key.d, True, chosen),
                Command("Delete", delete or nothing, Key.delete, usable=delete),
                Command("Drop onto what is below", view.map.drop, Key.g, usable=chosen),
                None,
                Command("Group", moves.group, Key.g, True, chosen),
                Command("Ungroup", moves.ungroup, Key.u, True, has_group),
                Command("Move up in the tree", partial(moves.shift, -1), Key.up_arrow, True, chosen),
                Command("Move down in the tree", partial(moves.shift, 1), Key.down_arrow, True, chosen),
                None,
                Command("Lock or unlock", partial(view.map.toggle, "locked"), Key.l, usable=chosen),
                Command("Hide or show", partial(view.map.toggle, "hidden"), Key.h, usable=chosen),
                Command("Show all", view.map.show_all, Key.h, True, on_map),
            ],
            "View": [
                *(chord(tab, partial(view.switch, tab), Key(Key._1 + at)) for at, tab in enumerate(Tab)),
                None,
                Command("Frame the selection", frame or nothing, Key.f, usable=frame),
                Command("Keys", partial(editor.ask, "Keys", _KEYS), Key.f1, anywhere=True),
            ],
        }

    def _hours(self) -> None:
        scene = self._view.viewport.scene
        if imgui.begin_menu("Time of day"):
            for hour in HOURS:
                if imgui.menu_item(hour.capitalize(), "", hour == scene.hour)[0]:
                    scene.hour = hour
            imgui.end_menu()

    def _export(self) -> None:
        project = self._view.project

        def write(file: Path) -> None:
            saving.export(project, file)
            self._editor.notify(f"Exported the map to {file}.")

        def replace(file: Path) -> None:
            with self._editor.editing():
                write(file)

        def chosen(path: Path) -> None:
            file = path / "map.json" if path.is_dir() else path
            if not file.exists() or file == project.map.file:
                write(file)
            else:
                answers: Answers = {"Replace it": lambda: replace(file), "Cancel": nothing}
                self._editor.ask("Export the map", f"Replace {file}?", answers)

        suggested = project.paths.folder / "map-export.json"
        self._editor.open_dialog(FileDialog("Export the map", suggested, "Export", chosen, (".json",)))

    def _new_device(self) -> None:
        def name(model: Path) -> None:
            if not model.is_file():
                raise refusal("missing-content", model, 1, "choose a .glb or a .gltf file.")
            dialog = NameDialog("A new device", "Its name", partial(self._view.add_device, model))
            dialog.typed = re.sub(
                r"[^\w-]+", "_", model.parent.name if model.stem == "model" else model.stem
            ).lower()
            self._editor.open_dialog(dialog)

        folder = self._view.project.paths.folder
        self._editor.open_dialog(
            FileDialog("The model of a new device", folder, "Next", name, (".glb", ".gltf"))
        )

    def _new_mission(self) -> None:
        if missions := machines.story_missions(self._view.project):
            dialog = NameDialog("A new mission", "Its name", self._view.add_mission, missions)
            self._editor.open_dialog(dialog)
        else:
            self._editor.refuse("The story starts no mission that a new one could follow, or cannot be read.")
