"""The nodes of a placement that the player has moved by hand."""

from collections.abc import Iterator

import numpy as np
from attrs import evolve

from fabrik.content.caches import content_cache
from fabrik.content.models.mesh import Mesh
from fabrik.content.models.model import Model
from fabrik.game.actors.attachment_points import fixing_of
from fabrik.game.control_state import NodeMove
from fabrik.view.camera import Matrix
from fabrik.view.scene.device_props import turning
from fabrik.view.scene.prop import Prop

Moves = tuple[tuple[str, NodeMove], ...]  # by node


def _matrix_of(move: NodeMove) -> Matrix:
    matrix = turning(move.pivot, move.turn)
    matrix[:3, 3] += move.shift.xyz
    return matrix


def _outermost_first(model: Model, moves: Moves) -> list[tuple[str, NodeMove]]:
    return sorted(moves, key=lambda each: len(fixing_of(model, each[0]).names))


def carrying(model: Model, moves: Moves, point: str) -> Matrix:
    """What the nodes that a point is inside have done to it."""
    matrix, above = np.eye(4), fixing_of(model, point).names
    for _, move in (each for each in _outermost_first(model, moves) if each[0] in above):
        matrix = matrix @ _matrix_of(move)
    return matrix


def with_moves(name: str, prop: Prop, model: Model, moves: Moves) -> dict[str, Prop]:
    """A prop of the model or of a piece of it, cut into what stays and what has moved."""
    props = {name: prop}
    for node, move in _outermost_first(model, moves):
        props = dict(each for key, it in props.items() for each in _moved(key, it, model, node, move))
    return props


def _moved(name: str, prop: Prop, model: Model, node: str, move: NodeMove) -> Iterator[tuple[str, Prop]]:
    rest, own = _cut(prop.mesh, model, node)
    if rest:
        yield name, evolve(prop, mesh=rest)
    if own and move.opacity:
        matrix, opacity = prop.matrix @ _matrix_of(move), prop.opacity * move.opacity
        yield f"{name}/{node}", evolve(prop, mesh=own, matrix=matrix, opacity=opacity)


@content_cache(256)
def _cut(mesh: Mesh, model: Model, name: str) -> tuple[Mesh | None, Mesh | None]:
    node = model.node(name)
    whole = node.whole_mesh() if node else None
    its = {each.tobytes() for each in whole.positions[whole.triangles]} if whole else set()
    inside = np.array([each.tobytes() in its for each in mesh.positions[mesh.triangles]], bool)
    if inside.all() or not inside.any():
        return (None, mesh) if inside.any() else (mesh, None)
    return mesh.only(mesh.triangles[~inside]), mesh.only(mesh.triangles[inside])
