"""The mouse in the close-up, where it is a place on the stage and not a movement."""

from fabrik.game.geometry import clamp

_NOTCH = 7  # ticks of zoom
_DRAG = 48  # ticks of turning, for a drag of half the stage's height
_MOST_OWED = 21  # ticks, so that the view stops soon after the hand


class FreeMouse:
    def __init__(self) -> None:
        self.at: complex | None = None
        self.turns_the_view = False  # the right button is down
        self._moved = False
        self._zoom = self._orbit = 0.0

    def move(self, at: complex) -> None:
        if self.turns_the_view and self.at is not None:
            self._orbit = clamp(self._orbit + (self.at - at).real * _DRAG, -_MOST_OWED, _MOST_OWED)
        self.at, self._moved = at, True

    def scroll(self, rows: int) -> None:
        self._zoom = clamp(self._zoom - rows * _NOTCH, -_MOST_OWED, _MOST_OWED)

    def take_place(self) -> complex | None:
        """Only if it has moved, so that a mouse at rest leaves the pointer to the keys."""
        moved, self._moved = self._moved, False
        return self.at if moved else None

    def take_pushes(self) -> tuple[float, float]:
        """One tick's worth of zooming and of turning, each from -1 to 1."""
        zoom, orbit = clamp(self._zoom, -1, 1), clamp(self._orbit, -1, 1)
        self._zoom, self._orbit = self._zoom - zoom, self._orbit - orbit
        return zoom, orbit
