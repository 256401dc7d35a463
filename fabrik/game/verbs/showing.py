"""Verbs that show the player something: a cinematic, titles, lanterns, a notice, a control."""

from typing import Annotated, Literal

from attrs import define

from fabrik.charts.arguments import Between, Seconds
from fabrik.charts.verbs import Refers
from fabrik.game import filming, world
from fabrik.game.geometry import Spot, clamp
from fabrik.game.input import TICK
from fabrik.game.sight import Sight, Sparks, Title
from fabrik.game.stage import Action, Activity, Metres, PlaceName, Stage, Timed, action, activity

Span = Annotated[float, Between(0.5, 600)]

_FADE = 0.7  # seconds


@activity("cinematic", outcomes=["cinematic.ended.{name}"])
@define
class Cinematic(Activity):
    """Play a flight of cinematics.json, after any that is playing. The player stops, and watches or skips."""

    needs = "machine"
    name: Annotated[str, Refers("cinematic")]

    def start(self, stage: Stage) -> None:
        filming.enqueue(stage.world, stage.game.content.assets, self.name, self.key)

    def tick(self, stage: Stage) -> str | None:
        return None if filming.is_pending(stage.world, self.key) else f"cinematic.ended.{self.name}"

    def stop(self, stage: Stage) -> None:
        filming.cut(stage.world, stage.game.content.assets, self.key)


@activity("titles", outcomes=["titles.ended"])
@define
class Titles(Timed):
    """Show some texts in turn, for `seconds` each, `after` a wait. A text's first line is its heading."""

    texts: tuple[str, ...]
    seconds: Span = 5.0
    after: Seconds = 0.0

    def tick(self, stage: Stage) -> str | None:
        return "titles.ended" if self.advance(self.after + self.seconds * len(self.texts)) == 1 else None

    def show(self, stage: Stage, sight: Sight) -> None:
        index, shown = divmod(self.ticks * TICK - self.after, self.seconds)
        if 0 <= index < len(self.texts):
            opacity = clamp(min(shown, self.seconds - shown) / min(_FADE, self.seconds / 4), 0, 1)
            sight.title = Title(self.texts[int(index)], opacity)


@activity("lanterns")
@define
class Lanterns(Timed):
    """Let paper lanterns rise on their strings, from within `radius` metres of a place, and hang there."""

    at: PlaceName
    radius: Metres = 30.0

    def tick(self, stage: Stage) -> None:
        self.ticks += 1

    def show(self, stage: Stage, sight: Sight) -> None:
        sight.sparks.append(
            Sparks(Spot(stage.spot(self.at).centre, self.radius), self.ticks * TICK, "lanterns")
        )


@action("notice")
@define
class Notice(Action):
    """Announce a `text` under a `heading`, for some `seconds`. It waits for a cinematic to end."""

    text: str
    heading: str = "hud.new_mission"
    seconds: Span = 5.0

    def run(self, stage: Stage) -> None:
        stage.world.notice = world.Notice(self.heading, self.text, self.seconds)


@action("chapter")
@define
class Chapter(Action):
    """Begin a chapter with this `title`. The game is saved here, and the menus offer it from then on."""

    needs = "machine"
    title: str

    def run(self, stage: Stage) -> None:
        stage.world.chapter = self.title


@activity("teach")
@define
class Teach(Activity):
    """Show a control until the player has used it or seen enough of it, unless they have already.

    Controls are taught one at a time. `player`, `drive` and `turntable` teach their own.
    """

    control: Literal["jump", "skip", "pause"]

    def show(self, stage: Stage, sight: Sight) -> None:
        if {"jump": not sight.led, "skip": bool(stage.world.speech.queue)}.get(self.control, True):
            sight.needed.append(self.control)
