"""The verb that speaks a line."""

from attrs import define

from fabrik.charts.arguments import Seconds
from fabrik.game import speech
from fabrik.game.stage import Activity, LineId, Stage, activity


@activity("say", outcomes=["audio.ended.{line}"])
@define
class Say(Activity):
    """Speak a line, after those already waiting. If its clip cannot be loaded, it lasts `ceiling` seconds.

    With `once`, it is not said again until the mission is rolled back or started afresh. A `remark` is
    dropped, even half spoken, as soon as a line that is not one comes after it.
    """

    line: LineId
    ceiling: Seconds = speech.CEILING
    once: bool = False
    remark: bool = False

    @property
    def queues(self) -> bool:
        return not (self.once or self.remark)  # those may end before the lines ahead of them

    def run(self, stage: Stage) -> None:
        self._speak(stage, stage.mission)

    def start(self, stage: Stage) -> None:
        self._speak(stage, self.key)

    def tick(self, stage: Stage) -> str | None:
        return None if speech.is_pending(stage.world.speech, self.key) else f"audio.ended.{self.line}"

    def stop(self, stage: Stage) -> None:
        speech.cancel(stage.world.speech, self.key)

    def _speak(self, stage: Stage, owner: str) -> None:
        if self.once:
            said = stage.world.speech.said.setdefault(stage.mission, [])
            if self.line in said:
                return
            said.append(self.line)
        speech.enqueue(stage.world.speech, self.line, owner, self.ceiling, remark=self.remark)
