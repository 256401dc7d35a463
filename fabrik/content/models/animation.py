"""A model's clips, sampled as glTF defines."""

from bisect import bisect_right
from typing import Literal

import numpy as np
from attrs import evolve, frozen
from numpy.typing import NDArray

from fabrik.content.models.poses import ROTATION, Array, normalised, slerp

Interpolation = Literal["STEP", "LINEAR", "CUBICSPLINE"]


@frozen(eq=False)
class AnimationTrack:
    """One property of all the nodes that are keyed at the same times, so that they are sampled at once."""

    nodes: NDArray[np.intp]
    columns: slice  # of a pose
    interpolation: Interpolation
    times: list[float]
    values: Array  # keys × nodes × numbers; when cubic, each key has its tangents before and after it

    def at(self, seconds: float) -> Array:
        times, cubic = self.times, self.interpolation == "CUBICSPLINE"
        values = self.values[1::3] if cubic else self.values
        key = bisect_right(times, seconds) - 1
        if key < 0 or key == len(times) - 1 or self.interpolation == "STEP":
            return np.asarray(values[max(key, 0)])
        span = times[key + 1] - times[key]
        t, start, end = (seconds - times[key]) / span, values[key], values[key + 1]
        if cubic:
            tangents = self.values[3 * key + 2] * (1 - t) - self.values[3 * key + 3] * t
            curve: Array = start + (end - start) * (t * t * (3 - 2 * t)) + tangents * (span * t * (1 - t))
            return normalised(curve) if self.columns == ROTATION else curve
        return slerp(start, end, t) if self.columns == ROTATION else np.asarray(start + (end - start) * t)


@frozen(eq=False)
class Animation:
    seconds: float = 0.0
    tracks: tuple[AnimationTrack, ...] = ()

    def lay_over(self, pose: Array, seconds: float) -> None:
        """Set what it moves, and leave the rest of a pose as it is."""
        for track in self.tracks:
            pose[track.nodes, track.columns] = track.at(seconds)

    def renumbered(self, numbers: NDArray[np.intp]) -> "Animation":
        """With each node given another number, or left out if that is negative."""
        kept = ((track, numbers[track.nodes] >= 0) for track in self.tracks)
        tracks = (evolve(t, nodes=numbers[t.nodes[has]], values=t.values[:, has]) for t, has in kept)
        return Animation(self.seconds, tuple(track for track in tracks if len(track.nodes)))
