"""What never changes in play: the ground, the obstacles, and the places that machines name.

Games share it, so what one of them hides or poses shows in a view of it, which `without` and `posed` give.
"""

from collections.abc import Collection, Iterable, Mapping, Sequence
from copy import copy
from functools import cached_property

import numpy as np
from attrs import evolve
from numpy.typing import NDArray

from fabrik.content.assets import Assets
from fabrik.content.caches import content_cache
from fabrik.content.interactions import interaction_files, name_of
from fabrik.content.map.reader import MapNode
from fabrik.content.models.mesh import Mesh
from fabrik.content.models.model import Model
from fabrik.game.geometry import Spot, Vec, WorldBox
from fabrik.game.level import fallback_models
from fabrik.game.level.colliders import STEP_HEIGHT, Obstacles, prisms_of
from fabrik.game.level.posed_colliders import Pose, pose_of, prisms_in
from fabrik.game.level.terrain import Terrain
from fabrik.game.level.vehicle_shape import Chassis
from fabrik.game.world import Layer

TERRAIN = "terrain"
MOUNT = "mount"  # a model that has this interaction is a vehicle
WADING = 0.5  # the deepest water that the player goes into


class Town:
    def __init__(self, assets: Assets) -> None:
        placements = assets.map.placements
        self.models: dict[str, Model] = {
            name: assets.model(name) or fallback_models.cube(name)
            for name in dict.fromkeys(p.name for p in placements)
        }
        self._overridden = {node: assets.model_of(node) for node in placements if node.overrides}
        grounds, markers = [node for node in placements if node.name == TERRAIN], assets.map.markers
        land = land_of(self.models[TERRAIN], grounds, markers) if grounds else None
        self.has_terrain, self.terrain = land is not None, terrain_of(land, grounds)
        if land:
            self.models[TERRAIN] = land
        wet = {name: model.mesh for name, model in self.models.items() if len(model.mesh.water)}
        pools = [_placed(mesh, node)[mesh.water] for node in placements if (mesh := wet.get(node.name))]
        self.water = Terrain(np.concatenate([np.zeros((0, 3, 3)), *pools]))
        self.pools = [(pool.min(axis=(0, 1))[::2], pool.max(axis=(0, 1))[::2]) for pool in pools]  # in (x, z)

        self._floors = [node for node in placements if self.models[node.name].extras.get("floor")]

        people = {name for name, model in self.models.items() if is_person(model)}
        vehicles = {name for name in self.models if is_vehicle(assets, name)} - people
        self.people = _by_key(node for node in placements if node.name in people)
        self.statures = {key: _stature(self.models[node.name], node) for key, node in self.people.items()}
        ridden = _by_key(node for node in placements if node.name in vehicles)
        self.vehicles = {key: Chassis.of(node, self.models[node.name]) for key, node in ridden.items()}

        self.obstacles = Obstacles()
        loose = {TERRAIN, *people, *vehicles}
        prisms = {name: [] if name in loose else prisms_of(model) for name, model in self.models.items()}
        for node in placements:
            for prism in prisms[node.name]:
                self.obstacles.add_prism(prism @ node.basis.T + node.position, node)
        for marker in markers:
            if marker.role == "zone":
                self.obstacles.add_zone(marker)

        self.roads = [marker.points for marker in markers if marker.points]
        self.road_widths = [marker.width for marker in markers if marker.points]
        self.spawn = next((marker for marker in markers if marker.role == "spawn"), None)
        self.start = self.footing(self.spawn) if self.spawn else Vec(0.0, self.ground(Vec()), 0.0)
        self.named = assets.map.named
        self._boxes: dict[str, WorldBox] = {}
        self._spots: dict[str, Spot] = {}
        self._forms: dict[str, MapNode] = {}

    def without(self, hidden: Collection[str]) -> "Town":
        """The town in which the placements with these keys neither block nor carry anything."""
        return _view(self, frozenset(hidden)) if hidden else self

    def posed(self, poses: Mapping[str, Sequence[Layer]]) -> "Town":
        """The town in which the placements with these keys are solid where their clips have put them."""
        moved = ((key, self.pose_of(key, layers)) for key, layers in sorted(poses.items()))
        return _posed(self, tuple(each for each in moved if each[1]))

    def pose_of(self, key: str, layers: Iterable[Layer]) -> Pose:
        """As a placement's colliders have it. It is empty where they are as at rest."""
        node = self.placement(key)
        is_fixed = node and key not in self.people and key not in self.vehicles and node.name != TERRAIN
        return pose_of(self.models[node.name], layers) if node and is_fixed else ()

    def with_each_pose(self, forms: tuple[tuple[str, str, Pose], ...]) -> "Town":
        """With a further placement, under a new key, for each pose of the placement with another."""
        return _with_each_pose(self, forms) if forms else self

    def _more(self, poses: Iterable[tuple[MapNode, Pose]], gone: Collection[MapNode] = ()) -> "Town":
        view = copy(self)
        view.obstacles = self.obstacles.without(gone).with_prisms(
            (prism @ node.basis.T + node.position, node)
            for node, pose in poses
            for prism in prisms_in(self.models[node.name], pose)
        )
        vars(view).pop("_solid", None)
        view._paving = self._paving
        return view

    def _less(self, gone: frozenset[MapNode]) -> "Town":
        view = copy(self)
        view.obstacles = self.obstacles.without(gone)
        view._floors = [node for node in self._floors if node not in gone]
        if len(view._floors) < len(self._floors):
            vars(view).pop("_paving", None)
        return view

    @cached_property
    def _solid(self) -> frozenset[MapNode | None]:
        return frozenset([*self._floors, *(each.placement for each in self.obstacles.colliders.values())])

    def model_of(self, placement: MapNode) -> Model:
        """As it is drawn."""
        return self._overridden.get(placement) or self.models[placement.name]

    def ground(self, point: Vec) -> float:
        """The terrain's height, or beyond its edge the point's own."""
        height = self.terrain.height(point.x, point.z)
        return point.y if height is None else height

    def surface(self, point: Vec, radius: float = 0.1) -> float:
        """What a sole or a tyre rests on: the ground, a road that is laid on it, or a low obstacle."""
        ground, laid = self.ground(point), self._paving.height(point.x, point.z)
        if laid is not None and ground < laid <= max(point.y, ground) + STEP_HEIGHT:
            ground = laid
        return self.obstacles.floor_under(point, radius, ground)

    @cached_property
    def _paving(self) -> Terrain:
        meshes = ((self.models[node.name].mesh, node) for node in self._floors)
        laid = (_placed(mesh, node)[mesh.triangles] for mesh, node in meshes)
        return Terrain(np.concatenate([np.zeros((0, 3, 3)), *laid]))

    def key(self, name: str) -> str:
        """What the world calls a placement, by whichever of its names a machine does."""
        return self.named[name][0].key

    def placement(self, key: str) -> MapNode | None:
        if key in self.vehicles:
            return self.vehicles[key].placement
        if key in self._forms:
            return self._forms[key]
        return self.people.get(key) or next((n for n in self.named.get(key, ()) if not n.role), None)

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
                box = self.box(name)
                self._spots[name] = spot_round(box.low, box.high)
        return self._spots[name]

    def box(self, name: str) -> WorldBox:
        """Round a placement, where the map has it."""
        if name not in self._boxes:
            node = self.named[name][0]
            points = _placed(self.models[node.name].mesh, node)
            self._boxes[name] = WorldBox(Vec(*points.min(axis=0).tolist()), Vec(*points.max(axis=0).tolist()))
        return self._boxes[name]

    def clip_seconds(self, key: str, clip: str) -> float:
        placement = self.placement(key)
        animation = self.models[placement.name].rig.animations.get(clip) if placement else None
        return animation.seconds if animation else 0.0


