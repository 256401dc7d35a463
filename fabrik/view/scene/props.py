"""The things that move, each as a mesh and a matrix: repair objects, parts, cases and signs."""

import math
from collections.abc import Iterator

import numpy as np
from attrs import evolve

from fabrik.content.map.reader import UNTINTED
from fabrik.game.geometry import Vec
from fabrik.game.input import TICK
from fabrik.game.level import fallback_models
from fabrik.game.level.places import Places
from fabrik.game.manager import GameManager
from fabrik.game.repair.bench import Bench, Piece, Pose
from fabrik.game.repair.tilts import matrix_of_tilt
from fabrik.game.repair.work import RepairWork
from fabrik.game.sight import Sign
from fabrik.game.world import Seat
from fabrik.view import palette
from fabrik.view.camera import Matrix
from fabrik.view.scene.case_tools import lid_with_tools
from fabrik.view.scene.device_scene import add_device
from fabrik.view.scene.part_feedback import flash_of, pose_with_feedback
from fabrik.view.scene.prop import Prop
from fabrik.view.scene.shelves import shelved_props

_NEAR = 20.0  # metres, beyond which an object that is whole is drawn as scenery
_BESIDE = 4.0  # metres for each unit of size, within which a lesser sign looks no larger
_PLAIN_SIGN = fallback_models.cube("sign", 0.3).mesh


def works_of(game: GameManager) -> list[RepairWork]:
    """One for each object that is mended. Of missions that share an object, it is the last to begin."""
    repairs, benches = game.world.repairs, game.content.benches
    latest = {benches[name].placement: name for name in sorted(repairs, key=lambda name: repairs[name].began)}
    dealt = (name for name, queue in game.world.queues.items() if queue.on_the_table)
    away = game.content.queues.keys() - set(dealt)
    return [game.works[name] for name in latest.values() if name not in away]


def is_in_pieces(game: GameManager, work: RepairWork) -> bool:
    bench, repair, sight = work.bench, work.repair, game.sight
    vehicle = game.world.vehicles.get(bench.key)
    at = vehicle.at if vehicle else bench.origin
    near = (at - sight.camera.eye).length < max(_NEAR, sight.aim.reach) + 2 * max(bench.radius, bench.height)
    is_lit = any((each.mission, each.kind) == (work.mission, "glow") for each in sight.effects)
    return near or is_lit or bench.stand_in or bool(repair.spread or repair.turn or repair.case.size)


def props_of(game: GameManager, works: list[RepairWork]) -> dict[str, Prop]:
    props: dict[str, Prop] = {}
    for work in works:
        props.update(_pieces(game, work))
        if work.bench.layout:
            add_device(game, work, props)
        if not (game.sight.close_up and game.sight.close_up.share > 0.5):
            props.update(_case(game, work))
    props.update(shelved_props(game))
    for index, sign in enumerate(game.sight.signs):
        props[f"sign/{index}/{sign.model}/{sign.target}"] = _sign(game, sign)
    return props


def _matrix(pose: Pose, basis: Matrix, pivot: Vec) -> Matrix:
    """Puts a mesh's `pivot` at the pose's position, after `basis` and the pose's own turn and size."""
    sin, cos, at = math.sin(pose.yaw) * pose.size, math.cos(pose.yaw) * pose.size, pose.position
    (a, b, c), (d, e, f), (g, h, i) = (matrix_of_tilt(pose.tilt) @ basis if pose.tilt else basis).tolist()
    turned = (
        (cos * a + sin * g, cos * b + sin * h, cos * c + sin * i, at.x),
        (pose.size * d, pose.size * e, pose.size * f, at.y),
        (cos * g - sin * a, cos * h - sin * b, cos * i - sin * c, at.z),
    )
    return np.array([(x, y, z, to - x * pivot.x - y * pivot.y - z * pivot.z) for x, y, z, to in turned])


