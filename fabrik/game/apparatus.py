"""The town's placements as things that can be worked: their poses, and where their points are."""

from fabrik.content.derived import derived
from fabrik.content.poses import Array
from fabrik.content.rig import Rig
from fabrik.game.bodies import Place, Scene
from fabrik.game.chassis import matrix_of
from fabrik.game.content import Content
from fabrik.game.points import Fixing, apart_of, fixing_of, point_in
from fabrik.game.town import Town
from fabrik.game.world import Layer, World


def scene_of(content: Content, world: World) -> Scene:
    town, mended = content.town, content.mended

    def kind(key: str) -> str | None:
        placement = town.placement(key)
        return content.assets.folder_name(placement.name) if placement and key not in world.hidden else None

    def point(key: str, name: str) -> Place:
        layers = tuple(world.poses.get(key, ()))
        place, fixing = _point(town, key, name, layers)
        if fixing.spinning and key not in mended:
            place = _place(town, key, name, layers, world.seconds)
        apart = apart_of(content.benches, world, key) if key in mended else None
        if key not in town.vehicles:
            return apart.shift(fixing).then(place) if apart else place
        home, vehicle = town.vehicles[key].home, world.vehicles.get(key)
        place = home.undone().then(apart.shift(fixing)).then(home).then(place) if apart else place
        return (vehicle.place if vehicle else home).then(place)

    def pose(key: str, clip: str, seconds: float) -> None:
        others = (layer for layer in world.poses.get(key, ()) if layer.clip != clip)
        world.poses[key] = [*others, Layer(clip, min(seconds, clip_seconds(town, key, clip)))]

    return Scene(content.performances, content.assets.rig, kind, point, pose)


@derived(16)
def posed(rig: Rig, layers: tuple[Layer, ...]) -> Array:
    """Each node's matrix in the model's space."""
    return rig.placed(rig.posed((rig.borrowed(rig, layer.clip), layer.seconds) for layer in layers))


def clip_seconds(town: Town, key: str, clip: str) -> float:
    placement = town.placement(key)
    animation = town.models[placement.name].rig.animations.get(clip) if placement else None
    return animation.seconds if animation else 0.0


@derived(16)
def _point(town: Town, key: str, name: str, layers: tuple[Layer, ...]) -> tuple[Place, Fixing]:
    placement = town.placement(key)
    assert placement
    return _place(town, key, name, layers), fixing_of(town.models[placement.name], name)


def _place(town: Town, key: str, name: str, layers: tuple[Layer, ...], seconds: float | None = None) -> Place:
    """In the world or, of a vehicle, in its frame. One that the model lacks is at the model's origin."""
    placement = town.placement(key)
    assert placement
    matrix = town.vehicles[key].fitted if key in town.vehicles else matrix_of(placement)
    model = town.models[placement.name]
    if name not in model.rig.numbers:
        return Place.of(matrix)
    return Place.of(matrix @ point_in(model, placement, posed(model.rig, layers), name, seconds))
