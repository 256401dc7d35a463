"""One open project: its tabs, its problems, and the checking and reloading that go on behind them."""

from collections.abc import Callable
from pathlib import Path
from time import monotonic

from imgui_bundle import ImVec2, imgui, imgui_ctx

from fabrik.content.sound import clips
from fabrik.editor.documents import saving
from fabrik.editor.documents.background_process import BackgroundProcess
from fabrik.editor.documents.checker import BackgroundChecker
from fabrik.editor.documents.files import Document
from fabrik.editor.documents.history import UndoStep
from fabrik.editor.documents.map_tree import node_at
from fabrik.editor.documents.project import Project
from fabrik.editor.documents.recordings import LooseClip
from fabrik.editor.panels import widgets
from fabrik.editor.panels.cinematics_tab import CinematicsTab
from fabrik.editor.panels.devices.tab import DevicesTab
from fabrik.editor.panels.dialogs import CLOSE, Dialog
from fabrik.editor.panels.dialogue_tab import DialogueTab
from fabrik.editor.panels.draft_keeper import DraftKeeper
from fabrik.editor.panels.editor_state import EditorState, Tab
from fabrik.editor.panels.machines_tab import MachinesTab
from fabrik.editor.panels.map_tab import MapTab
from fabrik.editor.panels.models_tab import ModelsTab
from fabrik.editor.panels.palette import PaletteItem
from fabrik.editor.panels.problems import ProblemsPanel
from fabrik.editor.panels.scene import EditorScene
from fabrik.editor.panels.subtitles_tab import SubtitlesTab
from fabrik.editor.panels.viewport import Viewport
from fabrik.editor.panels.waveform import Waveform
from fabrik.language_tags import spelt
from fabrik.problems import ContentError, Problem
from fabrik.text_encoding import composed
from fabrik.view.debug.theme import PanelFonts
from fabrik.view.graphics_presets import Preset

_SETTLE = 0.7  # seconds after the last edit, at which the work is checked and kept
_POLL = 1.0  # between looks at the disk
_GUESSES = 14  # lines that are shown

TabPanel = MapTab | DialogueTab | SubtitlesTab | CinematicsTab | MachinesTab | ModelsTab | DevicesTab


