"""The town's placements as things that can be worked: their poses, and where their points are."""

from functools import lru_cache

from fabrik.content.poses import Array
from fabrik.content.rig import Rig
from fabrik.game.bodies import Place, Scene
from fabrik.game.chassis import matrix_of
from fabrik.game.content import Content
from fabrik.game.town import Town
from fabrik.game.world import Layer, World


def scene_of(content: Content, world: World) -> Scene:
    town = content.town

    def kind(key: str) -> str | None:
        placement = town.placement(key)
        return content.assets.folder_name(placement.name) if placement and key not in world.hidden else None

    def point(key: str, name: str) -> Place:
        place = _point(town, key, name, tuple(world.poses.get(key, ())))
        if key not in town.vehicles:
            return place
        vehicle = world.vehicles.get(key)
        return (vehicle.place if vehicle else town.vehicles[key].home).then(place)

    def pose(key: str, clip: str, seconds: float) -> None:
        others = (layer for layer in world.poses.get(key, ()) if layer.clip != clip)
        world.poses[key] = [*others, Layer(clip, min(seconds, clip_seconds(town, key, clip)))]

    return Scene(content.performances, content.assets.rig, kind, point, pose)


@lru_cache(maxsize=16)
def posed(rig: Rig, layers: tuple[Layer, ...]) -> Array:
    """Each node's matrix in the model's space."""
    return rig.placed(rig.posed((rig.borrowed(rig, layer.clip), layer.seconds) for layer in layers))


def clip_seconds(town: Town, key: str, clip: str) -> float:
    placement = town.placement(key)
    animation = town.models[placement.name].rig.animations.get(clip) if placement else None
    return animation.seconds if animation else 0.0


@lru_cache(maxsize=16)
def _point(town: Town, key: str, name: str, layers: tuple[Layer, ...]) -> Place:
    """In the world or, of a vehicle, in its frame. One that the model lacks is at the model's origin."""
    placement = town.placement(key)
    assert placement
    matrix = town.vehicles[key].fitted if key in town.vehicles else matrix_of(placement)
    rig = town.models[placement.name].rig
    return Place.of(matrix @ posed(rig, layers)[rig.numbers[name]] if name in rig.numbers else matrix)
