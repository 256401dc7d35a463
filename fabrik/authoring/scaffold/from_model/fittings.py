"""Giving the copy of a model what a repair needs and it lacks: a switch, or something to swap."""

import math

import numpy as np
from attrs import define, evolve

from fabrik.authoring.scaffold.from_model.gltf_copy import GltfCopy
from fabrik.authoring.scaffold.from_model.intake import free_name
from fabrik.authoring.scaffold.from_model.node_names import Role
from fabrik.authoring.scaffold.from_model.things import ADDED, COVERS, SWAPPED, Thing, Things
from fabrik.authoring.sightlines import ALL_SIDES, Side, Sightlines, overlap
from fabrik.content.json_file import Triple
from fabrik.content.models.mesh import Mesh, box, grid_triangles, joined, painted
from fabrik.content.models.model import Model
from fabrik.game.controls.mount import Extent
from fabrik.game.geometry import Vec, clamp

_GREY, _DARK, _STEEL = (0.3, 0.34, 0.38), (0.03, 0.035, 0.04), (0.62, 0.65, 0.68)
_RED, _AMBER, _BLUE, _WHITE = (0.7, 0.04, 0.03), (0.45, 0.26, 0.04), (0.04, 0.2, 0.6), (0.85, 0.82, 0.72)
_ORANGE = 0.85, 0.36, 0.04
_WIDEST = 0.45  # metres
_AT_HAND = 1.3  # metres above the ground


@define
class _Fitter:
    """Shapes are given as they are seen, in units of `size` from `at`."""

    copy: GltfCopy
    things: Things
    side: Side
    at: Vec
    size: float

    def add(self, name: str, *shapes: Mesh, role: Role = "", cover: Thing | None = None) -> Thing:
        mesh, axes = joined(shapes), np.array([axis.xyz for axis in self.side.axes])
        mesh = evolve(mesh, positions=((mesh.positions * self.size + self.at.xyz) @ axes).astype(np.float32))
        node, extent = free_name(self.copy, name), Extent.of(mesh)
        around_its_middle = evolve(mesh, positions=mesh.positions - np.array(extent.centre.xyz, np.float32))
        entry = {
            "name": node,
            "translation": extent.centre.xyz,
            "mesh": self.copy.add_mesh(around_its_middle),
        }
        self.copy.scene["nodes"].append(self.copy.add("nodes", entry))
        thing = Thing(role, node, name.replace("_", " ").capitalize(), self.side, extent, ADDED, cover)
        self.things.all += [thing] * bool(role)
        return thing

    def add_parts(self, x: float, cover: Thing) -> None:
        """They take up 0.4 each way."""
        cell = (
            _rod((x - 0.13, 0.1, 0.05), 0, 0.055, 0.22, _BLUE),
            _rod((x + 0.09, 0.1, 0.05), 0, 0.055, 0.04, _ORANGE),
        )
        self.add(
            "battery", *cell, _rod((x + 0.13, 0.1, 0.05), 0, 0.022, 0.02, _STEEL), role="battery", cover=cover
        )
        caps = (_rod((x + start, -0.1, 0.05), 0, 0.038, 0.05, _STEEL) for start in (-0.11, 0.06))
        self.add(
            "fuse", _rod((x - 0.06, -0.1, 0.05), 0, 0.032, 0.12, _WHITE), *caps, role="fuse", cover=cover
        )

    def add_switch(self, x: float) -> None:
        self.add("power_button", _rod((x, -0.1, 0.02), 2, 0.075, 0.09, _RED), role="button").is_switch = True
        if not self.things.of("lamp", "bulb"):
            self.add("power_lamp", _rod((x, 0.13, 0.02), 2, 0.055, 0.06, _AMBER), role="lamp")


def complete(copy: GltfCopy, model: Model, sight: Sightlines, things: Things) -> None:
    """`things` gains what is added, and loses a cover that has nothing behind it."""
    _bring_out(copy, model, sight, things)
    if not things.of(*SWAPPED):
        for cover in [each for each in things.of(*COVERS) if not things.behind(each)][:1]:
            _fill(copy, model, sight, things, cover)
    idle = [each for each in things.of(*COVERS) if not things.behind(each)]
    things.all = [each for each in things.all if each not in idle and each.cover not in idle]
    if not (things.switch and things.of(*SWAPPED)):
        _add_box(copy, model, sight, things)


def _floor_behind(model: Model, sight: Sightlines, cover: Thing, area: Extent, *gone: Thing) -> float:
    """How far towards the eye the nearest thing behind a cover is."""
    nodes = {it for each in (cover, *gone) for it in (model.node(each.node) or model.root).walk()}
    depths = (depth for ray in sight.through(cover.side, area) for depth, node in ray if node not in nodes)
    return max((each for each in depths if each <= cover.box.high.z + 1e-4), default=-math.inf)


def _bring_out(copy: GltfCopy, model: Model, sight: Sightlines, things: Things) -> None:
    """A body is often a closed block, with the cover laid on it and the parts sunk in it."""
    for cover in things.of(*COVERS):
        away = {
            it
            for each in (cover, *things.screws_of(cover))
            for it in (model.node(each.node) or model.root).walk()
        }
        for thing in things.behind(cover):
            node = model.node(thing.node)
            assert node
            if sight.share(node, cover.side, away) < 0.4:
                floor = _floor_behind(model, sight, cover, thing.box, thing, *things.screws_of(cover))
                shift = cover.side.out * max(floor - thing.box.centre.z + thing.box.size.z * 0.1, 0.0)
                _move(copy, model, thing.node, shift)
                thing.extent = Extent(thing.extent.low + shift, thing.extent.high + shift)
                where = f"so in the copy it lies just behind '{cover.node}'"
                copy.changed(f"'{thing.node}' was sunk in the body, where nobody could see it, {where}.")


