"""The clips that every person has. Each loops, and allows for a tool in the right hand."""

from math import sin, tau

from recipes.kit.clips import Clip
from recipes.people.posing import STANDING, Stance, clip_of, posed
from recipes.people.walking import TURN, WALK

WORK_SECONDS = 3

IDLE: dict[float, Stance] = {
    0: STANDING,
    1: {
        "hips": (0.022, 0.987, 0.004),
        "hips_turn": (0, 2, 2),
        "chest_turn": (-2.5, 1, -1),
        "head_turn": (-2, 4, 0),
        "hand.L": (0.312, 0.862, 0.05),
        "hand.R": (-0.285, 0.854, 0.05),
    },
    2: {"hips": (0.006, 0.981, 0), "chest_turn": (1, 0, 0), "head_turn": (1.5, 2, -1)},
    3: {
        "hips": (-0.018, 0.987, 0.004),
        "hips_turn": (0, -2, -1.6),
        "chest_turn": (-2.5, -1, 1),
        "head_turn": (-2, -4, 0),
        "hand.L": (0.285, 0.854, 0.05),
        "hand.R": (-0.31, 0.862, 0.05),
    },
    4: STANDING,
}

# The left hand explains, opens out and then comes to the chest, and the head nods on its beats.
_TALK: dict[float, Stance] = {
    0: STANDING,
    0.3: {"head_turn": (-5, 0, 0)},
    0.55: {
        "hips": (0.02, 0.982, 0.012),
        "hips_turn": (0, -3, 2),
        "chest_turn": (2, -6, -1),
        "hand.L": (0.27, 1.23, 0.33),
        "hand_turn.L": (0, 35, 0),
        "elbow.L": (0.4, -0.6, -1),
        "hand.R": (-0.3, 0.86, 0.04),
    },
    0.8: {"hand.L": (0.28, 1.13, 0.36), "head_turn": (9, 2, -3), "chest_turn": (4, -6, -1)},
    1.05: {"hand.L": (0.28, 1.24, 0.34), "head_turn": (-3, 2, -4), "chest_turn": (1, -5, -1)},
    1.3: {"hand.L": (0.3, 1.14, 0.36), "head_turn": (8, 0, -3), "chest_turn": (3, -5, -1)},
    1.9: {
        "hips": (0.006, 0.987, -0.006),
        "hips_turn": (0, 3, 0),
        "chest_turn": (-4, 7, 1),
        "head_turn": (-6, 9, 6),
        "hand.L": (0.54, 1.29, 0.24),
        "hand_turn.L": (0, 75, 0),
        "hand.R": (-0.36, 0.885, 0.13),
    },
    2.25: {"hand.L": (0.55, 1.26, 0.23), "head_turn": (-3, 7, 6)},
    2.8: {
        "hips": (-0.02, 0.982, 0.01),
        "hips_turn": (0, -2, -2),
        "chest_turn": (3, -4, 1),
        "head_turn": (9, -2, 0),
        "hand.L": (0.15, 1.28, 0.3),
        "hand_turn.L": (0, 10, 0),
        "elbow.L": (0.8, -0.6, -0.6),
        "hand.R": (-0.32, 0.858, 0.07),
    },
    3.05: {"hand.L": (0.17, 1.29, 0.31), "head_turn": (-3, -2, -1)},
    3.3: {"hand.L": (0.22, 1.2, 0.33), "head_turn": (7, 0, -1)},
    4: STANDING,
}


def _working(seconds: float) -> Stance:
    """Bent to the job, twisting the tool as it drifts: a screw is driven, or a bed watered."""
    drift, twist = sin(tau * seconds / WORK_SECONDS), sin(4 * tau * seconds / WORK_SECONDS)
    nod = sin(2 * tau * seconds / WORK_SECONDS)
    return {
        **STANDING,
        "hips": (0.012 * drift, 0.972, -0.045),
        "hips_turn": (9, 3 + 2 * drift, drift),
        "chest_turn": (19 + nod, 8 + 4 * drift, -2 + 0.6 * twist),
        "head_turn": (24 + 2 * nod, -4 + 7 * drift, 4 * drift),
        "hand.R": (-0.17 + 0.035 * drift, 1.05 + 0.012 * nod, 0.36 + 0.008 * twist),
        "hand_turn.R": (36 + 5 * nod, 0, -22 + 13 * twist),
        "elbow.R": (-1, 0.1 + 0.1 * twist, -0.5),
        "hand.L": (0.13 + 0.02 * drift, 1.0 - 0.01 * nod, 0.41),
        "hand_turn.L": (10, -35, 0),
        "elbow.L": (0.8, 0, -0.7),
    }


CLIPS: list[Clip] = [
    clip_of("idle", IDLE),
    WALK,
    clip_of("talk", _TALK),
    Clip("work", WORK_SECONDS, lambda seconds: posed(_working(seconds))),
    TURN,
]
