"""The player's own arms in the close-up, on a control that names an interaction for their body."""

import math
from collections.abc import Iterator

import numpy as np
from attrs import evolve

from fabrik.content.caches import content_cache
from fabrik.content.interactions import Limb
from fabrik.content.models.mesh import Mesh
from fabrik.content.models.model import Model
from fabrik.game.actors.attachment_points import fixing_of
from fabrik.game.actors.npc_walking import PLAYER_MODEL
from fabrik.game.bodies import Body, draw
from fabrik.game.bodies.body import FADE, Motion
from fabrik.game.bodies.drawn import Drawn
from fabrik.game.bodies.root_motion import travel_in
from fabrik.game.close_up.stage import Lens
from fabrik.game.device.work import DeviceWork
from fabrik.game.device_state import CloseUp
from fabrik.game.geometry import Vec, ease_out
from fabrik.game.level.vehicle_shape import matrix_of
from fabrik.game.manager import GameManager
from fabrik.game.repair.tilts import matrix_of_tilt
from fabrik.view.camera import Matrix
from fabrik.view.scene.device_props import affine
from fabrik.view.scene.prop import Prop

_RISE = 0.2  # metres by which they come up into view
_UNDER, _APART = -1.7, 0.35  # on the stage: where a shoulder is, and how far outside its elbow,
_NEARER = 0.8  # and its share of the elbow's distance


def arms_of(
    game: GameManager, work: DeviceWork, close_up: CloseUp, lens: Lens, movers: dict[str, Matrix]
) -> Iterator[tuple[str, Prop]]:
    """The clip of the interaction's first step goes with the control, from its first stop to its last."""
    control, bench = work.device.controls.get(close_up.tooled), game.works[work.mission].bench
    if not (control and close_up.tool_out and (person := game.content.assets.model(PLAYER_MODEL))):
        return
    if not (interaction := game.content.performances.get((game.scene.kind(bench.key) or "", control.body))):
        return
    model, step = game.content.town.model_of(bench.placement), interaction.steps[0]

    def point(_: str, name: str) -> Matrix | None:
        if name not in model.rig.numbers:
            return None
        carriers = (movers[each] for each in fixing_of(model, name).names if each in movers)
        rest = model.rig.at_rest[model.rig.numbers[name]]
        return np.asarray(next(carriers, matrix_of(bench.placement)) @ rest)

    length = travel_in(game.scene.rig(interaction.body), step.clip).seconds
    motion = Motion(
        step.name, bench.key, control.body, work.state.controls[control.name].value * length, FADE
    )
    drawn = draw(Body(motions=[motion]), game.scene, person.name, point)
    limbs = [each for each in step.ik if all(bone in drawn.rig.numbers for bone in each.bones)]
    for limb in limbs:
        _from_under_the_view(drawn, limb, lens)
    matrix, mesh = drawn.root[:3].copy(), limbs_of(person, tuple(limb.bones[0] for limb in limbs))
    matrix[1, 3] -= _RISE * (1 - ease_out(close_up.tool_out))
    if len(mesh.triangles):
        yield "arms", Prop(mesh, matrix, opacity=close_up.tool_out, skinning=drawn.rig.skinning(drawn.placed))


def _from_under_the_view(drawn: Drawn, limb: Limb, lens: Lens) -> None:
    """The camera is further off than a head would be, so the upper arm is stretched to leave the picture."""
    upper, (shoulder, elbow) = (
        drawn.rig.numbers[limb.bones[0]],
        (drawn.bone(it)[:3, 3] for it in limb.bones[:2]),
    )
    seen, depth = lens.project(Vec(*elbow.tolist())), lens.depth_of(Vec(*elbow.tolist()))
    under = complex(seen.real - math.copysign(_APART, limb.pole[0]), min(seen.imag - _APART, _UNDER))
    was, wished = Vec(*(shoulder - elbow).tolist()), lens.at(under, depth * _NEARER) - Vec(*elbow.tolist())
    if not (axis := was.cross(wished)).length:
        return
    along = np.array(was.xyz) / was.length
    stretch = np.eye(3) + np.outer(along, along) * (wished.length / was.length - 1)
    basis = matrix_of_tilt(axis * (math.atan2(axis.length, was.dot(wished)) / axis.length)) @ stretch
    in_world = affine(basis, Vec(*(elbow - basis @ elbow).tolist()))
    drawn.placed[upper] = np.linalg.inv(drawn.root) @ in_world @ drawn.root @ drawn.placed[upper]


@content_cache(4)
def limbs_of(model: Model, tops: tuple[str, ...]) -> Mesh:
    """Only what hangs from these bones, with nothing left of the trunk's hold on it."""
    mesh, rig = model.mesh, model.rig
    if mesh.influences is None or not tops:
        return mesh.only(mesh.triangles[:0])
    bones = np.concatenate([rig.families[rig.numbers[name]] for name in tops])
    influences = mesh.influences.copy()
    influences[:, 4:] *= np.isin(rig.joints[influences[:, :4].astype(int)], bones)
    shares = influences[:, 4:].sum(axis=1)
    influences[:, 4:] /= np.maximum(shares, 1e-6)[:, None]
    return evolve(mesh, influences=influences).only(
        mesh.triangles[(shares > 0.5)[mesh.triangles].all(axis=1)]
    )
