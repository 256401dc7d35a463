"""An order for a mesh's triangles in which few pixels are shaded twice."""

import numpy as np
from numpy.typing import NDArray

from fabrik.content.models.mesh import Mesh


def outermost_first(mesh: Mesh, triangles: NDArray[np.uint32]) -> NDArray[np.uint32]:
    """A shutter comes before its wall, from wherever both are seen.

    Triangles that share vertices stay together, so that those are shaded once.
    Faces of one plane keep their order.
    """
    a, b, c = triangles.T
    lowest, highest = np.minimum(np.minimum(a, b), c), np.maximum(np.maximum(a, b), c)
    faces = np.concatenate([[0], np.cumsum(lowest[1:] > np.maximum.accumulate(highest)[:-1])])
    outward = np.einsum("ij,ij->i", mesh.positions[a] - np.mean(mesh.bounds, axis=0), mesh.normals[a])
    means = np.bincount(faces, outward) / np.bincount(faces)
    return triangles[np.argsort(-means.round(3)[faces], kind="stable")]
