"""The town's placements as things that can be worked: their poses, and where their points are."""

from fabrik.content.assets import Assets
from fabrik.content.caches import content_cache
from fabrik.content.interactions import Interaction
from fabrik.game.actors.attachment_points import Fixing, apart_of, fixing_of, point_in
from fabrik.game.bodies import Place, Scene
from fabrik.game.level.posed_colliders import posed
from fabrik.game.level.town import Town
from fabrik.game.level.vehicle_shape import matrix_of
from fabrik.game.repair.bench import Bench
from fabrik.game.world import Layer, World


def scene_of(
    world: World,
    town: Town,
    assets: Assets,
    benches: dict[str, Bench],
    performances: dict[tuple[str, str], Interaction],
) -> Scene:
    mended = {bench.key for bench in benches.values()}

    def kind(key: str) -> str | None:
        placement = town.placement(key)
        return assets.folder_name(placement.name) if placement and key not in world.hidden else None

    def point(key: str, name: str) -> Place:
        layers = tuple(world.poses.get(key, ()))
        place, fixing = _point(town, key, name, layers)
        if fixing.spinning and key not in mended:
            place = _place(town, key, name, layers, world.seconds)
        apart = apart_of(benches, world, key) if key in mended else None
        if key not in town.vehicles:
            return apart.shift(fixing).then(place) if apart else place
        home, vehicle = town.vehicles[key].home, world.vehicles.get(key)
        place = home.undone().then(apart.shift(fixing)).then(home).then(place) if apart else place
        return (vehicle.place if vehicle else home).then(place)

    def pose(key: str, clip: str, seconds: float) -> None:
        others = (layer for layer in world.poses.get(key, ()) if layer.clip != clip)
        world.poses[key] = [*others, Layer(clip, min(seconds, town.clip_seconds(key, clip)))]

    return Scene(performances, assets.rig, kind, point, pose)


@content_cache(16)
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
