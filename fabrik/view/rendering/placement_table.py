"""The map's placements as a table with a line for each thing that is culled and drawn by itself."""

import math
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import cached_property, partial
from typing import Any

import numpy as np
from attrs import Factory, evolve, frozen
from numpy.typing import NDArray

from fabrik.content.map.reader import MapNode, matrices_of
from fabrik.content.models.material import Texture
from fabrik.content.models.mesh import Mesh, grid_triangles, painted
from fabrik.content.models.model import Model, ModelNode, number_in, triple_in
from fabrik.game.content import Content
from fabrik.game.geometry import Vec
from fabrik.game.level.fallback_models import GRASS
from fabrik.game.level.town import TERRAIN
from fabrik.problems import Problem
from fabrik.view.camera import FAR
from fabrik.view.gpu.geometry import ROW
from fabrik.view.rendering.bounds import boxes_of
from fabrik.view.rendering.fallback_label import labelled
from fabrik.view.rendering.gpu_meshes import MeshPool, rows_of
from fabrik.view.rendering.lod import automatic_lods, shared_among, tiles_of
from fabrik.view.rendering.value_slots import ValueSlots
from fabrik.view.scene.emitters import broken_nodes
from fabrik.view.scene.sway import cut_at_its_spins

LEVELS = 4  # simpler shapes, at most
GROUND = 15  # the place in a row that says whether it lies on the ground, or stands on it. Terrain has 2.
SPIN, RANGE = slice(16, 19), 19

