"""Finding a way round obstacles, for people and for autoplay. A player sees the walls and the water too."""

from collections.abc import Collection
from functools import cached_property

import numpy as np
import pymunk

from fabrik.game.geometry import Blocker, Vec, facing
from fabrik.game.level.colliders import HEAD_HEIGHT, STEP_HEIGHT, Collider, Outline, outline_of
from fabrik.game.level.nav_grid import CLEARANCE, DistanceField, NavGrid
from fabrik.game.level.physics_space import Space
from fabrik.game.level.town import Town

NEARBY = 16.0

_LOOK_AHEAD = (24, 16, 10, 6, 3, 1)  # cells
_ASHORE = 6.0  # metres within which an open cell is looked for, from one that is not
_CORNERS = ((0.2, 0.2), (0.2, -0.2), (-0.2, 0.2), (-0.2, -0.2))
_KEPT = 12  # goals, of which each person who is walking has one
_ANY = pymunk.ShapeFilter()


class Pathfinder:
    """The way from a place depends on that place and the goal alone, so a restored game walks the same."""

    def __init__(
        self, town: Town, around: Vec | None = None, barred: tuple[Blocker, ...] = (), *, decks: bool = False
    ) -> None:
        """With `around`, it knows only what is `NEARBY`, which takes no time to learn.

        With `decks`, it goes along a jetty or a bridge that is no more than a step up from the shore.
        """
        self._town, self._around, self._takes_decks = town, around, decks
        self._gates = [((each.start.x, each.start.z), (each.end.x, each.end.z)) for each in barred]
        self._fields: dict[tuple[int, int], DistanceField] = {}

    def learn(self) -> None:
        """Do now the work that would hold up the first walk."""
        _ = self._grid.open, self._shore

    def next_point(self, feet: Vec, goal: Vec, short_by: float) -> Vec:
        """Where to head, to come within `short_by` of a goal. With a clear way, it is the goal itself."""
        if self._is_in_sight(feet, goal, short_by):
            return goal
        field, rows = self._field(goal), self._grid.rows
        cell = self._footing(feet, field)
        if cell is None or field.steps[cell] == 0:
            return goal
        path, steps = [cell], field.steps.item
        around = (rows, -rows, 1, -1, rows + 1, rows - 1, 1 - rows, -1 - rows)
        while len(path) <= _LOOK_AHEAD[0] and steps(cell):
            cell = min([cell + step for step in around], key=steps)
            path.append(cell)
        points = (self._grid.point(path[min(ahead, len(path) - 1)]) for ahead in _LOOK_AHEAD)
        return next((point for point in points if self.is_clear(feet, point)), self._grid.point(path[1]))

    def leads(self, start: Vec, goal: Vec) -> bool:
        """Whether there is any way from beside `start` to the goal."""
        return self._field(goal).reaches(
            np.array([self._grid.index(start + facing(turn) * 4) for turn in range(6)])
        )

    def leads_from(self, feet: Vec, goal: Vec, short_by: float) -> bool:
        """Whether there is any way from just here."""
        if self._is_in_sight(feet, goal, short_by):
            return True
        return self._field(goal).reaches(self._grid.around(self._grid.index(feet), 0.5)[0])

    def _is_in_sight(self, feet: Vec, goal: Vec, short_by: float) -> bool:
        offset = (goal - feet).at_height(0)
        return self.is_clear(feet, feet + offset.at_most(max(offset.length - short_by, 0.0)))

    def _footing(self, feet: Vec, field: DistanceField) -> int | None:
        """The cell underfoot or, brushing a wall or wading, the nearest one from which there is a way."""
        grid = self._grid
        cell = grid.index(feet)
        if grid.open[cell] and field.reaches(np.array([cell])):
            return cell
        cells, away = grid.around(cell, _ASHORE)
        nearest = cells[np.argsort(away, kind="stable")]
        near = sorted(nearest[:25].tolist(), key=lambda at: ((grid.point(at) - feet).ground_length, at))
        found = (
            at for at in (*near, *nearest[25:].tolist()) if grid.open[at] and field.reaches(np.array([at]))
        )
        return next(found, None)

    def _field(self, goal: Vec) -> DistanceField:
        key = round(goal.x), round(goal.z)
        if key not in self._fields:
            if len(self._fields) >= _KEPT:
                del self._fields[next(iter(self._fields))]
            self._fields[key] = DistanceField(self._grid, Vec(key[0], 0.0, key[1]))
        return self._fields[key]

    def is_clear(self, start: Vec, end: Vec) -> bool:
        if self._shore.segment_query_first((start.x, start.z), (end.x, end.z), 0, _ANY):
            return False
        touched = self._town.obstacles.along(start, end, CLEARANCE - 0.18)
        return not any(collider.index in self._walls for collider in touched)

    @cached_property
    def _walls(self) -> dict[int, Collider]:
        decks = {each.index for each in self._decks}
        walls = (each for each in self._known if is_in_the_way(self._town, each))
        return {each.index: each for each in walls if each.index not in decks}

    @cached_property
    def _decks(self) -> list[Collider]:
        return [each for each in self._known if _is_deck(self._town, each)] if self._takes_decks else []

    @cached_property
    def _known(self) -> Collection[Collider]:
        obstacles, around = self._town.obstacles, self._around
        return obstacles.along(around, around, 2.5 * NEARBY) if around else obstacles.colliders.values()

    @cached_property
    def _grid(self) -> NavGrid:
        around = self._around
        window = tuple((around.x + by, around.z + by) for by in (-NEARBY, NEARBY)) if around else ()
        walls = [*(each.outline for each in self._walls.values()), *self._thick_gates()]
        return NavGrid(self._town, walls, window, self._decks)

    def _thick_gates(self) -> list[Outline]:
        corners = ([(x + by, z + up) for x, z in ends for by, up in _CORNERS] for ends in self._gates)
        return [outline_of(pymunk.Poly(None, each)) for each in corners]

    @cached_property
    def _shore(self) -> Space:
        """A disc on each wet cell that is next to a dry one, and a line across each barred gate."""
        space, grid = Space(), self._grid
        inland = np.logical_and.reduce([np.roll(grid.wet, by, axis) for by in (1, -1) for axis in (0, 1)])
        for point in map(grid.point, np.flatnonzero(grid.wet & ~inland).tolist()):
            space.add(pymunk.Circle(space.ground, grid.cell * 0.75, (point.x, point.z)))
        space.add(*(pymunk.Segment(space.ground, *ends, 0.2) for ends in self._gates))
        return space


def _is_deck(town: Town, collider: Collider) -> bool:
    """It is over water, and a step from dry land."""
    x, z = (sum(axis) / len(axis) for axis in zip(*collider.outline, strict=True))
    shore = (Vec(x, collider.top, z) for x, z in collider.outline if not town.depth(x, z))
    return bool(town.depth(x, z)) and any(abs(at.y - town.ground(at)) <= STEP_HEIGHT for at in shore)


def is_in_the_way(town: Town, collider: Collider) -> bool:
    """Of one who is on the ground beside it."""
    ground = town.ground(Vec(collider.outline[0][0], collider.bottom, collider.outline[0][1]))
    return collider.top > ground + STEP_HEIGHT * 0.7 and collider.bottom < ground + HEAD_HEIGHT + 0.5
