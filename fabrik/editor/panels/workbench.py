"""One open project: its tabs, its problems, and the chores that go on behind them."""

from collections.abc import Callable
from time import monotonic

from imgui_bundle import imgui

from fabrik.decoding import composed
from fabrik.editor.documents import machines, saving
from fabrik.editor.documents.checker import Checker
from fabrik.editor.documents.errands import Errand
from fabrik.editor.documents.files import Document
from fabrik.editor.documents.history import Step
from fabrik.editor.documents.maptree import node_at
from fabrik.editor.documents.project import Project
from fabrik.editor.documents.recovery import Draft, Recovery
from fabrik.editor.panels import widgets
from fabrik.editor.panels.cinematics_tab import CinematicsTab
from fabrik.editor.panels.desk import CINEMATICS, DIALOGUE, MACHINES, MAP, SUBTITLES, Desk, Dialog
from fabrik.editor.panels.dialogs import Question, nothing
from fabrik.editor.panels.dialogue_tab import DialogueTab
from fabrik.editor.panels.machines_tab import MachinesTab
from fabrik.editor.panels.map_tab import MapTab
from fabrik.editor.panels.problems import ProblemsPanel
from fabrik.editor.panels.scene import Scene
from fabrik.editor.panels.subtitles_tab import SubtitlesTab
from fabrik.editor.panels.viewport import Viewport
from fabrik.editor.panels.waveform import Waveform
from fabrik.problems import ContentError, Problem
from fabrik.view.debug.look import Fonts
from fabrik.view.presets import Preset

_CALM = 0.7  # seconds after the last edit, at which the work is checked and kept
_OVERDUE = 10.0  # after which it is kept, calm or not
_POLL = 1.0  # between looks at the disk


