"""Marthe, who runs the workshop: small, with a high grey bun, goggles, a huge cardigan and a mug."""

from recipes.kit.decals import dot, flat, stroke
from recipes.kit.hardware import ball, dial
from recipes.kit.nodes import Node
from recipes.kit.shape import Shape, join
from recipes.kit.solids import plate, tube
from recipes.palette import COPPER, GLASS, GOLD, OCHRE, RED, RUBBER, TEAL, TIMBER, WALL, mix, shade, srgb
from recipes.people import heads, pastimes, props
from recipes.people.actor import MOUTH_OPEN, Actor, beats
from recipes.people.build import Build
from recipes.people.figure import arm, boot, elbow, fist, knee, leg, shaded, skirted
from recipes.people.pastimes import aloft
from recipes.people.posing import Stance
from recipes.people.tailoring import Ring, on_front, stacked

SKIN = srgb("#EFC0A0")
HAIR = srgb("#CBCAD6")
WOOL = srgb("#9461A8")
RIB = shade(WOOL, 0.7)
DENIM = srgb("#4E6A94")
BUILD = Build(legs=0.66, trunk=0.8, arms=0.8, limbs=0.92, shoulders=0.21, girth=0.06, stoop=4)


def foreman() -> Node:
    behind = {"reach.L": (0.14, -0.44, -0.22), "elbow.L": (1, 0, -0.5)}
    tea = pastimes.holding_a_drink(BUILD, "mug")
    driver = tube([(0, -0.05, 0), (0, 0.07, 0)], 0.02, RED, 5) + tube(
        [(0, 0.07, 0), (0, 0.2, 0)], 0.006, WALL, 4
    )
    held = {"mug": ("hand.R", props.mug(GOLD, TEAL, 1.15)), "driver": ("hand.L", driver)}
    actor = Actor(BUILD, held, {"eyelids": heads.eyelids(SKIN), "mouth": heads.open_mouth()}, tea | behind, 3)
    finger = tea | {"reach.L": (0.22, -0.3, 0.26), "elbow.L": (0.6, -1, -0.3)}
    wag = beats(0.6, 0.25, 3, {"reach.L": (0.2, -0.03, 0.3)}, {"reach.L": (0.26, -0.08, 0.33)})
    peer: dict[float, Stance] = {
        0.7: {"head_turn": (8, 0, -7)},
        2.0: {"head_turn": (4, 6, -9)},
        3.0: {"head_turn": (-7, -4, 6)},
    }
    toast: dict[float, Stance] = {2.2: tea, 3.0: {"reach.R": (-0.24, -0.12, 0.36)}}
    bent = finger | {"chest_turn": (14, -8, 0), "head_turn": (22, 6, 0), "reach.R": (-0.3, -0.2, 0.2)}
    bent |= {"reach.L": (0.1, -0.16, 0.38), "driver": (115, -20, 0)}
    twists = beats(
        0.3,
        0.3,
        4,
        {"hand_turn.L": (0, 40, 0), "reach.L": (0.11, -0.15, 0.38)},
        {"hand_turn.L": (0, -20, 0), "reach.L": (0.09, -0.18, 0.39)},
    )
    raised = behind | MOUTH_OPEN | {"reach.R": (-0.3, 0.26, 0.2), "elbow.R": (-1, -0.5, 0), "mug": (0, 0, 0)}
    clips = [
        actor.loop("talk", 4, finger, wag, peer, toast),
        actor.loop(
            "sip",
            6,
            actor.habit | {"eyelids": (0,)},
            pastimes.sipping(BUILD, "mug", 0.6),
            {4.8: {"head_turn": (-4, 24, 0)}},
        ),
        actor.loop("tinker", 4, bent, twists, {3.2: {"head_turn": (14, 0, 14), "chest_turn": (6, -4, 0)}}),
        pastimes.sit(actor, "mug"),
        pastimes.doze(actor, {"mug": (12, 0, 0)}),
        actor.loop(
            "cheer",
            1.2,
            raised,
            {0.6: aloft(-0.07) | {"reach.R": (-0.32, 0.06, 0.26), "head_turn": (-10, 0, 6)}},
        ),
    ]
    return actor.model("foreman", _body() + _limbs() + BUILD.mounted(_head()), [*actor.everyday(), *clips])


