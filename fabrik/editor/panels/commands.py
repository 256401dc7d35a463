"""The menus and their shortcuts, from one table."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from attrs import frozen
from imgui_bundle import imgui

from fabrik.editor.documents import machines, saving
from fabrik.editor.panels import icons, widgets
from fabrik.editor.panels.browser import Browser
from fabrik.editor.panels.desk import CINEMATICS, DIALOGUE, MACHINES, MAP, TABS, Desk
from fabrik.editor.panels.dialogs import Prompt, Question, nothing
from fabrik.editor.panels.workbench import Workbench
from fabrik.game.conditions import HOURS

Key = imgui.Key

_KEYS = """\
Click: select.   Shift or Ctrl and click: add to the selection, or drag a box.   Esc: clear it.
T, R, S: move, rotate, scale.   Esc in a drag: put it back.
Drag: orbit.   Right or middle drag: pan.   Wheel: zoom.
V: fly, with W A S D, Z Q S D or the arrows, Space up and Shift down.
Space: play a line or a cinematic.   Left, Right: nudge a cue.   K: a keyframe from the view.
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

    @property
    def shortcut(self) -> str:
        return "" if self.key is None else "Ctrl+" * self.chord + imgui.get_key_name(self.key)

    def is_pressed(self, desk: Desk) -> bool:
        io = imgui.get_io()
        if self.key is None or not imgui.is_key_pressed(self.key, self.key in (Key.z, Key.y)):
            return False
        return (
            self.chord == (io.key_ctrl or io.key_super)
            and not io.key_alt
            and (self.anywhere or not desk.typing)
        )


