"""Smoke, sparks, spray, birds, lanterns, stars and halos. Each is a function of time, and has no state."""

from itertools import pairwise

import numpy as np
from pyglet import gl

from fabrik.content.models.model import ModelNode, number_in
from fabrik.content.models.named_values import runs_with
from fabrik.view.camera import Camera, frustum_planes
from fabrik.view.gpu.programs import Program
from fabrik.view.gpu.quads import Quads
from fabrik.view.rendering.daylight import Daylight
from fabrik.view.rendering.placement_table import ModelInstances
from fabrik.view.rendering.value_slots import ValueSlots
from fabrik.view.scene.picture import Picture

# In the order of shaders/particle.vert: the quads of one emitter, and how far off they are drawn.
KINDS = {
    "smoke": (9, 120.0),
    "sparks": (28, 170.0),
    "spray": (64, 60.0),
    "sprinkler": (80, 70.0),
    "birds": (5, 300.0),
    "shower": (48, 25.0),
    "drip": (2, 25.0),
    "halo": (1, 400.0),
    "sparkle": (160, np.inf),
    "stars": (260, np.inf),
    "sun": (2, np.inf),
    "shade": (1, np.inf),
    "lanterns": (720, np.inf),
    "jet": (110, 70.0),
    "arcs": (256, 70.0),
    "flicker": (1, 120.0),
    "beam": (96, 400.0),
    "glitter": (120, 400.0),
}
_NUMBERS = {kind: number for number, kind in enumerate(KINDS)}
_EMITTED = ("smoke", "sparks", "spray", "sprinkler", "birds", "shower", "drip", "jet", "arcs", "flicker")
_AFTER_DARK = ("halo", "beam", "glitter")
_STANDING = (*_EMITTED, *_AFTER_DARK)
_SPREAD = 25.0  # metres that a particle may stray from its emitter


class Particles:
    """A row is an emitter: its position and size, then its kind, what that needs, and a value's slot."""

    def __init__(self, broken: set[ModelNode], detail: float, slots: ValueSlots) -> None:
        """The `broken` nodes emit only when a picture says so, since they come and go."""
        self._broken, self._detail, self._slots = broken, detail, slots
        self._standing = {kind: Quads(2, KINDS[kind][0]) for kind in (*_STANDING, "sun", "stars")}
        self._passing = {kind: Quads(2, quads) for kind, (quads, _) in KINDS.items()}
        for kind in ("sun", "stars"):
            self._standing[kind].load(np.array([(0, 0, 0, 1, _NUMBERS[kind], 0, 0, 0)]))
        self._loaded: dict[str, list[tuple[float, ...]]] = {}
        self._program = Program("particle")

    def place(self, all_copies: list[ModelInstances]) -> None:
        """The town's emitters are now those of these copies."""
        rows = [np.zeros((0, 8))]
        for copies in all_copies:
            for node in copies.model.root.walk():
                kind = "halo" if number_in(node.extras, "light") else node.extras.get("emit")
                if kind in _STANDING and node not in self._broken:
                    slot = self._slots.slot_of(runs_with(node.extras))
                    rest = np.tile((_NUMBERS[kind], 0, 0, slot), (len(copies.sizes), 1))
                    rows.append(np.column_stack([copies.placed(node.origin), copies.sizes, rest]))
        self._rows = np.concatenate(rows).astype(np.float32)
        self._rows = self._rows[np.argsort(self._rows[:, 4], kind="stable")]
        self._ranges = np.array([reach * self._detail for _, reach in KINDS.values()], np.float32)[
            self._rows[:, 4].astype(int)
        ]
        self._positions = self._rows[:, :3].T.copy()

    def choose(self, camera: Camera) -> None:
        """Of the town's emitters, those that are in view."""
        planes = frustum_planes(camera.matrix).astype(np.float32)[:5]
        inside = planes[:, :3] @ self._positions + planes[:, 3:]
        rows = self._rows.compress((inside > -_SPREAD).all(axis=0) & (inside[4] < self._ranges), axis=0)
        ends = np.searchsorted(rows[:, 4], range(len(KINDS) + 1)).tolist()
        for kind, (start, end) in zip(KINDS, pairwise(ends), strict=True):
            if kind in _STANDING:
                self._standing[kind].load(rows[start:end])

    def draw(self, picture: Picture, day: Daylight) -> None:
        passing: dict[str, list[tuple[float, ...]]] = {}
        for kind, at, size in picture.emitters:
            if kind in KINDS:
                slot = self._slots.slot_of(runs_with({"emit": kind}))
                passing.setdefault(kind, []).append((*at.xyz, size, _NUMBERS[kind], 0, 0, slot))
        for shower in picture.sight.sparks:
            spot = shower.spot
            row = (*spot.centre.xyz, spot.radius, _NUMBERS[shower.kind], spot.stretch, shower.seconds, 0)
            passing.setdefault(shower.kind, []).append(row)
        gl.glBlendFuncSeparate(gl.GL_ONE, gl.GL_ONE_MINUS_SRC_ALPHA, gl.GL_ZERO, gl.GL_ONE)
        self._program.use()
        for kind in ("sun", *["stars"] * (day.stars > 0), *_EMITTED, *_AFTER_DARK * (day.darkness > 0)):
            self._standing[kind].draw()
        for kind, rows in passing.items():
            if rows != self._loaded.get(kind):
                self._loaded[kind] = rows
                self._passing[kind].load(np.array(rows))
            self._passing[kind].draw()
