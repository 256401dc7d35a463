"""Questions that must be answered before work goes on, such as which file or folder is meant."""

import os
from collections.abc import Callable, Mapping
from pathlib import Path

from attrs import Factory, define
from imgui_bundle import imgui

from fabrik.editor.panels import icons, widgets
from fabrik.paths import entries_of
from fabrik.problems import ContentError
from fabrik.view.debug import theme

WIDTH = 560.0


def nothing() -> None:
    """For an answer that only closes its dialog."""


def _is_entered() -> bool:
    """Not by the Enter that opened the dialog."""
    return imgui.is_key_pressed(imgui.Key.enter, False) and not imgui.is_window_appearing()


Answers = Mapping[str, Callable[[], object]]
CLOSE: Answers = {"Close": nothing}


@define
class QuestionDialog:
    """Enter gives the first answer, and Esc the one that does `nothing`."""

    title: str
    text: str
    answers: Answers

    def draw(self) -> bool:
        """Returns whether it is done with."""
        theme.write(self.text)
        imgui.spacing()
        done = imgui.is_key_pressed(imgui.Key.escape, False) and nothing in self.answers.values()
        for index, (title, answer) in enumerate(self.answers.items()):
            if widgets.button(title, lit=not index) or (not index and _is_entered()):
                done = True
                answer()
            imgui.same_line()
        imgui.new_line()
        return done


class FormDialog:
    """It has a field to type in. If its job is refused, it stays open with the reason."""

    typed = _refusal = ""

    def _field(self, title: str) -> None:
        name = widgets.label(title)
        if imgui.is_window_appearing():
            imgui.set_keyboard_focus_here()
        self.typed = imgui.input_text(name, self.typed)[1]

    def _finish(self, verb: str, job: Callable[[], object], *, now: bool) -> bool:
        if self._refusal:
            theme.write(self._refusal, widgets.BAD)
        usable = bool(self.typed.strip())
        pressed = widgets.button(verb, lit=True, usable=usable) or (now and usable)
        if widgets.button("Cancel", beside=True) or imgui.is_key_pressed(imgui.Key.escape, False):
            return True
        try:
            if pressed:
                job()
        except ContentError as error:
            problem = error.problems[0]
            place = f"{problem.address}: " if problem.line > 1 else ""
            self._refusal = place + widgets.sentence(problem.message)
            return False
        return pressed


@define
class NameDialog(FormDialog):
    """Asks for a name and, if there are missions, for the one that it comes after."""

    title: str
    asked: str
    job: Callable[..., object]
    missions: list[str] = Factory(list)
    _after: str = ""

    def draw(self) -> bool:
        self._field(self.asked)
        entered, given = imgui.is_key_pressed(imgui.Key.enter, False), [self.typed.strip()]
        if self.missions:
            shown = self._after or self.missions[-1]
            self._after = widgets.choice("After", shown, self.missions) or shown
            given.append(self._after)
        return self._finish("Add it", lambda: self.job(*given), now=entered)


class FileDialog(FormDialog):
    def __init__(
        self, title: str, path: Path, verb: str, job: Callable[[Path], object], suffixes: tuple[str, ...] = ()
    ) -> None:
        """It lists the folders, and the files that have one of the suffixes."""
        self.title, self._verb, self._job, self._suffixes = title, verb, job, suffixes
        self.typed = str(path)
        self._listed: tuple[str, list[tuple[Path, bool]]] = "", []

    def draw(self) -> bool:
        self._field("##path")
        now = _is_entered()
        with widgets.pane("entries", 0, 260):
            for index, (path, is_folder) in widgets.rows(self._entries()):
                icon, name = icons.FOLDER if is_folder else icons.FILE, path.name if index else ".."
                title = f"{icon}  {_legible(name)}"
                if widgets.row(title, path == self._path, imgui.SelectableFlags_.allow_double_click):
                    twice = imgui.is_mouse_double_clicked(0)
                    now = now or (twice and path == self._path)
                    self.typed = self.typed if twice else _legible(str(path))
        return self._finish(self._verb, lambda: self._job(self._path), now=now)

    @property
    def _path(self) -> Path:
        return Path(os.path.abspath(os.path.expanduser(self.typed.strip())))  # noqa: PTH100, PTH111  # these never raise

    def _entries(self) -> list[tuple[Path, bool]]:
        """Of the nearest folder that there is, after the way up."""
        if self._listed[0] != self.typed:
            folder = next(filter(os.path.isdir, (self._path, *self._path.parents)), self._path)
            entries = ((path, os.path.isdir(path)) for path in entries_of(folder))  # noqa: PTH112
            found = [each for each in entries if each[1] or each[0].suffix.lower() in self._suffixes]
            found.sort(key=lambda each: (not each[1], each[0].name.casefold()))
            self._listed = self.typed, [(folder.parent, True), *found]
        return self._listed[1]


Dialog = QuestionDialog | NameDialog | FileDialog


def _legible(name: str) -> str:
    return name.encode(errors="replace").decode()
