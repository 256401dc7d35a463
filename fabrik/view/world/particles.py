"""Smoke, sparks, spray, birds, stars and halos. Each is a function of time, and has no state."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from pyglet import gl

from fabrik.content.model import number_in
from fabrik.view.camera import Camera, frustum_planes
from fabrik.view.gpu.programs import Program
from fabrik.view.gpu.quads import Quads
from fabrik.view.picture import Picture
from fabrik.view.world.daylight import Daylight
from fabrik.view.world.stock import Copies

# In the order of shaders/particle.vert: the quads of one emitter, and how far off they are drawn.
KINDS = {
    "smoke": (9, 170.0),
    "sparks": (28, 170.0),
    "spray": (48, 60.0),
    "birds": (9, 300.0),
    "halo": (1, 400.0),
    "sparkle": (160, np.inf),
    "stars": (260, np.inf),
    "shade": (1, np.inf),
}
_NUMBERS = {kind: number for number, kind in enumerate(KINDS)}
_EMITTED = ("smoke", "sparks", "spray", "birds")
_SPREAD = 25.0  # metres that a particle may stray from its emitter


class Particles:
    """A row is an emitter: its position and size, then its kind and what that kind needs."""

    def __init__(self, all_copies: list[Copies], mended: set[str], detail: float) -> None:
        """A model that is `mended` emits only what a picture says, since its broken parts come and go."""
        rows = [np.zeros((0, 8))]
        for copies in all_copies:
            for node in copies.model.root.walk():
                kind = "halo" if number_in(node.extras, "light") else node.extras.get("emit")
                if kind in (*_EMITTED, "halo") and copies.model.name not in mended:
                    rest = np.tile((_NUMBERS[kind], 0, 0, 0), (len(copies.sizes), 1))
                    rows.append(np.column_stack([copies.placed(node.origin), copies.sizes, rest]))
        self._rows = np.concatenate(rows).astype(np.float32)
        self._rows = self._rows[np.argsort(self._rows[:, 4], kind="stable")]
        self._ranges = np.array([reach * detail for _, reach in KINDS.values()], np.float32)[
            self._rows[:, 4].astype(int)
        ]
        self._quads = Quads(2, max(quads for quads, _ in KINDS.values()))
        self._program = Program("particle")

    def draw(self, picture: Picture, camera: Camera, day: Daylight) -> None:
        planes = frustum_planes(camera.matrix).astype(np.float32)[:5]
        inside = planes[:, :3] @ self._rows[:, :3].T + planes[:, 3:]
        rows = self._rows[(inside > -_SPREAD).all(axis=0) & (inside[4] < self._ranges)]
        passing: list[tuple[Any, ...]] = [
            (*at.xyz, size, _NUMBERS[kind], 0, 0, 0)
            for kind, at, size in picture.emitters
            if kind in _NUMBERS
        ]
        for shower in picture.sight.sparks:
            spot = shower.spot
            passing.append(
                (*spot.centre.xyz, spot.radius, _NUMBERS["sparkle"], spot.stretch, shower.seconds, 0)
            )
        if day.stars:
            passing.append((0, 0, 0, 1, _NUMBERS["stars"], 0, 0, 0))
        gl.glBlendFunc(gl.GL_ONE, gl.GL_ONE_MINUS_SRC_ALPHA)
        self._program.use()
        self._draw(rows, lit=day.darkness > 0)
        if passing:
            self._draw(np.array(sorted(passing, key=lambda row: row[4]), np.float32), lit=True)

    def _draw(self, rows: NDArray[np.float32], *, lit: bool) -> None:
        ends = np.searchsorted(rows[:, 4], np.arange(len(KINDS) + 1)).tolist()
        for number, (kind, (quads, _)) in enumerate(KINDS.items()):
            if ends[number] < ends[number + 1] and (lit or kind != "halo"):
                self._quads.draw(rows[ends[number] : ends[number + 1]], quads)
