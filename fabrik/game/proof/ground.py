"""Where the player can get to, under each way that doors, gates and their own gait can be."""

from collections.abc import Iterator
from functools import cache, cached_property
from itertools import combinations
from typing import TypeVar

from attrs import evolve

from fabrik.charts.yaml.nodes import Value
from fabrik.game.actors.player import unstuck
from fabrik.game.forecast import Where, hidden_note, place_note
from fabrik.game.geometry import Spot, Vec
from fabrik.game.level.town import Town
from fabrik.game.level.walkways import Destination, Walkways, walkways
from fabrik.game.proof.causes import Causes
from fabrik.game.proof.model import Var
from fabrik.game.proof.poses import Poses
from fabrik.game.world import Gait

T = TypeVar("T")

Keys = frozenset[str]

NONE: Keys = frozenset()
_ALL_WAYS = 6  # barriers, up to which every way for them to stand is tried


def destination(where: Where, gait: Gait) -> Destination:
    return Destination(spot=where.spot, reach=gait.reach) if where.spot else Destination(zone=where.name)


class Ground:
    def __init__(self, causes: Causes, town: Town) -> None:
        self._causes, uses = causes, causes.model.uses.values()
        self.poses = Poses(town, (each for use in uses for each in use.forecast.poses))
        self.town, self._at_first = self.poses.town, town
        hiding = {
            var.name.removeprefix(hidden_note("")): each
            for var, each in causes.writes.items()
            if var.name.startswith(hidden_note(""))
        }
        self.movable = frozenset(key for key, writes in hiding.items() if any(each.value for each in writes))
        self._returning = frozenset(
            key for key, writes in hiding.items() if not all(each.value for each in writes)
        )
        self.movable |= frozenset(self.poses.forms)
        self._returning |= frozenset(self.poses.forms)
        self.gate_uses = [use for use in uses if use.forecast.gate]
        self.gates = frozenset(use.forecast.gate.key for use in uses if use.forecast.gate)
        self.gait_uses = [use for use in uses if use.forecast.gait]
        self.usual = Gait()
        for use in self.gait_uses:
            if use.state is causes.model.story.root:
                self.usual = evolve(self.usual, **use.forecast.gait)

    @cached_property
    def start(self) -> Vec:
        """A player who starts in deep water, or in a wall, is put somewhere else at once."""
        return unstuck(self._at_first, self.town.start, self.usual)

    def ways(self, gait: Gait) -> Walkways:
        return walkways(self.town, gait, self.movable, self.gates)

    @cached_property
    def worst(self) -> Gait:
        """With which the fewest places can be reached."""
        gaits = [self.usual, *(evolve(self.usual, **use.forecast.gait) for use in self.gait_uses)]
        least = {name: min(getattr(each, name) for each in gaits) for name in ("jump", "reach")}
        most = {
            name: max(getattr(each, name) for each in gaits) for name in ("gravity", "radius", "eye_height")
        }
        return evolve(self.usual, **least, **most)

    def places_of(self, where: Where) -> dict[Value, Where]:
        """By the value of its mover's note."""
        names = (each.value for each in self._causes.writes.get(Var("", place_note(where.mover)), ()))
        moved: dict[Value, Where] = {
            name: evolve(where, spot=self._beside(name))
            for name in names
            if isinstance(name, str) and name in self.town.named
        }
        return {False: where, **moved}

    def _beside(self, place: str) -> Spot:
        at = self.town.spot(place).centre
        return Spot(at.at_height(self.town.ground(at) + 0.95), 0.45, 0.5)

    def is_too_high(self, spot: Spot, gait: Gait) -> bool:
        """For a player who stands right under it."""
        eye = spot.centre.at_height(self.town.ground(spot.centre) + gait.eye_height)
        return spot.distance_from(eye) > gait.reach

    def arrivals(
        self, where: Where, gait: Gait, feet: Vec | None, hidden: Keys, open_gates: Keys
    ) -> frozenset[int]:
        """The areas where the player can do it. With no `feet`, they are where they can walk to the start."""
        ways = self.ways(gait)
        reachable = ways.reachable(ways.area_at(feet or self.start), hidden, open_gates)
        return reachable & ways.areas_of(destination(where, gait))

    def deciding(self, where: Where, gait: Gait) -> tuple[bool, Keys, Keys]:
        """Whether it can be reached at first, and what can change that by being hidden, or open."""
        ways = self.ways(gait)
        barriers, home, goals = (
            ways.barriers,
            ways.area_at(self.start),
            ways.areas_of(destination(where, gait)),
        )
        switches = [
            *((key, False) for key in sorted(barriers & self.movable)),
            *((key, True) for key in sorted(barriers & self.gates)),
        ]

        @cache
        def can(on: frozenset[tuple[str, bool]]) -> bool:
            hidden, opened = (
                frozenset(key for key, is_gate in on if is_gate == kind) for kind in (False, True)
            )
            return bool(ways.reachable(home, hidden, opened) & goals)

        settings = list(_settings(switches))
        deciding = [each for each in switches if any(can(on - {each}) != can(on | {each}) for on in settings)]
        if not deciding and len({can(on) for on in settings}) > 1:
            deciding = switches
        hidden, opened = (
            frozenset(key for key, is_gate in deciding if is_gate == kind) for kind in (False, True)
        )
        return can(frozenset()), hidden, opened

    @cached_property
    def pockets(self) -> dict[int, Vec]:
        """The areas that the player can get into or be put in, and then perhaps not walk back from."""
        ways = self.ways(self.usual)
        home, movable = ways.area_at(self.start), ways.barriers & self.movable
        found = {}
        for hidden in _settings(sorted(movable)):
            later = {hidden - self._returning, movable - self._returning, movable}
            for area in sorted(ways.reachable(home, hidden, self.gates)):
                if any(home not in ways.reachable(area, each, NONE) for each in later):
                    found[area] = ways.point_in(area)
        put = (move.puts for move in self._causes.model.moves if move.puts)
        for area in {
            ways.area_at(self.feet_at(each)) for where in put for each in self.places_of(where).values()
        }:
            if any(home not in ways.reachable(area, each, NONE) for each in (NONE, movable)):
                found[area] = ways.point_in(area)
        return dict(sorted(found.items()))

    def feet_at(self, where: Where) -> Vec:
        """Of a player who is put there."""
        at = (where.spot or self.town.spot(where.name)).centre
        return unstuck(self._at_first, at.at_height(self._at_first.surface(at.raised(-1.0))), self.usual)

    def pocket_at(self, feet: Vec) -> Vec | None:
        return self.pockets.get(self.ways(self.usual).area_at(feet)) if self.pockets else None


def _settings(switches: list[T]) -> Iterator[frozenset[T]]:
    """Each set of them that may be on or, of many, those with all but one alike."""
    count = len(switches)
    for size in range(count + 1) if count <= _ALL_WAYS else (0, 1, count - 1, count):
        yield from map(frozenset, combinations(switches, size))
