"""A person's lines, which the player moves on one at a time, and the answers to the last."""

from collections.abc import Iterator

from attrs import evolve

from fabrik.charts.chart import AllOf, Guard, Not
from fabrik.charts.verbs import Call, handed, progress
from fabrik.content.assets import Assets
from fabrik.game.actors.look_at import turn_to_face
from fabrik.game.affordances import Affordances, Answer, Question
from fabrik.game.check_context import CheckContext
from fabrik.game.forecast import Forecast, Happening
from fabrik.game.input import TICK, Input
from fabrik.game.narrative import choices, speech
from fabrik.game.narrative.choices import Option
from fabrik.game.running_machines import RunningMachines
from fabrik.game.sight import Listening, Sight
from fabrik.game.townsfolk.topics import PersonsPrompt
from fabrik.game.verb import LineId, activity
from fabrik.game.world import Meeting, World
from fabrik.problems import Problem

ENDED = "dialogue.ended"

_LEAVES_AT = 2.5  # metres beyond reach
_TO_MOVE_ON = 0.3  # seconds, at the quickest


@activity("dialogue", outcomes=[ENDED, "chose.{options}"])
class Dialogue(PersonsPrompt):
    """Have the person speak some `lines`, each of which waits for the player. The last may have `options`.

    One who walks off leaves it at that line, and takes it up by talking to the person again. It ends with
    `dialogue.ended` only if there is no option to show.
    """

    lines: tuple[LineId, ...] = ()
    options: tuple[Option, ...] = ()
    heard: int = progress(0)  # lines
    over: bool = progress(False)
    turned: float = progress(0.0)
    trigger: str = progress("")
    controls = handed(Input)
    affordances = handed(Affordances)

    @property
    def meeting(self) -> Meeting | None:
        meeting = self.world.meeting
        return meeting if meeting and meeting.person == self.at and not self.over else None

    def has_news(self) -> bool:
        return not self.over

    def start(self) -> None:
        super().start()
        self._speak()

    def tick(self) -> str | None:
        if not (meeting := self.meeting):
            if self.world.speech.queue:  # the player has turned to someone else
                self._leave_off()
            return super().tick()
        aim = self.affordances.aim
        pressed = self._was_fired() or (aim.pressed and not aim.aimed)
        if self.world.shots or self._spot().distance_from(aim.eye) > aim.reach + _LEAVES_AT:
            self._leave_off()
            return None
        self.turned = turn_to_face(self.world.player, self._spot(), self.controls, self.turned)
        if answers := self._answers():
            answer = choices.picked(self.controls, self.affordances, self.key, answers)
            return self._end(f"chose.{answer.name}") if answer else None
        if pressed:
            del self.world.speech.queue[:1]
        if meeting.line and speech.is_pending(self.world.speech, self.key):
            return None
        self.heard += bool(meeting.line)
        self._speak()
        return self._end(ENDED) if self.heard >= len(self.lines) and not self._answers() else None

    def stop(self) -> None:
        super().stop()
        speech.cancel(self.world.speech, self.key)

    def offer(self, affordances: Affordances) -> None:
        if answers := self._answers() if self.meeting else ():
            is_up = speech.is_pending(self.world.speech, self.key) or not self.lines
            affordances.question = Question(self.at, self.key, answers, "" if is_up else self.lines[-1])
        super().offer(affordances)
        targets = affordances.aim.targets
        if self.meeting and (target := targets.get(self.trigger)):
            spot = target.spot  # its core takes in the face, or what is behind that would take the press
            targets[self.trigger] = evolve(target, spot=evolve(spot, stretch=spot.stretch + spot.radius))

    def show(self, sight: Sight) -> None:
        if not self.meeting:
            return
        spoken = next(iter(self.world.speech.queue), None)
        is_said = spoken is None or spoken.ticks * TICK >= (self.assets.length(spoken.line, "") or 0.0)
        sight.listening = Listening(self._spot(), self.trigger, is_said)
        choices.ask_for_the_webcam(sight, self.key)

    def _words(self) -> str | None:
        if self.over or (self.meeting and self._answers()):
            return None
        return "hud.next" if self.meeting else "hud.talk_to"

    def _pressed(self) -> None:
        self._meet()
        self.world.meeting, self.turned = Meeting(self.at), 0.0
        self._speak()

    def _speak(self) -> None:
        if (meeting := self.meeting) and self.heard < len(self.lines):
            speech.interrupt(self.world.speech, self.lines[self.heard], self.key)
            meeting.line = self.world.speech.count
        elif meeting:
            meeting.line = 0

    def _leave_off(self) -> None:
        speech.cancel(self.world.speech, self.key)
        if self.meeting:
            self.world.meeting = None

    def _end(self, outcome: str) -> str:
        self.over = True
        speech.cancel(self.world.speech, self.key)
        return outcome

    def _answers(self) -> tuple[Answer, ...]:
        """From when the last line begins."""
        is_last = self.heard >= len(self.lines) - 1
        return choices.answers_of(self.options, self.machines[self.at]) if is_last else ()

    def _no_option(self) -> Guard | None:
        """None if there always is one."""
        guards = [each.if_ for each in self.options]
        return AllOf(tuple(Not(each) for each in guards if each)) if all(guards) else None

    def _ways_on(self) -> list[str]:
        return [*(f"chose.{each.name}" for each in self.options), *[ENDED] * (not self.options)]

    @classmethod
    def check_names(cls, call: Call, assets: Assets) -> Iterator[Problem]:
        if call.value is not None and not (call.value.lines or call.value.options):
            message = "`dialogue` has no lines. List some, as in [Mara: Hello., Mara: Lovely day.]."
            yield call.location.problem("bad-value", message)
        yield from choices.repeated_options(call)

    def names_shown(self) -> list[str]:
        return [each.name for each in self.options if not each.text]

    def forecast(self, content: CheckContext) -> Forecast:
        def by_talking(event: str, when: Guard | None, *answer: str) -> Happening:
            seconds = _TO_MOVE_ON * (len(self.lines) + 1)
            return evolve(self._press(event, when), seconds=seconds, act=("talk", *answer))

        answers = [by_talking(f"chose.{each.name}", each.if_, each.name) for each in self.options]
        silence = self._no_option()
        return Forecast((*answers, *([by_talking(ENDED, silence)] if silence else [])))


def part_if_done(world: World, machines: RunningMachines) -> None:
    """A meeting goes on from one `dialogue` to the next, and no further."""
    if world.meeting and not any(each.meeting for each in machines.running(Dialogue)):
        world.meeting = None
