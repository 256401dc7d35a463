"""Several lines, spoken in turn."""

from collections.abc import Iterator

from attrs import Factory, field

from fabrik.charts.verbs import Call, handed
from fabrik.content.assets import Assets
from fabrik.game.check_context import CheckContext, seconds_of
from fabrik.game.forecast import Forecast, Happening
from fabrik.game.narrative import speech
from fabrik.game.verb import Activity, Complaints, LineId, activity
from fabrik.game.world import World
from fabrik.problems import Problem


@activity("conversation", outcomes=["audio.ended.{last}"])
class Conversation(Activity):
    """Speak some `lines` in turn, each written as `Speaker: words` or as for `say`, and end with the last."""

    lines: tuple[LineId, ...]
    last: str = field(init=False, default=Factory(lambda self: "".join(self.lines[-1:]), takes_self=True))
    world = handed(World)

    @property
    def queues(self) -> bool:
        return True

    def start(self) -> None:
        for line in self.lines:
            speech.append(self.world.speech, line, self.key)

    def tick(self) -> str | None:
        return None if speech.is_pending(self.world.speech, self.key) else f"audio.ended.{self.last}"

    def stop(self) -> None:
        speech.cancel(self.world.speech, self.key)

    @classmethod
    def check_names(cls, call: Call, assets: Assets) -> Iterator[Problem]:
        if call.value and not call.value.lines:
            message = "`conversation` has no lines. List some, as in [Mara: Hello., You: Good morning.]."
            yield call.location.problem("bad-value", message)

    def check(self, content: CheckContext) -> Complaints:
        yield from speech.cut_short(content, self.last, self._seconds(content))
        yield from speech.never_heard(content)

    def forecast(self, content: CheckContext) -> Forecast:
        return Forecast(
            (Happening((f"audio.ended.{self.last}",), "time", self._seconds(content), loose=True),)
        )

    def _seconds(self, content: CheckContext) -> float:
        own = sum(seconds_of(content.assets, line) or speech.CEILING for line in self.lines)
        return speech.begun_on_entry(content) + own