LINE = np.dtype(
    [
        ("row", "f4", ROW),
        ("centre", "f4", 3),
        ("radius", "f4"),
        ("box", "f4", 6),  # its middle and half sizes. Of a tile of a model, the sphere is the whole model's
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
_SPRAWLING = 20.0  # and from which a heavy one is, though its tiles keep its range and its simpler shapes
_TILES = (900, 40, 160)  # triangles in a tile: of that, of what lies on the terrain, and of the terrain
_SPECK = 0.0065  # of its distance: anything with a smaller radius is left out


@frozen
class ModelInstances:
    """A model's placements that are mirrored, or those that are not."""

    model: Model
    placements: NDArray[np.intp]  # their places in the map's list
    matrices: NDArray[np.float64]
    mirrored: bool
    tints: NDArray[np.float64]

    @cached_property
    def sizes(self) -> NDArray[np.float64]:
        return np.asarray(np.linalg.norm(self.matrices[:, :, :3], axis=1).max(axis=1))

    def placed(self, point: Sequence[float]) -> NDArray[np.float64]:
        return np.asarray(self.matrices @ np.array([*point, 1.0]))

    def without(self, placements: Collection[int]) -> "ModelInstances":
        kept = ~np.isin(self.placements, list(placements))
        return evolve(
            self, placements=self.placements[kept], matrices=self.matrices[kept], tints=self.tints[kept]
        )


@frozen
class StaticScene:
    """What stands still, as the renderer is given it."""

    copies: list[ModelInstances]
    has_terrain: bool
    ground: Callable[[Vec], float]
    warn: Callable[[Problem], None]
    numbers: dict[MapNode, int] = Factory(dict)  # of the placements that a picture may take away
    broken: set[ModelNode] = Factory(set)

    @classmethod
    def of(cls, content: Content) -> "StaticScene":
        town, placements = content.town, content.assets.map.placements
        matrices, people = matrices_of(placements), set(town.people.values())
        tints = np.array([node.tint for node in placements])
        groups: dict[tuple[Model, bool], list[int]] = {}
        for index, node in enumerate(placements):
            if (town.has_terrain or node.name != TERRAIN) and node not in people:
                groups.setdefault((town.model_of(node), math.prod(node.scale) < 0), []).append(index)
        copies = [
            ModelInstances(model, np.array(at), matrices[at], mirrored, tints[at])
            for (model, mirrored), at in groups.items()
        ]
        numbers = {node: at for at, node in enumerate(placements)}
        return cls(copies, town.has_terrain, town.ground, content.assets.warn, numbers, broken_nodes(content))


@frozen
class _Chunk:
    """A piece of a model that is culled and drawn by itself."""

    mesh: Mesh
    shape: int
    steps: tuple[float, ...] = ()
    ground: int = 0
    spinning: ModelNode | None = None
    shapes: tuple[Mesh, ...] = ()  # what it draws at each step, if that is not just the mesh


class PlacementTableBuilder:
    """A model's shapes are made once, however often its copies are placed anew."""

    def __init__(self, slots: ValueSlots) -> None:
        self.shapes = MeshPool(slots)
        self._chunks: dict[tuple[Model, bool, bool], list[_Chunk]] = {}

    def lines(self, all_copies: list[ModelInstances]) -> NDArray[Any]:
        lines = (_lines(copies, chunk) for copies in all_copies for chunk in self._chunks_of(copies))
        return np.concatenate([np.zeros(0, LINE), *lines])

    def forget(self, models: Collection[Model]) -> set[Texture]:
        """Returns the textures that went with them."""
        chunks = [chunk for key in list(self._chunks) if key[0] in models for chunk in self._chunks.pop(key)]
        shapes = [chunk.shape + at for chunk in chunks for at in range(len(chunk.steps) + 1)]
        return self.shapes.remove(shapes)

    def lawn(self) -> NDArray[Any]:
        """The ground of a map that has no terrain. It is fine in the middle, which is kept under the eye."""
        steps = np.sinh(np.linspace(-1, 1, 41) * 4.5) / np.sinh(4.5) * FAR
        mesh = painted(np.array([(x, 0, z) for x in steps for z in steps]), grid_triangles(41, 41), GRASS)
        model = Model(TERRAIN, ModelNode(TERRAIN, mesh=mesh))
        copies = ModelInstances(model, np.array([-1]), np.eye(3, 4)[None], False, np.ones((1, 3)))
        lines = _lines(copies, _Chunk(mesh, self.shapes.add(mesh, ground=2), ground=2))
        lines["radius"] = lines["box"][:, 3:] = 1e9
        return lines

    def _chunks_of(self, copies: ModelInstances) -> list[_Chunk]:
        if (key := (copies.model, copies.mirrored, is_wide(copies))) not in self._chunks:
            self._chunks[key] = list(self._made(*key))
        return self._chunks[key]

    def _made(self, model: Model, mirrored: bool, wide: bool) -> Iterator[_Chunk]:
        model, add = labelled(model) if model.stand_in else model, partial(self.shapes.add, mirrored=mirrored)
        mesh, spinning = cut_at_its_spins(model)
        for node, carried in spinning:
            centred = evolve(carried, positions=carried.positions - np.array(node.origin, np.float32))
            yield _Chunk(centred, add(centred), spinning=node)
        if wide:
            ground = 1 + (model.name == TERRAIN)
            yield from (
                _Chunk(tile, add(tile, ground=ground), ground=ground)
                for tile in tiles_of(mesh, _TILES[ground])
            )
            return
        levels = list(model.far or automatic_lods(mesh))[:LEVELS]
        is_sprawling = len(mesh.triangles) > 3 * _TILES[0] and math.dist(*mesh.bounds) > _SPRAWLING
        tiles = tiles_of(mesh, _TILES[0]) if is_sprawling else [mesh]
        steps = tuple(metres for metres, _ in levels)
        shares = [shared_among(tiles, simpler) for _, simpler in levels]
        for shapes in zip(tiles, *shares, strict=True):
            numbers = [add(shape) for shape in shapes]
            yield _Chunk(mesh, numbers[0], steps, shapes=shapes)


def is_wide(copies: ModelInstances) -> bool:
    model = copies.model
    return model.name == TERRAIN or (
        not model.far and math.dist(*model.mesh.bounds) * copies.sizes.max() > _WIDE
    )


def _lines(copies: ModelInstances, chunk: _Chunk) -> NDArray[Any]:
    mesh, extras, (low, high) = chunk.mesh, copies.model.extras, np.array(chunk.mesh.bounds)
    lines: NDArray[Any] = np.zeros(len(copies.placements), LINE)
    lines["row"] = rows_of(copies.matrices)
    lines["row"][:, 12:15] += number_in(extras, "vary") * _variations(copies.matrices[:, :, 3])
    lines["row"][:, 12:15] *= copies.tints
    lines["row"][:, GROUND] = chunk.ground
    lines["centre"] = copies.placed((low + high) / 2)
    lines["radius"] = np.linalg.norm(copies.matrices[:, :, :3] * (high - low) / 2, axis=(1, 2))
    lines["box"] = boxes_of(copies.matrices, chunk.shapes or (mesh,))
    speck = _SPECK / 4 if copies.model.stand_in else _SPECK  # a cube may stand for something much larger
    lines["range"] = np.minimum(number_in(extras, "range", 1e9) * copies.sizes, lines["radius"] / speck)
    lines["steps"], lines["shape"], lines["placement"] = np.inf, chunk.shape, copies.placements
    lines["steps"][:, : len(chunk.steps)] = copies.sizes[:, None] * chunk.steps
    lines["vegetation"] = bool(extras.get("vegetation"))
    lines["casts"] = copies.model.name != TERRAIN and bool(extras.get("shadow", True))
    lines["water"] = copies.placed(mesh.positions[mesh.water[0, 0]])[:, 1] if len(mesh.water) else np.nan
    if node := chunk.spinning:
        lines["centre"] = lines["row"][:, 3:12:4] = copies.placed(node.origin)
        lines["radius"] = np.linalg.norm(mesh.positions, axis=1).max(initial=0) * copies.sizes
        lines["box"] = np.column_stack([lines["centre"], *[lines["radius"]] * 3])
        lines["row"][:, SPIN] = triple_in(node.extras, "spin")
        lines["casts"] = False  # the shadow map is kept between frames
    return lines


def _variations(positions: NDArray[np.float64]) -> NDArray[np.float64]:
    """Lighter or darker, and warmer or cooler. They come from where a copy stands, so they never change."""
    chances = np.sin(positions[:, ::2] @ np.array([[37.1, 91.7], [59.3, 23.9]]))
    return np.asarray(chances @ np.array([[1.0, 1.0, 1.0], [1.2, 0.0, -1.0]]))
