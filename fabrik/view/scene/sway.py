"""Spin and sway as shaders/placed.glsl gives them to scenery, for a placement that is posed or worked."""

import math

import numpy as np
from attrs import evolve

from fabrik.content.models.material import Material
from fabrik.content.models.mesh import Mesh
from fabrik.content.models.model import Model, ModelNode, triple_in
from fabrik.content.models.poses import Array
from fabrik.game.actors.attachment_points import LAP
from fabrik.game.geometry import Vec
from fabrik.view.scene.picture import Picture
from fabrik.view.scene.prop import Prop

_TALLEST_CROP, _DROOP = 2.54, 0.4


def cut_at_its_spins(model: Model) -> tuple[Mesh, list[tuple[ModelNode, Mesh]]]:
    """What stays still, and each node that spins with what it carries."""
    nodes = [node for node in model.root.walk() if triple_in(node.extras, "spin")]
    carried = [(node, node.whole_mesh(each for each in node.walk()[1:] if each in nodes)) for node in nodes]
    return model.root.whole_mesh(without=nodes) if nodes else model.mesh, carried


def spun(whole: Prop, mesh: Mesh, spin: Array) -> Prop:
    if whole.skinning is None or mesh.influences is None:
        return evolve(whole, mesh=mesh, matrix=whole.matrix @ spin)
    return evolve(whole, mesh=mesh, skinning=whole.skinning @ spin)


def swayed(point: Array, up: Array, height: float, material: Material, picture: Picture) -> Array:
    """Where the wind and thirst put a point of the world, which rests at `height` in its model."""
    seconds, needs = picture.seconds % LAP, material.wilts_without
    wilt = 1 - picture.town.value(needs).at_point(picture.seconds, Vec(*point.tolist())) if needs else 0.0
    above = max(height - material.foot, 0.0)
    x, y, z = point = point - up * min(above, _TALLEST_CROP) * _DROOP * wilt
    wave = math.sin(seconds * 1.7 - x * 0.33 - z * 0.21)
    flutter = math.sin(seconds * 3.3 + x * 1.9 + z * 2.3 + y)
    gust = np.array([wave + 0.35 * flutter, 0.0, 0.6 * wave - 0.3 * flutter])
    return np.asarray(point + gust * above * material.sway * (1 - 0.6 * wilt))
