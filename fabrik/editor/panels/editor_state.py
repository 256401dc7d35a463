"""What all the panels share: the project, the selection, the camera, and a line in which to answer."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from enum import StrEnum
from time import monotonic
from typing import NamedTuple

from imgui_bundle import imgui

from fabrik.content.script import AnyLine
from fabrik.content.sound.clips import Clip
from fabrik.content.subtitles.reader import Cue
from fabrik.devices.sound.preview_and_record import PreviewRecorder
from fabrik.editor.documents.camera import EditorCamera
from fabrik.editor.documents.cut_away import CutAway
from fabrik.editor.documents.framing import frame_nodes
from fabrik.editor.documents.map_tree import Node
from fabrik.editor.documents.project import Project
from fabrik.editor.documents.world_transforms import WorldTransforms, targets_of
from fabrik.editor.panels.dialogs import CLOSE, Answers, Dialog, QuestionDialog
from fabrik.editor.panels.widgets import sentence
from fabrik.problems import ContentError, DeviceError
from fabrik.view.debug.theme import PanelFonts


class Tab(StrEnum):
    MAP = "Map"
    DIALOGUE = "Dialogue"
    SUBTITLES = "Subtitles"
    CINEMATICS = "Cinematics"
    MACHINES = "Machines"
    MODELS = "Models"
    DEVICES = "Devices"


class Status(NamedTuple):
    words: str = ""
    is_refusal: bool = False
    since: float = 0.0


class EditorState:
    def __init__(self, project: Project, fonts: PanelFonts, open_dialog: Callable[[Dialog], None]) -> None:
        self.project, self.fonts, self.open_dialog = project, fonts, open_dialog
        self.world = WorldTransforms(project.map, project.model_cache)
        self.camera, self.cut_away = EditorCamera(), CutAway()
        self.previewer = PreviewRecorder()
        self.tab = Tab.MAP
        self.selection: list[Node] = []  # as it was clicked: replaced, never changed in place
        self.line = self.chosen_language = ""
        self.status = Status()
        self.typing = False  # the keys are a field's
        self.command_pending = False  # a command is about to run, so the keys are nobody's
        self.animated = False  # in this frame
        self._targets: tuple[object, list[Node]] = None, []
        self._active = self._gestures = 0

    @property
    def targets(self) -> list[Node]:
        """The placements and markers that the selection stands for."""
        if self._targets[0] != (key := (self.selection, self.project.map.tree.shape)):
            self.selection = [node for node in self.selection if node.alive]
            self._targets = (self.selection, key[1]), targets_of(self.selection)
        return self._targets[1]

    def whole_nodes(self) -> list[Node]:
        """The selection, in which a piece stands for its placement."""
        lineages = (node.lineage() for node in self.selection)
        owners = (next(each for each in lineage if each.kind != "piece") for lineage in lineages)
        return list(dict.fromkeys(node for node in owners if node.alive))

    def toggle(self, node: Node) -> None:
        others = [each for each in self.selection if each is not node]
        self.selection = others if len(others) < len(self.selection) else [*others, node]

    def frame(self, nodes: list[Node]) -> None:
        self.world.refresh()
        if nodes:
            frame_nodes(self.world, self.camera, self.cut_away, nodes)

    def notify(self, words: str) -> None:
        self.status = Status(words, False, monotonic())

    def refuse(self, reason: str) -> None:
        self.status = Status(reason, True, monotonic())

    def ask(self, title: str, text: str, answers: Answers = CLOSE) -> None:
        self.open_dialog(QuestionDialog(title, text, answers))

    @contextmanager
    def editing(self, gesture: object = None) -> Iterator[None]:
        """An edit. If it is refused, the reason is shown. Those of one drag, or one field, are one step."""
        self.project.history.place = self.tab
        self.project.history.hold(gesture or self.gesture())
        try:
            yield
        except ContentError as error:
            self.refuse(sentence(error.problems[0].message))
        except DeviceError as error:
            self.refuse(str(error))
        else:
            self.status = Status() if self.status.is_refusal else self.status
        self.world.refresh()

    def gesture(self) -> int | None:
        """A new number for each time that a control is taken hold of. It must be asked in every frame."""
        if (active := imgui.internal.get_active_id()) != self._active:
            self._active, self._gestures = active, self._gestures + 1
        return self._gestures if active else None

    def pressed(self, key: imgui.Key, *, repeat: bool = False) -> bool:
        """A shortcut of one key, which typing never fires."""
        io = imgui.get_io()
        free = not (self.typing or io.key_ctrl or io.key_super or io.key_alt)
        return free and imgui.is_key_pressed(key, repeat)

    @property
    def language(self) -> str:
        """In which lines are shown and played: the game's first, until another is chosen."""
        script, chosen = self.project.script, self.chosen_language
        is_known = chosen in script.languages or chosen in script.subtitled_languages
        return chosen if is_known else script.first_language

    @language.setter
    def language(self, language: str) -> None:
        self.chosen_language = language

    def clip(self, line: AnyLine) -> Clip | None:
        return self.project.script.decoded(line.id, self.language)

    def cue_at(self, line: AnyLine, seconds: float) -> Cue | None:
        """The one that the game would show."""
        return self.project.script.cue_at(line, self.language, seconds)

    def speak(self, line: AnyLine, after: float) -> None:
        if (clip := self.clip(line)) and after < clip.seconds:
            self.play(clip, radio=line.voice.radio, after=after)

    def play(self, clip: Clip, *, radio: bool, after: float = 0.0) -> None:
        if not self.previewer.play(clip, radio=radio, after=after):
            self.notify("No sound device was found, so this plays in silence.")


class Playhead:
    def __init__(self) -> None:
        self._seconds = 0.0
        self._since: float | None = None

    @property
    def is_running(self) -> bool:
        return self._since is not None

    @property
    def seconds(self) -> float:
        return self._seconds + (0 if self._since is None else monotonic() - self._since)

    def run(self, seconds: float) -> None:
        self._seconds, self._since = seconds, monotonic()

    def stop(self, seconds: float | None = None) -> None:
        self._seconds, self._since = self.seconds if seconds is None else seconds, None
