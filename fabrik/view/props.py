"""The things that move, each as a mesh and a matrix: repair objects, parts, cases and signs."""

import math
from collections.abc import Iterator
from functools import cache

import numpy as np
from attrs import evolve, frozen

from fabrik.content.mesh import Mesh
from fabrik.content.townmap import UNTINTED
from fabrik.game import standins
from fabrik.game.bench import Bench, Piece, Pose, case_tilt
from fabrik.game.geometry import Vec
from fabrik.game.input import TICK
from fabrik.game.manager import GameManager
from fabrik.game.sight import Sign
from fabrik.game.stage import Stage
from fabrik.game.tilts import matrix_of_tilt
from fabrik.game.world import Seat
from fabrik.view import palette
from fabrik.view.camera import Matrix
from fabrik.view.heft import flash_of, hefted
from fabrik.view.palette import Colour

_NEAR = 20.0  # metres, beyond which an object that is whole is drawn as scenery


@frozen(eq=False)
class Prop:
    mesh: Mesh
    matrix: Matrix  # 3×4
    tint: Colour = palette.USABLE
    glow: float = 0.0
    unlit: bool = False
    opacity: float = 1.0
    scan_height: float | None = None
    outlined: bool = False  # in its tint
    mirrored: bool = False
    thing: str = ""  # the placement that it is a piece of, and moves with
    spare: bool = False  # it is fitted to that, and is not of its model
    skinning: Matrix | None = None  # a 3×4 matrix for each joint of its mesh
    dye: Colour = UNTINTED  # the tint of its placement


@frozen(eq=False)
class Shadow:
    """Of something that moves. It falls on the plane of the ground under it."""

    prop: Prop
    ground: tuple[float, float, float, float]  # a normal and an offset


def stages_of(game: GameManager) -> list[Stage]:
    """One for each object that is mended. Of missions that share an object, it is the last to begin."""
    repairs, benches = game.world.repairs, game.content.benches
    latest = {benches[name].placement: name for name in sorted(repairs, key=lambda name: repairs[name].began)}
    return [game.machines[name].stage for name in latest.values()]


def is_in_pieces(stage: Stage) -> bool:
    bench, repair, sight = stage.bench, stage.repair, stage.game.sight
    vehicle = stage.world.vehicles.get(bench.key)
    at = vehicle.at if vehicle else bench.origin
    near = (at - sight.eye).length < max(_NEAR, sight.reach) + 2 * max(bench.radius, bench.height)
    return near or bench.stand_in or bool(repair.spread or repair.turn or repair.case.size)


def props_of(game: GameManager, stages: list[Stage]) -> dict[str, Prop]:
    props: dict[str, Prop] = {}
    for stage in stages:
        props.update(_pieces(stage))
        props.update(_case(stage))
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


def _tipped(angle: float) -> Matrix:
    sin, cos = math.sin(angle), math.cos(angle)
    return np.array([[1, 0, 0], [0, cos, -sin], [0, sin, cos]])


def _pieces(stage: Stage) -> Iterator[tuple[str, Prop]]:
    bench, repair, sight = stage.bench, stage.repair, stage.game.sight
    basis, mirrored = bench.placement.basis, math.prod(bench.placement.scale) < 0
    aimed = sight.all_aimed
    whole_is_aimed = any(
        sight.targets[each].spot in (bench.whole(repair), stage.moving(bench.key)) for each in aimed
    )

    def placed(piece: Piece, pose: Pose, attached: bool = True) -> Prop:
        matrix, thing = _matrix(pose, basis, piece.middle), bench.key if attached else ""
        spare = piece not in bench.pieces
        dye = UNTINTED if spare else bench.placement.tint
        prop = Prop(
            piece.mesh, matrix, outlined=whole_is_aimed, mirrored=mirrored, thing=thing, spare=spare, dye=dye
        )
        if sight.scan and (sight.scan.mission, sight.scan.piece) == (stage.mission, piece.name):
            (_, low, _), (_, high, _) = piece.mesh.bounds
            height = pose.position.y + (0.5 - sight.scan.share) * (high - low) * float(basis[1, 1]) * 1.2
            return evolve(prop, tint=palette.SCANNER, glow=0.7, scan_height=height)
        return prop

    for piece in bench.pieces:
        if piece.name not in bench.parts or not bench.parts[piece.name].broken:
            yield stage.id_of(f"/{piece.name}"), placed(piece, bench.piece_pose(repair, piece))
    kinds = {label.id: label.kind for label in sight.labels}
    for name, kind in bench.parts.items():
        pose, shown, part = bench.part_pose(repair, name), stage.id_of(name), repair.parts[name]
        if pose.size > 0:
            in_socket = part.seat is not None and part.seat.kind == "socket"
            prop = placed(kind.piece, hefted(pose, part), in_socket)
            if flash := flash_of(part):
                wrong = kind.broken if in_socket else repair.refused == name
                tint = palette.BROKEN if wrong else palette.REPAIRED
                yield shown, evolve(prop, tint=tint, glow=0.9 * flash, outlined=True)
            else:
                yield shown, _marked(prop, kinds.get(shown), shown in (*aimed, *sight.all_held), sight.tick)
        if (socket := stage.id_of(Seat("socket", name))) in kinds:
            ghost = placed(kind.piece, bench.piece_pose(repair, kind.piece))
            opacity = 0.5 if socket in sight.all_landings else 0.25
            yield socket, evolve(ghost, tint=palette.USABLE, glow=2.0, opacity=opacity, outlined=False)


def _marked(prop: Prop, kind: str | None, aimed: bool, tick: int) -> Prop:
    if aimed:
        return evolve(prop, tint=palette.USABLE, glow=0.1, outlined=True)
    if kind == "broken":
        throb = 0.06 + 0.06 * math.sin(tick * TICK * 4)
        return evolve(prop, tint=palette.BROKEN, glow=throb, scan_height=None, outlined=True)
    return evolve(prop, tint=palette.REPAIRED, glow=0.2) if kind == "fitted" else prop


def _case(stage: Stage) -> Iterator[tuple[str, Prop]]:
    bench: Bench = stage.bench
    case, sight = stage.repair.case, stage.game.sight
    if case.size <= 0:
        return
    pose, tilt = bench.case_pose(stage.repair), case_tilt(case)
    aimed = any(sight.targets[each].spot == bench.case_spot(stage.repair) for each in sight.all_aimed)
    yield stage.id_of("//base"), Prop(bench.case_base, _matrix(pose, _tipped(tilt), Vec()), outlined=aimed)
    hinge = evolve(pose, position=pose.carrying(bench.hinge.tipped(tilt)))
    swing = _tipped(tilt - math.radians(case.lid))
    yield stage.id_of("//lid"), Prop(bench.case_lid, _matrix(hinge, swing, bench.hinge), outlined=aimed)


@cache
def _plain_sign() -> Mesh:
    return standins.cube("sign", 0.3).mesh


def _sign(game: GameManager, sign: Sign) -> Prop:
    """It faces the player, bobs, sways, and swells when aimed at."""
    model, sight = game.content.assets.model(sign.model), game.sight
    seconds = sight.tick * TICK
    offset = sight.eye - sign.position
    aimed = sign.target in sight.all_aimed
    size = (1.25 if aimed else 1.0) * max(1.0, offset.length / 7)
    position = sign.position.raised(0.05 * math.sin(2.4 * seconds))
    pose = Pose(position, offset.yaw + 0.3 * math.sin(1.5 * seconds), size)
    return Prop(
        model.mesh if model else _plain_sign(),
        _matrix(pose, np.eye(3), Vec()),
        unlit=True,
        outlined=aimed,
    )
