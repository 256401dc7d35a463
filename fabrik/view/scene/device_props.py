"""A device's moving nodes as props: its controls, its parts, and what glows and spins."""

import math
from collections.abc import Iterator

import numpy as np
from attrs import evolve, frozen

from fabrik.content.assets import Assets
from fabrik.content.caches import content_cache
from fabrik.content.models.mesh import Mesh
from fabrik.game.controls.mount import Extent, Mount, nearest_axis
from fabrik.game.device.flow import was_killed
from fabrik.game.device.layout import DeviceLayout
from fabrik.game.device.work import DeviceWork
from fabrik.game.device_state import EMPTY, OWN
from fabrik.game.geometry import Vec
from fabrik.game.repair.tilts import matrix_of_tilt
from fabrik.game.sight import Sight
from fabrik.view import palette
from fabrik.view.camera import Matrix
from fabrik.view.scene.prop import Prop

_LIT = (1.0, 0.85, 0.45)
_SOOT = (0.25, 0.2, 0.18)


def affine(basis: Matrix, offset: Vec) -> Matrix:
    matrix = np.eye(4)
    matrix[:3, :3], matrix[:3, 3] = basis, offset.xyz
    return matrix


def turning(pivot: Vec, turn: Vec) -> Matrix:
    """About an axis that is as long as the angle."""
    basis = matrix_of_tilt(turn)
    return affine(basis, pivot - Vec(*(basis @ pivot.xyz).tolist()))


def matrix_of_mount(mount: Mount, value: float) -> Matrix:
    matrix = turning(mount.pivot, mount.axis * (mount.angle * value))
    matrix[:3, 3] += mount.shift(value).xyz
    return matrix


def spun(work: DeviceWork, node: str, angle: float) -> Matrix:
    """In the model's space. With no `axis`, a node spins about the one along which it is thinnest."""
    if node not in work.device.spins:
        return np.eye(4)
    rate, terms = _spin_of(work.layout, node)
    return np.asarray(terms @ (1.0, math.cos(rate * angle), math.sin(rate * angle)))


@content_cache(64)
def _spin_of(layout: DeviceLayout, node: str) -> tuple[float, Matrix]:
    """The length of its axis, and the parts of its matrix that go with one, the cosine and the sine."""
    spin, extent = layout.device.spins[node], layout.movers[node].extent
    axis = spin.axis or nearest_axis(Vec(*(float(each == min(extent.size.xyz)) for each in extent.size.xyz)))
    pivot = layout.points[spin.pivot][0] if spin.pivot else extent.centre
    quarter = turning(pivot, axis * (math.pi / 2 / (axis.length or 1)))
    still = (np.eye(4) + quarter @ quarter) / 2
    return axis.length, np.stack([still, np.eye(4) - still, quarter - still], axis=2)


def mover_matrices(work: DeviceWork, pieces: dict[str, Matrix]) -> dict[str, Matrix]:
    """Each mover's 4×4, from the model's space to the world. `pieces` has that of each piece."""
    layout, state, matrices = work.layout, work.state, dict[str, Matrix]()
    for name, mover in layout.movers.items():
        matrix = matrices[mover.parent] if mover.parent else pieces[mover.piece]
        for control in (each for each in reversed(mover.controls) if state.controls[each].value):
            matrix = matrix @ matrix_of_mount(layout.mounts[control], state.controls[control].value)
        for control, way in mover.pulls:
            matrix = matrix @ affine(np.eye(3), way * state.controls[control].value)
        if name in state.spins:
            matrix = matrix @ spun(work, name, state.spins[name][0])
        matrices[name] = matrix
    return matrices


@frozen
class Item:
    """A part or a spare, as it would be in a socket."""

    meshes: tuple[Mesh, ...]
    matrix: Matrix  # from their space to the model's
    extent: Extent  # in the model's space
    dye: palette.Colour = (1.0, 1.0, 1.0)


