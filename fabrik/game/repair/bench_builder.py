"""Cutting a mission's models into a bench: the pieces that explode, the parts that are carried, the case."""

import math
from collections.abc import Mapping

import numpy as np
from attrs import evolve
from numpy.typing import NDArray

from fabrik.content.assets import Assets
from fabrik.content.json_file import Triple
from fabrik.content.map.reader import MapNode
from fabrik.content.models.mesh import Mesh, joined
from fabrik.content.models.model import Model, ModelNode, triple_in
from fabrik.content.models.poses import SCALE, Array, matrices_of
from fabrik.content.models.rig import Rig
from fabrik.game.device.dealing import Dealer, puzzles_of
from fabrik.game.device.definition import Device
from fabrik.game.device.layout import layout_of, moving_nodes, stand_in_nodes
from fabrik.game.geometry import Vec, clamp, facing
from fabrik.game.level import fallback_models
from fabrik.game.level.colliders import STEP_HEIGHT
from fabrik.game.level.town import Town
from fabrik.game.repair.bench import CASE_RADIUS, Bench, PartKind, Piece, Pose, Stand
from fabrik.game.repair.floor_space import free_distances, is_indoors
from fabrik.game.repair.repair_queue import RepairQueue
from fabrik.game.repair.tilts import matrix_of_tilt, yaw_and_tilt
from fabrik.game.repair.workpiece import CasePlace, Workpiece

_USUAL_SPREAD = 1.2
_PUT_DOWN = 0.7  # of its size, for a case on the floor of a room
_SLOT_SCALES = 0.1, 10.0  # beyond which a part would be a speck, or its mark fill the view


def build_bench(work: Workpiece, device: Device | None, assets: Assets, town: Town) -> Bench:
    return _bench_at(town.named[work.object][0], work, device, assets, town)


def build_queue(work: Workpiece, devices: Mapping[str, Device], assets: Assets, town: Town) -> RepairQueue:
    """Each device stands on the table's first placeholder, or else on the middle of its top."""
    table, box = town.named[work.object][0], town.box(work.object)
    places = [table.basis @ each.origin + table.position for each in town.model_of(table).placeholders]
    top = Vec(*places[0].tolist()) if places else box.low.towards(box.high, 0.5).at_height(box.high.y)
    in_turn = tuple(devices[each.device] for each in work.devices)

    def bench(device: Device) -> Bench:
        upright = (0.0, table.yaw, 0.0)
        placement = MapNode(device.model, top.xyz, upright, (1, 1, 1), table.key, source=table.source)
        return evolve(_bench_at(placement, work, device, assets, town), table=table, in_turn=in_turn)

    puzzles = (it for each in work.devices for it in puzzles_of(devices[each.device], each.faults))
    return RepairQueue(
        {device.name: bench(device) for device in in_turn},
        {each.device: each.tags for each in work.devices},
        Dealer(tuple(puzzles), work.harder_after),
    )


def _bench_at(
    placement: MapNode, work: Workpiece, device: Device | None, assets: Assets, town: Town
) -> Bench:
    basis = placement.basis
    nodes = [broken.node for broken in work.broken]
    moving = moving_nodes(device) if device else []
    model = assets.model_of(placement) or (
        fallback_models.device(placement.name, stand_in_nodes(device))
        if device
        else fallback_models.repair_object(placement.name, nodes)
    )
    pieces = explosion(model, nodes, moving, basis)

    parts: dict[str, PartKind] = {}
    for broken in work.broken:
        piece = next(piece for piece in pieces if piece.name == broken.node)
        emitters = tuple(
            (str(node.extras["emit"]), Vec(*(basis @ node.origin).tolist()) - piece.centre)
            for node in (model.node(broken.node) or model.root).walk()
            if "emit" in node.extras
        )
        parts[broken.node] = PartKind(
            piece, True, broken.node, broken.label or broken.node, broken.rating, broken.line, emitters
        )
    for spare in work.spares:
        mesh = (assets.model(spare.model) or fallback_models.cube(spare.model, 0.35)).mesh
        names = (
            f"{spare.model}#{number}" if number > 1 else spare.model for number in range(1, len(parts) + 2)
        )
        name = next(name for name in names if name not in parts)
        piece = _piece(name, mesh, basis)
        parts[name] = PartKind(piece, False, spare.fits, spare.label or spare.model, spare.rating, spare.line)

    case = assets.model(work.case) or fallback_models.case(work.case)
    lid, stand = case.node("lid"), _stand(work.case_at, placement.yaw)
    points = model.mesh.positions @ basis.T
    origin = Vec(*placement.position)
    origin = origin.at_height(max(origin.y, town.ground(origin)))
    radius = float(np.abs(model.mesh.positions[:, ::2] * placement.scale[::2]).max())
    sunk = (-piece.direction.y - _bottom(piece, basis) / _USUAL_SPREAD for piece in pieces)
    floor = _floor_under(origin, radius, town) if device else origin
    if device and not stand.at and (floor != origin or is_indoors(floor, placement, town)):
        room = CASE_RADIUS * stand.size * _PUT_DOWN + 0.1
        if any(distances := free_distances(floor, placement, radius + room + 0.3, room, town)):
            stand = evolve(stand, size=stand.size * _PUT_DOWN, distances=distances)
    return Bench(
        placement=placement,
        model=model,
        origin=origin,
        floor=floor,
        yaw=placement.yaw,
        radius=radius,
        height=float(points[:, 1].max()),
        rise=max(0.0, *sunk) + 0.1,
        stand_in=model.stand_in,
        pieces=pieces,
        parts=parts,
        case_base=case.root.whole_mesh(without=[lid] if lid else []),
        case=case,
        hinge=Vec(*lid.origin) if lid else Vec(),
        slots=_slots(
            case, len(parts) + (len(device.spares) + len(device.removable) if device else 0), stand.tilt
        ),
        stand=stand,
        layout=layout_of(device, model, placement, origin) if device else None,
        deals=work.faults,
        keeps_working=work.keeps_working and placement.key not in town.vehicles,  # which is parked
    )


