"""The clips that every person has."""

from recipes.kit.clips import Clip
from recipes.people.posing import STANDING, clip_of, moved

CLIPS: list[Clip] = [
    clip_of("idle", {0: STANDING, 1.5: {"hips": (0, 0.975, 0)}, 3: STANDING}),
    clip_of("walk", {0: STANDING, 1: moved(STANDING, z=1.4)}),
    clip_of("talk", {0: STANDING, 1: {"hand.L": (0.3, 1.2, 0.35)}, 2: STANDING}),
    clip_of("work", {0: STANDING, 1: {"hips": (0, 0.6, -0.2), "chest_turn": (40, 0, 0)}, 2: STANDING}),
]
