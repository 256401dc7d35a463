"""The map's placements as a table with a line for each thing that is culled and drawn by itself."""

import math
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any

import numpy as np
from attrs import evolve, frozen
from numpy.typing import NDArray

from fabrik.content.mesh import Mesh, grid_triangles, painted
from fabrik.content.model import Model, ModelNode, number_in, triple_in
from fabrik.content.townmap import matrices_of
from fabrik.game.content import Content
from fabrik.game.standins import GRASS
from fabrik.game.town import TERRAIN
from fabrik.view.camera import FAR
from fabrik.view.gpu.geometry import ROW
from fabrik.view.world.lettering import labelled
from fabrik.view.world.levels import made_simpler, tiles_of
from fabrik.view.world.shapes import Shapes, rows_of

LEVELS = 4  # simpler shapes, at most
GROUND = 15  # the place in a row that says whether it lies on the ground, or stands on it
SPIN, RANGE = slice(16, 19), 19

LINE = np.dtype(
    [
        ("row", "f4", ROW),
        ("centre", "f4", 3),
        ("radius", "f4"),
        ("range", "f4"),
        ("steps", "f4", LEVELS),  # the distances from which the shapes after `shape` are drawn
        ("shape", "i4"),
        ("placement", "i4"),
        ("vegetation", "?"),
        ("casts", "?"),
        ("water", "f4"),  # the height of its water, if it has any
    ]
)

_WIDE = 60.0  # metres across, from which a model is cut into tiles
_SPECK = 0.0065  # of its distance: anything with a smaller radius is left out


@frozen
class Copies:
    """A model's placements that are mirrored, or those that are not."""

    model: Model
    placements: NDArray[np.intp]  # their places in the map's list
    matrices: NDArray[np.float64]
    mirrored: bool

    @cached_property
    def sizes(self) -> NDArray[np.float64]:
        return np.asarray(np.linalg.norm(self.matrices[:, :, :3], axis=1).max(axis=1))

    def placed(self, point: Sequence[float]) -> NDArray[np.float64]:
        return np.asarray(self.matrices @ np.array([*point, 1.0]))


def copies_in(content: Content) -> list[Copies]:
    town, placements = content.town, content.assets.map.placements
    matrices, people = matrices_of(placements), set(town.people.values())
    groups: dict[tuple[str, bool], list[int]] = {}
    for index, node in enumerate(placements):
        if (town.has_terrain or node.name != TERRAIN) and node not in people:
            groups.setdefault((node.name, math.prod(node.scale) < 0), []).append(index)
    return [
        Copies(town.models[name], np.array(at), matrices[at], mirrored)
        for (name, mirrored), at in groups.items()
    ]


def stock_of(all_copies: list[Copies], shapes: Shapes) -> NDArray[Any]:
    return np.concatenate(
        [np.zeros(0, LINE), *(lines for each in all_copies for lines in _lines(each, shapes))]
    )


def lawn(shapes: Shapes) -> NDArray[Any]:
    """The ground of a map that has no terrain. It is fine in the middle, which is kept under the eye."""
    steps = np.sinh(np.linspace(-1, 1, 41) * 4.5) / np.sinh(4.5) * FAR
    mesh = painted(np.array([(x, 0, z) for x in steps for z in steps]), grid_triangles(41, 41), GRASS)
    copies = Copies(Model(TERRAIN, ModelNode(TERRAIN, mesh=mesh)), np.array([-1]), np.eye(3, 4)[None], False)
    lines = _line(copies, mesh, shapes.add(mesh, ground=True))
    lines["radius"], lines["row"][:, GROUND] = 1e9, 1
    return lines


def is_wide(copies: Copies) -> bool:
    model = copies.model
    return model.name == TERRAIN or (
        not model.far and math.dist(*model.mesh.bounds) * copies.sizes.max() > _WIDE
    )


def _lines(copies: Copies, shapes: Shapes) -> Iterator[NDArray[Any]]:
    model = labelled(copies.model) if copies.model.stand_in else copies.model
    spinning = {node: spin for node in model.root.walk() if (spin := triple_in(node.extras, "spin"))}
    for node, spin in spinning.items():
        mesh = node.whole_mesh(without=(other for other in node.walk()[1:] if other in spinning))
        mesh = evolve(mesh, positions=mesh.positions - np.array(node.origin, np.float32))
        lines = _line(copies, mesh, shapes.add(mesh, mirrored=copies.mirrored))
        lines["centre"] = lines["row"][:, 3:12:4] = copies.placed(node.origin)
        lines["radius"] = np.linalg.norm(mesh.positions, axis=1).max(initial=0) * copies.sizes
        lines["row"][:, SPIN] = spin
        lines["casts"] = False  # the shadow map is kept between frames
        yield lines
    mesh = model.root.whole_mesh(without=spinning) if spinning else model.mesh
    if is_wide(copies):
        for tile in tiles_of(mesh):
            lines = _line(copies, tile, shapes.add(tile, mirrored=copies.mirrored, ground=True))
            lines["row"][:, GROUND] = 1
            yield lines
        return
    lines = _line(copies, mesh, shapes.add(mesh, mirrored=copies.mirrored))
    for level, (metres, simpler) in enumerate(list(model.far or made_simpler(mesh))[:LEVELS]):
        shapes.add(simpler, mirrored=copies.mirrored)
        lines["steps"][:, level] = metres * copies.sizes
    yield lines


def _line(copies: Copies, mesh: Mesh, shape: int) -> NDArray[Any]:
    extras, (low, high) = copies.model.extras, np.array(mesh.bounds)
    lines: NDArray[Any] = np.zeros(len(copies.placements), LINE)
    lines["row"] = rows_of(copies.matrices)
    lines["row"][:, 12:15] += number_in(extras, "vary") * _variations(copies.matrices[:, :, 3])
    lines["centre"] = copies.placed((low + high) / 2)
    lines["radius"] = np.linalg.norm(copies.matrices[:, :, :3] * (high - low) / 2, axis=(1, 2))
    lines["range"] = np.minimum(number_in(extras, "range", 1e9) * copies.sizes, lines["radius"] / _SPECK)
    lines["steps"], lines["shape"], lines["placement"] = np.inf, shape, copies.placements
    lines["vegetation"] = bool(extras.get("vegetation"))
    lines["casts"] = copies.model.name != TERRAIN and bool(extras.get("shadow", True))
    lines["water"] = copies.placed(mesh.positions[mesh.water[0, 0]])[:, 1] if len(mesh.water) else np.nan
    return lines


def _variations(positions: NDArray[np.float64]) -> NDArray[np.float64]:
    """Lighter or darker, and warmer or cooler. They come from where a copy stands, so they never change."""
    chances = np.sin(positions[:, ::2] @ np.array([[37.1, 91.7], [59.3, 23.9]]))
    return np.asarray(chances @ np.array([[1.0, 1.0, 1.0], [1.2, 0.0, -1.0]]))
