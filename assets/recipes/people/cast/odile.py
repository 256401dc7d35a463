"""Odile, the baker: round, with a tall white toque, a floury apron and her fists on her hips."""

from recipes.kit.decals import blotch, flat, stroke
from recipes.kit.hardware import ball, spun
from recipes.kit.nodes import Node
from recipes.kit.shape import Shape
from recipes.kit.solids import plate
from recipes.palette import OCHRE, PLANK, RED, TEAL, TIMBER, WALL, WHITE, mix, srgb
from recipes.people import heads, pastimes, props
from recipes.people.actor import MOUTH_OPEN, Actor, beats
from recipes.people.build import Build
from recipes.people.figure import arm, boot, elbow, fist, knee, leg, shaded, skirted
from recipes.people.pastimes import ELBOWS_OUT, aloft, both
from recipes.people.posing import Stance
from recipes.people.tailoring import Ring, on_back, on_front, stacked

SKIN = srgb("#F4BFA2")
HAIR = srgb("#C4622F")
DRESS = srgb("#E5808A")
BUILD = Build(
    legs=0.72, trunk=0.98, arms=0.92, head=1.05, limbs=1.2, shoulders=0.245, hips=0.12, girth=0.155, stoop=-3
)


def baker() -> Node:
    held = {
        "bowl": ("hand.L", props.bowl()),
        "spoon": ("hand.R", props.spoon()),
        "loaf": ("hand.R", props.baguette()),
    }
    held["cup"] = ("hand.R", props.mug(WHITE, TEAL, 0.85))
    akimbo = ELBOWS_OUT | both(0.41, -0.43, 0.12)
    actor = Actor(BUILD, held, {"eyelids": heads.eyelids(SKIN), "mouth": heads.open_mouth(0.044)}, akimbo, 6)
    up: Stance = {"reach.R": (-0.3, -0.02, 0.36), "head_turn": (-5, 0, 0), "chest_turn": (0, 6, 0)}
    down: Stance = {"reach.R": (-0.24, -0.22, 0.48), "head_turn": (8, 0, 0), "chest_turn": (6, 10, 0)}
    measure = beats(
        2.4,
        0.5,
        1,
        both(0.16, -0.16, 0.46),
        both(0.5, -0.12, 0.4) | {"head_turn": (-4, 0, 8)},
        both(0.52, -0.14, 0.4),
    )
    mixing = ELBOWS_OUT | {"reach.L": (0.22, -0.33, 0.45), "bowl": (0, 0, 6), "head_turn": (16, 4, 0)}

    def stir(x: float, z: float) -> Stance:
        hand: Stance = {"reach.R": (-0.05 + 0.07 * x, -0.1, 0.43 + 0.06 * z), "spoon": (-16, 0, 18)}
        return hand | {"chest_turn": (3 + 2 * z, 8 + 4 * x, 0), "hips": (-0.015 * x, 0.975, 0)}

    round_the_bowl = beats(0, 0.2, 4, stir(1, 0), stir(0, 1), stir(-1, 0), stir(0, -1))
    waving = akimbo | MOUTH_OPEN | {"reach.R": (-0.5, 0.3, 0.1), "loaf": (0, 0, 35), "chest_turn": (-4, 0, 5)}
    over: Stance = {"reach.R": (-0.36, 0.38, 0.14), "loaf": (0, 0, -5), "chest_turn": (-4, 0, -6)}
    clips = [
        actor.loop(
            "talk", 4.2, akimbo, beats(0.4, 0.28, 3, up, down), {1.9: {"reach.L": akimbo["reach.L"]}}, measure
        ),
        actor.loop("knead", 3.2, mixing | stir(1, 0), round_the_bowl),
        pastimes.sit(actor, "cup"),
        pastimes.sell(actor, "loaf"),
        pastimes.doze(actor, both(0.14, -0.28, 0.4)),
        actor.loop("cheer", 1.2, waving, {0.3: aloft(-0.08), 0.6: over | aloft(0), 0.9: aloft(-0.08)}),
    ]
    return actor.model("baker", _body() + _limbs() + BUILD.mounted(_head()), [*actor.everyday(), *clips])