def _body() -> Shape:
    cardigan = stacked(
        [
            Ring(0.62, 0, 0, RIB),
            Ring(0.5, 0.28, 0.225, RIB),
            Ring(0.6, 0.3, 0.24, WOOL),
            Ring(0.8, 0.295, 0.235, WOOL),
            Ring(1.0, 0.27, 0.215, WOOL),
            Ring(1.19, 0.245, 0.195, WOOL, 0.005),
            Ring(1.34, 0.22, 0.175, WOOL, 0.01),
            Ring(1.47, 0.195, 0.13, RIB),
            Ring(1.53, 0.17, 0.135, RIB, -0.01),
            Ring(1.6, 0.13, 0.11, RIB, -0.025),
            Ring(1.55, 0, 0, RIB),
        ]
    )
    band = stroke([(0, 0.52), (0, 1.25)], 0.05, RIB) + flat([(-0.08, 1.52), (0, 1.25), (0.08, 1.52)], WALL)
    pockets = plate(0.12, 0.19, RIB).at(0.155, 0.8)
    zigzag = stroke([(0.04 + 0.04 * i, 1.16 + 0.06 * (i % 2)) for i in range(5)], 0.02, OCHRE)
    buttons = join(dot(0.017, GOLD, 6).scaled(1, 1.35, 1).at(y=y) for y in (0.7, 0.88, 1.05, 1.2))
    pencil = plate(0.014, 0.14, RED).turned(z=-8).at(0.17, 0.94)
    paint = on_front(cardigan, band + (pockets + zigzag).both_sides(), buttons + pencil, coat=0.008)
    return BUILD.body((shaded(cardigan) + paint).bound(skirted))


def _limbs() -> Shape:
    cuff = [(0.03, 0.87, RIB), (0.05, 0.9, RIB), (0.052, 0.95, WOOL), (0.085, 1.0, WOOL)]
    sleeve = arm([*cuff, (0.085, 1.115, WOOL), (0.08, 1.17, WOOL), (0.076, 1.225, WOOL)], WOOL)
    shin = leg([(0.055, 0.1, OCHRE), (0.06, 0.22, WALL), (0.082, 0.22, WALL), (0.082, 0.29, DENIM)], DENIM)
    return BUILD.limbed(
        shaded(sleeve) + elbow(WOOL),
        shaded(fist(SKIN)),
        shaded(shin) + knee(DENIM),
        shaded(boot(TIMBER, RUBBER)),
    )


def _head() -> Shape:
    hair = heads.hair(HAIR, (0.09, 0.08, 0.04, -0.03, 0.0, -0.07, -0.1, -0.11, -0.11)) + heads.scalp(HAIR)
    bun = ball(0.1, HAIR, 8, 5).at(0, 0.245, -0.04) + tube(
        [(-0.17, 0.22, -0.04), (0.18, 0.31, -0.04)], 0.009, GOLD, 4
    )
    lens = dial([(0.052, -0.03, COPPER), (0.052, 0.03, COPPER), (0.038, 0.03, GLASS), (0, 0.036, GLASS)], 8)
    strap = stacked([Ring(-0.016, 0.172, 0.174, TIMBER), Ring(0.016, 0.16, 0.164, TIMBER)], 12)
    goggles = (strap + lens.turned(y=14).at(0.058, 0, 0.152).both_sides()).turned(x=-20).at(0, 0.068, -0.004)
    creases = stroke([(0.088, -0.012), (0.106, -0.02)], 0.004, mix(SKIN, TIMBER, 0.45)).both_sides()
    face = heads.face(SKIN, shade(HAIR, 0.6), grin=False) + heads.painted(
        heads.lips().turned(z=5).at(-0.006) + creases
    )
    return shaded(heads.bare(SKIN, 0.025) + hair + bun + goggles) + face
