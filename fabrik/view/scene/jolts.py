"""How a control or a part shows a jolt: it swells as it clicks home, and shakes when it is held fast."""

import math

import numpy as np
from attrs import evolve

from fabrik.game.device_state import Jolt
from fabrik.game.geometry import Vec
from fabrik.view import palette
from fabrik.view.camera import Matrix
from fabrik.view.scene.prop import Prop

_TINTS = {
    "click": palette.PAPER,
    "seat": palette.REPAIRED,
    "rattle": palette.BROKEN,
    "spark": palette.SCANNER,
    "puff": palette.BROKEN,
    "alive": palette.REPAIRED,
}
_SWELLS = {"click": 0.012, "seat": 0.025, "puff": 0.02}  # of the distance to the eye, as is
_SHAKE = 0.005


def jolt_matrix(jolt: Jolt, middle: Vec, size: float, eye: Vec) -> Matrix:
    """In the world. A small thing and a large one move as far on the screen."""
    matrix, way = np.eye(4), middle - eye
    if jolt.still:
        return matrix
    if jolt.kind in _SWELLS:
        growth = min(_SWELLS[jolt.kind] * way.length / max(size, 1e-3), 0.25) * math.sin(
            math.pi * jolt.share**0.5
        )
        matrix[:3] = np.column_stack([np.eye(3) * (1 + growth), (middle * -growth).xyz])
    else:
        shake = _SHAKE * math.sin(jolt.share * 7 * math.pi) * (1 - jolt.share)
        matrix[:3, 3] = way.z * shake, 0, -way.x * shake
    return matrix


def flashed(prop: Prop, jolt: Jolt) -> Prop:
    glow = (
        0.25 * math.sin(math.pi * min(jolt.share * 2, 1))
        if jolt.kind == "alive"
        else 0.6 * (1 - jolt.share) ** 2
    )
    return evolve(prop, tint=_TINTS[jolt.kind], glow=glow) if glow > prop.glow else prop
