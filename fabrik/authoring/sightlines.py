"""What can be seen of a model's nodes from each side, and what is in front of them."""

from collections.abc import Collection
from functools import cache, cached_property

import numpy as np
from attrs import frozen

from fabrik.content.models.model import Model, ModelNode
from fabrik.game.controls.mount import Extent
from fabrik.game.device.layout import SIDES
from fabrik.game.geometry import Vec

SEEN = 0.5  # the share of a thing that must show

_X, _Y, _Z = Vec(1.0, 0.0, 0.0), Vec(0.0, 1.0, 0.0), Vec(0.0, 0.0, 1.0)
_SHARES = (-0.37, -0.19, 0.01, 0.21, 0.39)  # of a box, never quite on the diagonal of a face


@frozen(cache_hash=True)
class Side:
    name: str
    right: Vec
    up: Vec

    @property
    def out(self) -> Vec:
        return self.right.cross(self.up)

    @cached_property
    def axes(self) -> tuple[Vec, Vec, Vec]:
        return self.right, self.up, self.out

    def seen(self, point: Vec) -> Vec:
        """To the right, up, and towards the eye."""
        return Vec(*(point.dot(axis) for axis in self.axes))

    def in_model(self, seen: Vec) -> Vec:
        return self.right * seen.x + self.up * seen.y + self.out * seen.z

    def box(self, extent: Extent) -> Extent:
        ends = list(zip(self.seen(extent.low).xyz, self.seen(extent.high).xyz, strict=True))
        return Extent(Vec(*map(min, ends)), Vec(*map(max, ends)))


_FRAMES = {
    "front": (_X, _Y),
    "right": (_Z * -1, _Y),
    "back": (_X * -1, _Y),
    "left": (_Z, _Y),
    "top": (_X, _Z * -1),
}
ALL_SIDES = {name: Side(name, *_FRAMES[name]) for name in SIDES}

Hits = list[tuple[float, ModelNode]]  # how far towards the eye each is, the nearest to it first


class Sightlines:
    def __init__(self, model: Model) -> None:
        drawn = [(node, node.mesh) for node in model.root.walk() if node.mesh]
        self._nodes = [node for node, _ in drawn]
        self._glass = frozenset(filter(_is_glass, self._nodes))
        self._corners = np.concatenate([mesh.positions[mesh.triangles] for _, mesh in drawn])
        self._owners = np.repeat(np.arange(len(drawn)), [len(mesh.triangles) for _, mesh in drawn])
        by_corner = self._corners.transpose(1, 2, 0).copy()  # numpy is slow along a short axis
        self._low, self._high = by_corner.min(axis=0), by_corner.max(axis=0)
        self.extent = cache(lambda node: Extent.of(node.whole_mesh()))
        self._rays = cache(lambda node, side: self.through(side, self.box(node, side)))
        self.box = cache(lambda node, side: side.box(self.extent(node)))
        self._in_front = cache(self._before)

    def through(self, side: Side, box: Extent) -> list[Hits]:
        """What each of a grid of rays meets, over a box as it is seen from that side."""
        near = np.ones(len(self._owners), bool)
        for axis, low, high in zip(side.axes[:2], box.low.xyz, box.high.xyz, strict=False):
            at = int(np.argmax(np.abs(axis.xyz)))
            low, high = sorted((low * axis.xyz[at], high * axis.xyz[at]))
            near &= (self._high[at] >= low) & (self._low[at] <= high)
        corners = self._corners[near].astype(float) @ np.array([axis.xyz for axis in side.axes]).T
        by_corner, owners = corners.transpose(1, 2, 0).copy(), self._owners[near]
        lows, highs = by_corner.min(axis=0), by_corner.max(axis=0)
        across, up = box.centre.x + np.array(_SHARES) * box.size.x, np.array(_SHARES) * box.size.y * 0.98
        rays = np.array([(x, y, 0.0) for x in across for y in box.centre.y + up])
        x, y = rays[:, :1], rays[:, 1:2]
        ray, under = ((lows[0] <= x) & (x <= highs[0]) & (lows[1] <= y) & (y <= highs[1])).nonzero()
        xs, ys, zs = (corners[under] - rays[ray, None]).transpose(2, 1, 0)
        weights = xs[[1, 2, 0]] * ys[[2, 0, 1]] - xs[[2, 0, 1]] * ys[[1, 2, 0]]
        area = weights.sum(axis=0)
        met = (np.abs(area) > 1e-12) & (weights * area >= 0).all(axis=0)
        depths = (weights * zs).sum(axis=0)[met] / area[met]
        found: list[Hits] = [[] for _ in rays]
        hits = zip(depths.tolist(), owners[under][met].tolist(), ray[met].tolist(), strict=True)
        for depth, owner, number in sorted(hits, reverse=True):
            found[number].append((depth, self._nodes[owner]))
        return found

    def nearest_corner(self, side: Side, box: Extent) -> float:
        """How far towards the eye any corner within a box is. One may lie between two rays."""
        xs, ys, zs = np.array([axis.xyz for axis in side.axes], np.float32) @ self._corners.reshape(-1, 3).T
        within = (box.low.x < xs) & (xs < box.high.x) & (box.low.y < ys) & (ys < box.high.y)
        return float(zs[within].max(initial=-np.inf))

    def share(self, node: ModelNode, side: Side, without: Collection[ModelNode] = ()) -> float:
        """How much of it shows from that side, once some nodes are out of the way."""
        rays = self._in_front(node, side)
        return sum(each.issubset(without) for each in rays) / len(rays) if rays else 0.0

    def is_mounted(self, node: ModelNode, side: Side) -> bool:
        """Whether, seen from that side, it sits on the face of something else."""
        own, box = set(node.walk()), self.box(node, side)
        low, high = box.low.z - 0.3 * max(box.size.xyz), box.high.z + 1e-4
        rays = self._rays(node, side)
        return sum(any(low < at < high and it not in own for at, it in hits) for hits in rays) > 0.7 * len(
            rays
        )

    def _before(self, node: ModelNode, side: Side) -> list[frozenset[ModelNode]]:
        """For each ray that meets it. Glass hides nothing, and nor does what is flush with it."""
        own, found = set(node.walk()), []
        for hits in self._rays(node, side):
            if depths := [depth for depth, each in hits if each in own]:
                before = (each for depth, each in hits if depth > depths[0] + 1e-5)
                found.append(frozenset(before) - self._glass)
        return found


def overlap(one: Extent, other: Extent) -> float:
    """The share of the smaller that the other is over, for two boxes that are seen from one side."""
    share = 1.0
    for axis in (0, 1):
        low, high = max(one.low.xyz[axis], other.low.xyz[axis]), min(one.high.xyz[axis], other.high.xyz[axis])
        share *= max(high - low + 1e-4, 0.0) / (min(one.size.xyz[axis], other.size.xyz[axis]) + 1e-4)
    return share


def _is_glass(node: ModelNode) -> bool:
    return node.mesh is not None and bool(node.mesh.colours[0, 3] < 0.6)
