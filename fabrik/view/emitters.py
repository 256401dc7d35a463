"""Particles that come and go with a repair: what broken parts give off, and shade under what hovers."""

from collections.abc import Iterator

from fabrik.content.model import ModelNode
from fabrik.game.content import Content
from fabrik.game.geometry import Vec
from fabrik.game.stage import Stage
from fabrik.game.world import Seat

Emitter = tuple[str, Vec, float]  # a kind of world/particles.py, a position and a size

_OF_A_PART = 0.25
_ABOVE_GROUND = 0.03


def broken_nodes(content: Content) -> set[ModelNode]:
    """Every node of a model that some mission has as broken, and all below it."""
    tops = (
        content.town.models[bench.placement.name].node(name)
        for bench in content.benches.values()
        for name, kind in bench.parts.items()
        if kind.broken
    )
    return {node for top in tops if top for node in top.walk()}


def emitters_of(stage: Stage) -> Iterator[Emitter]:
    bench, repair = stage.bench, stage.repair
    for name, kind in bench.parts.items():
        if kind.emitters and repair.parts[name].seat == Seat("socket", name):
            pose = bench.part_pose(repair, name)
            for emitted, offset in kind.emitters:
                yield emitted, pose.position + offset.turned(pose.yaw), _OF_A_PART
    floor = bench.origin.y + _ABOVE_GROUND
    if repair.case.size > 0:
        yield "shade", bench.case_pose(repair).position.at_height(floor), repair.case.size * 1.1
    if repair.spread:
        yield "shade", bench.origin.at_height(floor), (bench.radius + 0.8) * min(repair.spread, 1.3)
