"""Trunks, limbs, fists and boots, bound to the skeleton. A limb is made on the left, and mirrored."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import pairwise

from mathutils import Vector

from recipes.kit.hardware import Profile, softly_occluded, spun
from recipes.kit.shape import Shape, Weights, join
from recipes.kit.solids import loft, tube
from recipes.palette import Colour, shade
from recipes.people.skeleton import REST
from recipes.people.tailoring import Ring, stacked

# How far the sole reaches behind the ankle and before it.
HEEL, TOE = -0.075, 0.19


def _by_height(*stops: tuple[float, str]) -> Callable[[Vector], Weights]:
    """Wholly a bone's at its stop, and shared between one stop and the next above it."""

    def weigh(corner: Vector) -> Weights:
        for (low, below), (high, above) in pairwise(stops):
            if low < corner.y < high and below != above:
                share = (corner.y - low) / (high - low)
                return {below: 1 - share, above: share}
        return {min(stops, key=lambda stop: abs(stop[0] - corner.y))[1]: 1.0}

    return weigh


TRUNK = _by_height((1.02, "hips"), (1.19, "spine"), (1.38, "chest"))
ARM = _by_height((1.115, "forearm.L"), (1.225, "upper_arm.L"), (1.45, "upper_arm.L"), (1.7, "chest"))
LEG = _by_height(
    (0.1, "foot.L"), (0.2, "shin.L"), (0.46, "shin.L"), (0.6, "thigh.L"), (0.86, "thigh.L"), (1.2, "hips")
)
_HEM = _by_height((0.3, "shin"), (0.58, "thigh"), (0.62, "thigh"), (1, "hips"))


def skirted(corner: Vector) -> Weights:
    """A trunk whose hem goes with the legs. Each side follows its own, and the middle both."""
    if corner.y >= 1:
        return TRUNK(corner)
    left = min(max(0.5 + corner.x / 0.3, 0), 1)
    weights = {"hips": 0.0}
    for bone, share in _HEM(corner).items():
        sides = {bone: 1.0} if bone == "hips" else {f"{bone}.L": left, f"{bone}.R": 1 - left}
        weights |= {name: share * part for name, part in sides.items()}
    return {bone: share for bone, share in weights.items() if share}


def paired(left: Shape) -> Shape:
    def crossed(weights: Weights) -> Weights:
        return {bone.replace(".L", ".R"): share for bone, share in weights.items()}

    right = left.scaled(-1, 1, 1).faces
    return left + Shape(tuple(replace(face, weights=tuple(map(crossed, face.weights))) for face in right))


def arm(profile: Profile, sleeve: Colour) -> Shape:
    """From (radius, height, colour) between the wrist and the shoulder."""
    shoulder = [(0.066, 1.38, sleeve), (0.068, 1.46, sleeve), (0.05, 1.505, sleeve), (0, 1.52, sleeve)]
    return _along(("hand.L", "forearm.L", "upper_arm.L"), [*profile, *shoulder]).bound(ARM)


def leg(profile: Profile, cloth: Colour) -> Shape:
    """From (radius, height, colour) between the ankle and the calf."""
    bend = [(0.076, 0.46, cloth), (0.08, 0.53, cloth), (0.083, 0.6, cloth)]
    thigh = [(0.097, 0.86, cloth), (0.094, 0.96, cloth), (0.05, 1.04, cloth)]
    return _along(("foot.L", "shin.L", "thigh.L"), [*profile, *bend, *thigh]).bound(LEG)


def joints(sleeve: Colour, cloth: Colour) -> Shape:
    return paired(elbow(sleeve) + knee(cloth))


def elbow(colour: Colour) -> Shape:
    return _dome(0.048, colour, "forearm.L", "upper_arm.L")


def knee(colour: Colour) -> Shape:
    return _dome(0.073, colour, "shin.L", "thigh.L")


def _dome(radius: float, colour: Colour, joint: str, bone: str) -> Shape:
    """Blended skin flattens in a deep bend, and this, hidden at rest, then fills it out."""
    profile = ((0, -1), (0.72, -0.7), (1, 0), (0.9, 0.7))
    dome = spun([(r * radius, y * radius, shade(colour, 0.92)) for r, y in profile], 8)
    return dome.at(*REST[joint]).bound(bone)


def fist(colour: Colour, fingers: int = 3) -> Shape:
    """Closed round a grip that runs along Z, with the thumb in front and the palm to the thigh.

    It turns about its middle, so it is nearly a ball, into which the wrist runs at any angle.
    """
    palm = stacked(
        [
            Ring(-0.03, 0, 0, colour, x=0.01),
            Ring(-0.018, 0.035, 0.056, colour, x=0.013),
            Ring(0.025, 0.044, 0.058, colour, x=0.002),
            Ring(0.058, 0.036, 0.043, colour, x=-0.006),
            Ring(0.072, 0, 0, colour, x=-0.01),
        ],
        8,
    )
    pitch = 0.104 / fingers
    curl = [
        (0.022, 0.022, 0),
        (0.032, -0.022, 0),
        (-0.002, -0.042, 0),
        (-0.032, -0.022, 0),
        (-0.022, 0.018, 0),
    ]
    finger = tube(curl, pitch * 0.62, colour, 5 if fingers < 4 else 6, caps=False).smoothed()
    row = join(finger.scaled(0.9 + 0.04 * i).at(z=pitch * (i - (fingers - 1) / 2)) for i in range(fingers))
    thumb = stacked(
        [Ring(y, r, r, colour) for y, r in ((-0.048, 0), (-0.036, 0.016), (0, 0.022), (0.045, 0.018))], 6
    )
    return (
        (palm + row + thumb.turned(x=-32, z=-22).at(-0.018, 0.02, 0.052)).at(*REST["hand.L"]).bound("hand.L")
    )


def boot(colour: Colour, sole: Colour) -> Shape:
    half = ((0.028, TOE + 0.005), (0.062, 0.15), (0.066, 0.07), (0.056, -0.04), (0.03, HEEL))
    outline = [*half, *((-x, z) for x, z in reversed(half))]

    def level(y: float, wide: float, long: float) -> list[tuple[float, float, float]]:
        return [(x * wide, y, z * (long if z > 0 else 1)) for x, z in outline]

    tread = loft([level(0, 1, 1), level(0.028, 1.02, 1)], sole, smooth=True)
    upper = [level(0.028, 1.02, 1), level(0.078, 0.95, 0.95), level(0.108, 0.8, 0.68), level(0.14, 0.7, 0.25)]
    return (tread + loft(upper, colour, smooth=True)).at(REST["foot.L"].x).bound("foot.L")


def shaded(*pieces: Shape) -> Shape:
    """Each piece alone, since what hides one from another at rest is seen when they move."""
    return join(softly_occluded(piece, 0.1, 0.38) for piece in pieces)


def _along(bones: Sequence[str], profile: Profile) -> Shape:
    low, middle, high = (REST[bone] for bone in bones)
    rings = []
    for radius, y, colour in profile:
        end = low if y < middle.y else high
        centre = middle.lerp(end, (y - middle.y) / (end.y - middle.y))
        rings.append(Ring(y, radius, radius, colour, centre.z, centre.x))
    return stacked(rings, 8)
