"""How the player holds what the notebook shows: the map's zoom, and a thing's turn."""

from attrs import define

from fabrik.game.geometry import clamp, nearer

MOST_ZOOM = 3.0

_STEP = MOST_ZOOM ** (1 / 3)
_OPENS_IN = 0.7  # seconds
_TURN, _MOST_TILT = 4.0, 1.3  # radians: for a drag of the picture's height, and above or below level


@define
class Viewing:
    """Moves are in heights of the picture, to the right and up."""

    zoom: float = 1.0
    pan: complex = 0j  # of the map from the player, at a zoom of 1
    yaw: float = 0.5
    tilt: float = 0.25
    apart: float = 0.0  # from 0 for whole to 1
    wanted: float = 0.0  # where `apart` is going

    def zoom_by(self, steps: int) -> None:
        self.zoom = clamp(round(self.zoom * _STEP**steps, 2), 1.0, MOST_ZOOM)

    def drag(self, by: complex) -> None:
        self.pan -= by / self.zoom
        self.yaw -= by.real * _TURN
        self.tilt = clamp(self.tilt - by.imag * _TURN, -_MOST_TILT, _MOST_TILT)

    def advance(self, seconds: float, *, still: bool) -> None:
        self.apart = self.wanted if still else nearer(self.apart, self.wanted, seconds / _OPENS_IN)