def _body() -> Shape:
    dress = stacked(
        [
            Ring(0.6, 0, 0, DRESS),
            Ring(0.46, 0.3, 0.27, WHITE),
            Ring(0.52, 0.32, 0.29, DRESS),
            Ring(0.75, 0.385, 0.345, DRESS, 0.01),
            Ring(1.0, 0.4, 0.36, DRESS, 0.02),
            Ring(1.12, 0.375, 0.338, WHITE, 0.02),
            Ring(1.16, 0.362, 0.328, DRESS, 0.02),
            Ring(1.32, 0.315, 0.28, DRESS, 0.025),
            Ring(1.46, 0.25, 0.18, DRESS, 0.005),
            Ring(1.54, 0.1, 0.09, DRESS),
        ],
        14,
    )
    apron = flat([(-0.22, 0.56), (0.22, 0.56), (0.27, 0.9), (0.24, 1.12), (-0.24, 1.12), (-0.27, 0.9)], WALL)
    apron += flat([(-0.17, 1.16), (0.17, 1.16), (0.13, 1.4), (-0.13, 1.4)], WALL)
    straps = stroke([(0.11, 1.4), (0.1, 1.52)], 0.035, WALL).both_sides()
    flour = blotch(0.06, WHITE, 1).at(0.12, 0.7) + blotch(0.045, WHITE, 2).at(-0.06, 1.28)
    pocket = plate(0.2, 0.16, mix(WALL, OCHRE, 0.8)).at(y=0.92)
    bow = flat([(0, 1.14), (0.13, 1.07), (0.13, 1.22)], WHITE) + stroke(
        [(0, 1.14), (0.07, 0.9)], 0.035, WHITE
    )
    scarf = spun([(0.125, 1.51, RED), (0.115, 1.565, RED), (0, 1.57, RED)], 8)
    paint = on_front(dress, apron + straps, flour + pocket, coat=0.011) + on_back(
        dress, bow.both_sides(), coat=0.008
    )
    return BUILD.body((shaded(dress + scarf) + paint).bound(skirted))


def _limbs() -> Shape:
    bare = [
        (0.034, 0.86, mix(SKIN, WHITE, 0.6)),
        (0.042, 0.96, SKIN),
        (0.056, 1.115, SKIN),
        (0.056, 1.17, SKIN),
    ]
    sleeve = arm([*bare, (0.058, 1.225, WHITE), (0.074, 1.225, WHITE), (0.076, 1.28, DRESS)], DRESS)
    shin = leg([(0.046, 0.1, WALL), (0.052, 0.2, WALL), (0.068, 0.36, WALL)], DRESS)
    hand = fist(mix(SKIN, WHITE, 0.55))
    return BUILD.limbed(
        shaded(sleeve) + elbow(SKIN), shaded(hand), shaded(shin) + knee(DRESS), shaded(boot(PLANK, TIMBER))
    )


def _head() -> Shape:
    pleats = [(0.16, 0.085, WALL), (0.156, 0.15, WHITE), (0.165, 0.4, WHITE), (0.225, 0.44, WHITE)]
    toque = spun([*pleats, (0.23, 0.51, WHITE), (0.15, 0.575, WHITE), (0, 0.59, WHITE)], 14).mottled(0.05)
    hair = heads.hair(HAIR, (0.085, 0.065, 0.03, -0.04, 0.0, -0.07, -0.1, -0.11, -0.11))
    curls = (
        ball(0.058, HAIR, 6, 3).at(0.158, 0.035, 0.0) + ball(0.055, HAIR, 6, 3).at(0.13, -0.04, -0.09)
    ).both_sides()
    chin = ball(0.1, SKIN, 8, 3).scaled(1.15, 0.55, 0.95).at(0, -0.14, 0.025)
    smudge = blotch(0.017, WHITE, 3).at(-0.1, -0.03)
    face = heads.face(SKIN, HAIR, lashes=True, grin=False) + heads.painted(heads.lips(0.038, 0.014), smudge)
    return shaded(heads.bare(SKIN, 0.026) + chin + hair + curls + toque.turned(x=-5, z=-3)) + face
