"""Leads and hoses, strung from short straight pieces."""

from collections.abc import Iterator

import numpy as np
from attrs import evolve

from fabrik.content.assets import Assets
from fabrik.game.device.work import DeviceWork
from fabrik.view.camera import Matrix
from fabrik.view.scene.device_props import matrix_of_mount
from fabrik.view.scene.prop import Prop

RED, BLUE = (0.75, 0.05, 0.05), (0.06, 0.25, 0.75)


def curve(controls: Matrix, pieces: int) -> Matrix:
    """The ends of the pieces, along a Bézier curve with four control points."""
    share = np.linspace(0, 1, pieces + 1)[:, None]
    weights = np.hstack(
        [(1 - share) ** 3, 3 * share * (1 - share) ** 2, 3 * share**2 * (1 - share), share**3]
    )
    return np.asarray(weights @ controls)


def strung(key: str, points: Matrix, radii: Matrix, like: Prop) -> Iterator[tuple[str, Prop]]:
    """`like` has the mesh of a unit cylinder along Z. The pieces overlap, so that bends are closed."""
    ways = np.diff(points, axis=0) + 1e-7
    along = ways / np.linalg.norm(ways, axis=1, keepdims=True)
    across = along @ _TURNED
    across /= np.linalg.norm(across, axis=1, keepdims=True)
    over = along[:, [1, 2, 0]] * across[:, [2, 0, 1]] - along[:, [2, 0, 1]] * across[:, [1, 2, 0]]
    radii = radii[:, None]
    matrices = np.stack([across * radii, over * radii, ways + along * radii * 0.5, points[:-1]], axis=2)
    for index, matrix in enumerate(matrices):
        yield f"{key}/{index}", Prop(like.mesh, matrix, dye=like.dye, thing=like.thing, spare=True)


_TURNED = np.cross(np.eye(3), (0.36, 0.48, 0.8))  # a row times this is its cross product with an odd axis


def plug_cables(
    work: DeviceWork, assets: Assets, matrices: dict[str, Matrix], like: Prop
) -> Iterator[tuple[str, Prop]]:
    """Each follows its plug, and is left out while a cover hides that."""
    layout, controls = work.layout, work.state.controls
    for name, control in work.device.controls.items():
        is_hidden = any(not controls[cover].value for cover in work.device.covers.get(name, ()))
        if control.lead in layout.points and not is_hidden and (lead := assets.model("lead")):
            extent, moved = layout.movers[control.node].extent, matrices[control.node]
            at_rest = moved @ np.linalg.inv(matrix_of_mount(layout.mounts[name], controls[name].value))
            start = (at_rest @ (*layout.points[control.lead][0].xyz, 1))[:3]
            end = (moved @ (*extent.centre.xyz, 1))[:3]
            outward = at_rest[:3, :3] @ layout.viewpoints[layout.station_of[name]].outward.xyz / layout.scale
            sag = (outward - (0, 0.8, 0)) * (0.3 * np.linalg.norm(end - start))
            points = curve(np.array([start, start + sag, end + sag, end]), 7)
            radii = np.full(7, sorted(extent.size.xyz)[1] * layout.scale * 0.11)
            its = evolve(like, mesh=lead.mesh, dye=RED)
            yield from strung(f"{work.mission}/cable/{name}", points, radii, its)
