"""What several of the townsfolk do alike. Hands that `reach` are in metres from the nape."""

from math import sin

from recipes.kit.clips import Clip
from recipes.people.acting import Stances
from recipes.people.actor import EYES_SHUT, MOUTH_OPEN, Actor, beats
from recipes.people.build import Build
from recipes.people.posing import STANDING, Stance
from recipes.people.skeleton import SIDES

SEAT = 0.48  # the height of a bench or a chair,
BEHIND = 0.45  # and how far behind the sitter's mark its middle is, so that they can stand up before it

ELBOWS_OUT: Stance = {"elbow.L": (1, -0.3, -0.4), "elbow.R": (-1, -0.3, -0.4)}
ELBOWS_DOWN: Stance = {"elbow.L": (0.5, -1, -0.3), "elbow.R": (-0.5, -1, -0.3)}


def both(x: float, y: float, z: float) -> Stance:
    """The left hand's reach, and the right's to match."""
    return {"reach.L": (x, y, z), "reach.R": (-x, y, z)}


def aloft(height: float) -> Stance:
    """So far off the ground, in lengths of a leg. Under it, the knees give."""
    feet = {f"foot.{side}": (0.12 * sign, 0.09 + max(height, 0) * 1.15, 0) for side, sign in SIDES.items()}
    return feet | {"hips": (0, STANDING["hips"][1] + height, 0)}


def seated(build: Build, kick: float = 0) -> Stance:
    """With hands in the lap. Feet that do not reach the ground dangle, and `kick` by radians."""
    thigh, shin = 0.43 * build.legs, 0.44 * build.legs
    high, back = SEAT + 0.04 * build.legs + 0.08 * build.limbs, min(BEHIND, thigh + 0.17)
    stance = ELBOWS_OUT | both(build.hips + 0.05, 0.1 - 0.56 * build.trunk, 0.3 * build.arms + build.girth)
    stance |= {"hips": (0, high / build.legs, -back / build.legs), "chest_turn": (-2, 0, 0)}
    for side, sign in SIDES.items():
        y, z = max(high - 0.08 * build.legs - shin, 0.09 * build.legs), thigh - back + shin * sin(kick * sign)
        stance[f"foot.{side}"] = (0.12 * sign, y / build.legs, z / build.legs)
        stance[f"knee.{side}"] = (0.1 * sign, 1, 1)
    return stance


def holding_a_drink(build: Build, cup: str) -> Stance:
    reach = (-0.6 * build.shoulders, -0.3 * build.arms, 0.3 * max(build.arms, 1) + build.girth)
    return {"reach.R": reach, "elbow.R": (-0.6, -1, -0.4), cup: (0, 0, 0)}


def sipping(build: Build, cup: str, start: float) -> Stances:
    """It takes three seconds."""
    held = holding_a_drink(build, cup) | {"head_turn": (0, 0, 0), "eyelids": (0,)}
    lips = {"reach.R": (-0.08, 0.06 * build.head, 0.2 * build.head + 0.02), cup: (-20, 0, 0)}
    tipped = {"reach.R": (-0.08, 0.12 * build.head, 0.2 * build.head + 0.02), cup: (-55, 0, 0)}
    return {
        start: held,
        start + 0.8: lips | {"head_turn": (5, 0, 0)},
        start + 1.6: tipped | EYES_SHUT | {"head_turn": (-12, 0, 0)},
        start + 2.2: lips | EYES_SHUT,
        start + 3: held,
    }


def sit(actor: Actor, cup: str) -> Clip:
    """With a drink, watching the world go by."""
    base = seated(actor.build) | holding_a_drink(actor.build, cup) | {"eyelids": (0,)}
    looks: list[Stance] = [{"head_turn": (2, yaw, yaw / -8)} for yaw in (30, 32, -20, -22)]
    glances = beats(4.2, 0.7, 1, *looks)
    return actor.loop("sit", 7, base, sipping(actor.build, cup, 0.5), glances)


def doze(actor: Actor, holding: Stance | None = None) -> Clip:
    """On a seat. The head sinks by degrees, and comes up with a start."""
    base = seated(actor.build) | EYES_SHUT | {"head_turn": (12, 0, 6), "mouth": (0,)} | (holding or {})
    breaths = beats(
        1.2, 1.2, 2, {"chest_turn": (-6, 0, 2), **MOUTH_OPEN}, {"chest_turn": (3, 0, 3), "mouth": (0,)}
    )
    return actor.loop(
        "doze", 6, base, breaths, {4.9: {"head_turn": (32, 6, 16)}, 5.2: {"head_turn": (2, 0, 0)}}
    )


def browse(actor: Actor) -> Clip:
    """At a stall, with a basket: pick an apple, judge it, and put it back."""
    build = actor.build
    base = ELBOWS_DOWN | {"reach.L": (build.shoulders + 0.13, -0.42, 0.12), "basket": (0, 0, 0)}
    base |= {"reach.R": (-0.15, -0.3, 0.26), "apple": (0, 0, 0), "head_turn": (14, 0, 0)}
    low: Stance = {"reach.R": (-0.15, -0.42, 0.42), "chest_turn": (20, 6, 0), "head_turn": (24, -8, 0)}
    high: Stance = {"reach.R": (-0.1, 0.08, 0.38), "chest_turn": (-2, 0, 0), "head_turn": (2, -10, 10)}
    keys = {1.0: low, 2.2: high, 3.2: high | {"head_turn": (2, -6, -10), "apple": (0, 120, 20)}, 4.2: low}
    return actor.loop("browse", 5, base, keys)


def sell(actor: Actor, ware: str) -> Clip:
    """Hold a ware up to one side of the square and then the other, and cry it."""
    build = actor.build
    out = build.shoulders + 0.2
    base = ELBOWS_OUT | {"reach.L": (build.shoulders + build.girth + 0.06, -0.46 * build.trunk, 0.06)}
    base |= {"reach.R": (-out, -0.25, 0.3), ware: (15, 0, 10), "mouth": (0,)}

    def cry(yaw: float, wave: float) -> Stance:
        turned: Stance = {"chest_turn": (-4, yaw / 2, -4), "head_turn": (-10, yaw, 0), "mouth": (wave > 0,)}
        return turned | {"reach.R": (-out - wave, 0.22, 0.2), ware: (0, 0, 15 + 200 * wave)}

    cries = (cry(yaw, wave) for yaw in (28, -28) for wave in (0.06, -0.04) * 2)
    return actor.loop("sell", 5, base, beats(0.9, 0.45, 1, *cries))
