"""The view from inside the player's body, or from behind it."""

import math

import numpy as np
from attrs import evolve

from fabrik.content.caches import content_cache
from fabrik.content.models.mesh import Mesh
from fabrik.content.models.model import Model
from fabrik.game.actors.player import MAX_PITCH
from fabrik.game.bodies.drawn import Drawn
from fabrik.game.geometry import Vec, blend, clamp, facing
from fabrik.game.sight import Sight
from fabrik.game.world import View
from fabrik.view.scene.actors import Figure
from fabrik.view.scene.picture import Picture

EYES = "eyes"  # a bone of the player's body
BEHIND_THE_HEAD = 0.7  # the least boom from which the head is drawn

_IN_THE_SADDLE = Vec(0.0, -0.25, -0.21)  # from a rider's eyes, which would never see the handlebar
_ROUND_THE_EYES = 0.47
_TILT = 0.7  # of a vehicle's pitch


def player_view(picture: Picture, figure: Figure, drawn: Drawn) -> Sight:
    """In an interaction the eye goes with the head, unless it has drawn back. It tilts with a vehicle."""
    sight, inside, riding, tilt = picture.sight, 0.0, 0.0, 0.0
    for motion, share in zip(figure.body.motions, figure.body.shares, strict=True):
        thing = picture.things.get(motion.apparatus)
        vehicle = thing.vehicle if thing else None
        inside = blend(inside, bool(motion.interaction), share)
        ahead = math.cos(sight.yaw - vehicle.yaw) if vehicle else 0.0
        riding = blend(riding, max(ahead, 0.0), share)
        tilt = blend(tilt, vehicle.pitch * ahead if vehicle else 0.0, share)
    eye, pitch = sight.eye, clamp(sight.pitch + tilt * _TILT, -MAX_PITCH, MAX_PITCH)
    if EYES in drawn.rig.numbers:
        own = drawn.bone(EYES)[:3, 3] + drawn.root[:3, :3] @ (_IN_THE_SADDLE * riding).xyz
        eye = eye.towards(Vec(*own.tolist()), inside * clamp(1 - picture.boom / 2, 0, 1))
    if picture.boom:
        eye += (Vec(0.0, 0.08, 0.0) - facing(sight.yaw, pitch)) * picture.boom
        x, y, z, offset = figure.ground
        eye = eye.at_height(max(eye.y, (0.5 - offset - x * eye.x - z * eye.z) / y))
    return evolve(sight, eye=eye, pitch=pitch)


def cinematic_view(plain: Sight, own: Sight) -> Sight:
    """A cinematic's view, or the close-up's. It leaves the player's `own`, and comes back to that."""
    if plain.framing is None:
        view = plain.leaning(View(own.eye, own.yaw, own.pitch))
        return evolve(own, eye=view.eye, yaw=view.yaw, pitch=view.pitch) if plain.close_up else own
    view, share = plain.framing.view, 1 - plain.framing.share
    eye, pitch = view.eye + (own.eye - plain.eye) * share, view.pitch + (own.pitch - plain.pitch) * share
    return evolve(own, eye=eye, yaw=view.yaw, pitch=pitch)


@content_cache(2)
def headless(model: Model) -> Mesh:
    """Without all that would be against the lens. What is left open shows its inside."""
    mesh, rig = model.mesh, model.rig
    eyes = rig.at_rest[rig.numbers[EYES], :3, 3] if EYES in rig.numbers else (0, mesh.bounds[1][1], 0)
    clear = np.linalg.norm(mesh.positions - eyes, axis=1) > _ROUND_THE_EYES
    mesh = mesh.only(mesh.triangles[clear[mesh.triangles].all(axis=1)])
    return evolve(mesh, materials=tuple(evolve(each, double_sided=True) for each in mesh.materials))
