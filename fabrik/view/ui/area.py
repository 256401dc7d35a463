"""A rectangle of the canvas, by its middle and its size."""

from collections.abc import Sequence

from attrs import frozen


@frozen
class Area:
    x: float
    y: float
    width: float
    height: float

    @classmethod
    def between(cls, left: float, bottom: float, right: float, top: float) -> "Area":
        return cls((left + right) / 2, (bottom + top) / 2, right - left, top - bottom)

    @classmethod
    def round(cls, areas: Sequence["Area"]) -> "Area":
        """The smallest that holds them all."""
        if len(areas) == 1:
            return areas[0]
        left, right = min(it.x - it.width / 2 for it in areas), max(it.x + it.width / 2 for it in areas)
        return cls.between(left, min(it.bottom for it in areas), right, max(it.top for it in areas))

    @property
    def top(self) -> float:
        return self.y + self.height / 2

    @property
    def bottom(self) -> float:
        return self.y - self.height / 2

    @property
    def left(self) -> float:
        return self.x - self.width / 2

    @property
    def right(self) -> float:
        return self.x + self.width / 2

    def inset(self, by: float) -> "Area":
        return Area(self.x, self.y, self.width - 2 * by, self.height - 2 * by)

    def head(self, height: float) -> "Area":
        """So much of its top."""
        return Area(self.x, self.top - height / 2, self.width, height)

    def below(self, height: float) -> "Area":
        """All but so much of its top."""
        return Area(self.x, self.y - height / 2, self.width, self.height - height)

    def holds(self, other: "Area") -> bool:
        return (
            abs(self.y - other.y) <= (self.height - other.height) / 2 + 1e-6
            and abs(self.x - other.x) <= (self.width - other.width) / 2 + 1e-6
        )

    def moved(self, by: complex) -> "Area":
        return Area(self.x + by.real, self.y + by.imag, self.width, self.height)

    def overlaps(self, other: "Area") -> bool:
        return (
            abs(self.y - other.y) < (self.height + other.height) / 2 + 2
            and abs(self.x - other.x) < (self.width + other.width) / 2 + 2
        )
