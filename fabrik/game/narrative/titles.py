"""Verbs that announce something: titles, a notice, a chapter, and lanterns for an ending."""

from typing import Annotated

from fabrik.charts.arguments import Between, Seconds
from fabrik.charts.verbs import handed
from fabrik.game.check_context import CheckContext
from fabrik.game.forecast import (
    Forecast,
    Happening,
)
from fabrik.game.geometry import Spot, clamp
from fabrik.game.input import TICK, share_of
from fabrik.game.level.places import Places
from fabrik.game.sight import Sight, Sparks, Title
from fabrik.game.verb import Action, Metres, PlaceName, Text, Timed, action, activity
from fabrik.game.world import Notice, World

Span = Annotated[float, Between(0.5, 600)]

_FADE = 0.7  # seconds


@activity("titles", outcomes=["titles.ended"])
class Titles(Timed):
    """Show some texts in turn, for `seconds` each, `after` a wait. A text's first line is its heading."""

    texts: tuple[Text, ...]
    seconds: Span = 5.0
    after: Seconds = 0.0

    def tick(self) -> str | None:
        return "titles.ended" if self.advance(self.after + self.seconds * len(self.texts)) == 1 else None

    def show(self, sight: Sight) -> None:
        index, shown = divmod(self.ticks * TICK - self.after, self.seconds)
        if 0 <= index < len(self.texts):
            opacity = clamp(min(shown, self.seconds - shown) / min(_FADE, self.seconds / 4), 0, 1)
            sight.title = Title(self.texts[int(index)], opacity)

    def forecast(self, content: CheckContext) -> Forecast:
        return Forecast((Happening(("titles.ended",), "time", self.after + self.seconds * len(self.texts)),))


@activity("lanterns")
class Lanterns(Timed):
    """Let paper lanterns rise on their strings, from within `radius` metres of a place, and hang there.

    They begin as they would be if they had been rising `since` so many seconds.
    """

    at: PlaceName
    radius: Metres = 30.0
    since: Seconds = 0.0
    places = handed(Places)

    def tick(self) -> None:
        self.ticks += 1

    def show(self, sight: Sight) -> None:
        spot = Spot(self.places.spot(self.at).centre, self.radius)
        sight.sparks.append(Sparks(spot, self.since + self.ticks * TICK, "lanterns"))


@action("notice")
class ShowNotice(Action):
    """Announce a `text` under a `heading`, for some `seconds`.

    It waits for a cinematic to end, and for the notices before it. One that is waiting already is not added.
    """

    text: Text
    heading: Text = "hud.new_mission"
    seconds: Span = 5.0
    world = handed(World)

    def run(self) -> None:
        announce(self.world, Notice(self.heading, self.text, self.seconds))


@action("chapter")
class Chapter(Action):
    """Begin a chapter with this `title`. The game is saved here, and the menus offer it from then on."""

    needs = "machine"
    title: Text
    world = handed(World)

    def run(self) -> None:
        self.world.chapter = self.title


def announce(world: World, notice: Notice) -> None:
    if world.notice is None:
        world.notice = notice
    elif notice not in (world.notice, *world.next_notices):  # one that has been seen has other `ticks`
        world.next_notices.append(notice)


def age_notice(world: World) -> None:
    if world.notice and not world.shots:
        world.notice.ticks += 1
        if share_of(world.notice.ticks, world.notice.seconds) == 1:
            world.notice = world.next_notices.pop(0) if world.next_notices else None
