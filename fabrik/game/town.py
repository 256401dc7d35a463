"""What never changes in play: the ground, the obstacles, and the places that machines name."""

import numpy as np
from numpy.typing import NDArray

from fabrik.content.assets import Assets
from fabrik.content.mesh import Mesh
from fabrik.content.model import Model
from fabrik.content.townmap import MapNode
from fabrik.game import standins
from fabrik.game.geometry import Spot, Vec
from fabrik.game.obstacles import Obstacles, prisms_of
from fabrik.game.terrain import Terrain

TERRAIN = "terrain"
WADING = 0.5  # the deepest water that the player goes into


class Town:
    def __init__(self, assets: Assets) -> None:
        placements = assets.map.placements
        self.models: dict[str, Model] = {
            name: assets.model(name) or standins.cube(name)
            for name in dict.fromkeys(p.name for p in placements)
        }
        grounds, markers = [node for node in placements if node.name == TERRAIN], assets.map.markers
        if grounds and self.models[TERRAIN].stand_in and any(marker.position[1] for marker in markers):
            self.models[TERRAIN] = standins.ground(grounds[0], markers)
        self.has_terrain = bool(grounds) and not self.models[TERRAIN].stand_in
        self.terrain = Terrain()
        if self.has_terrain:
            land = self.models[TERRAIN].mesh
            self.terrain = Terrain(np.concatenate([_placed(land, node)[land.triangles] for node in grounds]))
        wet = {name: model.mesh for name, model in self.models.items() if len(model.mesh.water)}
        pools = [_placed(mesh, node)[mesh.water] for node in placements if (mesh := wet.get(node.name))]
        self.water = Terrain(np.concatenate([np.zeros((0, 3, 3)), *pools]))
        self.pools = [(pool.min(axis=(0, 1))[::2], pool.max(axis=(0, 1))[::2]) for pool in pools]  # in (x, z)

        self.obstacles = Obstacles()
        prisms = {name: [] if name == TERRAIN else prisms_of(model) for name, model in self.models.items()}
        for node in placements:
            for prism in prisms[node.name]:
                self.obstacles.add_prism(prism @ node.basis.T + node.position)
        for marker in markers:
            if marker.role == "zone":
                self.obstacles.add_zone(marker)

        self.spawn = next((marker for marker in markers if marker.role == "spawn"), None)
        self.start = self.footing(self.spawn) if self.spawn else Vec(0.0, self.ground(Vec()), 0.0)
        self.named = assets.map.named
        self._spots: dict[str, Spot] = {}

    def ground(self, point: Vec) -> float:
        """The terrain's height, or beyond its edge the point's own."""
        height = self.terrain.height(point.x, point.z)
        return point.y if height is None else height

    def depth(self, x: float, z: float) -> float:
        """Of the water at a point."""
        level = self.water.height(x, z)
        return 0.0 if level is None else max(level - self.ground(Vec(x, level, z)), 0.0)

    def admits(self, feet: Vec, radius: float) -> bool:
        """Whether the player may be here: over the terrain, within the limits, and not over deep water."""
        ground, level = self.terrain.height(feet.x, feet.z), self.water.height(feet.x, feet.z)
        if ground is None or not self.obstacles.is_within_limits(feet):
            return False
        return level is None or level - self.obstacles.floor_under(feet, radius, ground) <= WADING

    def footing(self, node: MapNode) -> Vec:
        """A marker is on the ground, wherever the map has it. A placement is where the map has it."""
        position = Vec(*node.position)
        return position.at_height(self.ground(position)) if node.role else position

    def spot(self, name: str) -> Spot:
        if name not in self._spots:
            node = self.named[name][0]
            if node.role:
                self._spots[name] = Spot(self.footing(node).raised(1.2))
            else:
                points = _placed(self.models[node.name].mesh, node)
                self._spots[name] = spot_round(
                    Vec(*points.min(axis=0).tolist()), Vec(*points.max(axis=0).tolist())
                )
        return self._spots[name]


def _placed(mesh: Mesh, node: MapNode) -> NDArray[np.float64]:
    return np.asarray(mesh.positions @ node.basis.T + node.position)


def spot_round(low: Vec, high: Vec) -> Spot:
    """A spot that covers most of a box."""
    half = (high - low) * 0.5
    radius = max(half.x, half.z, 0.2)
    return Spot(low + half, radius, max(half.y - radius, 0.0))
