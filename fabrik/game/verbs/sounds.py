"""Verbs that are heard."""

from typing import Annotated

from attrs import define

from fabrik.charts.arguments import Seconds
from fabrik.charts.verbs import Refers
from fabrik.game import speech
from fabrik.game.stage import Action, Activity, LineId, Stage, action, activity


@activity("say", outcomes=["audio.ended.{line}"])
@define
class Say(Activity):
    """Speak a line, after those already waiting. If its clip cannot be loaded, it lasts `ceiling` seconds.

    With `once`, it is not said again until the mission is rolled back or started afresh.
    """

    line: LineId
    ceiling: Seconds = 6.0
    once: bool = False

    @property
    def queues(self) -> bool:
        return not self.once  # one that has been said already ends at once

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
        speech.enqueue(stage.world.speech, self.line, owner, self.ceiling)


@action("sound")
@define
class Sound(Action):
    """Play an effect from assets/sounds/effects."""

    name: Annotated[str, Refers("sound")]

    def run(self, stage: Stage) -> None:
        stage.game.sounds.append(self.name)
