"""The focus bubble: its growing, its soft wall, and its shrinking once no state holds it up."""

from typing import Annotated

from fabrik.charts.arguments import Between, Seconds, Spelt
from fabrik.charts.chart import Chart
from fabrik.charts.verbs import handed
from fabrik.game.check_context import CheckContext
from fabrik.game.forecast import (
    Forecast,
)
from fabrik.game.geometry import Spot, blend, expo_in, expo_out
from fabrik.game.input import share_of
from fabrik.game.presence import Presence
from fabrik.game.repair.bench import Bench
from fabrik.game.repair.work import RepairWork
from fabrik.game.sight import Sight
from fabrik.game.verb import Timed, activity
from fabrik.game.world import Bubble, Player, World

_WALL = 1.5  # how thick the soft wall is
_RADIUS = 10.0
_FADED = 0.6  # of its radius, at which its floor is no longer drawn


def _keep_inside(player: Player, bubble: Bubble) -> None:
    """Outward speed fades across the wall's thickness. A player who is outside already is left free."""
    offset = (player.feet - bubble.centre).at_height(0)
    depth = (offset.length - (bubble.full_radius - _WALL - 0.5)) / _WALL
    if 0 < depth < 2 and offset.length > 0:
        outward = offset * (1 / offset.length)
        allowed = player.gait.speed * (1 - 2 * depth)
        player.velocity -= outward * max(player.velocity.dot(outward) - allowed, 0.0)


def shrink_released(world: World) -> None:
    for name, bubble in list(world.bubbles.items()):
        if bubble.held_at < world.tick:
            share = share_of(world.tick - bubble.held_at, bubble.shrink_seconds)
            bubble.radius = bubble.held_radius * (1 - expo_in(share))
            if share == 1:
                del world.bubbles[name]


@activity("focus_bubble")
class FocusBubble(Timed):
    """Grow a dark bubble round the object, whose soft wall keeps the player in. It shrinks on exit.

    It is larger than `radius` if the object and its case need the room. A job's has no wall: it fades as the
    player walks out, and is there again when they come back.
    """

    radius: Annotated[float, Between(3, 100)] = _RADIUS
    tint: Annotated[str, Spelt(r"#[0-9a-fA-F]{6}", 'a colour in quotes, such as "#060814"')] = "#060814"
    opacity: Annotated[float, Between(0, 1)] = 0.92
    grow: Seconds = 2.5
    shrink: Seconds = 1.2
    world = handed(World)
    work = handed(RepairWork)
    presence = handed(Presence)

    def tick(self) -> None:
        world, presence = self.world, self.presence
        full = max(self.radius, self.work.bench.room)
        radius = full * expo_out(self.advance(self.grow))
        if not presence.share:
            world.bubbles.pop(self.role.mission, None)
            return
        opacity, radius = self.opacity * presence.share, radius * blend(_FADED, 1.0, presence.share)
        world.bubbles[self.role.mission] = bubble = Bubble(
            self.work.bench.floor, self.tint, opacity, self.shrink, full, radius, radius, world.tick
        )
        if not presence.job:
            _keep_inside(world.player, bubble)

    def show(self, sight: Sight) -> None:
        if not self.presence.away:
            sight.focus = self.work.whole()

    def forecast(self, content: CheckContext) -> Forecast:
        return Forecast(pen=Spot(self.work.bench.origin, max(self.radius, self.work.bench.room) - _WALL))


def vicinity_of(bench: Bench, mission: Chart) -> Spot:
    """The ground on which the player is at a repair: all that its largest bubble covers, or a usual one."""
    radius = max((each.radius for each in mission.verbs(FocusBubble)), default=_RADIUS)
    return Spot(bench.origin, max(radius, bench.room))
