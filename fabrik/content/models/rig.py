"""A model's nodes as something to pose: their tree, the joints that its meshes follow, and its clips."""

from collections.abc import Iterable
from functools import cached_property

import numpy as np
from attrs import Factory, field, frozen
from numpy.typing import NDArray

from fabrik.content.models.animation import Animation
from fabrik.content.models.poses import Array, matrices_of

_NOTHING = Animation()


@frozen(eq=False)
class Rig:
    names: tuple[str, ...] = ()
    parents: tuple[int, ...] = ()  # each comes before its children, and the top ones have -1
    rest: Array = Factory(lambda: np.zeros((0, 10)))
    animations: dict[str, Animation] = Factory(dict)
    bones: frozenset[int] = frozenset()  # the nodes that skins are bound to
    # For each joint that a vertex may name: its node, and the matrix from the mesh's space to that node's.
    joints: NDArray[np.intp] = Factory(lambda: np.zeros(0, np.intp))
    binds: Array = Factory(lambda: np.zeros((0, 4, 4)))
    _borrowed: dict[Animation, Animation] = field(factory=dict, init=False)

    @cached_property
    def numbers(self) -> dict[str, int]:
        """Of the first node with each name, and of a bone before any other."""
        order = sorted(range(len(self.names)), key=lambda node: (node not in self.bones, node), reverse=True)
        return {self.names[node]: node for node in order}

    @cached_property
    def root(self) -> int | None:
        """Its motion is a clip's travel: `root`, else the top bone, else the top node that moves."""
        named = [node for node, name in enumerate(self.names) if name.lower() == "root"]
        tracks = (track for each in self.animations.values() for track in each.tracks)
        moved = {node for track in tracks for node in track.nodes.tolist()}
        choices = [node for node in named if node in moved] or self.bones or moved
        return min(choices, default=None)

    @cached_property
    def at_rest(self) -> Array:
        return self.placed(self.rest)

    def lineage(self, node: int) -> list[int]:
        """A node, and all above it."""
        return [node, *self.lineage(self.parents[node])] if node >= 0 else []

    def borrowed(self, owner: "Rig", clip: str) -> Animation:
        """Any rig's clip, on this one's nodes of the same names. A clip that it lacks is empty."""
        animation = owner.animations.get(clip, _NOTHING)
        if owner is not self and animation not in self._borrowed:
            numbers = np.array([self.numbers.get(name, -1) for name in owner.names], np.intp)
            self._borrowed[animation] = animation.renumbered(numbers)
        return animation if owner is self else self._borrowed[animation]

    def posed(self, layers: Iterable[tuple[Animation, float]]) -> Array:
        """Each clip at its time, laid over those before it."""
        pose = self.rest.copy()
        for animation, seconds in layers:
            animation.lay_over(pose, seconds)
        return pose

    def placed(self, pose: Array) -> Array:
        """Each node's matrix in the model's space."""
        matrices = matrices_of(pose)
        for nodes, parents in self._generations:
            matrices[nodes] = matrices[parents] @ matrices[nodes]
        return matrices

    def skinning(self, placed: Array) -> Array:
        """For each joint, the 3×4 matrix that takes its vertices from where they rest."""
        return np.asarray((placed[self.joints] @ self.binds)[:, :3])

    @cached_property
    def _generations(self) -> list[tuple[NDArray[np.intp], NDArray[np.intp]]]:
        depths = np.array([len(self.lineage(node)) for node in range(len(self.names))], np.intp)
        generations = (np.flatnonzero(depths == depth) for depth in range(2, depths.max(initial=0) + 1))
        return [(nodes, np.array(self.parents)[nodes]) for nodes in generations]

    @cached_property
    def families(self) -> list[NDArray[np.intp]]:
        """For each node, itself and all below it."""
        families: list[list[int]] = [[] for _ in self.names]
        for node in range(len(self.names)):
            for above in self.lineage(node):
                families[above].append(node)
        return [np.array(family, np.intp) for family in families]
