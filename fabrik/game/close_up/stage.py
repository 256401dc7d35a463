"""The close-up's stage: how the world falls on it, and where the case, the mat and the buttons are.

`fabrik/game/close_up_sight.py` says what a point of it is.
"""

import math
from functools import cached_property, lru_cache

from attrs import frozen

from fabrik.game.device.definition import Device
from fabrik.game.device_state import CloseUp
from fabrik.game.geometry import Vec, clamp, facing
from fabrik.game.repair.bench import Bench

FIELD = math.radians(40)  # from its top to its bottom
HALF = math.tan(FIELD / 2)
WIDE = 16 / 9

MIDDLE = -0.1 - 0.02j  # of what is left for the device,
SPAN = 1.5  # and how much of the stage a station's size takes
HEAD, FOOT = 0.71, 0.73  # above the one are the tabs and a hint, and as far below as the other the subtitles

CASE, CASE_WIDTH, CASE_TIP = 1.27 - 0.37j, 0.86, math.radians(62)
CASE_AREA = CASE + 0.2j, 0.5 + 0.68j  # its middle and its reach, with the lid
OVER_THE_CASE = 0.62
MAT, MAT_REACH = -1.47 - 0.39j, 0.26 + 0.33j
HINT, LEAVE, BUTTON_REACH = 1.03 + 0.92j, 1.51 + 0.92j, 0.23 + 0.05j
CLOSE, SWITCH, CHORE_REACH = -1.47 - 0.795j, -1.47 - 0.915j, 0.26 + 0.05j
TABS, TAB_REACH = -0.05 + 0.92j, 0.26 + 0.05j

_SLIDE = 1.2  # how far out of view the case and the mat wait


@frozen(slots=False, cache_hash=True)
class Lens:
    eye: Vec
    yaw: float
    pitch: float

    @classmethod
    def of(cls, close_up: CloseUp) -> "Lens":
        return _lens(close_up.focus, close_up.yaw, close_up.pitch, close_up.distance)

    @cached_property
    def axes(self) -> tuple[Vec, Vec, Vec]:
        """Right, up and ahead."""
        yaw, pitch = self.yaw, self.pitch
        return facing(yaw - math.pi / 2), facing(yaw, pitch + math.pi / 2), facing(yaw, pitch)

    def depth_of(self, point: Vec) -> float:
        return (point - self.eye).dot(self.axes[2])

    def project(self, point: Vec) -> complex:
        offset, (right, up, ahead) = point - self.eye, self.axes
        return complex(offset.dot(right), offset.dot(up)) / (max(offset.dot(ahead), 0.05) * HALF)

    def at(self, point: complex, depth: float) -> Vec:
        right, up, ahead = self.axes
        return self.eye + (ahead + right * (point.real * HALF) + up * (point.imag * HALF)) * depth


@lru_cache(maxsize=4)
def _lens(focus: Vec, yaw: float, pitch: float, distance: float) -> Lens:
    return Lens(focus - facing(yaw, pitch) * distance, yaw, pitch)


def on_stage(point: complex, margin: float = 0.0) -> complex:
    return complex(clamp(point.real, margin - WIDE, WIDE - margin), clamp(point.imag, margin - 1, 1 - margin))


def is_in_the_clear(point: complex) -> bool:
    """Whether neither the case, the mat, the tabs nor a subtitle can be over it."""
    left, right = (MAT + MAT_REACH).real, (CASE_AREA[0] - CASE_AREA[1]).real
    return left < point.real < right and -FOOT < point.imag < HEAD


def case_at(share: float) -> complex:
    """Where the middle of its tray is, when it has come so far into view."""
    return CASE + _SLIDE * (1 - share)


def mat_at(share: float) -> complex:
    return MAT - _SLIDE * (1 - share)


def case_scale(bench: Bench) -> float:
    """Of the stage, for each metre of the case's model."""
    (left, _, _), (right, _, _) = bench.case_base.bounds
    return CASE_WIDTH / max(round(right - left, 3), 0.01)


def slot_at(bench: Bench, slot: int, share: float = 1.0) -> complex:
    at = list(bench.slots.values())[slot].position.tipped(CASE_TIP)
    return case_at(share) + complex(round(at.x, 4), round(at.y, 4)) * case_scale(bench)


SLOT_REACH = 0.098 + 0.098j


def place_on_the_mat(device: Device, name: str, share: float = 1.0) -> tuple[complex, float]:
    """Each thing has a place of its own, in rows from its top. With it comes half the room that it has."""
    loose = [each for each, control in device.controls.items() if control.comes_off]
    index, count = loose.index(name), len(loose)
    columns = 2 if count <= 4 else 3 if count <= 12 else 4 if count <= 20 else 6
    row, column = divmod(index, columns)
    half = MAT_REACH.real * 0.92 / columns
    corner = mat_at(share) + complex(-MAT_REACH.real * 0.92, MAT_REACH.imag * 0.92)
    return corner + complex(half * (2 * column + 1), -half * (2 * row + 1)), half


def tab_at(index: int, count: int) -> complex:
    return TABS + (index - (count - 1) / 2) * 2.08 * tab_reach(count).real


def tab_reach(count: int) -> complex:
    return complex(min(TAB_REACH.real, 0.78 / count), TAB_REACH.imag)