@content_cache(16)
def _view(town: Town, hidden: frozenset[str]) -> Town:
    gone = frozenset(node for key in hidden if (node := town.placement(key)) and node in town._solid)
    return town._less(gone) if gone else town


@content_cache(16)
def _posed(town: Town, poses: tuple[tuple[str, Pose], ...]) -> Town:
    moved = {node: pose for key, pose in poses if (node := town.placement(key))}
    return town._more(moved.items(), moved) if moved else town


@content_cache(4)
def _with_each_pose(town: Town, forms: tuple[tuple[str, str, Pose], ...]) -> Town:
    nodes = {name: (evolve(node), pose) for name, key, pose in forms if (node := town.placement(key))}
    view = town._more(nodes.values())
    view._forms = {name: node for name, (node, _) in nodes.items()}
    return view


def land_of(model: Model, grounds: Sequence[MapNode], markers: Sequence[MapNode]) -> Model | None:
    """The terrain's model, or else a ground through the markers. None where the ground is flat."""
    if not model.stand_in:
        return model
    return (
        fallback_models.ground(grounds[0], markers) if any(marker.position[1] for marker in markers) else None
    )


def terrain_of(land: Model | None, grounds: Sequence[MapNode]) -> Terrain:
    if land is None:
        return Terrain()
    return Terrain(np.concatenate([_placed(land.mesh, node)[land.mesh.triangles] for node in grounds]))


def is_person(model: Model) -> bool:
    return bool(model.rig.bones) and {"idle", "walk"} <= model.rig.animations.keys()


def _stature(model: Model, node: MapNode) -> Spot:
    """Round a person who stands on the origin. Arms that rest outstretched do not count."""
    wide, high, _ = (np.abs(model.mesh.bounds).max(axis=0) * abs(node.scale[1])).tolist()
    radius = min(wide + 0.08, high / 3)
    return Spot(Vec(0.0, high / 2, 0.0), radius, high / 2 - radius)


def is_vehicle(assets: Assets, model: str) -> bool:
    """By its files, so that one whose model fails to load can still be ridden."""
    return any(name_of(file)[1] == MOUNT for file in interaction_files(assets.model_file(model).parent))


def _by_key(nodes: Iterable[MapNode]) -> dict[str, MapNode]:
    keyed: dict[str, MapNode] = {}
    for node in sorted(nodes, key=lambda node: not node.id):
        keyed[f"{node.key}#{len(keyed)}" if node.key in keyed else node.key] = node
    return keyed


def _placed(mesh: Mesh, node: MapNode) -> NDArray[np.float64]:
    return np.asarray(mesh.positions @ node.basis.T + node.position)


def spot_round(low: Vec, high: Vec) -> Spot:
    """A spot that covers most of a box."""
    half = (high - low) * 0.5
    radius = max(half.x, half.z, 0.2)
    return Spot(low + half, radius, max(half.y - radius, 0.0))
