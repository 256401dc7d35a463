"""The focus bubble: its soft wall, and its shrinking once no state holds it up."""

from fabrik.game.geometry import expo_in
from fabrik.game.input import share_of
from fabrik.game.world import Bubble, Player, World

_WALL = 1.5  # how thick the soft wall is


def keep_inside(player: Player, bubble: Bubble) -> None:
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
