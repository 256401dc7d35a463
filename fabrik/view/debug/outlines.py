"""Zones and colliders, drawn as lines over the world."""

from itertools import pairwise

from imgui_bundle import imgui

from fabrik.game.geometry import Vec
from fabrik.game.town import Town
from fabrik.view import palette
from fabrik.view.camera import NEAR, Camera
from fabrik.view.debug import look

_RANGE = 30.0  # of the colliders that are shown
_TALLEST = 2.5


def draw_outlines(town: Town, camera: Camera) -> None:
    canvas = imgui.get_background_draw_list()

    def line(start: Vec, end: Vec, colour: int, width: float) -> None:
        near, far = sorted((start, end), key=lambda point: camera.project(point)[2])
        behind, ahead = camera.project(near)[2], camera.project(far)[2]
        if ahead > NEAR:
            near = near if behind >= NEAR else near.towards(far, (NEAR - behind) / (ahead - behind))
            (x0, y0, _), (x1, y1, _) = camera.project(near), camera.project(far)
            canvas.add_line((x0, camera.size[1] - y0), (x1, camera.size[1] - y1), colour, width)

    solid, zoned = look.packed(palette.BROKEN, 0.9), look.packed(palette.SCANNER)
    for collider in town.obstacles.colliders.values():
        corners = [Vec(x, 0.0, z) for x, z in (*collider.outline, collider.outline[0])]
        if (corners[0] - camera.eye).ground_length < _RANGE:
            bottom = max(collider.bottom, town.ground(corners[0]))
            top = min(collider.top, bottom + _TALLEST)
            for start, end in pairwise(corners):
                line(start.at_height(bottom), end.at_height(bottom), solid, 1.5)
                line(start.at_height(top), end.at_height(top), solid, 1)
                line(start.at_height(bottom), start.at_height(top), solid, 1)
    for shape, zone in town.obstacles.zones.items():
        corners = [Vec(x, town.ground(Vec(x, 0.0, z)) + 0.15, z) for x, z in shape.get_vertices()]
        for start, end in pairwise([*corners, corners[0]]):
            line(start, end, zoned, 3)
        x, y, depth = camera.project(town.footing(zone))
        if depth > NEAR:
            canvas.add_text((x + 20, camera.size[1] - y), zoned, f"zone {zone.name}")
