"""All that the player works on in the school's clock: the train, the striking work and the pendulum."""

from math import cos, radians, sin

from recipes.kit.clockwork import BRASS, OLD_BRASS, engraved, gear
from recipes.kit.decals import blotch, dot, flat, stroke
from recipes.kit.hardware import ball, dial, pebble, slotted_screw, spun, stud
from recipes.kit.markings import arc, lettering
from recipes.kit.nodes import Node, point
from recipes.kit.shape import Shape, join
from recipes.kit.solids import box, disc, plate, prism, ring, strut, tube
from recipes.palette import CHROME, GREEN, INK, METAL, OCHRE, RED, SOOT, STEEL, TIMBER, WHITE, shade, srgb

BACK = 0.3  # of both recesses
TRAIN, STRIKING = 1.72, 0.76  # the heights of their middles
PIVOT, BOB, BOB_STEP = 4.05, 2.68, 0.09

# Each wheel's teeth, and its place.
WHEELS = {"a": (42, -0.41, 0.05), "b": (32, -0.205, 0.15), "c": (24, 0.0, 0.05), "d": (28, 0.205, 0.15)}

_FACE = BACK + 0.06
_VERDIGRIS, _OLD_OIL = srgb("#5FA58A"), srgb("#4A3018")
_BEAT, _DRUM, _FLY, _HOOK = (0.44, -0.27), (-0.3, 0.2), (0.1, 0.02), (0.41, 0.02)


def wheel(teeth: int) -> Shape:
    """All are of one size, so that only the stamp and the teeth tell them apart."""
    stamps = lettering(str(teeth), 0.062, INK).at(y=0.058).fanned(3)
    holes = dot(0.012, SOOT, 6).at(y=-0.066).fanned(3)
    web = dot(0.094, shade(BRASS, 1.2), 16)
    return gear(0.121, 0.014, teeth) + engraved(web, stamps + holes + dot(0.028, OLD_BRASS, 10))


def fly(*, whole: bool) -> Shape:
    """The air brake that paces the strokes."""
    vane = prism([(-0.04, 0.05), (0.04, 0.05), (0.06, 0.17), (-0.06, 0.17)], 0.008, RED)
    stump = prism([(-0.04, 0.05), (0.04, 0.05), (0.044, 0.07), (0.012, 0.058), (-0.02, 0.085)], 0.008, RED)
    vanes = vane.fanned(2) + vane.turned(z=-90) + (vane if whole else stump).turned(z=90)
    arms = box(0.016, 0.14, 0.014, STEEL)
    return vanes + arms + arms.turned(z=90) + disc(0.03, 0.022, BRASS, 10)


def train_board() -> Shape:
    letters = join(
        engraved(dot(0.034, WHITE), lettering(name, 0.062, INK)).at(x, y + (0.162 if y > 0.1 else 0.168))
        for name, (_, x, y) in WHEELS.items()
        if name != "d"
    )
    letters += engraved(dot(0.034, WHITE), lettering("D", 0.062, INK)).at(0.205, -0.02)
    arbor = dial([(0.034, 0, OLD_BRASS), (0.03, 0.012, STEEL), (0.01, 0.012, STEEL), (0.01, 0.06, STEEL)], 8)
    arbors = join(arbor.at(x, y) for _, x, y in WHEELS.values())
    barrel = strut((-0.445, 0.05, 0.02), (-0.445, -0.4, 0.02), 0.007, OCHRE)
    marks = join(
        plate(0.012, 0.034, GREEN if not step else WHITE).at(y=0.235).turned(z=11 * step)
        for step in range(-2, 3)
    )
    scale = engraved(marks + flat([(0, 0.26), (0.018, 0.29), (-0.018, 0.29)], GREEN)).at(*_BEAT)
    return (letters + arbors + barrel + scale + _makers_plate().at(-0.08, -0.25)).at(0, TRAIN, BACK)


