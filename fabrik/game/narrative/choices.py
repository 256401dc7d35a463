"""Asking the player to pick one of several options."""

from collections import Counter
from collections.abc import Iterator
from typing import Annotated, ClassVar

from attrs import frozen

from fabrik.charts import selection
from fabrik.charts.arguments import Spelt
from fabrik.charts.chart import Guard
from fabrik.charts.machine import Machine
from fabrik.charts.verbs import Call, handed, progress
from fabrik.content.assets import Assets
from fabrik.game.affordances import Affordances, Answer, Question
from fabrik.game.check_context import CheckContext
from fabrik.game.forecast import (
    Forecast,
    Happening,
)
from fabrik.game.input import Input
from fabrik.game.narrative import speech
from fabrik.game.narrative.following import job_for
from fabrik.game.running_machines import RunningMachines
from fabrik.game.sight import Sight
from fabrik.game.verb import Activity, LineId, Text, activity
from fabrik.game.world import World
from fabrik.problems import Problem

# With a dot, the key `chose.tea` would also hear `chose.tea.green`.
OptionName = Annotated[
    str,
    Spelt(
        r"[^\s*+.,，]+",
        "one word for an option's name, with its words under `text`, as in tea: {text: A cup of tea}",
    ),
]

_LINGER = 2.0  # seconds for which the webcam stays open, in case another question follows


@frozen
class Option:
    """Its `name` ends its event. It is shown as its `text`, or else its name, and only `if` a guard holds."""

    named: ClassVar[bool] = True
    name: OptionName
    text: Text = ""
    if_: Guard | None = None


def answers_of(options: tuple[Option, ...], machine: Machine) -> tuple[Answer, ...]:
    shown = (each for each in options if selection.holds(each.if_, machine))
    return tuple(Answer(each.name, each.text or each.name) for each in shown)


def picked(controls: Input, affordances: Affordances, key: str, answers: tuple[Answer, ...]) -> Answer | None:
    """The number is of the list that the player saw, though a guard may have changed on this tick."""
    number, seen = controls.choose, affordances.question
    if not (seen and seen.key == key and 0 < number <= len(seen.options)):
        return None
    return answer if (answer := seen.options[number - 1]) in answers else None


def ask_for_the_webcam(sight: Sight, key: str) -> None:
    if sight.choice and sight.choice.key == key:
        sight.webcam = max(sight.webcam or 0.0, _LINGER)


def repeated_options(call: Call) -> Iterator[Problem]:
    names = Counter(option.name for option in call.value.options) if call.value else Counter()
    for name in (name for name, count in names.items() if count > 1):
        fix = "Rename one, or join their guards with `any`."
        yield call.location.problem(
            "duplicate-key", f"`{call.verb.name}` has the option '{name}' twice. {fix}"
        )


@activity("ask", outcomes=["chose.{options}"])
class Ask(Activity):
    """Speak a `line`, or a `speaker` and a `text`, and list `options` for the player to pick from.

    It asks for the webcam too. The player is free to walk away meanwhile. Of several questions, one is shown
    at a time: the oldest of the job that the player follows, or else the story's, or else the oldest of all.
    """

    needs = "machine"
    options: tuple[Option, ...]
    line: LineId | None = None
    answered: bool = progress(False)
    asked: int = progress(0)  # on which tick
    world = handed(World)
    controls = handed(Input)
    affordances = handed(Affordances)
    machines = handed(RunningMachines)

    def start(self) -> None:
        self.asked = self.world.tick
        if self.line:
            speech.enqueue(self.world.speech, self.line, self.key)

    def tick(self) -> str | None:
        answer = (
            picked(self.controls, self.affordances, self.key, self._answers())
            if self.controls.choose
            else None
        )
        if not answer:
            return None
        self.answered = True
        self.stop()
        return f"chose.{answer.name}"

    def stop(self) -> None:
        speech.cancel(self.world.speech, self.key)

    def offer(self, affordances: Affordances) -> None:
        if self.answered or self.world.shots or self.world.meeting:
            return
        job, other = job_for(self.machines, self.role), affordances.question
        if (not other or (*self._rank(job), self.asked) < (*self._rank(other.job), other.asked)) and (
            answers := self._answers()
        ):
            affordances.question = Question(
                self.role.name, self.key, answers, self.line or "", job, self.asked
            )

    def show(self, sight: Sight) -> None:
        ask_for_the_webcam(sight, self.key)

    def _answers(self) -> tuple[Answer, ...]:
        return answers_of(self.options, self.machines[self.role.name])

    def _rank(self, job: str) -> tuple[bool, bool]:
        return job != self.world.followed, bool(job)

    @classmethod
    def check_names(cls, call: Call, assets: Assets) -> Iterator[Problem]:
        if call.value is None:  # its arguments could not be read, which has been reported
            return
        if not call.value.options:
            message = (
                "`ask` has no options, so it could never end. List some, as in options: [accept, refuse]."
            )
            yield call.location.problem("bad-value", message)
        yield from repeated_options(call)

    def names_shown(self) -> list[str]:
        return [each.name for each in self.options if not each.text]

    def forecast(self, content: CheckContext) -> Forecast:
        return Forecast(
            tuple(
                Happening((f"chose.{each.name}",), "player", 0.2, each.if_, act=("choose", each.name))
                for each in self.options
            )
        )
