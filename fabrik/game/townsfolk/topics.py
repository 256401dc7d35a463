"""Going up to a person, who then brings up a topic or makes small talk."""

from collections import Counter
from collections.abc import Iterator
from typing import ClassVar

from attrs import frozen

from fabrik.charts import selection
from fabrik.charts.chart import AllOf, Guard, IsTrue, Not
from fabrik.charts.verbs import Call, progress
from fabrik.content.assets import Assets
from fabrik.game.affordances import Prompt
from fabrik.game.aiming.prompts import Prompting
from fabrik.game.check_context import CheckContext
from fabrik.game.forecast import Forecast, Notes
from fabrik.game.geometry import Spot, Vec
from fabrik.game.narrative import speech
from fabrik.game.narrative.choices import OptionName
from fabrik.game.sight import Sign
from fabrik.game.townsfolk.acquaintances import Talking, character_of
from fabrik.game.verb import Complaints, LineId, activity
from fabrik.game.world import Meeting, Memory
from fabrik.problems import Problem

_SIGN = "sign_talk"
_OVER_THE_HEAD, _SIGN_SIZE = 0.5, 0.6


class PersonsPrompt(Prompting, Talking):
    """The prompt on a person, under a sign while they have something new to say."""

    needs = "person"
    sign, reach = None, None

    @property
    def at(self) -> str:  # type: ignore[override]
        return self.role.name

    def _prompt(self, words: str) -> Prompt:
        return Prompt(words, "press", character_of(self.machines, self.at).name)

    def _sign_for(self, spot: Spot | None, eye: Vec) -> Sign | None:
        if self.world.meeting or not self.has_news():
            return None
        return Sign(_SIGN, self._spot().top.raised(_OVER_THE_HEAD), self.trigger, _SIGN_SIZE)

    def _holds(self, guard: Guard | None) -> bool:
        return selection.holds(guard, self.machines[self.at])

    def _meet(self) -> Memory:
        return self.world.met.setdefault(self.at, Memory())

    def check(self, content: CheckContext) -> Complaints:
        """With no way on from an outcome, the person would never speak again."""
        keys = [key for state in content.state.lineage for events, _ in state.on for key in events]
        for event in self._ways_on():
            if not any(key in ("*", event) or event.startswith(f"{key}.") for key in keys):
                message = f"nothing listens for {event}, so this person would fall silent for good."
                yield content.call.location.problem("soft-lock", f"{message} Add it to `on`.", "warning")

    def _ways_on(self) -> list[str]:
        raise NotImplementedError


@frozen
class Topic:
    """Its `name` ends its event. It comes up `if` a guard holds, and only once unless it comes `again`."""

    named: ClassVar[bool] = True
    name: OptionName
    if_: Guard | None = None
    again: bool = False

    @property
    def note(self) -> str:
        return f"@had {self.name}"

    @property
    def is_due(self) -> Guard:
        new = () if self.again else (Not(IsTrue(self.note)),)
        return AllOf((*new, *filter(None, [self.if_])))


@frozen
class SmallTalk:
    """A `line` that is said only `if` a guard holds."""

    line: LineId
    if_: Guard | None = None


@activity("talk", outcomes=["talk.{topics}"])
class Talk(PersonsPrompt):
    """Let the player talk to the person, who brings up the first of the `topics` that is due.

    With none due, they say a line of `small_talk`, each in its turn. That causes no event.
    """

    topics: tuple[Topic, ...] = ()
    small_talk: tuple[SmallTalk, ...] = ()
    trigger: str = progress("")

    def due(self) -> Topic | None:
        had = memory.topics if (memory := self.world.met.get(self.at)) else ()
        for each in self.topics:
            if (each.again or each.name not in had) and self._holds(each.if_):
                return each
        return None

    def has_news(self) -> bool:
        memory = self.world.met.get(self.at)
        return (topic := self.due()) is not None and not (memory and topic.name in memory.topics)

    def _words(self) -> str | None:
        can_speak = any(self._holds(each.if_) for each in self.small_talk) or self.due()
        return "hud.talk_to" if can_speak else None

    def _pressed(self) -> str | None:
        memory, queue = self._meet(), self.world.speech
        speech.cancel(queue, self.at)
        if topic := self.due():
            memory.topics += [topic.name] * (topic.name not in memory.topics)
            self.world.meeting = Meeting(self.at)
            return f"talk.{topic.name}"
        lines = [each.line for each in self.small_talk if self._holds(each.if_)]
        speech.interrupt(queue, lines[memory.small_talk % len(lines)], self.at)
        memory.small_talk += 1
        return None

    def _ways_on(self) -> list[str]:
        return [f"talk.{each.name}" for each in self.topics]

    @classmethod
    def check_names(cls, call: Call, assets: Assets) -> Iterator[Problem]:
        names = Counter(each.name for each in call.value.topics) if call.value else Counter()
        for name in (name for name, count in names.items() if count > 1):
            message = f"`talk` has the topic '{name}' twice. Rename one, or join their guards with `any`."
            yield call.location.problem("duplicate-key", message)

    def forecast(self, content: CheckContext) -> Forecast:
        happenings = []
        for at, topic in enumerate(self.topics):
            is_first = AllOf((topic.is_due, *(Not(each.is_due) for each in self.topics[:at])))
            happenings.append(self._press(f"talk.{topic.name}", is_first, {topic.note: True}))
        return Forecast(tuple(happenings))

    def notes(self) -> Notes:
        had = self.world.met.get(self.at, Memory()).topics
        return {each.note: each.name in had for each in self.topics}