class Workbench:
    def __init__(self, project: Project, fonts: Fonts, preset: Preset, ask: Callable[[Dialog], None]) -> None:
        self.project, self.desk = project, (desk := Desk(project, fonts, ask))
        self.checker, self.recovery = Checker(project), Recovery(project)
        self.viewport, wave = Viewport(desk, Scene(desk.survey, preset)), Waveform(desk)
        self.map, self.cinematics = MapTab(desk, self.viewport), CinematicsTab(desk, self.viewport)
        self.dialogue, self.subtitles = DialogueTab(desk, wave), SubtitlesTab(desk, wave)
        self.machines, self.problems = MachinesTab(desk, self.play), ProblemsPanel(desk, self.checker)
        self.unsaved: list[Document] = []
        self.game: Errand | None = None
        self._revision = self._kept = project.history.revision
        self._edited = self._polled = self._kept_at = monotonic() - _CALM
        self._offering = False  # work that was left by a crash, which must not be written over meanwhile
        self.map.frame()
        self._offer_what_was_left()

    def draw(self) -> None:
        desk = self.desk
        desk.survey.refresh()
        self._conflicts()
        imgui.begin_child(
            "tab",
            (0, -self.problems.height),
            0,
            imgui.WindowFlags_.no_background | imgui.WindowFlags_.no_scrollbar,
        )
        imgui.push_id(desk.tab)
        if desk.tab == MACHINES:
            self.machines.draw(self.checker.problems if self.checker.is_current else [])
        else:
            self._tabs[desk.tab].draw()
        imgui.pop_id()
        imgui.end_child()
        if problem := self.problems.draw():
            self.go_to(problem)
        desk.gesture()
        if not imgui.is_any_mouse_down():  # a large map's text is not made again for each frame of a drag
            self.unsaved = self.project.unsaved

    def switch(self, tab: str) -> None:
        if tab != self.desk.tab:
            self.leave()
            self.desk.tab = tab

    def leave(self) -> None:
        """End any drag, playback or recording."""
        if self.desk.tab != MACHINES:
            self._tabs[self.desk.tab].leave()

    @property
    def _tabs(self) -> dict[str, MapTab | DialogueTab | SubtitlesTab | CinematicsTab]:
        return {
            MAP: self.map,
            DIALOGUE: self.dialogue,
            SUBTITLES: self.subtitles,
            CINEMATICS: self.cinematics,
        }

    def do_the_chores(self) -> bool:
        """Returns whether there is anything new to draw."""
        now, project, before = monotonic(), self.project, self.desk.said
        if now - self._polled > _POLL and not imgui.is_any_mouse_down():
            self._polled = now
            self._look_at_the_disk()
        if changed := self._revision != project.history.revision:
            self._revision, self._edited = project.history.revision, now
            self.checker.outdate()
        calm = now - self._edited > _CALM and not imgui.is_any_mouse_down()
        if calm:
            self.checker.start()
        if self._kept == self._revision:
            self._kept_at = now
        elif calm or now - self._kept_at > _OVERDUE:
            self.keep()
        if self.game and (ended := self.game.ended()):
            self.game = None
            if ended.failed:
                self._tell("The game has stopped", ended.complaint.removeprefix("fabrik: "))
        return self.checker.poll() or changed or before != self.desk.said

    def keep(self) -> None:
        self._kept = self.project.history.revision
        try:
            if not self._offering:
                self.recovery.keep()
        except ContentError as error:
            self.desk.say(f"Unsaved work is not safe from a crash: {error.problems[0].message}", refusal=True)

    def close(self) -> None:
        """A game that it started plays on."""
        self.checker.outdate()
        self.desk.booth.close()
        self.recovery.close()

    def undo(self) -> None:
        self.leave()
        self._stepped("Undid", self.project.history.undo())

    def redo(self) -> None:
        self.leave()
        self._stepped("Redid", self.project.history.redo())

    def save(self) -> bool:
        try:
            written = saving.save(self.project)
        except ContentError as error:
            first, shown = error.problems[0], self.project.shown
            reasons = [f"{shown(each.file)}:{each.line}: {each.message}" for each in error.problems[:5]]
            self.desk.ask(
                Question(
                    "Not saved",
                    "\n\n".join(reasons),
                    {"Go there": lambda: self.go_to(first), "Close": nothing},
                )
            )
            return False
        finally:
            self.keep()
        self.desk.say(
            f"Saved {', '.join(dict.fromkeys(each.file.name for each in written))}."
            if written
            else "Nothing has changed."
        )
        return True

    def play(self, address: str | None = None) -> None:
        if self.save():
            if self.game:
                self.game.stop()
            self.game = machines.play(self.project, address)
            self.desk.say(f"Starting the game at {address or 'its beginning'}. It follows each save.")

    def add_mission(self, name: str, after: str) -> None:
        self.switch(MAP)
        self.project.history.place = MAP
        self.desk.selection = self.project.add_mission(name, after)
        self.desk.frame(self.desk.selection)
        self.machines.open(next(file for file in self.project.machine_files() if file.stem == composed(name)))
        self.desk.say("Its object, site and zone are selected: drag them to where it should be.")

    def go_to(self, problem: Problem) -> None:
        desk, project, file, line = self.desk, self.project, problem.file, problem.line
        script, flights = project.script, project.flights
        voiced = [
            (voice, language)
            for voice in script.voices.values()
            for language, each in voice.subtitles.items()
            if each == file
        ]
        heard = [each.id for each in script.lines.values() if each.audio == file]
        modelled = file.parent.parent == project.where.assets / "models" and file.stem == "model"
        if file == project.map.file or modelled:
            self.switch(MAP)
            found = (
                project.map.named(file.parent.name)[:1] if modelled else [node_at(project.map.state, line)]
            )
            desk.selection, self.map.tree.outline.search = [node for node in found if node], ""
            desk.frame(desk.targets)
        elif file == script.document.file or heard:
            self.switch(DIALOGUE)
            self.dialogue.mender.code.go_to(line)
            desk.line = (
                heard or [desk.line, *(each.id for each in script.lines.values() if each.source.line <= line)]
            )[-1]
        elif file == flights.document.file:
            self.switch(CINEMATICS)
            self.cinematics.go_to(line)
        elif voiced:
            self.switch(SUBTITLES)
            self.subtitles.go_to(*voiced[0], line)
        elif file.suffix.lower() in (".yaml", ".yml", ".json") and project.holds(file):
            self.switch(MACHINES)
            self.machines.open(file, line)
        else:
            desk.say(f"{project.shown(file)} cannot be edited here.")

    def _stepped(self, verb: str, step: Step | None) -> None:
        self.desk.say(f"{verb}: {step.label}." if step else f"There is nothing to {verb[:2].lower()}do.")
        self.desk.survey.refresh()
        if step and step.place:
            self.switch(step.place)

    def _tell(self, title: str, text: str) -> None:
        self.desk.ask(Question(title, widgets.sentence(text), {"Close": nothing}))

    def _look_at_the_disk(self) -> None:
        project, conflicts = self.project, [each.in_conflict for each in self.project.documents]
        project.history.place = ""
        if reloaded := project.poll():
            self.desk.say(
                f"Reloaded {', '.join(each.file.name for each in reloaded)}, which changed on disk."
            )
        elif conflicts != [each.in_conflict for each in project.documents]:
            self.desk.say("")
        if project.catalogue.poll():
            self.desk.survey.remodel()
            self.checker.outdate()
            self.desk.say("Reloaded the models that changed on disk.")
        if project.others_have_changed():
            project.script.forget()
            self.checker.outdate()

    def _conflicts(self) -> None:
        for index, document in enumerate(each for each in self.project.documents if each.in_conflict):
            imgui.align_text_to_frame_padding()
            with widgets.coloured(widgets.ACCENT):
                imgui.text_unformatted(
                    f"{self.project.shown(document.file)} has changed on disk, and differs from what is here."
                )
            for title, choice in (
                ("Keep mine", document.keep_mine),
                ("Take the disk's", document.take_theirs),
            ):
                imgui.same_line()
                if widgets.button(f"{title}##{index}", "Undo brings the other back."):
                    with self.desk.trying():
                        choice()

    def _offer_what_was_left(self) -> None:
        try:
            drafts = self.recovery.left()
        except ContentError as error:
            self._tell(
                "Unsaved work", f"{error.problems[0].message} The file is kept as {error.problems[0].file}."
            )
            return
        if drafts:
            self._offering, names = True, "\n".join(self.project.shown(draft.file) for draft in drafts)
            answers = {"Recover it": lambda: self._recover(drafts), "Discard it": lambda: self._recover([])}
            self.desk.ask(
                Question(
                    "Unsaved work",
                    f"The editor was last closed with unsaved changes to:\n\n{names}",
                    answers,
                )
            )

    def _recover(self, drafts: list[Draft]) -> None:
        self._offering = False
        try:
            self.recovery.restore(drafts)
        except ContentError as error:
            self._tell("Not recovered", f"{error}\n\nThe work is kept as {self.recovery.set_aside()}.")
        self.keep()