class ProjectView:
    def __init__(
        self, project: Project, fonts: PanelFonts, preset: Preset, ask: Callable[[Dialog], None]
    ) -> None:
        self.project, self.editor = project, (editor := EditorState(project, fonts, ask))
        self.checker, self.drafts = BackgroundChecker(project), DraftKeeper(editor)
        self.viewport, wave = Viewport(editor, EditorScene(editor.world, preset)), Waveform(editor)
        self.map, self.cinematics = MapTab(editor, self.viewport), CinematicsTab(editor, self.viewport)
        self.dialogue, self.subtitles = (
            DialogueTab(editor, wave, self.open_text),
            SubtitlesTab(editor, wave),
        )
        self.machines = MachinesTab(editor, self.checker, self.play)
        self.models = ModelsTab(editor, preset, self.place_model)
        self.devices = DevicesTab(editor, preset, self.open_text)
        self.problems = ProblemsPanel(editor, self.checker)
        panels: list[TabPanel] = [self.map, self.dialogue, self.subtitles, self.cinematics, self.machines]
        self._tabs = dict(zip(Tab, [*panels, self.models, self.devices], strict=True))
        self.unsaved: list[Document] = []
        self.game: BackgroundProcess | None = None
        self._revision = project.history.revision
        self._edited = self._polled = monotonic() - _SETTLE
        self.map.frame()
        self.drafts.offer()

    @property
    def tab(self) -> TabPanel:
        return self._tabs[self.editor.tab]

    def draw(self) -> None:
        editor = self.editor
        editor.world.refresh()
        self._conflicts()
        size = ImVec2(0, -self.problems.height)
        with imgui_ctx.begin_child("tab", size, 0, widgets.BARE), imgui_ctx.push_id(editor.tab):
            self.tab.draw()
        if problem := self.problems.draw():
            self.go_to(problem)
        editor.gesture()
        if not imgui.is_any_mouse_down():  # a large map's text is not made again for each frame of a drag
            self.unsaved = self.project.unsaved

    def switch(self, tab: Tab) -> None:
        """Leaving a tab ends any drag, playback or recording."""
        if tab != self.editor.tab:
            self.tab.leave()
            self.editor.tab = tab

    def update(self) -> bool:
        """Returns whether there is anything new to draw."""
        now, project, before = monotonic(), self.project, self.editor.status
        if now - self._polled > _POLL and not imgui.is_any_mouse_down():
            self._polled = now
            self._poll_disk()
        if changed := self._revision != project.history.revision:
            self._revision, self._edited = project.history.revision, now
            self.checker.invalidate()
        calm = now - self._edited > _SETTLE and not imgui.is_any_mouse_down()
        if calm:
            self.checker.start()
        self.drafts.update(calm=calm)
        if self.game and self.game.has_ended():
            if (failure := self.game.failure) is not None:
                self.editor.ask("The game has stopped", widgets.sentence(failure.removeprefix("fabrik: ")))
            self.game = None
        return self.checker.poll() or changed or before != self.editor.status

    def close(self) -> None:
        """A game that it started plays on."""
        self.checker.invalidate()
        self.editor.previewer.close()
        self.drafts.store.close()

    def undo(self) -> None:
        self._step("Undid", self.project.history.undo)

    def redo(self) -> None:
        self._step("Redid", self.project.history.redo)

    def save(self) -> bool:
        try:
            written = saving.save(self.project)
        except ContentError as error:
            first, shown = error.problems[0], self.project.shown
            reasons = [f"{shown(each.file)}:{each.line}: {each.message}" for each in error.problems[:5]]
            answers = {"Go there": lambda: self.go_to(first), **CLOSE}
            self.editor.ask("Not saved", "\n\n".join(reasons), answers)
            return False
        finally:
            self.drafts.keep()
        self.project.follow_copies()
        self.editor.notify(saving.summary_of(self.project, written))
        return True

    def play(self, address: str | None = None) -> None:
        """With the live diagram, which follows each save, and never touches a player's saved game."""
        if self.save():
            if self.game:
                self.game.stop()
            words = ["fabrik", "play", "--debug", f"--content={self.project.paths.content}"]
            self.game = BackgroundProcess([*words, f"--at={address}", "--jump"] if address else words)
            self.editor.notify(f"Starting the game at {address or 'its beginning'}. It follows each save.")

    def add_mission(self, name: str, after: str) -> None:
        self.switch(Tab.MAP)
        self.project.history.place = Tab.MAP
        self.editor.selection = self.project.add_mission(name, after)
        self.editor.frame(self.editor.selection)
        self.machines.open(next(file for file in self.project.machine_files() if file.stem == composed(name)))
        self.editor.notify("Its object, site and zone are selected: drag them to where it should be.")

    def add_device(self, model: Path, name: str) -> None:
        self.switch(Tab.DEVICES)
        self.project.history.place = Tab.DEVICES
        file, made = self.project.add_device(name, model)
        self._poll_disk()
        self.devices.open(file)
        self.editor.notify(f"Added the device {name} and its repair.")
        guesses = [*made.guesses[:_GUESSES], *["…"] * (len(made.guesses) > _GUESSES)]
        self.editor.ask(f"The new device {name}", "\n".join([*guesses, "", *made.notes]).strip())

    def place_model(self, name: str) -> None:
        self.switch(Tab.MAP)
        self.map.palette.hold(PaletteItem(name))

    def open_text(self, file: Path, line: int) -> None:
        self.switch(Tab.MACHINES)
        self.machines.open(file, line)

    def go_to(self, problem: Problem) -> None:
        editor, project, file, line = self.editor, self.project, problem.file, problem.line
        dialogue, cinematics = project.dialogue, project.cinematics
        subtitled = ((voice, language) for voice in dialogue.voices.values() for language in voice.subtitles)
        voiced = [(voice, language) for voice, language in subtitled if voice.subtitles[language] == file]
        heard = [each.id for each in dialogue.lines.values() if each.audio == file]
        modelled = file.parent.parent == project.paths.assets / "models" and file.stem == "model"
        if file == project.map.file or modelled:
            self.switch(Tab.MAP)
            town = project.map
            found = town.named(file.parent.name)[:1] if modelled else [node_at(town.state, line)]
            editor.selection, self.map.tree.tree_rows.search = [node for node in found if node], ""
            editor.frame(editor.targets)
        elif file == dialogue.document.file or heard:
            self.switch(Tab.DIALOGUE)
            self.dialogue.broken_file.go_to(line)
            above = [each.id for each in dialogue.lines.values() if each.source.line <= line]
            editor.line = (heard or above or [editor.line])[-1]
        elif file.suffix.lower() in clips.SUFFIXES and file.parent.parent == dialogue.document.file.parent:
            self.switch(Tab.DIALOGUE)
            clip, names = (
                LooseClip(file, spelt(file.parent.name)),
                (each.id for each in project.script.listed),
            )
            editor.line, editor.language = max(names, key=clip.likeness, default=""), clip.language
        elif file == cinematics.document.file:
            self.switch(Tab.CINEMATICS)
            self.cinematics.go_to(line)
        elif voiced:
            self.switch(Tab.SUBTITLES)
            self.subtitles.go_to(*voiced[0], line)
        elif file in self.devices.files and editor.tab != Tab.MACHINES:
            self.switch(Tab.DEVICES)
            self.devices.open(file, line)
        elif file.suffix.lower() in (".yaml", ".yml", ".json") and project.holds(file):
            self.open_text(file, line)
        else:
            editor.notify(f"{project.shown(file)} cannot be edited here.")

    def _step(self, verb: str, take: Callable[[], UndoStep | None]) -> None:
        self.tab.leave()
        step = take()
        self.project.follow_copies()
        self.editor.notify(f"{verb}: {step.label}." if step else f"There is nothing to {verb[:2].lower()}do.")
        self.editor.world.refresh()
        if step and step.place:
            self.switch(Tab(step.place))

    def _poll_disk(self) -> None:
        project, conflicts = self.project, [each.in_conflict for each in self.project.documents]
        project.history.place = ""
        if reloaded := ", ".join(each.file.name for each in project.poll()):
            self.editor.notify(f"Reloaded {reloaded}, which changed on disk.")
        elif conflicts != [each.in_conflict for each in project.documents]:
            self.editor.notify("")
        if project.model_cache.poll():
            self.editor.world.reload_models()
            self.checker.invalidate()
            self.editor.notify("Reloaded the models that changed on disk.")
        if project.others_have_changed():
            project.forget_script()
            self.devices.look_again()
            self.checker.invalidate()

    def _conflicts(self) -> None:
        for index, document in enumerate(each for each in self.project.documents if each.in_conflict):
            imgui.align_text_to_frame_padding()
            name = self.project.shown(document.file)
            choices = {"Keep mine": document.keep_mine, "Take the disk's": document.take_theirs}
            widgets.text(f"{name} has changed on disk, and differs from what is here.", widgets.ACCENT)
            for title, choice in choices.items():
                if widgets.button(f"{title}##{index}", "Undo brings the other back.", beside=True):
                    with self.editor.editing():
                        choice()
