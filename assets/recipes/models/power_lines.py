"""The cables that hang between the pylons."""

from itertools import pairwise
from math import dist

from mathutils import Vector

from recipes.kit.nodes import Node
from recipes.kit.shape import Shape, join
from recipes.kit.solids import tube
from recipes.palette import RUBBER
from recipes.town import land, plan
from recipes.town.districts.energy import LINES, line_yaw
from recipes.town.geometry import Spot, step

# Where cables hang, as metres to the side and metres up.
LINE_ARMS = ((-2.2, 9), (2.2, 9), (0, 11.5))
REPAIR_ARMS = ((-1.45, 4.22), (1.45, 4.22))
ASIDE = 5  # a line that begins this far to one side is fed from the arm on that side


def power_lines() -> Node:
    spans = (span for line in LINES for span in pairwise(_line_arms(line, i) for i in range(len(line))))
    cables = join(
        _cable(*ends, 0.045, 0.05, 6) for near, far in spans for ends in zip(near, far, strict=True)
    )
    return Node("power_lines", cables, extras={"solid": False, "shadow": False})


def feeder_cables() -> Node:
    site = plan.PYLON_SITE
    near = _arms(site.spot, site.level + plan.PAVING, site.yaw, REPAIR_ARMS)
    cables = Shape()
    for line in LINES:
        far = _line_arms(line, 0)[:2]
        # Of the two ways to pair the ends, the shorter is the one that does not cross.
        far = min(far, far[::-1], key=lambda ends: sum(map(dist, near, ends)))
        left = step((0, 0), -site.yaw, line[0][1] - site.spot[1], line[0][0] - site.spot[0])[0]
        starts = [near[left > 0]] * 2 if abs(left) > ASIDE else near
        cables += join(_cable(start, end, 0.014, 0.095, 9) for start, end in zip(starts, far, strict=True))
    return Node("feeder_cables", cables, extras={"vegetation": True, "solid": False, "shadow": False})


def _line_arms(line: tuple[Spot, ...], index: int) -> list[Vector]:
    return _arms(line[index], land.height(line[index]), line_yaw(line, index), LINE_ARMS)


def _arms(spot: Spot, foot: float, yaw: float, arms: tuple[tuple[float, float], ...]) -> list[Vector]:
    ends = ((step(spot, yaw, 0, side), foot + up) for side, up in arms)
    return [Vector((x, y, z)) for (x, z), y in ends]


def _cable(start: Vector, end: Vector, radius: float, sag: float, segments: int) -> Shape:
    """Its middle hangs low by the share `sag` of its length."""
    drop = Vector((0, -4 * sag * (end - start).length, 0))
    shares = (i / segments for i in range(segments + 1))
    return tube([start.lerp(end, t) + drop * t * (1 - t) for t in shares], radius, RUBBER, 3, caps=False)


RECIPES = [power_lines, feeder_cables]
