"""The editor's window: its events, its dialogs, and opening and closing a project. It rests when it can."""

import gc
import math
from collections.abc import Callable
from pathlib import Path
from time import monotonic

import pyglet
from imgui_bundle import imgui, imgui_ctx
from imgui_bundle.imguizmo import im_guizmo
from pyglet import gl

from fabrik.authoring.scaffold.new_game import copy_content
from fabrik.defaults import SHIPPED
from fabrik.editor.documents.project import Project, ProjectPaths
from fabrik.editor.panels import dialogs, widgets
from fabrik.editor.panels.commands import Commands
from fabrik.editor.panels.devices.trial_window import TrialWindow
from fabrik.editor.panels.dialogs import Dialog, FileDialog, QuestionDialog, nothing
from fabrik.editor.panels.input_events import InputQueue
from fabrik.editor.panels.project_view import ProjectView
from fabrik.problems import refusal
from fabrik.view import palette
from fabrik.view.debug.imgui_context import ImguiContext
from fabrik.view.gpu.textures import RenderTarget
from fabrik.view.graphics_presets import PRESETS, preset_for

_AWAKE = 1.0  # seconds after an event in which a tip may appear
_AWAKE_PAUSE, _IDLE_PAUSE = 0.12, 0.5  # between frames in that time, and after it
_TITLE = "La Fabrik editor"
_FLAGS = imgui.WindowFlags_


