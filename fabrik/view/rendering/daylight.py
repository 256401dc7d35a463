"""The light and the sky at each hour."""

import math
from functools import cached_property, lru_cache

import numpy as np
from attrs import frozen

from fabrik.game.geometry import Vec, facing
from fabrik.view.palette import Colour, mixed, rgb

# East is +X and south is +Z. The light is kept well above the horizon, where the sun's disc may set: at a
# grazing angle the whole town would be in shade. It is dim wherever it jumps between the sun and the moon.
# hour, yaw, the light's pitch, the disc's, darkness; zenith, horizon, glow; sunlight, skylight, bounce
_NIGHT = (-20, 42, 30, 1.0, "#0E1638", "#2B3563", "#39487A", "#5A6C9C", "#46548A", "#2E3352")
_KEYS = [
    (0.0, *_NIGHT),
    (4.0, 60, 30, -12, 1.0, "#18224C", "#3F4573", "#6A5580", "#30364F", "#505A90", "#36385A"),
    (6.0, 98, 15, 4, 0.6, "#6F93CC", "#F7CDB4", "#FFB98A", "#FFC79E", "#939BCB", "#8F8088"),
    (9.5, 72, 35, 35, 0.0, "#5FAEE8", "#FCE9CF", "#FFF3D9", "#FFF1D6", "#94A5D8", "#A39890"),
    (12.5, -8, 56, 56, 0.0, "#58A9E8", "#F2EEDD", "#FFF8E6", "#FAF0DE", "#94A7D8", "#A39B92"),
    (15.5, -55, 37, 37, 0.0, "#62ABE3", "#FCE6C6", "#FFEBC4", "#FFEBC7", "#94A2D6", "#A6978C"),
    (17.75, -72, 20, 19, 0.4, "#6B9AD4", "#FBD3A3", "#FFC078", "#FFD9A0", "#8F98D0", "#9E8884"),
    (19.0, -80, 14, 11, 1.0, "#2F4790", "#F29E6B", "#FFB866", "#B98260", "#6474B6", "#585878"),
    (20.5, -100, 18, -10, 1.0, "#1B2554", "#5C4E80", "#B06A6E", "#383448", "#565E9C", "#3E3C5E"),
    (22.0, *_NIGHT),
    (24.0, *_NIGHT),
]
_HOURS = [key[0] for key in _KEYS]
_ROWS = np.array(
    [[n for part in key[1:] for n in (rgb(part) if isinstance(part, str) else (part,))] for key in _KEYS]
)


@frozen
class Daylight:
    """The sky's colours are sRGB, and the lights linear."""

    light: Vec  # towards it
    disc: Vec
    darkness: float  # from 0 by day to 1, when the lamps are at their brightest
    stars: float
    zenith: Colour
    horizon: Colour
    glow: Colour  # of the horizon, on the sun's side
    sunlight: Colour
    skylight: Colour
    bounce: Colour

    @cached_property
    def haze(self) -> Colour:
        """What is below the horizon."""
        return mixed(self.horizon, self.zenith, 0.55)

    @classmethod
    @lru_cache(maxsize=1)
    def at(cls, hour: float) -> "Daylight":
        index, share = divmod(float(np.interp(hour % 24, _HOURS, range(len(_HOURS)))), 1)
        before, after = _ROWS[int(index)], _ROWS[(int(index) + 1) % len(_ROWS)]
        row = before + (after - before) * share
        row[13:] **= 2.2
        yaw, pitch, disc = map(math.radians, row[:3].tolist())
        zenith, *colours = map(tuple, row[4:].reshape(6, 3).tolist())
        stars = max(0.0, 1 - zenith[2] / 0.6)
        return cls(facing(yaw, pitch), facing(yaw, disc), row.item(3), stars, zenith, *colours)
