"""Questions that must be answered before work goes on."""

from collections.abc import Callable, Mapping

from attrs import Factory, define
from imgui_bundle import imgui

from fabrik.editor.panels import widgets
from fabrik.problems import ContentError
from fabrik.view.debug import look

WIDTH = 560.0


def nothing() -> None:
    """For an answer that only closes its dialog."""


@define
class Question:
    """Enter gives the first answer, and Esc the one that does `nothing`."""

    title: str
    text: str
    answers: Mapping[str, Callable[[], object]]

    def draw(self) -> bool:
        look.write(self.text)
        imgui.spacing()
        done = imgui.is_key_pressed(imgui.Key.escape, False) and nothing in self.answers.values()
        for index, (title, answer) in enumerate(self.answers.items()):
            entered = (
                not index and imgui.is_key_pressed(imgui.Key.enter, False) and not imgui.is_window_appearing()
            )
            if widgets.button(title, lit=not index) or entered:
                done = True
                answer()
            imgui.same_line()
        imgui.new_line()
        return done


@define
class Form:
    """What a dialog with fields ends with. If its job is refused, it stays open with the reason."""

    refusal: str = ""

    def finish(
        self, title: str, job: Callable[[], object], *, now: bool = False, usable: object = True
    ) -> bool:
        if self.refusal:
            look.write(self.refusal, widgets.BAD)
        pressed = widgets.button(title, lit=True, usable=usable) or (now and bool(usable))
        imgui.same_line()
        if widgets.button("Cancel") or imgui.is_key_pressed(imgui.Key.escape, False):
            return True
        return pressed and self.attempt(job)

    def attempt(self, job: Callable[[], object]) -> bool:
        try:
            job()
        except ContentError as error:
            problem = error.problems[0]
            place = f"{problem.file.name}:{problem.line}: " if problem.line > 1 else ""
            self.refusal = place + widgets.sentence(problem.message)
            return False
        return True


@define
class Prompt:
    """Asks for a name and, if there are options, for one of those."""

    title: str
    asked: str
    job: Callable[..., object]
    chosen: str = ""  # what the options are
    options: list[str] = Factory(list)
    _name: str = ""
    _option: str = ""
    _form: Form = Factory(Form)

    def draw(self) -> bool:
        widgets.label(self.asked)
        if imgui.is_window_appearing():
            imgui.set_keyboard_focus_here()
        self._name = imgui.input_text("##name", self._name)[1]
        entered, given = imgui.is_key_pressed(imgui.Key.enter, False), [self._name.strip()]
        if self.options:
            widgets.label(self.chosen)
            shown = self._option or self.options[-1]
            self._option = widgets.choice("option", shown, self.options) or shown
            given.append(self._option)
        return self._form.finish("Add it", lambda: self.job(*given), now=entered, usable=given[0])