def item_of(work: DeviceWork, assets: Assets, part: str, item: str, *, blown: bool, out: bool) -> Item:
    """A spare is sized to its socket. The damage of the device's own part shows once it is `out`."""
    layout, its = work.layout, work.device.parts[part]
    mover = layout.movers[its.node]
    if item == OWN:
        is_damaged = out and its.damage and was_killed(work.device, work.setup, part)
        damage = [layout.movers[its.damage].mesh] if is_damaged else []
        carried = [layout.movers[layout.node_of(each)].mesh for each in its.carries]
        return Item((mover.mesh, *damage, *carried), np.eye(4), mover.extent)
    name, dye = work.device.spares[item].model, _SOOT if blown else (1.0, 1.0, 1.0)
    if not (model := assets.model(name) if name else None):
        return Item((mover.mesh,), np.eye(4), mover.extent, dye)
    own = Extent.of(model.mesh)
    scale = max(mover.extent.size.xyz) / max(*own.size.xyz, 1e-4)
    scale = 1.0 if 0.8 < scale < 1.25 else scale
    return Item(
        (model.mesh,), affine(np.eye(3) * scale, mover.extent.centre - own.centre * scale), mover.extent, dye
    )


def _shows_damage(work: DeviceWork, part: str) -> bool:
    """In its socket, only if it has been named. Damage that appeared under the probe would seem its doing."""
    state = work.state
    is_known = state.sockets[part] == OWN and part in state.named
    return is_known and was_killed(work.device, work.setup, part)


def device_props(
    work: DeviceWork, assets: Assets, sight: Sight, matrices: dict[str, Matrix], like: Prop
) -> Iterator[tuple[str, Prop]]:
    """`like` is a piece of the object. What is under a cover that is shut, or on the mat, is left out."""
    device, layout, state = work.device, work.layout, work.state
    close_up = sight.close_up if sight.close_up and sight.close_up.mission == work.mission else None
    aimed = close_up.aimed.id if close_up and close_up.aimed else None
    lit = layout.node_of(aimed.name) if aimed and aimed.kind in ("control", "part") else ""
    glows = {it.name: it for it in sight.effects if (it.mission, it.kind) == (work.mission, "glow")}
    parts = {part.node: name for name, part in device.parts.items() if name in device.removable}
    gone = {
        part.damage for name, part in device.parts.items() if part.damage and not _shows_damage(work, name)
    }
    for name, covers in device.covers.items():
        if layout.node_of(name) and any(not state.controls[each].value for each in covers):
            gone.add(layout.node_of(name))
    gone |= {device.controls[name].node for name, its in state.controls.items() if its.aside}
    gone |= {layout.node_of(name) for name, part in device.carriers.items() if state.sockets[part] != OWN}
    bare = gone | {node for node, name in parts.items() if state.sockets[name] == EMPTY}
    for name, mover in layout.movers.items():
        if name in gone or (mover.parent in bare and not mover.controls):
            continue
        prop = evolve(like, mesh=mover.mesh, matrix=matrices[name][:3], outlined=like.outlined or name == lit)
        if glow := glows.get(name):
            prop = evolve(prop, tint=palette.BROKEN if glow.failing else _LIT, glow=2.2 * glow.strength**2)
        dirt = [
            state.controls[each].value for each in mover.controls if device.controls[each].gesture == "rub"
        ]
        prop = evolve(prop, opacity=1 - dirt[0] ** 1.5) if dirt else prop
        item = state.sockets[parts[name]] if name in parts else OWN
        if item == EMPTY:
            prop = evolve(prop, tint=palette.USABLE, glow=2.0, opacity=0.25)
        elif item != OWN:
            spare = item_of(work, assets, parts[name], item, blown=parts[name] in state.blown, out=False)
            matrix = (matrices[name] @ spare.matrix)[:3]
            prop = evolve(prop, mesh=spare.meshes[0], matrix=matrix, spare=True, dye=spare.dye)
        if prop.opacity > 0 and len(prop.mesh.triangles):
            yield f"{work.mission}/device/{name}/{item}", prop
