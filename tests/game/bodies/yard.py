"""A body with one arm, and an apparatus whose points a test moves."""

import math

import numpy as np

from fabrik.content.models.animation import Animation, AnimationTrack
from fabrik.content.models.poses import ROTATION, TRANSLATION
from fabrik.content.models.rig import Rig
from fabrik.game.bodies import Body, Scene, begin, check, start_of

ARM = ["upper", "lower", "hand"]
_OFFSETS = [(0, 0, 0), (0.2, 1.4, 0), (0, -0.3, -0.02), (0, -0.25, 0.02)]
REACH = sum(math.hypot(*offset) for offset in _OFFSETS[2:])


def travelling(seconds=1.0, left=0.0, forward=0.0, degrees=0.0):
    shares, root = np.linspace(0, 1, 9), np.array([0])
    halves = shares * math.radians(degrees) / 2
    places = np.stack([shares**2 * left, shares * 0, shares * forward], axis=1)
    turns = np.stack([shares * 0, np.sin(halves), shares * 0, np.cos(halves)], axis=1)
    times = (shares * seconds).tolist()
    tracks = (
        AnimationTrack(root, TRANSLATION, "LINEAR", times, places[:, None]),
        AnimationTrack(root, ROTATION, "LINEAR", times, turns[:, None]),
    )
    return Animation(seconds, tracks)


class Yard:
    def __init__(self, steps, clips, **points):
        rest = np.array([(*offset, 0, 0, 0, 1, 1, 1, 1) for offset in _OFFSETS], float)
        self.rig = Rig(("root", *ARM), (-1, 0, 1, 2), rest, clips, frozenset(range(4)))
        self.points, self.removed, self.body = points, False, Body()
        steps = [{"clip": step["name"], "at": "seat"} | step for step in steps]
        self.interaction = check({"body": "one", "steps": steps}, "cart.board")
        self.scene = Scene(
            {("cart", "board"): self.interaction},
            rig=lambda _: self.rig,
            kind=lambda _: None if self.removed else "cart",
            point=lambda _, name: self.points.get(name),
        )

    def begun(self):
        self.body.stand(start_of(self.scene, "ours", "board"))
        begin(self.body, self.scene, "ours", "board")
        return self