def _floor_under(origin: Vec, radius: float, town: Town) -> Vec:
    """Its origin, unless that is well above what is round it, as on a table."""
    around = sorted(town.surface(origin + facing(math.tau * step / 7) * (radius + 1)) for step in range(7))
    return origin.at_height(around[3]) if origin.y - around[3] > STEP_HEIGHT else origin


def _stand(given: CasePlace, yaw: float) -> Stand:
    at, tip, roll = Vec(given.x, given.y, given.z), math.radians(given.tip), math.radians(given.roll)
    twist, tilt = yaw_and_tilt(matrix_of_tilt(Vec(tip, 0.0, 0.0)) @ matrix_of_tilt(Vec(0.0, 0.0, roll)))
    turn = None if given.turn is None else yaw + math.radians(given.turn) + twist
    return Stand(at.turned(yaw) if at.length else None, turn, given.scale, tilt)


def explosion(
    model: Model, broken: list[str], moving: list[str], basis: NDArray[np.float64]
) -> tuple[Piece, ...]:
    """The modeller's groups. A broken node deeper inside one is cut out of it, to be a piece of its own."""
    cut = {name: node for name in broken if (node := model.node(name))}
    owners: dict[Mesh, ModelNode] = {}
    for top in (*model.parts, *(node for node in model.root.walk() if node in cut.values())):
        owners.update({node.mesh: top for node in top.walk() if node.mesh})
    apart = {each.mesh for node in filter(None, map(model.node, moving)) for each in node.walk()}
    middle = _piece("", model.mesh, basis).centre
    pieces: list[Piece] = []
    for top in dict.fromkeys([*owners.values(), *cut.values()]):
        mesh = joined(mesh for mesh, owner in owners.items() if owner is top)
        is_its_own = cut[top.name] is top if top.name in cut else all(it.name != top.name for it in pieces)
        name = top.name if is_its_own else f"{top.name}#{len(pieces)}"
        piece = _piece(name, mesh, basis)
        outward = piece.centre - middle
        direction = _authored(triple_in(top.extras, "explode"), basis) or outward * (
            1 / max(outward.length, 0.1)
        )
        still = (
            joined(it for it, owner in owners.items() if owner is top and it not in apart) if apart else mesh
        )
        pieces.append(evolve(piece, mesh=still, direction=direction))
    return _in_scan_order(pieces, broken)


def _in_scan_order(pieces: list[Piece], broken: list[str]) -> tuple[Piece, ...]:
    """From the top down, with the broken pieces at even intervals, so that the scan ends on a find."""
    sound = sorted((piece for piece in pieces if piece.name not in broken), key=lambda piece: -piece.centre.y)
    places = {piece: (index + 0.5) / len(sound) for index, piece in enumerate(sound)}
    places |= {piece: (broken.index(piece.name) + 1) / len(broken) for piece in pieces if piece not in places}
    return tuple(sorted(pieces, key=places.__getitem__))


def _authored(value: Triple | None, basis: NDArray[np.float64]) -> Vec | None:
    if value is None:
        return None
    turned = Vec(*(basis @ value).tolist())
    return turned * (math.hypot(*value) / turned.length) if turned.length > 0 else Vec()


def _piece(name: str, mesh: Mesh, basis: NDArray[np.float64]) -> Piece:
    low, high = np.array(mesh.bounds)
    middle = (low + high) / 2
    radius = float(((high - low) * np.linalg.norm(basis, axis=0)).max() / 2)
    return Piece(name, mesh, Vec(*middle.tolist()), Vec(*(basis @ middle).tolist()), max(radius, 0.01))


def _bottom(piece: Piece, basis: NDArray[np.float64]) -> float:
    return float((piece.mesh.positions @ basis[1]).min(initial=piece.centre.y))


def _slots(case: Model, needed: int, tilt: Vec | None) -> dict[str, Pose]:
    """The case's placeholders. If they are too few, more float above it, so that every part has a place."""

    def slot(name: str, at: Vec) -> Pose:
        turn, scale = _own_transform(case.rig, name)
        yaw, whole_tilt = yaw_and_tilt(matrix_of_tilt(tilt) @ turn)
        return Pose(at, yaw, scale, whole_tilt)

    slots = {node.name: slot(node.name, Vec(*node.origin)) for node in case.placeholders}
    height = 0.7 if slots else 0.35
    for index in range(needed - len(slots)):
        row, column = divmod(index, 4)
        at = Vec(0.37 * (column - 1.5), height + 0.2 * row, 0.18 - 0.37 * row)
        slots[f"extra_{index + 1}"] = slot("", at)
    return slots


def _own_transform(rig: Rig, name: str) -> tuple[Array, float]:
    """A node's turn about the model's axes, and its scale. Above it are an exporter's axes and units."""
    if (node := rig.numbers.get(name)) is None:
        return np.eye(3), 1.0
    row, parent = rig.rest[node].copy(), rig.parents[node]
    scale, row[SCALE] = float(np.abs(row[SCALE]).max()), 1
    left, _, right = np.linalg.svd(rig.at_rest[parent, :3, :3] if parent >= 0 else np.eye(3))
    axes = left @ right
    return axes @ matrices_of(row[None])[0, :3, :3] @ axes.T, clamp(round(scale, 4), *_SLOT_SCALES)