def _move(copy: GltfCopy, model: Model, name: str, shift: Vec) -> None:
    rig = model.rig
    parent = rig.parents[rig.names.index(name)]
    basis = rig.at_rest[parent][:3, :3] if parent >= 0 else np.eye(3)
    own = np.linalg.pinv(basis) @ shift.xyz
    node = copy.nodes[copy.names.index(name)]
    if node.get("matrix"):
        node["matrix"][12:15] = (own + node["matrix"][12:15]).tolist()
    else:
        node["translation"] = (own + (node.get("translation") or 0)).tolist()


def _fill(copy: GltfCopy, model: Model, sight: Sightlines, things: Things, cover: Thing) -> None:
    over = cover.box
    size = min(1.7 * min(over.size.x, over.size.y), 0.8)
    half = Vec(0.18, 0.18, 0.0) * size
    floor = _floor_behind(
        model, sight, cover, Extent(over.centre - half, over.centre + half), *things.screws_of(cover)
    )
    at = Vec(over.centre.x, over.centre.y, max(floor - 0.04 * size, over.low.z - 0.15 * size))
    _Fitter(copy, things, cover.side, at, size).add_parts(0.0, cover)
    copy.changed(f"Nothing to swap was behind '{cover.node}', so the copy has a battery and a fuse there.")


def _add_box(copy: GltfCopy, model: Model, sight: Sightlines, things: Things) -> None:
    has_switch, has_parts = things.switch is not None, bool(things.of(*SWAPPED))
    whole = Extent.of(model.mesh)
    wide, size = 0.6 * (not has_parts) + 0.28 * (not has_switch), min(0.5 * max(whole.size.xyz), _WIDEST)
    size *= 0.6 if has_parts else 1.0
    side, at, deep = _place_for(sight, things, whole, Vec(wide / 2, 0.3, 0.0) * size)
    fitter, left = _Fitter(copy, things, side, at, size), -wide / 2
    deep = clamp(deep / size, 0.02, 0.5)
    shapes = [box((0, 0, 0.02 - deep / 2 - 0.01), (wide, 0.6, deep + 0.02), _GREY)]
    if not has_parts:
        x = left + 0.3
        shapes += [box((x, 0, 0.022), (0.54, 0.54, 0.004), _DARK)]
        shapes += [box((x + by, 0, 0.07), (0.03, 0.6, 0.1), _GREY) for by in (-0.285, 0.285)]
        shapes += [box((x, by, 0.07), (0.54, 0.03, 0.1), _GREY) for by in (-0.285, 0.285)]
        handle = box((x + 0.22, 0, 0.15), (0.03, 0.16, 0.03), _DARK)
        door = fitter.add("fuse_door", box((x, 0, 0.13), (0.6, 0.6, 0.02), _ORANGE), handle, role="door")
        fitter.add_parts(x, door)
    if not has_switch:
        fitter.add_switch(-left - 0.14)
    fitter.add("switch_box" if has_parts else "fuse_box", *shapes)
    lacks = " and ".join(["no switch"] * (not has_switch) + ["no part to swap"] * (not has_parts))
    copy.changed(f"It had {lacks}, so the copy has a small box on its {side.name}, with what was lacking.")


def _place_for(sight: Sightlines, things: Things, whole: Extent, half: Vec) -> tuple[Side, Vec, float]:
    """Where a box hides nothing that is used and has most to hold on to, and the gap that is behind it."""
    is_flat = whole.size.y < 2 * half.y
    found = []
    for rank, name in enumerate(("top", "front") if is_flat else ("front", "back", "right", "left")):
        side = ALL_SIDES[name]
        face = side.box(whole)
        room = Vec(max(face.size.x / 2 - half.x, 0.0), max(face.size.y / 2 - half.y, 0.0), 0.0)
        wished = face.centre.y if name == "top" else min(face.centre.y, face.low.y + _AT_HAND)
        heights = {
            clamp(wished + by * half.y, face.centre.y - room.y, face.centre.y + room.y) for by in (0, -2, 2)
        }
        for x, y in (
            (face.centre.x + by * room.x, y) for by in (0, -0.45, 0.45, -0.9, 0.9) for y in sorted(heights)
        ):
            area = Extent(Vec(x, y, 0.0) - half, Vec(x, y, 0.0) + half)
            depths = [ray[0][0] for ray in sight.through(side, area) if ray] or [face.high.z]
            near = max(depths)
            held = sum(near - each < half.y for each in depths) / 25
            hides = any(it.side == side and overlap(area, it.box) > 0 for it in things.all)
            astray = abs(x - face.centre.x) / (face.size.x + 1e-6) + abs(y - wished) / (8 * half.y)
            cost = 10 * hides + 0.6 * rank + astray + 1.5 * (1 - held) + 2 * (len(depths) < 2)
            found.append((cost, side, Vec(x, y, near), near - float(np.median(depths))))
        if min(each[0] for each in found) < 0.6 * (rank + 1):
            break
    _, side, at, gap = min(found, key=lambda each: each[0])
    more = max(sight.nearest_corner(side, Extent(at - half, at + half)) - at.z, 0.0)
    return side, at + Vec(0.0, 0.0, more), gap + more


def _rod(start: Triple, axis: int, radius: float, length: float, colour: Triple) -> Mesh:
    """From a point along x, y or z."""
    rings = (0.0, 0.0), (radius, 0.0), (radius, length), (0.0, length)
    angles = np.linspace(0, math.tau, 13)
    points = np.array(
        [(along, wide * math.cos(a), wide * math.sin(a)) for wide, along in rings for a in angles]
    )
    return painted(np.roll(points, axis, axis=1) + start, grid_triangles(len(rings), len(angles)), colour)
