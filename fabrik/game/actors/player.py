"""The player on foot: walking, jumping, and sliding along walls."""

import math
from collections.abc import Iterator
from functools import lru_cache
from operator import attrgetter
from typing import Annotated

from attrs import evolve, fields_dict

from fabrik.charts.arguments import Between
from fabrik.charts.verbs import handed
from fabrik.game.affordances import Affordances
from fabrik.game.check_context import CheckContext
from fabrik.game.forecast import (
    Forecast,
)
from fabrik.game.geometry import Vec, clamp, facing, shortest_turn
from fabrik.game.input import TICK, Input
from fabrik.game.level.town import Town
from fabrik.game.presence import Presence
from fabrik.game.verb import Activity, Metres, activity
from fabrik.game.world import Gait, Player, World

MAX_PITCH = math.radians(88)

_GRIP, _AIR_GRIP = 0.25, 0.08  # the share of the wished speed that is gained in a tick
_STAY_DOWN = 0.3  # a slope that falls less than this in a tick is walked down, not fallen off
_CHECK_EVERY = 10  # ticks between looks at whether the player is somewhere impossible
_RINGS = 10  # half a metre apart, round a player who is stuck
_SWERVES = (0.4, -0.4, 0.8, -0.8, 1.2, -1.2)  # radians: how a stride slides along a shore or a limit


def walk(player: Player, controls: Input, town: Town, tick: int) -> None:
    """A player who is led can still look about."""
    gait, checking = player.gait, tick % _CHECK_EVERY == 1
    player.yaw, player.swung = shortest_turn(player.yaw + controls.yaw), 0.0
    player.pitch = clamp(player.pitch + controls.pitch, -MAX_PITCH, MAX_PITCH)
    if player.led:
        return
    still = player.velocity.length < 1e-3 and not (controls.forward or controls.right or controls.jump)
    if player.grounded and still and not checking:
        player.velocity = Vec()
        return

    wish = Vec(-controls.right, 0.0, controls.forward).at_most(1).turned(player.yaw) * gait.speed
    velocity = player.velocity.at_height(0).towards(wish, _GRIP if player.grounded else _AIR_GRIP)
    rise = gait.jump if player.grounded and controls.jump else player.velocity.y

    feet = unstuck(town, player.feet, gait) if checking else player.feet
    feet = slid(town, feet, velocity * TICK, gait)
    floor = town.obstacles.floor_under(feet, gait.radius, town.ground(feet))
    y = feet.y + (rise - gait.gravity * TICK / 2) * TICK
    player.grounded = y <= floor + (_STAY_DOWN if player.grounded and rise <= 0 else 0)
    player.feet = feet.at_height(floor if player.grounded else y)
    player.velocity = velocity.at_height(0.0 if player.grounded else rise - gait.gravity * TICK)


def coasting(velocity: Vec, grounded: bool) -> Vec:
    """How much further a player goes who lets go of the controls."""
    grip = _GRIP if grounded else _AIR_GRIP
    return velocity.at_height(0) * (TICK * (1 - grip) / grip)


def slid(town: Town, feet: Vec, way: Vec, gait: Gait) -> Vec:
    """As far along a level way as the walls allow."""
    strides = math.ceil(way.length / (gait.radius / 2))  # so that no speed passes through a wall
    for _ in range(strides):
        feet = _stride(town, feet, way * (1 / strides), gait)
    return feet


def _stride(town: Town, feet: Vec, step: Vec, gait: Gait) -> Vec:
    for swerve in (0.0, *_SWERVES):
        free = town.obstacles.pushed_out(
            feet + step.turned(swerve) * math.cos(swerve), gait.radius, gait.eye_height
        )
        if free is None:
            break
        if town.admits(free, gait.radius):
            return free
    return feet


def unstuck(town: Town, feet: Vec, gait: Gait) -> Vec:
    """The nearest place where the player can be. The map may have changed since a save was made."""
    for point in _refuges(town, feet):
        free = town.obstacles.pushed_out(point, gait.radius, gait.eye_height)
        if free and town.admits(free, gait.radius):
            return free
    return feet


def _refuges(town: Town, feet: Vec) -> Iterator[Vec]:
    """Here, then close by, then the map's markers. Ground that is merely the nearest might be an island."""
    yield feet.at_height(max(feet.y, town.ground(feet)))
    for ring in range(1, _RINGS + 1):
        for turn in range(16):
            point = feet + facing(math.tau * turn / 16) * (0.5 * ring)
            yield point.at_height(town.ground(point))
    markers = (
        town.footing(node)
        for nodes in town.named.values()
        for node in nodes
        if node.role and not node.confines
    )
    yield from sorted([town.start, *markers], key=lambda point: (point - feet).ground_length)


@activity("player")
class SetGait(Activity):
    """Set the player's figures, in metres and seconds. `{speed: 0, jump: 0}` locks movement.

    A job's has no hold on a player who is away from its object.
    """

    speed: Annotated[float, Between(0, 100)] | None = None
    jump: Annotated[float, Between(0, 100)] | None = None
    gravity: Annotated[float, Between(1, 100)] | None = None
    reach: Metres | None = None
    eye_height: Annotated[float, Between(0.5, 5)] | None = None
    radius: Annotated[float, Between(0.1, 2)] | None = None
    world = handed(World)
    presence = handed(Presence)

    def start(self) -> None:
        self.tick()

    def tick(self) -> None:
        if not self.presence.away:
            player = self.world.player
            player.gait = _overridden(player.gait, _figures_of(self))

    def offer(self, affordances: Affordances) -> None:
        if self.speed and not (self.world.player.led or self.presence.away):
            affordances.controls += "look", "walk"

    def forecast(self, content: CheckContext) -> Forecast:
        figures = zip(_FIGURES, _figures_of(self), strict=True)
        return Forecast(gait={name: each for name, each in figures if each is not None})


_FIGURES = tuple(fields_dict(Gait))


_figures_of = attrgetter(*_FIGURES)


@lru_cache(maxsize=16)
def _overridden(gait: Gait, figures: tuple[float | None, ...]) -> Gait:
    return evolve(
        gait, **{name: each for name, each in zip(_FIGURES, figures, strict=True) if each is not None}
    )