def _pieces(game: GameManager, work: RepairWork) -> Iterator[tuple[str, Prop]]:
    bench, repair, sight = work.bench, work.repair, game.sight
    basis, mirrored = bench.placement.basis, math.prod(bench.placement.scale) < 0
    aimed = sight.aim.all_aimed
    whole_is_aimed = any(
        sight.aim.targets[each].spot
        in (work.whole(), Places(game.content.town, game.world, work).moving(bench.key))
        for each in aimed
    )

    def placed(piece: Piece, pose: Pose, attached: bool = True) -> Prop:
        matrix, thing = _matrix(pose, basis, piece.middle), bench.key if attached else ""
        spare = piece not in bench.pieces
        dye = UNTINTED if spare else bench.placement.tint
        prop = Prop(
            piece.mesh, matrix, outlined=whole_is_aimed, mirrored=mirrored, thing=thing, spare=spare, dye=dye
        )
        if sight.scan and (sight.scan.mission, sight.scan.piece) == (work.mission, piece.name):
            (_, low, _), (_, high, _) = piece.mesh.bounds
            height = pose.position.y + (0.5 - sight.scan.share) * (high - low) * float(basis[1, 1]) * 1.2
            return evolve(prop, tint=palette.SCANNER, glow=0.7, scan_height=height)
        return prop

    kinds = {label.id: label.kind for label in sight.labels}
    for piece in bench.pieces:
        if piece.name not in bench.parts or not bench.parts[piece.name].broken:
            shown = work.id_of(f"/{piece.name}")
            yield shown, _marked(placed(piece, work.piece_pose(piece)), kinds.get(shown), False, sight.tick)
    for name, kind in bench.parts.items():
        pose, shown, part = work.part_pose(name), work.id_of(name), repair.parts[name]
        if pose.size > 0:
            in_socket = part.seat is not None and part.seat.kind == "socket"
            prop = placed(kind.piece, pose_with_feedback(pose, part), in_socket)
            if flash := flash_of(part):
                wrong = kind.broken if in_socket else repair.refused == name
                tint = palette.BROKEN if wrong else palette.REPAIRED
                yield shown, evolve(prop, tint=tint, glow=0.9 * flash, outlined=True)
            else:
                chosen = shown in (*aimed, *sight.aim.all_held)
                yield shown, _marked(prop, kinds.get(shown), chosen, sight.tick)
        if (socket := work.id_of(Seat("socket", name))) in kinds:
            ghost = placed(kind.piece, work.piece_pose(kind.piece))
            opacity = 0.5 if socket in sight.aim.all_landings else 0.25
            yield socket, evolve(ghost, tint=palette.USABLE, glow=2.0, opacity=opacity, outlined=False)


def _marked(prop: Prop, kind: str | None, aimed: bool, tick: int) -> Prop:
    if aimed:
        return evolve(prop, tint=palette.USABLE, glow=0.1, outlined=True)
    if kind in ("broken", "suspect"):
        throb = 0.06 + 0.06 * math.sin(tick * TICK * 4)
        return evolve(prop, tint=palette.BROKEN, glow=throb, scan_height=None, outlined=True)
    return evolve(prop, tint=palette.REPAIRED, glow=0.2) if kind == "fitted" else prop


def _case(game: GameManager, work: RepairWork) -> Iterator[tuple[str, Prop]]:
    bench: Bench = work.bench
    case, sight = work.repair.case, game.sight
    if case.size <= 0:
        return
    pose, tilt = work.case_pose(), work.case_tilt
    aimed = any(sight.aim.targets[each].spot == work.case_spot() for each in sight.aim.all_aimed)
    hinge = evolve(pose, position=pose.carrying(bench.hinge.tipped(tilt)))
    base, lid = (matrix_of_tilt(Vec(angle, 0.0, 0.0)) for angle in (tilt, tilt - math.radians(case.lid)))
    yield work.id_of("//base"), Prop(bench.case_base, _matrix(pose, base, Vec()), outlined=aimed)
    mesh = lid_with_tools(bench.case, game.content.assets)
    yield work.id_of("//lid"), Prop(mesh, _matrix(hinge, lid, bench.hinge), outlined=aimed)


def _sign(game: GameManager, sign: Sign) -> Prop:
    """It faces the player, bobs, sways, and swells when aimed at."""
    model, sight = game.content.assets.model(sign.model), game.sight
    seconds = sight.tick * TICK
    offset = sight.eye - sign.position
    aimed = sign.target in sight.aim.all_aimed
    least = min(sign.size, offset.length / _BESIDE) if sign.aside else sign.size
    size = (1.25 if aimed else 1.0) * max(least, offset.length / (16 if sign.aside else 7))
    position = sign.position.raised(0.05 * math.sin(2.4 * seconds))
    pose = Pose(position, offset.yaw + 0.3 * math.sin(1.5 * seconds), size)
    mesh = model.mesh if model else _PLAIN_SIGN
    return Prop(mesh, _matrix(pose, np.eye(3), Vec()), unlit=True, outlined=aimed)
