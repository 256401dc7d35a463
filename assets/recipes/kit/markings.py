"""Flat things that face the front: lettering, emblems and signs of damage."""

from math import cos, radians, sin, tau
from random import Random

import bpy
from mathutils import Vector, noise

from recipes.kit.shape import Shape, join, polygon
from recipes.kit.solids import Outline, box, disc, prism, tube
from recipes.palette import RUST, SOOT, Colour, mix


def lettering(words: str, size: float, colour: Colour) -> Shape:
    text = bpy.data.curves.new("lettering", "FONT")
    text.body, text.resolution_u, text.offset, text.space_character = words, 2, 0.018, 1.08
    mesh = bpy.data.objects.new("lettering", text).to_mesh()
    letters = join(polygon([mesh.vertices[i].co for i in face.vertices], colour) for face in mesh.polygons)
    return letters.centred().scaled(size)


def arc(radius: float, start: float, end: float, steps: int) -> list[tuple[float, float]]:
    angles = [radians(start + (end - start) * i / steps) for i in range(steps + 1)]
    return [(radius * cos(a), radius * sin(a)) for a in angles]


def lightning(height: float, colour: Colour) -> Shape:
    outline = [(0.14, 0.5), (-0.28, -0.08), (-0.03, -0.08), (-0.14, -0.5), (0.28, 0.1), (0.03, 0.1)]
    return prism(outline, 0.05, colour).scaled(height)


def drop(height: float, colour: Colour) -> Shape:
    return prism([(0, 0.67), *arc(0.33, 150, 390, 10)], 0.06, colour).at(y=-0.17).scaled(height)


def snowflake(height: float, colour: Colour) -> Shape:
    twigs = box(0.07, 0.2, 0.04, colour).turned(z=-50).at(0.07, 0.34).both_sides()
    return (box(0.08, 0.5, 0.05, colour).at(y=0.25) + twigs).fanned(6).scaled(height)


def wrench(length: float, colour: Colour) -> Shape:
    jaw = [(x, y + 0.3) for x, y in arc(0.21, 115, 248, 5)]
    half = [(-0.085, 0.3), *jaw, (-0.078, -0.45), (-0.04, -0.5)]
    return prism([*half, *((-x, y) for x, y in reversed(half))], 0.08, colour).scaled(length)


def cog(radius: float, depth: float, colour: Colour, teeth: int = 10) -> Shape:
    tooth = ((0.78, -0.3), (1, -0.16), (1, 0.16), (0.78, 0.3))
    spokes = [(radius * reach, tau * (i + along) / teeth) for i in range(teeth) for reach, along in tooth]
    return prism([(r * cos(a), r * sin(a)) for r, a in spokes], depth, colour)


def screws(width: float, height: float, radius: float, colour: Colour) -> Shape:
    """Four heads at the corners of a rectangle."""
    head = disc(radius, radius, colour, 6)
    return (head.at(width / 2, height / 2) + head.at(width / 2, -height / 2)).both_sides()


def crack(path: Outline, width: float, colour: Colour = SOOT) -> Shape:
    return tube([(x, y, 0) for x, y in path], width, colour, 4).scaled(1, 1, 0.5)


def scorch(radius: float, seed: int) -> Shape:
    """A burst of soot with a rusty edge."""
    random = Random(seed)
    rays = [(radius * random.uniform(0.7, 1) * (0.55 if i % 2 else 1), tau * i / 16) for i in range(16)]
    outline = [(r * cos(a), r * sin(a)) for r, a in rays]
    return prism(outline, 0.004, RUST) + prism(outline, 0.012, SOOT).scaled(0.72)


def rusted(shape: Shape, amount: float = 0.5) -> Shape:
    def paint(point: Vector, colour: Colour) -> Colour:
        rusty = mix(colour, RUST, amount + 1.4 * noise.noise(point * 9))
        return mix(rusty, SOOT, 0.8 * noise.noise(point * 6 + Vector((3, 1, 7))))

    return shape.painted(paint)
