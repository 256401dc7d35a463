"""Where every node is, as arrays by the nodes' numbers, kept up with the map."""

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from fabrik.content.map.reader import composed_matrices, transforms_of
from fabrik.content.models.material_overrides import MaterialOverrides
from fabrik.content.models.model import Model, number_in
from fabrik.editor.documents.map_edits import MapDocument
from fabrik.editor.documents.map_tree import Node, walk
from fabrik.editor.documents.model_cache import ModelCache
from fabrik.game.geometry import Vec
from fabrik.game.level.terrain import Terrain
from fabrik.game.level.town import TERRAIN, land_of, terrain_of

Array = NDArray[np.float64]
Numbers = NDArray[np.intp]

MARKER = -1  # in place of a model's index
MARKER_BOX = (-0.5, 0, -0.5), (0.5, 0.2, 0.5)
_CORNERS = np.array([(x, y, z) for x in (0, 1) for y in (0, 1) for z in (0, 1)])


class WorldTransforms:
    def __init__(self, document: MapDocument, model_cache: ModelCache) -> None:
        self.document, self._model_cache, self._tree = document, model_cache, document.tree
        self.models: dict[int, Model] = {}  # those that are placed
        self._indexes: dict[Model, int] = {}
        self._sizes = np.zeros((0, 7))  # of each model: its two corners, and its range
        self.transforms: Array = np.zeros((0, 9))  # ahead of the map, during a drag
        self.matrices: Array = np.zeros((0, 3, 4))
        self.tints: Array = np.zeros((0, 3))
        self.model: Numbers = np.zeros(0, np.intp)
        self.shown, self.free = np.zeros(0, bool), np.zeros(0, bool)  # and not locked either
        self.spheres = np.zeros((5, 0), np.float32)  # a centre, a radius, and how far off it is drawn
        self.markers: Numbers = np.zeros(0, np.intp)  # those that are shown
        self.land: Model | None = None
        self.terrain = Terrain()
        self.moved: list[Numbers] = []  # for whoever draws it, to empty
        self.dropped: set[Model] = set()  # likewise: those whose last placement has gone, or been remodelled
        self.revision = 0
        self.grounds: set[Node] = set()
        self._tree.touched.update(walk(document.roots))
        self.refresh()

    def refresh(self) -> None:
        if not self._tree.touched:
            return
        touched, self._tree.touched = self._tree.touched, set()
        self._make_room(len(self._tree.nodes))
        self._follow_terrain(touched)
        self.moved.append(every := numbers_of(touched))
        self.shown[every] = self.free[every] = False
        before, self.model[every] = self.model[every], MARKER
        living = [(node, node.placed) for node in touched if node.alive and node.placed]
        at, placed = numbers_of(node for node, _ in living), [each for _, each in living]
        looks = dict.fromkeys((each.name, each.overrides) for each in placed if not each.role)
        indexes = {look: self._index_of(*look) for look in looks}
        self.model[at] = [MARKER if each.role else indexes[each.name, each.overrides] for each in placed]
        self._drop_unused_models(set(before.tolist()) - {MARKER, *indexes.values()})
        self.tints[at] = np.reshape([each.tint for each in placed], (-1, 3))
        self.shown[at] = [not node.state.hidden for node, _ in living]
        self.free[at] = [not (node.state.hidden or node.state.locked) for node, _ in living]
        self.markers = np.flatnonzero(self.shown & (self.model == MARKER))
        self.show_at(at, transforms_of(placed))

    def reload_models(self) -> None:
        """After the model cache has changed."""
        self._tree.touched.update(walk(self.document.roots))

    def show_at(self, at: Numbers, transforms: Array) -> None:
        """A marker stands on the ground, wherever the map has it."""
        self.transforms[at], matrices = transforms, composed_matrices(transforms)
        for index in np.flatnonzero(self.model[at] == MARKER).tolist():
            matrices[index, 1, 3] = self.ground(Vec(*matrices[index, :, 3].tolist()))
        low, high, reach = np.split(self._sizes_of(at), (3, 6), axis=1)
        self.matrices[at], bases = matrices, matrices[:, :, :3]
        self.spheres[:3, at] = (np.einsum("nij,nj->ni", bases, (low + high) / 2) + matrices[:, :, 3]).T
        self.spheres[3, at] = np.linalg.norm(transforms[:, 6:] * (high - low) / 2, axis=1)
        self.spheres[4, at] = reach[:, 0] * np.abs(transforms[:, 6:]).max(axis=1, initial=0)
        self.moved.append(at)
        self.revision += 1

    def ground(self, point: Vec) -> float:
        height = self.terrain.height(point.x, point.z)
        return point.y if height is None else height

    def nodes(self, at: Numbers) -> list[Node]:
        return [self._tree.nodes[number] for number in at.tolist()]

    def middle(self, at: Numbers) -> Array:
        return np.asarray(self.matrices[at, :, 3].mean(axis=0))

    def boxes(self, at: Numbers) -> tuple[Array, Array]:
        """Each one's two corners, in its own space."""
        sizes = self._sizes_of(at)
        return sizes[:, :3], sizes[:, 3:6]

    def corners(self, at: Numbers) -> Array:
        """n × 8 × 3, in the world."""
        (low, high), matrices = self.boxes(at), self.matrices[at]
        own = low[:, None] + _CORNERS * (high - low)[:, None]
        return np.asarray(own @ matrices[:, :, :3].transpose(0, 2, 1) + matrices[:, None, :, 3])

    def _sizes_of(self, at: Numbers) -> Array:
        marker = *MARKER_BOX[0], *MARKER_BOX[1], 0
        return np.asarray(np.vstack([self._sizes, marker])[self.model[at]])

    def _index_of(self, name: str, overrides: MaterialOverrides) -> int:
        model = self._model_cache.model(name, overrides)
        if self.land and name == TERRAIN and model.stand_in:
            model = self.land
        if model not in self._indexes:
            self._indexes[model] = len(self._sizes)
            self.models[len(self._sizes)] = model
            sizes = [*np.ravel(model.mesh.bounds), number_in(model.extras, "range", 1e9)]
            self._sizes = np.vstack([self._sizes, sizes])
        return self._indexes[model]

    def _drop_unused_models(self, indexes: set[int]) -> None:
        for index in indexes.difference(self.model[np.isin(self.model, list(indexes))].tolist()):
            self.dropped.add(model := self.models.pop(index))
            del self._indexes[model]

    def _follow_terrain(self, touched: set[Node]) -> None:
        """If that has changed, all the markers are touched too."""
        grounds = {node for node in touched if node.alive and node.is_placement and node.name == TERRAIN}
        if not grounds and self.grounds.isdisjoint(touched):
            return
        self.grounds = self.grounds - touched | grounds
        markers = [node for node in walk(self.document.roots) if node.placed and node.placed.role]
        touched.update(markers, self.grounds)
        placed, marked = ([node.placed for node in each if node.placed] for each in (self.grounds, markers))
        self.land = land_of(self._model_cache.model(TERRAIN), placed, marked) if placed else None
        self.terrain = terrain_of(self.land, placed)

    def _make_room(self, count: int) -> None:
        if count <= len(self.model):
            return
        more = count + 256 - len(self.model)
        for name in ("transforms", "matrices", "tints", "model", "shown", "free"):
            column: NDArray[Any] = getattr(self, name)
            setattr(self, name, np.concatenate([column, np.zeros((more, *column.shape[1:]), column.dtype)]))
        self.model[-more:] = MARKER
        self.spheres = np.pad(self.spheres, ((0, 0), (0, more)))


def numbers_of(nodes: Iterable[Node]) -> Numbers:
    return np.array([node.number for node in nodes], np.intp)


def targets_of(nodes: Sequence[Node]) -> list[Node]:
    """The placements and markers of a selection. A group is all those in it, and a piece is its owner."""
    found: dict[Node, None] = {}
    for node in nodes:
        owners = [each for each in node.lineage() if each.placed][:1]
        found |= dict.fromkeys(walk([node]) if node.kind == "group" else owners)
    return [node for node in found if node.placed]
