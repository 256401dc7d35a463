"""Where no shadow falls at all, so that the ground there need not look for one at each pixel."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from fabrik.view.camera import Matrix

_CELL = 8  # texels of the shadow map along a side
_MARGIN = 0.2  # metres, for the filter and for how far off a surface its shadow is looked up


class OpenGround:
    def __init__(self, depths: NDArray[np.uint16], matrix: Matrix) -> None:
        """Of a shadow map, in which the ground itself is not drawn."""
        self._cells, self._matrix = len(depths) // _CELL, matrix[:2]
        rows = depths.reshape(self._cells, _CELL, -1).min(axis=1) < np.iinfo(np.uint16).max
        shaded = rows.view(np.uint64) > 0  # eight at a time
        self._sums = np.pad(shaded.cumsum(axis=0, dtype=np.int32).cumsum(axis=1), (1, 0))

    def holds(self, boxes: NDArray[Any]) -> NDArray[np.bool_]:
        """Whether each is wholly in the sun. A column is a box's middle and then its half sizes."""
        middles = self._matrix[:, :3] @ boxes[:3] + self._matrix[:, 3:]
        halves = np.abs(self._matrix[:, :3]) @ (boxes[3:] + _MARGIN)
        ends = (np.array([middles - halves, middles + halves]) + 1) * (self._cells / 2)
        ends[1] += 1
        (left, low), (right, high) = ends.clip(0, self._cells).astype(np.intp)
        sums = self._sums
        return np.asarray(sums[high, right] - sums[low, right] == sums[high, left] - sums[low, left])
