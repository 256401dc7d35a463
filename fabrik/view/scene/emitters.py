"""Particles that come and go with a repair: what broken parts give off, and shade under what hovers."""

from collections.abc import Iterator

from fabrik.content.models.model import ModelNode, number_in
from fabrik.game.actors.vehicles.steering import is_home
from fabrik.game.bodies import Place
from fabrik.game.content import Content
from fabrik.game.device.work import DeviceWork
from fabrik.game.geometry import Vec
from fabrik.game.manager import GameManager
from fabrik.game.repair.work import RepairWork
from fabrik.game.world import Seat
from fabrik.view.scene.actors import is_astray

Emitter = tuple[str, Vec, float]  # a kind of rendering/particles.py, a position and a size

_OF_A_PART, _OF_A_FAILURE = 0.25, 0.55
_ABOVE_GROUND = 0.03


def broken_nodes(content: Content) -> set[ModelNode]:
    """Every node of a model that some mission has as broken, all below those, and each device's emitters."""
    tops = (
        bench.model.node(name)
        for bench in content.benches.values()
        for name, kind in bench.parts.items()
        if kind.broken
    )
    symptoms = (
        node
        for bench in content.every_bench
        if bench.layout
        for node in bench.model.root.walk()
        if node.name in (each.name for each in bench.layout.device.references if each.kind == "emitter")
    )
    return {node for top in (*symptoms, *tops) if top for node in top.walk()}


def _moved(game: GameManager, work: RepairWork) -> Place | None:
    """From where the map has an object to where it is. None while its faults do not show."""
    world, town, key = game.world, game.content.town, work.bench.key
    vehicle, chassis = world.vehicles.get(key), town.vehicles.get(key)
    model = town.models[work.bench.on_the_map.name]
    if key in world.hidden or is_astray(model, tuple(world.poses.get(key, ()))):
        return None
    if vehicle is None or chassis is None or is_home(vehicle, chassis):
        return Place()
    return vehicle.place.then(chassis.home.undone()) if vehicle.failing else None


def _of_a_device(game: GameManager, work: DeviceWork, moved: Place, *, is_failing: bool) -> Iterator[Emitter]:
    """A vehicle that is failing shows all that it can, before its repair has begun."""
    shown = {
        it.name: it.strength for it in game.sight.effects if (it.mission, it.kind) == (work.mission, "emit")
    }
    if is_failing and not game.world.close_up and not shown:
        failing = (
            part.failing.emit for part in work.device.parts.values() if part.failing and part.failing.emit
        )
        shown = dict.fromkeys(failing, _OF_A_FAILURE / _OF_A_PART)
    for name, strength in shown.items():
        model = game.works[work.mission].bench.model
        for node in [node for node in model.root.walk() if node.name == name and "emit" in node.extras][:1]:
            for each in (each for each in node.walk() if "emit" in each.extras):
                at = work.point(name) + work.layout.turned(Vec(*each.origin) - Vec(*node.origin))
                size = number_in(each.extras, "size", _OF_A_PART) * strength
                yield str(each.extras["emit"]), moved.then(Place(at)).at, size


def emitters_of(game: GameManager, work: RepairWork) -> Iterator[Emitter]:
    bench, repair = work.bench, work.repair
    moved, vehicle = _moved(game, work), game.world.vehicles.get(bench.key)
    size = _OF_A_FAILURE if vehicle and vehicle.failing else _OF_A_PART
    for name, kind in bench.parts.items():
        if moved and kind.emitters and repair.parts[name].seat == Seat("socket", name):
            pose = work.part_pose(name)
            for emitted, offset in kind.emitters:
                yield emitted, moved.then(Place(pose.position + offset.turned(pose.yaw))).at, size
    if moved and (device := game.devices.get(work.mission)):
        yield from _of_a_device(game, device, moved, is_failing=bool(vehicle and vehicle.failing))
    floor = bench.origin.y + _ABOVE_GROUND
    if repair.case.size > 0:
        case, under = work.case_pose(), (bench.origin if bench.stand.at else bench.floor).y
        yield "shade", case.position.at_height(under + _ABOVE_GROUND), case.size * 1.1
    if repair.spread:
        yield "shade", bench.origin.at_height(floor), (bench.radius + 0.8) * min(repair.spread, 1.3)
