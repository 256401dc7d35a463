"""Runs menus.yaml, and keeps the page that its active states describe."""

from collections.abc import Callable
from typing import TypeVar

from fabrik.charts.chart import Chart
from fabrik.charts.machine import Machine, Step
from fabrik.charts.verbs import Supplies
from fabrik.game.level.sounds import Music
from fabrik.game.menu_verbs import Answers, MenuHost, PastLines, RepeatToast
from fabrik.game.soundscape import Noise
from fabrik.shell.menu_cursor import MenuCursor
from fabrik.shell.menu_pages import MenuPage, PageBuilder
from fabrik.shell.toasts import Toasts

T = TypeVar("T")


class Menus:
    def __init__(self, chart: Chart, host: MenuHost, builder: Callable[[], PageBuilder]) -> None:
        self.answers, self.cursor, self.toasts = Answers(), MenuCursor(), Toasts()
        supplies: Supplies = {MenuHost: host, Answers: lambda: self.answers}
        self.machine = Machine(chart, supplies, listener=self._listen)
        self.page: MenuPage | None = None
        self.stale = True  # the page must be built again
        self._builder = builder

    def running(self, verb: type[T]) -> list[T]:
        return [each.activity for each in self.machine.activities.running if isinstance(each.activity, verb)]

    @property
    def loops(self) -> dict[str, Noise]:
        pieces = self.running(Music)
        return {"music": Noise("music", pieces[-1].name, volume=pieces[-1].volume)} if pieces else {}

    def advance(self, seconds: float) -> None:
        self.toasts.advance(seconds, (each.text for each in self.running(RepeatToast)))
        self.machine.advance(seconds)
        self.settle()

    def send(self, event: str) -> None:
        self.machine.send(event)
        self.settle()

    def report(self, trouble: str) -> None:
        """A toast shows this text, unless the machine lists its key as `losable` and a state handles it."""
        if trouble in self.machine.chart.losable:
            self.machine.send(trouble)
        else:
            self.toasts.show(trouble)

    def settle(self) -> None:
        """Let the verbs take the player's answers, and build the page if it has changed."""
        self.machine.tick()
        self.answers.clear()
        if self.stale:
            self.stale, builder = False, self._builder()
            self.page = page = builder.page(self.running(object))
            if page:
                self.cursor.settle_on(page, at_the_end=bool(self.running(PastLines)))
                page.help = builder.help_for(page)

    def _listen(self, step: Step) -> None:
        if step.kind == "moved":
            self.stale = True
            self.cursor.let_go()
        elif step.kind == "ignored" and step.event and step.event.startswith(("toast.", "trouble.")):
            self.toasts.show(step.event)