def _makers_plate() -> Shape:
    print_ = plate(0.56, 0.004, INK).at(y=0.004)
    for column, (name, (teeth, _, _)) in enumerate(WHEELS.items()):
        x = 0.14 * (column - 1.5)
        print_ += lettering(name, 0.064, INK).at(x, 0.045) + lettering(str(teeth), 0.078, INK).at(x, -0.042)
    rivets = join(stud(0.009).at(x, y, 0.006) for x in (-0.3, 0.3) for y in (-0.078, 0.078))
    return box(0.64, 0.2, 0.012, BRASS, 0.003) + engraved(print_).at(z=0.006) + rivets


def train_nodes() -> list[Node]:
    def at(x: float, y: float, z: float = _FACE) -> tuple[float, float, float]:
        return x, TRAIN + y, z

    nodes = [point("train_view", at(0, -0.07))]
    for name, (teeth, x, y) in WHEELS.items():
        nodes.append(Node(f"wheel_{name}", wheel(teeth), position=at(x, y, _FACE - 0.003 * (y > 0.1))))
        nodes.append(
            Node(f"screw_{name}", slotted_screw(0.02).turned(z=teeth * 9), position=at(x, y, _FACE + 0.002))
        )
    half = [
        (0, 0.024),
        (0.07, 0.006),
        (0.125, -0.06),
        (0.092, -0.11),
        (0.095, -0.062),
        (0.055, -0.02),
        (0, -0.012),
    ]
    anchor = prism(half, 0.014, CHROME).both_sides() + stud(0.014, BRASS).at(z=0.007)
    gum = join(
        blotch(0.034, _OLD_OIL, seed).at(x, y, seed / 2000)
        for seed, (x, y) in enumerate(((0, 0), (0.045, -0.025), (0.07, -0.07)))
    )
    gum += stroke([(0.075, -0.08), (0.078, -0.14)], 0.02, _OLD_OIL, taper=0.7).at(z=0.002)
    tarnish = join(
        blotch(0.095, shade(_VERDIGRIS, 1 - seed % 3 * 0.12), seed).at(
            0.066 * (seed - 3.5), 0.02 * (seed % 2) - 0.025, seed / 4000
        )
        for seed in range(8)
    )
    pointer = prism([(-0.016, 0), (0.016, 0), (0.011, 0.16), (0, 0.215), (-0.011, 0.16)], 0.012, RED)
    return [
        *nodes,
        Node("anchor", anchor, position=at(0.205, 0.325)),
        point("anchor_pivot", at(0.205, 0.325)),
        Node("gum", gum, position=at(0.235, 0.335, _FACE + 0.016)),
        Node("tarnish", tarnish, position=at(-0.08, -0.25, BACK + 0.009)),
        Node("beat", pointer.turned(z=22) + disc(0.026, 0.024, BRASS, 10), position=at(*_BEAT, BACK + 0.02)),
    ]


def striking_board() -> Shape:
    drum = gear(0.115, 0.02, 20, OLD_BRASS).at(z=0.03) + disc(0.075, 0.06, OCHRE).at(z=0.04)
    pawl = prism([(0, 0.012), (-0.085, -0.03), (0, -0.012)], 0.012, STEEL) + stud(0.014).at(z=0.006)
    notches = join(plate(0.014, 0.03, INK).at(y=0.072).turned(z=-turn) for turn in (0, 24, 72, 144, 240))
    count = gear(0.1, 0.014, 26) + engraved(notches + dot(0.016, STEEL, 8))
    eye = ring(0.02, 0.006, STEEL, 10).at(y=0.045) + strut((0, 0.065, 0), (0, 0.4, 0), 0.005, STEEL)
    bell = flat(
        [
            (-0.04, -0.03),
            (0.04, -0.03),
            (0.026, -0.01),
            (0.02, 0.026),
            (0, 0.038),
            (-0.02, 0.026),
            (-0.026, -0.01),
        ],
        BRASS,
    )
    lever = box(0.26, 0.022, 0.014, STEEL).at(0.33, -0.25, 0.04) + stud(0.018, BRASS).at(0.21, -0.25, 0.047)
    mark = flat([(0, 0), (-0.04, 0.022), (-0.04, -0.022)], GREEN).at(-0.45, 0.06)
    print_ = engraved(mark + (bell + dot(0.01, BRASS, 6).at(y=-0.038)).at(0.485, 0.22))
    works = drum.at(*_DRUM) + pawl.at(-0.12, 0.3, 0.03) + count.at(-0.092, 0.17, 0.022)
    arbor = disc(0.012, 0.07, STEEL, 6).at(*_FLY, 0.035)
    return (works + arbor + eye.at(*_HOOK, 0.05) + lever + print_).at(0, STRIKING, BACK)


