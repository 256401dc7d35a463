"""Particles that come and go with a repair: what broken parts give off, and shade under what hovers."""

from collections.abc import Iterator

from fabrik.content.models.model import ModelNode
from fabrik.game.actors.vehicles.steering import is_home
from fabrik.game.bodies import Place
from fabrik.game.content import Content
from fabrik.game.geometry import Vec
from fabrik.game.manager import GameManager
from fabrik.game.repair.work import RepairWork
from fabrik.game.world import Seat
from fabrik.view.scene.actors import is_astray

Emitter = tuple[str, Vec, float]  # a kind of rendering/particles.py, a position and a size

_OF_A_PART, _OF_A_FAILURE = 0.25, 0.55
_ABOVE_GROUND = 0.03


def broken_nodes(content: Content) -> set[ModelNode]:
    """Every node of a model that some mission has as broken, and all below it."""
    tops = (
        content.town.model_of(bench.placement).node(name)
        for bench in content.benches.values()
        for name, kind in bench.parts.items()
        if kind.broken
    )
    return {node for top in tops if top for node in top.walk()}


def _moved(game: GameManager, work: RepairWork) -> Place | None:
    """From where the map has an object to where it is. None while its faults do not show."""
    world, town, key = game.world, game.content.town, work.bench.key
    vehicle, chassis = world.vehicles.get(key), town.vehicles.get(key)
    model = town.models[work.bench.placement.name]
    if key in world.hidden or is_astray(model, tuple(world.poses.get(key, ()))):
        return None
    if vehicle is None or chassis is None or is_home(vehicle, chassis):
        return Place()
    return vehicle.place.then(chassis.home.undone()) if vehicle.failing else None


def emitters_of(game: GameManager, work: RepairWork) -> Iterator[Emitter]:
    bench, repair = work.bench, work.repair
    moved, vehicle = _moved(game, work), game.world.vehicles.get(bench.key)
    size = _OF_A_FAILURE if vehicle and vehicle.failing else _OF_A_PART
    for name, kind in bench.parts.items():
        if moved and kind.emitters and repair.parts[name].seat == Seat("socket", name):
            pose = work.part_pose(name)
            for emitted, offset in kind.emitters:
                yield emitted, moved.then(Place(pose.position + offset.turned(pose.yaw))).at, size
    floor = bench.origin.y + _ABOVE_GROUND
    if repair.case.size > 0:
        case = work.case_pose()
        yield "shade", case.position.at_height(floor), case.size * 1.1
    if repair.spread:
        yield "shade", bench.origin.at_height(floor), (bench.radius + 0.8) * min(repair.spread, 1.3)
