"""Small rounded solids for things that are seen from an arm's length."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count, pairwise
from math import cos, pi, sin

from mathutils import Vector, geometry
from mathutils.bvhtree import BVHTree

from recipes.kit.decals import COAT, coats, dot, stroke
from recipes.kit.markings import arc, lettering
from recipes.kit.shading import RAYS, occluded
from recipes.kit.shape import Face, Point, Shape, join
from recipes.kit.solids import box, curve, lathe, plate, tube
from recipes.palette import CHROME, GOLD, GREEN, INK, RED, WHITE, Colour, shade

Profile = Sequence[tuple[float, float, Colour]]


def spun(profile: Profile, sides: int = 12) -> Shape:
    """Spin (radius, height, colour from here to the next) about the vertical axis, from the bottom up."""
    bands = (lathe([low[:2], high[:2]], low[2], sides, caps=False) for low, high in pairwise(profile))
    return join(bands).smoothed()


def dial(profile: Profile, sides: int = 12) -> Shape:
    """The same, facing the front."""
    return spun(profile, sides).turned(x=90)


def ball(radius: float, colour: Colour, sides: int = 8, bands: int = 4) -> Shape:
    angles = [pi * i / bands for i in range(bands + 1)]
    return spun([(radius * sin(a), -radius * cos(a), colour) for a in angles], sides)


def pebble(width: float, height: float, depth: float, colour: Colour, bevel: float) -> Shape:
    """A box with soft edges, at a quarter of the vertices of a bevelled one."""
    return box(width, height, depth, colour, bevel).smoothed()


def stud(radius: float, colour: Colour = CHROME) -> Shape:
    """A rivet or a button, facing the front."""
    return dial([(radius, 0, colour), (0, radius * 0.5, colour)], 6)


def slotted_screw(radius: float, colour: Colour = CHROME) -> Shape:
    """It faces the front, with the underside of its head at the origin."""
    head = dial([(1, 0, colour), (1, 0.4, colour), (0.73, 0.66, colour), (0, 0.66, colour)], 8)
    shank = dial([(0.35, -1.4, CHROME), (0.35, 0, CHROME)], 4)
    slot = coats(plate(1.5 * radius, 0.3 * radius, INK).turned(z=25)).at(z=0.66 * radius)
    return (head + shank).scaled(radius) + slot


def hose(points: Sequence[Point], radius: float, colour: Colour, passes: int = 1, sides: int = 8) -> Shape:
    """A bent tube whose open ends are hidden in what it joins."""
    return tube(curve(points, passes), radius, colour, sides, caps=False).smoothed()


def sag(start: Point, end: Point, drop: float, steps: int = 8) -> list[Point]:
    """The path of a cable that hangs `drop` below the straight line at its middle."""
    shares = [(1 - cos(pi * i / steps)) / 4 + i / steps / 2 for i in range(steps + 1)]
    return [Vector(start).lerp(end, t) - Vector((0, 4 * drop * t * (1 - t), 0)) for t in shares]


def gauge(radius: float, needle: float, rim: Colour = CHROME) -> Shape:
    """A meter whose needle is turned by degrees to the right of upright."""
    zones = ((200, 90, GREEN), (90, 35, GOLD), (35, -20, RED))
    scale = join(stroke(arc(0.62, start, end, 3), 0.2, colour) for start, end, colour in zones)
    pointer = stroke([(0, -0.15), (0, 0.75)], 0.2, INK, taper=0.8).turned(z=-needle)
    case = dial([(0, -0.3, rim), (1, -0.3, rim), (1, 0.3, rim), (0.84, 0.3, rim)])
    layers = (layer.scaled(radius) for layer in (dot(0.9, WHITE), scale, pointer))
    return case.scaled(radius) + coats(*layers).at(z=radius * 0.3 - 0.004)


def rating_plate(rating: str, width: float, rim: Colour, depth: float = 0.024) -> Shape:
    """A tag that reads the same from the front and from behind."""
    face = coats(plate(width * 0.9, width * 0.4, WHITE), lettering(rating, width * 0.415, INK))
    return box(width, width / 2, depth, rim) + face.at(z=depth / 2).around(2)


def softly_occluded(shape: Shape, reach: float, strength: float = 0.4) -> Shape:
    """Occlusion that leaves smooth faces sharing their corners, and lamps clean. Buried faces go."""
    dark = occluded(shape.painted(lambda _point, _colour: (1, 1, 1)), reach, strength)
    shared: dict[tuple[object, ...], list[float]] = {}
    for face, darkened in zip(shape.faces, dark.faces, strict=True):
        for corner, colour, light in zip(face.corners, face.colours, darkened.colours, strict=True):
            shared.setdefault((corner.to_tuple(5), colour), []).append(light[0])
    faces = []
    for face, darkened in zip(shape.faces, dark.faces, strict=True):
        colours = []
        for corner, colour, light in zip(face.corners, face.colours, darkened.colours, strict=True):
            lights = shared[corner.to_tuple(5), colour] if face.smooth else [light[0]]
            colours.append(shade(colour, sum(lights) / len(lights)))
        faces.append(replace(face, colours=tuple(colours)) if face.finish == "matt" else face)
    return _unburied(Shape(tuple(faces)))


def _unburied(shape: Shape) -> Shape:
    """Without the faces that lie wholly inside other solids."""
    numbers = count()
    polygons = [[next(numbers) for _ in face.corners] for face in shape.faces]
    tree = BVHTree.FromPolygons([corner for face in shape.faces for corner in face.corners], polygons)

    def covered(eye: Vector, ray: Vector) -> bool:
        # Only a face that is turned to the viewer hides anything.
        while (hit := tree.ray_cast(eye + ray * 1e-4, ray))[0] is not None:
            if hit[1].dot(ray) > 0:
                return True
            eye = hit[0]
        return False

    def buried(face: Face) -> bool:
        normal = geometry.normal(face.corners)
        turn = normal.to_track_quat("Z", "Y")
        centre = sum(face.corners, Vector()) / len(face.corners)
        eyes = [corner.lerp(centre, share) for corner in face.corners for share in (0.05, 0.4, 0.8)]
        # A face shows through the gaps in its paint, so look from above the coats.
        return all(covered(eye + normal * COAT * 4, turn @ ray) for eye in eyes for ray in RAYS)

    return Shape(tuple(face for face in shape.faces if not buried(face)))
