"""What all the panels share: the project, the selection, the camera, and a line in which to answer."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from time import monotonic
from typing import Protocol

from imgui_bundle import imgui

from fabrik.content.clips import Clip, read_clip
from fabrik.content.dialogues import Line
from fabrik.devices.booth import Booth
from fabrik.editor.documents.files import stamp_of
from fabrik.editor.documents.maptree import Node
from fabrik.editor.documents.project import Project
from fabrik.editor.documents.survey import Survey, numbers_of, standing_for
from fabrik.editor.documents.viewpoint import Viewpoint
from fabrik.editor.panels.widgets import sentence
from fabrik.problems import ContentError, DeviceError
from fabrik.view.debug.look import Fonts

MAP, DIALOGUE, SUBTITLES, CINEMATICS, MACHINES = TABS = (
    "Map",
    "Dialogue",
    "Subtitles",
    "Cinematics",
    "Machines",
)


class Dialog(Protocol):
    title: str

    def draw(self) -> bool:
        """Returns whether it is done with."""


class Desk:
    def __init__(self, project: Project, fonts: Fonts, ask: Callable[[Dialog], None]) -> None:
        self.project, self.fonts, self.ask = project, fonts, ask
        self.survey = Survey(project.map, project.catalogue)
        self.viewpoint = Viewpoint()
        self.booth = Booth()
        self.tab = MAP
        self.selection: list[Node] = []  # as it was clicked: replaced, never changed in place
        self.line, self.language = "", "fr"
        self.said: tuple[str, bool, float] = "", False, 0.0  # the words, whether they are a refusal, and when
        self.typing = False  # the keys are a field's
        self.held_back = False  # a command is about to run, so the keys are nobody's
        self.animated = False  # in this frame
        self._targets: tuple[object, list[Node]] = None, []
        self._active = self._gestures = 0
        self._clips: dict[Path, tuple[object, Clip | None]] = {}

    @property
    def targets(self) -> list[Node]:
        """The placements and markers that the selection stands for."""
        if self._targets[0] != (key := (self.selection, self.project.map.tree.shape)):
            self.selection = [node for node in self.selection if node.alive]
            self._targets = (self.selection, key[1]), standing_for(self.selection)
        return self._targets[1]

    def toggle(self, node: Node) -> None:
        others = [each for each in self.selection if each is not node]
        self.selection = others if len(others) < len(self.selection) else [*others, node]

    def frame(self, nodes: list[Node]) -> None:
        self.survey.refresh()
        if nodes:
            self.viewpoint.frame(self.survey.corners(numbers_of(nodes)).reshape(-1, 3))

    def say(self, words: str, *, refusal: bool = False) -> None:
        self.said = words, refusal, monotonic()

    @contextmanager
    def trying(self, gesture: object = None) -> Iterator[None]:
        """An edit. If it is refused, the reason is shown. Those of one drag, or one field, are one step."""
        self.project.history.place = self.tab
        self.project.history.hold(gesture or self.gesture())
        try:
            yield
        except ContentError as error:
            self.say(sentence(error.problems[0].message), refusal=True)
        except DeviceError as error:
            self.say(str(error), refusal=True)
        else:
            self.said = self.said if not self.said[1] else ("", False, 0.0)
        self.survey.refresh()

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

    def clip(self, line: Line) -> Clip | None:
        stamp = stamp_of(line.audio)
        if self._clips.get(line.audio, (0,))[0] != stamp:
            try:
                self._clips[line.audio] = stamp, read_clip(line.audio)
            except ContentError:
                self._clips[line.audio] = stamp, None
        return self._clips[line.audio][1]

    def speak(self, line: Line, after: float) -> None:
        clip = self.clip(line)
        if clip and after < clip.seconds and not self.booth.play(clip, radio=line.voice.radio, after=after):
            self.say("No sound device was found, so this plays in silence.")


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
