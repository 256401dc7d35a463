"""All the props of one device: its own nodes and cables, and what the close-up brings with it."""

from collections.abc import Iterator

import numpy as np
from attrs import evolve

from fabrik.game.close_up.stage import Lens
from fabrik.game.device.work import DeviceWork
from fabrik.game.device_state import Jolt
from fabrik.game.geometry import Vec
from fabrik.game.manager import GameManager
from fabrik.game.repair.work import RepairWork
from fabrik.view import palette
from fabrik.view.camera import Matrix
from fabrik.view.scene.arms import arms_of
from fabrik.view.scene.cables import plug_cables
from fabrik.view.scene.close_up_props import CloseUpProps
from fabrik.view.scene.device_props import affine, device_props, mover_matrices, spun
from fabrik.view.scene.jolts import flashed, jolt_matrix
from fabrik.view.scene.prop import Prop
from fabrik.view.scene.reuse import reused
from fabrik.view.scene.working_tools import WorkingTools

_SMALL = 0.6  # metres, under which a device lies on a mat


def add_device(game: GameManager, work: RepairWork, props: dict[str, Prop]) -> None:
    """`props` has its pieces already."""
    device, sight, assets = game.devices[work.mission], game.sight, game.content.assets
    close_up = game.world.close_up if sight.close_up and sight.close_up.mission == work.mission else None
    pieces = {piece.name: props.pop(work.id_of(f"/{piece.name}")) for piece in work.bench.pieces}
    aimed = sight.close_up.aimed.id if close_up and sight.close_up and sight.close_up.aimed else None
    state, jolts = device.state, tuple(close_up.jolts if close_up else ())
    inputs = (
        [(each.matrix.tobytes(), each.outlined) for each in pieces.values()],
        [(each.value, each.aside) for each in state.controls.values()],
        list(state.named),
        [(name, angle) for name, (angle, _) in state.spins.items()],
        [each for each in sight.effects if (each.mission, each.kind) == (work.mission, "glow")],
        (work.mission, device.setup, aimed, jolts and (jolts, sight.camera.eye)),
    )
    matrices, own = reused(device.layout, "own", inputs, lambda: _own(game, device, pieces, jolts))
    props |= own
    for effect in (each for each in sight.effects if (each.mission, each.kind) == (work.mission, "spin")):
        props.update(_spinning(device, effect.name, effect.strength, matrices[effect.name], own))
    for name, piece in pieces.items():
        if len(piece.mesh.triangles):
            props[work.id_of(f"/{name}")] = next((flashed(piece, it) for it in jolts if not it.name), piece)
    if close_up and sight.close_up:
        view = sight.camera
        lens = Lens(view.eye, view.yaw, view.pitch)
        scene = CloseUpProps(device, work.bench, close_up, lens, assets, matrices, aimed)
        tools = WorkingTools(scene)
        props.update([*scene.props(tools.out), *tools.props(), *_mat_under(game, work, sight.close_up.share)])
        props.update(arms_of(game, device, close_up, lens, matrices))


def _own(
    game: GameManager, device: DeviceWork, pieces: dict[str, Prop], jolts: tuple[Jolt, ...]
) -> tuple[dict[str, Matrix], dict[str, Prop]]:
    """The matrices of its movers, and the props of those and of its cables."""
    sight, assets = game.sight, game.content.assets
    matrices = mover_matrices(device, {name: _square(piece.matrix) for name, piece in pieces.items()})
    like = evolve(next(iter(pieces.values())), tint=palette.USABLE, glow=0.0, scan_height=None)
    _shake(device, jolts, matrices, sight.camera.eye)
    own = dict(device_props(device, assets, sight, matrices, like))
    for jolt in jolts:
        is_known = jolt.name in device.layout.station_of
        start = f"{device.mission}/device/{device.layout.node_of(jolt.name)}/" if is_known else ""
        own |= {key: flashed(prop, jolt) for key, prop in own.items() if key.startswith(start)}
    return matrices, own | dict(plug_cables(device, assets, matrices, like))


def _spinning(
    device: DeviceWork, node: str, angle: float, matrix: Matrix, own: dict[str, Prop]
) -> Iterator[tuple[str, Prop]]:
    """Only these props of a mended device change from one tick to the next."""
    left_at = device.state.spins.get(node, [0.0])[0]
    turn = matrix @ spun(device, node, angle - left_at) @ np.linalg.inv(matrix)
    starts = tuple(f"{device.mission}/device/{name}/" for name in _with_those_on_it(device, node))
    for key, prop in own.items():
        if key.startswith(starts):
            yield key, evolve(prop, matrix=(turn @ _square(prop.matrix))[:3])


def _with_those_on_it(device: DeviceWork, node: str) -> list[str]:
    moved = [node]
    for name, mover in device.layout.movers.items():
        moved += [name] * (mover.parent in moved)
    return moved


def _square(matrix: Matrix) -> Matrix:
    return np.concatenate([matrix, [(0, 0, 0, 1)]])


def _shake(device: DeviceWork, jolts: tuple[Jolt, ...], matrices: dict[str, Matrix], eye: Vec) -> None:
    """What a node carries goes with it."""
    layout = device.layout
    for jolt in (each for each in jolts if each.name in layout.station_of):
        moved = _with_those_on_it(device, layout.node_of(jolt.name))
        size = layout.movers[moved[0]].extent.size.length * layout.scale
        shaken = jolt_matrix(jolt, device.centre_of(jolt.name), size, eye)
        matrices.update({name: shaken @ matrices[name] for name in moved})


def _mat_under(game: GameManager, work: RepairWork, share: float) -> Iterator[tuple[str, Prop]]:
    """It unrolls as the camera comes in."""
    bench = work.bench
    size = max(2 * bench.radius, bench.height)
    if size < _SMALL and not work.repair.spread and (mat := game.content.assets.model("mat")):
        across, ahead = (
            each.turned(bench.yaw) * (size * 1.7) for each in (Vec(1.3 * share, 0, 0), Vec(0, 0, 1))
        )
        bottom = min(piece.mesh.bounds[0][1] for piece in bench.pieces) * bench.placement.scale[1]
        at = bench.origin.raised(min(bottom, 0.0) + 0.003)
        yield (
            "close_up/under",
            Prop(mat.mesh, affine(np.array([across.xyz, (0, 0.3, 0), ahead.xyz]).T, at)[:3]),
        )
