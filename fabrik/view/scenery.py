"""The map's placements: one instanced draw for each model, of those that can be seen."""

import numpy as np
from numpy.typing import NDArray
from pyglet import gl

from fabrik.game.content import Content
from fabrik.game.town import TERRAIN
from fabrik.game.world import Bubble
from fabrik.view import gpu
from fabrik.view.camera import Matrix, frustum_planes

_SMALLEST = 0.006  # of its distance: anything with a smaller radius is a speck, and is left out


class Scenery:
    def __init__(self, content: Content) -> None:
        models = content.town.models
        mended = [bench.placement for bench in content.benches.values()]
        placements = [
            node for node in content.assets.map.placements if content.town.has_terrain or node.name != TERRAIN
        ]
        # Mirrored copies wind the other way, so they are drawn apart. The ground goes last, behind the rest.
        keys = [(node.name == TERRAIN, node.name, bool(np.prod(node.scale) < 0)) for node in placements]
        order = sorted(range(len(placements)), key=keys.__getitem__)
        placements, keys = [placements[at] for at in order], [keys[at] for at in order]

        self._matrices = np.array(
            [np.column_stack([n.basis, n.position]) for n in placements], np.float32
        ).reshape(-1, 3, 4)
        bounds = {name: np.array(model.mesh.bounds) for name, model in models.items()}
        boxes = np.array([bounds[node.name] for node in placements]).reshape(-1, 2, 3)
        basis = self._matrices[:, :, :3]
        self._centres = np.einsum("nij,nj->ni", basis, boxes.mean(axis=1)) + self._matrices[:, :, 3]
        self._radii = np.linalg.norm((boxes[:, 1] - boxes[:, 0]) / 2 * np.linalg.norm(basis, axis=1), axis=1)
        self._vegetation = np.array(
            [bool(models[node.name].extra("vegetation", False)) for node in placements], bool
        )
        self._static = np.array([node not in mended for node in placements], bool)

        meshes = {name: gpu.solid(model.mesh) for name, model in models.items()}
        starts = [at for at, key in enumerate(keys) if at == 0 or key != keys[at - 1]]
        spans = zip(starts, [*starts[1:], len(keys)], strict=False)
        self._batches = [(meshes[keys[start][1]], keys[start][2], slice(start, end)) for start, end in spans]

    def seen(
        self, matrix: Matrix, eye: tuple[float, float, float], bubble: Bubble | None
    ) -> NDArray[np.bool_]:
        """In view, more than a speck, not a plant that would pierce the bubble, and not drawn as a prop."""
        seen: NDArray[np.bool_] = self.inside(matrix) & self._static
        seen &= self._radii > _SMALLEST * np.linalg.norm(self._centres - eye, axis=1)
        if bubble:
            away = np.linalg.norm(self._centres - bubble.centre.xyz, axis=1)
            seen &= ~self._vegetation | (away > bubble.radius + self._radii)
        return seen

    def inside(self, matrix: Matrix) -> NDArray[np.bool_]:
        planes = frustum_planes(matrix)
        return np.asarray(
            (self._centres @ planes[:, :3].T + planes[:, 3] > -self._radii[:, None]).all(axis=1)
        )

    def draw(self, chosen: NDArray[np.bool_]) -> None:
        for mesh, mirrored, span in self._batches:
            rows = self._matrices[span][chosen[span]]
            if len(rows):
                gl.glFrontFace(gl.GL_CW if mirrored else gl.GL_CCW)
                mesh.draw(rows)
        gl.glFrontFace(gl.GL_CCW)
