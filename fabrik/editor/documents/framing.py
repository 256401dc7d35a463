"""Bringing some of the map into view, indoors or out."""

import math

import numpy as np

from fabrik.editor.documents.camera import EditorCamera
from fabrik.editor.documents.cut_away import CutAway
from fabrik.editor.documents.map_tree import Node
from fabrik.editor.documents.picking import pick
from fabrik.editor.documents.road_edits import points_of
from fabrik.editor.documents.world_transforms import MARKER, WorldTransforms, numbers_of
from fabrik.game.geometry import facing

_INDOORS = -0.95  # the pitch that looks over a room's walls
_HOUSE = 15.0  # metres round an indoor spawn, and the radius of the largest thing that is not scenery
_FEW = 60  # placements, all of which fit in one view
_TURNS = (0, 1, -1, 2, -2, 3, -3, 4)  # eighths


def frame_nodes(world: WorldTransforms, camera: EditorCamera, cut: CutAway, nodes: list[Node]) -> None:
    at = numbers_of(nodes)
    points = np.vstack([world.corners(at).reshape(-1, 3), *(it for node in nodes for it in points_of(node))])
    cut.follow(world, at)
    camera.frame(points, closely=bool((world.model[at] != MARKER).any()))
    if not cut.is_on:
        return
    target, radius = camera.target, float(np.linalg.norm(np.ptp(points, axis=0))) / 2
    for pitch in (camera.pitch, _INDOORS, -1.4):
        for yaw in (camera.yaw + turn * math.tau / 8 for turn in _TURNS):
            ray = facing(yaw, pitch)
            wall = pick(world, target - ray * camera.distance, ray, 1e9, without=at, ceiling=cut.ceiling)
            if not wall or wall.distance > camera.distance - radius / 4:
                camera.orbit(camera.yaw - yaw, pitch - camera.pitch)
                return


def frame_game(world: WorldTransforms, camera: EditorCamera, cut: CutAway) -> None:
    """The rooms round a spawn that is indoors, or else all of a small map, or the heart of a large one."""
    free = np.flatnonzero(world.free)
    things = free[(world.spheres[3, free] < _HOUSE) & (world.model[free] != MARKER)]
    spawn = numbers_of(node for node in world.nodes(world.markers) if node.kind == "spawn")[:1]
    if len(spawn):
        cut.follow(world, spawn)
    if len(spawn) and cut.is_on:
        away = np.linalg.norm(world.matrices[things, :, 3] - world.middle(spawn), axis=1)
        reach = max(np.percentile(away, 80) if len(away) else 0, 4)
        camera.pitch, things = _INDOORS, things[away <= min(1.2 * reach, _HOUSE)]
    if len(things) and (cut.is_on or len(things) <= _FEW):
        camera.frame(world.corners(np.concatenate([things, spawn])).reshape(-1, 3), spare=0.75)
    elif len(free):
        camera.frame(np.percentile(world.matrices[free, :, 3], (22, 78), axis=0))