class EditorWindow:
    def __init__(
        self, window: pyglet.window.BaseWindow, project: Project | None, start: Path, graphics: str
    ) -> None:
        self.view: ProjectView | None = None
        self.dialogs: list[Dialog] = []
        self._window, self._start, self._gui = window, start.absolute(), ImguiContext(window)
        self._graphics = graphics if graphics in PRESETS else preset_for(gl.gl_info.get_renderer())
        self._preset = PRESETS[self._graphics]
        self.trial: TrialWindow | None = None
        self._commands: Commands | None = None
        self._drawn, self._looked_for_fonts = monotonic(), -math.inf
        self._interrupted = self._collected = False
        self.inputs = InputQueue(self._gui.events)
        self._gui.events._window = window  # for the mouse's shapes
        widgets.apply_style()
        window.set_minimum_size(960, 600)
        window.push_handlers(self, self.inputs)
        if project:
            self._take(project)

    def run(self) -> None:
        """Whatever is unsaved at the end is kept for the next time, unless the designer let it go."""
        pyglet.clock.schedule_interval(self._tick, 1 / 60)
        try:
            pyglet.app.run(None)
        finally:
            if self.trial:
                self.trial.close()
            if self.view:
                self.view.drafts.keep()
                self.view.close()
            self._window.close()

    def interrupt(self) -> None:
        self._interrupted = True

    def _tick(self, seconds: float) -> None:
        now, view = monotonic(), self.view
        if self._interrupted:
            pyglet.app.exit()
            return
        if not self._collected:  # the last project goes, with its OpenGL objects
            gc.unfreeze()
            gc.collect()
            gc.freeze()  # or a collection would walk the whole map, in the middle of a frame
            self._collected = True
        if view:
            self._follow_the_trial(view)
        busy = self.trial or (view and (view.update() or view.editor.animated))
        pause = _AWAKE_PAUSE if now - self.inputs.woken_at < _AWAKE else _IDLE_PAUSE
        if busy or self.inputs or self.inputs.frames_owed or now - self._drawn > pause:
            self._window.draw(seconds)

    def _follow_the_trial(self, view: ProjectView) -> None:
        """While a device is being tried, the game has the window and its events."""
        if (game := view.devices.trial) and not self.trial:
            self._window.remove_handlers(self.inputs)
            self.trial = TrialWindow(self._window, game, self._graphics, lambda _: None)
        elif self.trial and self.trial.is_over:
            if self.trial.is_mended:
                view.editor.notify(f"You mended it in {self.trial.game.world.seconds:.0f} s.")
            self.trial.close()
            self.trial = view.devices.trial = None
            self._window.push_handlers(self.inputs)
            self.inputs.on_deactivate()
            self._collected = False

    def on_draw(self) -> None:
        if self.trial:
            return
        self._drawn = monotonic()
        if self.view and self._drawn - self._looked_for_fonts > _IDLE_PAUSE:
            self._looked_for_fonts = self._drawn
            self._gui.fallbacks.follow(self.view.project.paths.assets, self.view.editor.language)
        self.inputs.deliver()
        with self._gui.frame():
            im_guizmo.begin_frame()
            self._panels()
            self._dialog()
        target = RenderTarget(self._window.get_framebuffer_size())
        target.bind()
        gl.glClearColor(*palette.PLATE, 1)
        gl.glClear(gl.GL_COLOR_BUFFER_BIT)
        title = _TITLE
        if self.view:
            self.view.viewport.show(target)
            title = f"{'• ' * bool(self.view.unsaved)}{self.view.project.paths.folder.name} - {_TITLE}"
        self._gui.show()
        if self._window.caption != title:
            self._window.set_caption(title)

    def _panels(self) -> None:
        view, commands, io = self.view, self._commands, imgui.get_io()
        if not (view and commands):
            if not self.dialogs:
                self._welcome()
            return
        popup = bool(self.dialogs) or imgui.is_popup_open("", imgui.PopupFlags_.any_popup)
        if popup and imgui.is_key_pressed(imgui.Key.escape):
            imgui.internal.close_popups_except_modals()
        field = io.want_text_input or (imgui.is_any_item_active() and not imgui.is_any_mouse_down())
        view.editor.typing, view.editor.animated = popup or field, False
        commands.run_pending(keys=not popup and self.inputs.has_keys_down)
        if self.view is not view:
            return
        imgui.set_next_window_pos((0, 0))
        imgui.set_next_window_size(io.display_size)
        bare = _FLAGS.no_decoration | _FLAGS.no_move | _FLAGS.no_background | _FLAGS.no_scroll_with_mouse
        imgui.push_style_var(imgui.StyleVar_.frame_padding, (7, 5))
        with imgui_ctx.begin("editor", None, bare | _FLAGS.menu_bar | _FLAGS.no_bring_to_front_on_focus):
            if imgui.begin_menu_bar():
                commands.draw()
                imgui.end_menu_bar()
            imgui.pop_style_var()
            view.draw()

    def _dialog(self) -> None:
        if not self.dialogs:
            return
        dialog, size = self.dialogs[0], imgui.get_io().display_size
        if not imgui.is_popup_open(name := f"{dialog.title}###{id(dialog)}"):
            imgui.open_popup(name)
        imgui.set_next_window_pos((size.x / 2, size.y * 0.42), imgui.Cond_.always, (0.5, 0.5))
        imgui.set_next_window_size((dialogs.WIDTH, 0))
        if imgui.begin_popup_modal(name, None, _FLAGS.no_resize | _FLAGS.no_move)[0]:
            if self.view:
                self.view.project.history.hold(None)
            if dialog.draw():
                self.dialogs.remove(dialog)
                imgui.close_current_popup()
            imgui.end_popup()

    def _welcome(self) -> None:
        text = f"There is no map.json in {self._start}."
        if ProjectPaths.of(self._start):
            text = "The installed game is never edited in place."
        answers = {
            "Open a folder…": self._browse,
            "Copy the shipped game…": self._copy,
            "Quit": self.interrupt,
        }
        self.dialogs.append(QuestionDialog(_TITLE, text, answers))

    def _copy(self) -> None:
        def copy(folder: Path) -> None:
            copy_content(SHIPPED, folder)
            self._open(folder)

        suggested = Path.cwd() / "my-game"
        self.dialogs.append(FileDialog("Copy the game to a new folder", suggested, "Copy and open", copy))

    def _browse(self) -> None:
        start = self.view.project.paths.folder if self.view else self._start
        self.dialogs.append(FileDialog("Open a folder, or a map", start, "Open", self._open, (".json",)))

    def _open(self, path: Path) -> None:
        if not (paths := ProjectPaths.of(path)):
            message = "there is no map.json there. Choose a folder that has one."
            raise refusal("missing-content", path, 1, message)
        if paths.is_installed:
            message = "this is the installed game. Copy it with `fabrik new content DIR`."
            raise refusal("bad-value", path, 1, message)
        Project(paths)  # so that one that cannot be read is refused before any question
        self._leaving("open another folder", lambda: self._take(Project(paths)))

    def _take(self, project: Project) -> None:
        self.view = ProjectView(project, self._gui.fonts, self._preset, self.dialogs.append)
        self._commands = Commands(self.view, self._browse, self.on_close)
        self._collected = False

    def _leaving(self, why: str, then: Callable[[], None]) -> None:
        def leave(*, keep: bool = False) -> None:
            if self.view and keep:
                self.view.drafts.keep()
            elif self.view:
                self.view.drafts.store.discard()
                self.view.project.follow_copies(closing=True)
            if self.view:
                self.view.close()
            self.view = self._commands = None
            then()

        if view := self.view:
            view.tab.leave()
        if not (view and (unsaved := view.project.unsaved)):
            leave()
            return
        names = "\n".join(view.project.shown(each.file) for each in unsaved)
        answers = {
            "Save": lambda: leave() if view.save() else None,
            "Keep it for next time": lambda: leave(keep=True),
            "Discard the changes": leave,
            "Cancel": nothing,
        }
        self.dialogs.append(QuestionDialog("Unsaved work", f"Save before you {why}?\n\n{names}", answers))

    def on_close(self) -> bool:
        self.inputs.wake()
        if not (self.view and any(dialog.title == "Unsaved work" for dialog in self.dialogs)):
            self._leaving("quit", self.interrupt)
        return True
