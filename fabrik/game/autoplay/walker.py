"""Steering a player on foot to wherever `Walkways` says that they can get."""

from collections.abc import Sequence
from functools import partial

from attrs import frozen

from fabrik.game.actors.player import coasting
from fabrik.game.autoplay.dodging import chokes, dodged
from fabrik.game.geometry import Blocker, Vec
from fabrik.game.input import TICK, Input
from fabrik.game.level.town import Town
from fabrik.game.level.walking.destination import Destination
from fabrik.game.level.walking.routes import routes_of
from fabrik.game.level.walking.survey import survey_of
from fabrik.game.world import Gait

_TIGHT, _WAVER = 0.05, 0.5  # metres to a corner within which it wavers, and by how many radians at most


@frozen
class Stride:
    point: Vec  # to head for on this tick
    jump: bool

    def controls(self, feet: Vec, yaw: float, speed: float) -> Input:
        """For a player who faces `yaw` once this tick has turned them. It stops at the point."""
        way = ((self.point - feet).at_height(0) * (1 / max(speed * TICK, 1e-6))).at_most(1).turned(-yaw)
        return Input(forward=way.z, right=-way.x, jump=self.jump)


class Walker:
    """It remembers nothing that could change an answer, so it can take over any game at any moment."""

    def __init__(self, town: Town, movable: frozenset[str], gates: frozenset[str]) -> None:
        self._town, self._movable, self._gates = town, movable, gates

    def step(
        self,
        feet: Vec,
        gait: Gait,
        destination: Destination,
        hidden: frozenset[str],
        open_gates: frozenset[str],
        blockers: Sequence[Blocker],
        velocity: Vec = Vec(),
        grounded: bool = True,
        avoided: tuple[str, ...] = (),
    ) -> Stride | None:
        """None if there is no way. At the destination, it stops.

        It allows for the player's `velocity`, without which they would overshoot a narrow top. It goes round
        the zones that are to be `avoided`, if it can.
        """
        drift = coasting(velocity, grounded)
        if destination.is_reached(self._town, feet, gait.eye_height) and grounded:
            return Stride(feet - drift, False)
        routes = routes_of(survey_of(self._town, gait, self._movable | hidden, self._gates))
        town = self._town.without(hidden)
        layout = routes.layout(hidden, open_gates, chokes(town, gait, blockers), avoided)
        if not (ahead := routes.heading(layout, feet, destination)):
            return None
        point = Vec(ahead.x, feet.y, ahead.z)
        if blockers and grounded and not ahead.jump:
            point = dodged(
                town, gait, blockers, feet, point, partial(routes.further_on, layout, feet, destination)
            )
        way = point - feet
        if 1e-6 < way.length < ahead.run_on:
            way = way.turned(_waver(feet) * (way.length < _TIGHT)) * (ahead.run_on / way.length)
        return Stride(feet + way - drift, ahead.jump and grounded)


def _waver(feet: Vec) -> float:
    """With no memory, it cannot know that it is going to and fro. This keeps it from doing so for long."""
    return ((feet.x * 7919 + feet.z * 104_729) % 2 - 1) * _WAVER