def striking_nodes() -> list[Node]:
    def at(x: float, y: float, z: float) -> tuple[float, float, float]:
        return x, STRIKING + y, BACK + z

    handle = dial([(0.016, 0, TIMBER), (0.022, 0.035, TIMBER), (0, 0.042, TIMBER)], 8)
    crank = pebble(0.14, 0.028, 0.014, RED, 0.005).at(0.05) + stud(0.022).at(z=0.007) + handle.at(0.105)
    weight = spun([(0, -0.16, METAL), (0.055, -0.15, METAL), (0.055, -0.02, STEEL), (0, 0, STEEL)], 10)
    weight += ring(0.016, 0.005, STEEL, 8).at(y=0.01) + strut((0, 0.02, 0), (0, 0.38, 0), 0.006, OCHRE)
    hook = tube([(0, -0.05, 0), *((x, y + 0.012, 0) for x, y in arc(0.022, 0, 200, 5))], 0.008, RED, 6)
    return [
        point("striking_view", at(0, 0.1, 0.06)),
        Node("crank", crank, position=at(*_DRUM, 0.085)),
        point("crank_handle", at(_DRUM[0] + 0.105, _DRUM[1], 0.12)),
        Node("weight", weight, position=at(-0.38, -0.18, 0.06)),
        point("weight_up", at(-0.38, 0.06, 0.06)),
        Node("fly", fly(whole=False), position=at(*_FLY, 0.06)),
        point("fly_pivot", at(*_FLY, 0.06)),
        Node("fly_screw", slotted_screw(0.019), position=at(*_FLY, 0.072)),
        Node("hook", hook + pebble(0.03, 0.05, 0.03, RED, 0.008).at(y=-0.06), position=at(*_HOOK, 0.06)),
        point("hook_loose", at(0.33, -0.15, 0.08)),
        point("hook_lead", at(0.45, -0.25, 0.05)),
    ]


def pendulum_nodes() -> list[Node]:
    """The rod is still bright where the bob used to cover it."""
    low, patch = BOB - 0.25 - PIVOT, BOB + BOB_STEP - PIVOT
    rod = box(0.075, -low, 0.02, srgb("#4D5A4C")).at(y=low / 2) + ball(0.045, OLD_BRASS).at(y=low)
    rod += plate(0.076, 0.31, srgb("#FFE9A0")).at(0, patch, 0.012)
    lens = dial([(0, -0.05, BRASS), (0.18, 0, BRASS), (0.15, 0.03, shade(BRASS, 1.2)), (0, 0.045, BRASS)], 20)
    rays = flat([(-0.018, 0.065), (0.018, 0.065), (0, 0.125)], OLD_BRASS).fanned(8) + dot(0.05, OLD_BRASS)
    bob = Node("bob", lens + rays.at(z=0.047), position=(0, BOB - PIVOT, 0))
    threads = join(
        stroke([(0, 0), (0.44 * cos(radians(a)), 0.44 * sin(radians(a)))], 0.007, WHITE)
        for a in range(0, 91, 22)
    )
    threads += join(stroke(arc(radius, 0, 88, 4), 0.006, WHITE) for radius in (0.12, 0.21, 0.3, 0.39))
    spider = dot(0.016, INK, 6) + plate(0.075, 0.005, INK).turned(z=20).fanned(3)
    return [
        Node("pendulum", rod, [bob], (0, PIVOT, 0.1)),
        point("pendulum_pivot", (0, PIVOT, 0.1)),
        point("pendulum_view", (0, 2.82, 0.1)),
        Node(
            "cobweb",
            (threads + spider.at(0.2, 0.2, 0.002)).at(z=0.001).front_and_back(),
            position=(-0.52, 2.34, 0.2),
        ),
    ]
