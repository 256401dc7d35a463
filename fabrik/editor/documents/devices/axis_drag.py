"""Where a drag of the gizmo puts a control's axis, and the end of its travel."""

import numpy as np

from fabrik.editor.documents.devices.values import number
from fabrik.editor.documents.world_transforms import Array
from fabrik.game.geometry import Vec

AXES = {
    sign + name: Vec(*(float(sign + "1") * (each == name) for each in "xyz"))
    for name in "xyz"
    for sign in ("", "-")
}

_REACH = 30  # steps, which of a turn are less than half way round


def axis_text(axis: Vec) -> str:
    """As a device's file has it."""
    rounded = Vec(*(round(each, 2) + 0.0 for each in axis.xyz))
    named = (name for name, each in AXES.items() if each == rounded)
    return next(named, " ".join(map(number, rounded.xyz)))


def on_sphere(eye: Array, ray: Array, centre: Array, radius: float, *, is_near: bool) -> Vec:
    """The direction from a sphere's centre to where a unit ray meets its near or far side, or passes by."""
    nearest = eye + ray * ((centre - eye) @ ray) - centre
    depth = np.sqrt(max(radius**2 - float(nearest @ nearest), 0.0))
    point = nearest + ray * (-depth if is_near else depth)
    return Vec(*(point / np.linalg.norm(point)).tolist())


def travels_near(travel: float, pixel: float, *, turns: bool) -> list[float]:
    """Round ones that a drag can reach in a frame, the nearest first. `pixel` is in metres. None is 0."""
    step = 5.0 if turns else float(10.0 ** np.round(np.log10(max(pixel * 3, 1e-4))))
    steps = sorted(range(-_REACH, _REACH + 1), key=abs)
    travels = (round((round(travel / step) + each) * step, 4) for each in steps)
    return [each for each in travels if 0 < abs(each) <= (1080 if turns else 10)]
