"""A mesh's vertices, packed as shaders/placed.glsl reads them."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from fabrik.content.models.mesh import Mesh
from fabrik.view.gpu.geometry import SKINNED_VERTEX
from fabrik.view.rendering.value_slots import ValueSlots


def packed_vertices(mesh: Mesh, layout: np.dtype[Any], slots: ValueSlots) -> NDArray[Any]:
    """Colours are stored as their square roots, since eight linear bits would band in the dark."""
    table = [(*m.glow, slots.responses_of(m) / 255, m.unlit, m.sway, m.foot) for m in mesh.materials]
    traits = np.array(table, np.float32).reshape(-1, 7)[mesh.made_of]
    colours, glows = mesh.colours.clip(0, 1), traits[:, :4].clip(0, 1)
    if (unlit := traits[:, 4] > 0).any():
        glows[unlit, :3], colours[unlit, :3] = colours[unlit, :3], 0
    colours[:, :3], glows[:, :3] = np.sqrt(colours[:, :3]), np.sqrt(glows[:, :3])
    height = np.maximum(mesh.positions[:, 1] - traits[:, 6], 0)
    vertices = np.zeros(len(mesh.positions), layout)
    vertices["position"][:, :3], vertices["position"][:, 3] = mesh.positions, height * traits[:, 5]
    vertices["normal"][:, :3] = np.nan_to_num(mesh.normals * 127).round()
    vertices["normal"][:, 3] = (height * 50).clip(1, 127)  # in steps of 2 cm
    vertices["colour"], vertices["glow"] = np.nan_to_num(colours * 255).round(), (glows * 255).round()
    vertices["uv"] = mesh.uvs
    if layout == SKINNED_VERTEX and mesh.influences is not None:
        vertices["joints"], vertices["weights"] = mesh.influences[:, :4], mesh.influences[:, 4:]
    return vertices