class Commands:
    def __init__(self, bench: Workbench, browse: Callable[[], None], quit_: Callable[[], object]) -> None:
        self._bench, self._desk, self._browse, self._quit = bench, bench.desk, browse, quit_
        self._due: list[Command] = []
        self._wait = 0

    def run_those_due(self, *, keys: bool) -> None:
        """One waits for the field that is being edited to hand its value over, which takes it a frame."""
        if self._wait:
            self._wait -= 1
        elif self._due:
            self._due.pop(0).run()
        if keys:
            shifted = imgui.get_io().key_shift
            for command in (each for menu in self._menus().values() for each in menu if each and each.usable):
                if command.is_pressed(self._desk):
                    self._queue(
                        Command("", self._bench.redo) if command.key == Key.z and shifted else command
                    )
        self._desk.held_back = bool(self._due)
        self._desk.animated |= bool(self._due)

    def draw(self) -> None:
        bench = self._bench
        for name in ("File", "Edit", "View"):
            if imgui.begin_menu(name):
                for command in self._menus()[name]:
                    if command is None:
                        imgui.separator()
                    elif imgui.menu_item(
                        widgets.plain(command.title), command.shortcut, False, bool(command.usable)
                    )[0]:
                        self._queue(command)
                if name == "View":
                    self._hours()
                imgui.end_menu()
        imgui.set_cursor_pos_x(244)
        for number, tab in enumerate(TABS, 1):
            if widgets.button(tab, f"Ctrl+{number}", lit=tab == self._desk.tab):
                self._queue(Command("", partial(bench.switch, tab)))
        imgui.set_cursor_pos_x(max(imgui.get_window_width() - 140, imgui.get_cursor_pos_x()))
        names = "\n".join(bench.project.shown(each.file) for each in bench.unsaved)
        title = f"{icons.SAVE} Save •###save" if names else f"{icons.GOOD} Saved###save"
        if widgets.button(title, f"Unsaved:\n{names}" if names else "", lit=bool(names)):
            self._queue(Command("", bench.save))
        if widgets.button(
            f"{icons.PLAY} Play", "Save, and play from the start", usable=bench.project.where.content
        ):
            self._queue(Command("", bench.play))

    def _queue(self, command: Command) -> None:
        self._due.append(command)
        if imgui.is_any_item_active():
            imgui.internal.clear_active_id()
            self._wait = 1

    def _menus(self) -> dict[str, list[Command | None]]:
        bench, desk, on_map = self._bench, self._desk, self._desk.tab == MAP
        history, chosen, content = (
            bench.project.history,
            on_map and desk.selection,
            bench.project.where.content,
        )
        undone, redone = (f": {steps[-1].label}" if steps else "" for steps in (history.done, history.undone))
        deleting = {
            MAP: bench.map.delete,
            DIALOGUE: bench.dialogue.delete,
            CINEMATICS: bench.cinematics.delete,
        }
        framing = {MAP: bench.map.frame, CINEMATICS: bench.cinematics.frame}
        address = bench.machines.address if desk.tab == MACHINES else None
        chord = partial(Command, chord=True, anywhere=True)
        return {
            "File": [
                chord("Open a folder…", self._browse, Key.o),
                chord("Save", bench.save, Key.s),
                chord("Export the map…", self._export, Key.e),
                None,
                Command("New mission…", self._new_mission, usable=content),
                Command(
                    f"Play from {address or 'the start'}",
                    partial(bench.play, address),
                    Key.f5,
                    False,
                    content,
                    True,
                ),
                None,
                chord("Quit", self._quit, Key.q),
            ],
            "Edit": [
                chord(f"Undo{undone}", bench.undo, Key.z),
                chord(f"Redo{redone}", bench.redo, Key.y),
                None,
                Command("Select all", bench.map.select_all, Key.a, True, on_map),
                Command("Duplicate", bench.map.duplicate, Key.d, True, chosen),
                Command("Delete", deleting.get(desk.tab, nothing), Key.delete, usable=desk.tab in deleting),
                Command("Drop onto the terrain", bench.map.drop, Key.g, usable=chosen),
                None,
                Command("Lock or unlock", partial(bench.map.toggle, "locked"), Key.l, usable=chosen),
                Command("Hide or show", partial(bench.map.toggle, "hidden"), Key.h, usable=chosen),
                Command("Show all", bench.map.show_all, Key.h, True, on_map),
            ],
            "View": [
                *(chord(tab, partial(bench.switch, tab), Key(Key._1 + at)) for at, tab in enumerate(TABS)),
                None,
                Command(
                    "Frame the selection", framing.get(desk.tab, nothing), Key.f, usable=desk.tab in framing
                ),
                Command(
                    "Keys",
                    lambda: desk.ask(Question("Keys", _KEYS, {"Close": nothing})),
                    Key.f1,
                    anywhere=True,
                ),
            ],
        }

    def _hours(self) -> None:
        scene = self._bench.viewport.scene
        if imgui.begin_menu("Time of day"):
            for hour in HOURS:
                if imgui.menu_item(hour.capitalize(), "", hour == scene.hour)[0]:
                    scene.hour = hour
            imgui.end_menu()

    def _export(self) -> None:
        project = self._bench.project

        def write(file: Path) -> None:
            saving.export(project, file)
            self._desk.say(f"Exported the map to {file}.")

        def chosen(path: Path) -> None:
            file = path / "map.json" if path.is_dir() else path
            if not file.exists() or file == project.map.file:
                write(file)
                return

            def replace() -> None:
                with self._desk.trying():
                    write(file)

            self._desk.ask(
                Question("Export the map", f"Replace {file}?", {"Replace it": replace, "Cancel": nothing})
            )

        self._desk.ask(
            Browser("Export the map", project.where.folder / "map-export.json", "Export", chosen, (".json",))
        )

    def _new_mission(self) -> None:
        if missions := machines.missions_of_the_story(self._bench.project):
            self._desk.ask(Prompt("A new mission", "Its name", self._bench.add_mission, "After", missions))
        else:
            self._desk.say(
                "The story starts no mission that a new one could follow, or cannot be read.", refusal=True
            )
