"""The editor's window: its events, its dialogs, and opening and closing a project. It rests when it can."""

import gc
from collections.abc import Callable
from pathlib import Path
from time import monotonic

import pyglet
from imgui_bundle import imgui
from imgui_bundle.imguizmo import im_guizmo
from pyglet import gl

from fabrik.editor.documents.project import Project, Whereabouts
from fabrik.editor.panels import dialogs, widgets
from fabrik.editor.panels.browser import Browser
from fabrik.editor.panels.commands import Commands
from fabrik.editor.panels.desk import Dialog
from fabrik.editor.panels.dialogs import Question, nothing
from fabrik.editor.panels.feed import Feed
from fabrik.editor.panels.workbench import Workbench
from fabrik.game.authoring.copying import copy_content
from fabrik.game.folder import shipped_folder
from fabrik.problems import refusal
from fabrik.view import palette
from fabrik.view.debug.gui import Gui
from fabrik.view.gpu.textures import Target
from fabrik.view.presets import PRESETS, suited_to

_AWAKE = 1.0  # seconds after an event in which a tip may appear
_DROWSY, _DOZING = 0.12, 0.5  # between frames in that time, and after it
_FLAGS = imgui.WindowFlags_


class EditorWindow:
    def __init__(
        self, window: pyglet.window.BaseWindow, project: Project | None, start: Path, graphics: str
    ) -> None:
        self.bench: Workbench | None = None
        self.dialogs: list[Dialog] = []
        self._window, self._start, self._gui = window, start.absolute(), Gui(window)
        self._preset = PRESETS.get(graphics) or PRESETS[suited_to(gl.gl_info.get_renderer())]
        self._commands: Commands | None = None
        self._drawn = monotonic()
        self._interrupted = self._collected = False
        self.feed = Feed(self._gui.events)
        self._gui.events._window = window  # for the mouse's shapes
        widgets.dress()
        window.set_minimum_size(960, 600)
        window.push_handlers(self, self.feed)
        if project:
            self._take(project)

    def run(self) -> None:
        """Whatever is unsaved at the end is kept for the next time, unless the designer let it go."""
        pyglet.clock.schedule_interval(self._tick, 1 / 60)
        try:
            pyglet.app.run(None)
        finally:
            if self.bench:
                self.bench.keep()
                self.bench.close()
            self._window.close()

    def interrupt(self) -> None:
        self._interrupted = True

    def _tick(self, seconds: float) -> None:
        now, bench = monotonic(), self.bench
        if self._interrupted:
            pyglet.app.exit()
            return
        if not self._collected:  # the last project goes, with its OpenGL objects
            gc.unfreeze()
            gc.collect()
            gc.freeze()  # or a collection would walk the whole map, in the middle of a frame
            self._collected = True
        busy = bench and (bench.do_the_chores() or bench.desk.animated)
        pause = _DROWSY if now - self.feed.stirred < _AWAKE else _DOZING
        if busy or self.feed or self.feed.echoes or now - self._drawn > pause:
            self._window.draw(seconds)

    def on_draw(self) -> None:
        self._drawn = monotonic()
        self.feed.give()
        with self._gui.frame():
            im_guizmo.begin_frame()
            self._panels()
            self._dialog()
        target = Target(self._window.get_framebuffer_size())
        target.bind()
        gl.glClearColor(*palette.PLATE, 1)
        gl.glClear(gl.GL_COLOR_BUFFER_BIT)
        if self.bench:
            self.bench.viewport.show(target)
        self._gui.show()
        title = (
            f"{'• ' * bool(self.bench.unsaved)}{self.bench.project.where.folder.name} - "
            if self.bench
            else ""
        )
        if self._window.caption != (caption := f"{title}La Fabrik editor"):
            self._window.set_caption(caption)

    def _panels(self) -> None:
        bench, commands, io = self.bench, self._commands, imgui.get_io()
        if not (bench and commands):
            if not self.dialogs:
                self._welcome()
            return
        popup = bool(self.dialogs) or imgui.is_popup_open("", imgui.PopupFlags_.any_popup)
        if popup and imgui.is_key_pressed(imgui.Key.escape):
            imgui.internal.close_popups_except_modals()
        field = io.want_text_input or (imgui.is_any_item_active() and not imgui.is_any_mouse_down())
        bench.desk.typing, bench.desk.animated = popup or field, False
        commands.run_those_due(keys=not popup and self.feed.has_keys_down)
        if self.bench is not bench:
            return
        imgui.set_next_window_pos((0, 0))
        imgui.set_next_window_size(io.display_size)
        bare = _FLAGS.no_decoration | _FLAGS.no_move | _FLAGS.no_background | _FLAGS.no_scroll_with_mouse
        imgui.push_style_var(imgui.StyleVar_.frame_padding, (7, 5))
        imgui.begin("editor", None, bare | _FLAGS.menu_bar | _FLAGS.no_bring_to_front_on_focus)
        if imgui.begin_menu_bar():
            commands.draw()
            imgui.end_menu_bar()
        imgui.pop_style_var()
        bench.draw()
        imgui.end()

    def _dialog(self) -> None:
        if not self.dialogs:
            return
        dialog, size = self.dialogs[0], imgui.get_io().display_size
        if not imgui.is_popup_open(name := f"{dialog.title}###{id(dialog)}"):
            imgui.open_popup(name)
        imgui.set_next_window_pos((size.x / 2, size.y * 0.42), imgui.Cond_.always, (0.5, 0.5))
        imgui.set_next_window_size((dialogs.WIDTH, 0))
        if imgui.begin_popup_modal(name, None, _FLAGS.no_resize | _FLAGS.no_move)[0]:
            if self.bench:
                self.bench.project.history.hold(None)
            if dialog.draw():
                self.dialogs.remove(dialog)
                imgui.close_current_popup()
            imgui.end_popup()

    def _welcome(self) -> None:
        where = Whereabouts.of(self._start)
        text = (
            "The installed game is never edited in place."
            if where
            else f"There is no map.json in {self._start}."
        )
        copy = Browser("Copy the game to a new folder", Path.cwd() / "my-game", "Copy and open", self._copy)
        answers = {
            "Open a folder…": self._browse,
            "Copy the shipped game…": lambda: self.dialogs.append(copy),
        }
        self.dialogs.append(Question("La Fabrik editor", text, {**answers, "Quit": self.interrupt}))

    def _copy(self, folder: Path) -> None:
        copy_content(shipped_folder(), folder)
        self._open(folder)

    def _browse(self) -> None:
        start = self.bench.project.where.folder if self.bench else self._start
        self.dialogs.append(Browser("Open a folder, or a map", start, "Open", self._open, (".json",)))

    def _open(self, path: Path) -> None:
        if not (where := Whereabouts.of(path)):
            raise refusal(
                "missing-content", path, 1, "there is no map.json there. Choose a folder that has one."
            )
        if where.is_installed:
            raise refusal(
                "bad-value", path, 1, "this is the installed game. Copy it with `fabrik new content DIR`."
            )
        Project(where)  # so that one that cannot be read is refused before any question
        self._leaving("open another folder", lambda: self._take(Project(where)))

    def _take(self, project: Project) -> None:
        self.bench = Workbench(project, self._gui.fonts, self._preset, self.dialogs.append)
        self._commands = Commands(self.bench, self._browse, self.on_close)
        self._collected = False

    def _leaving(self, why: str, then: Callable[[], None]) -> None:
        def leave() -> None:
            if self.bench:
                self.bench.recovery.discard()
                self.bench.close()
            self.bench = self._commands = None
            then()

        bench = self.bench
        if bench:
            bench.leave()
        if not (bench and (unsaved := bench.project.unsaved)):
            leave()
            return
        names = "\n".join(bench.project.shown(each.file) for each in unsaved)
        answers = {
            "Save": lambda: leave() if bench.save() else None,
            "Discard the changes": leave,
            "Cancel": nothing,
        }
        self.dialogs.append(Question("Unsaved work", f"Save before you {why}?\n\n{names}", answers))

    def on_close(self) -> bool:
        self.feed.stir()
        if not (self.bench and any(dialog.title == "Unsaved work" for dialog in self.dialogs)):
            self._leaving("quit", self.interrupt)
        return True
