"""Finding room on the map for each pin and each name, so that none lies on another."""

import cmath
import math
from collections.abc import Iterable, Iterator, Sequence

from fabrik.game.geometry import clamp
from fabrik.view.ui.area import Area

_RING, RINGS = 11, 9  # the step between the circles on which a pin looks for room, and how many there are


class MapRoom:
    def __init__(self, frame: Area) -> None:
        self.taken: list[Area] = []
        self._frame = frame

    def near(
        self, at: complex, size: tuple[float, float], rings: int = RINGS, rivals: Sequence[complex] = ()
    ) -> Area | None:
        """Take the free room that is nearest a point, which is first brought within the frame.

        It is never nearer to one of the `rivals` than to that point.
        """
        frame = self._frame
        x = clamp(at.real, frame.left + size[0] / 2, frame.right - size[0] / 2)
        y = clamp(at.imag, frame.bottom + size[1] / 2, frame.top - size[1] / 2)
        middles = (complex(x, y) + by for by in _offsets(rings))
        own = (it for it in middles if all(abs(it - at) <= abs(it - rival) for rival in rivals))
        return self._first(Area(it.real, it.imag, *size) for it in own)

    def beside(self, pin: Area, size: tuple[float, float]) -> Area | None:
        """Take room for a pin's name, which must touch it."""
        across, up = (pin.width + size[0]) / 2 + 2.5, (pin.height + size[1]) / 2 + 2.5
        aside = (size[0] - pin.width) / 2
        places = (
            across,
            -across,
            -up * 1j,
            up * 1j,
            *(complex(x, y) for y in (-up, up) for x in (aside, -aside)),
        )
        return self._first(Area(pin.x, pin.y, *size).moved(complex(by)) for by in places)

    def _first(self, areas: Iterable[Area]) -> Area | None:
        for area in areas:
            if self._frame.holds(area) and not any(map(area.overlaps, self.taken)):
                self.taken.append(area)
                return area
        return None


def _offsets(rings: int) -> Iterator[complex]:
    yield 0j
    for ring in range(1, rings + 1):
        count = 4 + 4 * ring
        yield from (cmath.rect(ring * _RING, math.tau * (step / count - 0.25)) for step in range(count))
