"""The lines that show what stops the player, and where the zones are."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Literal

from attrs import evolve, frozen

from fabrik.game.geometry import Blocker, Vec, facing
from fabrik.game.level.gates import Gate
from fabrik.game.manager import GameManager
from fabrik.game.world import Bubble

Line = tuple[Vec, Vec]

_RANGE = 30.0  # of the colliders and the blockers that are shown
_TALLEST = 2.5
_HALF_TURN = [math.pi * (step / 4 - 0.5) for step in range(5)]


@frozen
class Outline:
    kind: Literal["collider", "blocker", "zone"]
    lines: list[Line]  # on the ground
    upper: list[Line]
    name: str = ""
    name_at: Vec | None = None


def outlines_of(game: GameManager, eye: Vec) -> list[Outline]:
    """From inside a bubble, they end at its wall, as the town does."""
    outlines = [*_colliders(game, eye), *_blockers(game, eye), *_zones(game)]
    for bubble in game.world.bubbles.values():
        if (eye - bubble.centre).length < bubble.radius:
            outlines = [_within(bubble, each) for each in outlines]
    return [each for each in outlines if each.lines or each.upper]


def _colliders(game: GameManager, eye: Vec) -> Iterator[Outline]:
    town = game.town
    for collider in town.obstacles.colliders.values():
        if any(math.hypot(x - eye.x, z - eye.z) < _RANGE for x, z in collider.outline):
            corners = [Vec(x, 0.0, z) for x, z in collider.outline]
            bottom = max(collider.bottom, town.ground(corners[0]))
            yield Outline("collider", *_prism(corners, bottom, min(collider.top, bottom + _TALLEST)))


def _blockers(game: GameManager, eye: Vec) -> Iterator[Outline]:
    gates = (gate.closed_leaf() for gate in game.machines.running(Gate))  # the sight has only the near ones
    blockers = [*game.sight.blockers, *filter(None, gates)]
    for each in dict.fromkeys(blockers):
        middle = each.start.towards(each.end, 0.5)
        if (middle - eye).ground_length < _RANGE:
            sides = _prism(_capsule(each), middle.y, middle.y + each.height)
            yield Outline("blocker", *sides, each.key, middle.raised(each.height))


def _zones(game: GameManager) -> Iterator[Outline]:
    town = game.content.town
    for shape, zone in town.obstacles.zones.items():
        corners = [Vec(x, town.ground(Vec(x, 0.0, z)) + 0.15, z) for x, z in shape.get_vertices()]
        yield Outline("zone", _ring(corners), [], f"zone {zone.name}", town.footing(zone))


def _capsule(blocker: Blocker) -> list[Vec]:
    yaw = (blocker.end - blocker.start).yaw
    ends = (blocker.end, yaw), (blocker.start, yaw + math.pi)
    return [end + facing(outward + turn) * blocker.radius for end, outward in ends for turn in _HALF_TURN]


def _ring(corners: Sequence[Vec]) -> list[Line]:
    return list(pairwise([*corners, corners[0]]))


def _prism(corners: Sequence[Vec], bottom: float, top: float) -> tuple[list[Line], list[Line]]:
    low, high = ([corner.at_height(height) for corner in corners] for height in (bottom, top))
    return _ring(low), [*_ring(high), *zip(low, high, strict=True)]


def _within(bubble: Bubble, outline: Outline) -> Outline:
    def cut(lines: list[Line]) -> list[Line]:
        return [part for line in lines if (part := _chord(bubble, *line))]

    at = outline.name_at
    named = at if at and (at - bubble.centre).length < bubble.radius else None
    return evolve(outline, lines=cut(outline.lines), upper=cut(outline.upper), name_at=named)


def _chord(bubble: Bubble, start: Vec, end: Vec) -> Line | None:
    way, offset = end - start, start - bubble.centre
    square = max(way.dot(way), 1e-12)
    nearest = -offset.dot(way) / square
    half = math.sqrt(max(nearest**2 + (bubble.radius**2 - offset.dot(offset)) / square, 0.0))
    first, last = max(nearest - half, 0.0), min(nearest + half, 1.0)
    return (start.towards(end, first), start.towards(end, last)) if first < last else None
