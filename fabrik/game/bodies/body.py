"""A body as plain data: where it is, what it plays, and what it is still fading from."""

import math

import numpy as np
from attrs import define, field, validators

from fabrik.content.models.poses import Array
from fabrik.game.geometry import Vec, clamp, ease_in_out, shortest_turn

IDLE = "idle"
FADE = 0.25  # seconds from one clip to the next


@define(unsafe_hash=True)  # as a Vec is
class Place:
    """A position and a facing, which is also a frame: its x is to the left, and its z ahead."""

    at: Vec = Vec()
    yaw: float = 0.0

    def then(self, inner: "Place") -> "Place":
        """A place that is given in this frame, as seen from outside it."""
        return Place(self.at + inner.at.turned(self.yaw), self.yaw + inner.yaw)

    def undone(self) -> "Place":
        return Place(self.at.turned(-self.yaw) * -1, -self.yaw)

    def matrix(self) -> Array:
        sin, cos, (x, y, z) = math.sin(self.yaw), math.cos(self.yaw), self.at.xyz
        return np.array([(cos, 0, sin, x), (0, 1, 0, y), (-sin, 0, cos, z), (0, 0, 0, 1)], float)

    @classmethod
    def of(cls, matrix: Array) -> "Place":
        (_, _, ahead_x, x), (_, _, _, y), (_, _, ahead_z, z) = matrix[:3].tolist()
        return cls(Vec(x, y, z), math.atan2(ahead_x, ahead_z))


@define
class Motion:
    """One of the body's own clips, which loops, or else a step of an interaction."""

    name: str = IDLE
    apparatus: str = ""
    interaction: str = ""
    seconds: float = 0.0  # into its clip
    age: float = 0.0  # since it began, which is what it fades in by


@define
class Body:
    feet: Vec = Vec()
    yaw: float = 0.0
    velocity: Vec = Vec()
    grounded: bool = True
    limp: bool = False  # something else poses it, so the drawn pass leaves it alone
    # The last is the one that plays.
    motions: list[Motion] = field(factory=lambda: [Motion(age=FADE)], validator=validators.min_len(1))

    @property
    def motion(self) -> Motion:
        return self.motions[-1]

    @property
    def place(self) -> Place:
        return Place(self.feet, self.yaw)

    def stand(self, place: Place) -> None:
        self.feet, self.yaw = place.at, shortest_turn(place.yaw)
        self.velocity, self.grounded = Vec(), True

    def play(self, clip: str, seconds: float) -> None:
        """Move one of its own clips on by some of that clip's seconds, fading to it if need be."""
        if (motion := self.motion).name != clip or motion.interaction:
            self.fade_to(motion := Motion(clip))
        motion.seconds += seconds

    def fade_to(self, motion: Motion) -> None:
        """One that has had no time to show is dropped."""
        if len(self.motions) > 1 and not self.motion.age:
            self.motions.pop()
        self.motions.append(motion)

    @property
    def shares(self) -> list[float]:
        """How far each motion has faded in over those before it."""
        return [1.0, *(ease_in_out(clamp(motion.age / FADE, 0, 1)) for motion in self.motions[1:])]

    def grow_older(self, seconds: float) -> None:
        for motion in self.motions:
            motion.age = min(motion.age + seconds, FADE)
        while len(self.motions) > 1 and self.motions[1].age >= FADE:
            del self.motions[0]
