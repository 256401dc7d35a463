"""Meshes that Draco has compressed. DracoPy decodes them."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from fabrik.content.accessors import Accessors, scaled

EXTENSION = "KHR_draco_mesh_compression"


def decoded(accessors: Accessors, primitive: Any) -> tuple[NDArray[Any], dict[str, NDArray[Any]]]:
    """A primitive's indices, and its compressed attributes by their names."""
    import DracoPy  # here, since few models need it

    extension, attributes = primitive.extensions[EXTENSION], {}
    data = bytes(accessors.viewed(extension["bufferView"]))
    try:
        mesh = DracoPy.decode(data)
        faces = np.asarray(mesh.faces)
    except Exception as error:  # it has several kinds, and a cloud of points has no faces
        raise ValueError(f"its Draco data cannot be decoded: {error}") from None
    for name in extension["attributes"].keys() & primitive.attributes.keys():
        attribute = mesh.get_attribute_by_unique_id(extension["attributes"][name])
        if attribute is None or attribute["data"] is None:
            raise ValueError(f"its Draco data has no {name}")
        values = np.asarray(attribute["data"])
        accessors.spend(values.size)
        attributes[name] = (
            scaled(values) if accessors.gltf.accessors[primitive.attributes[name]].normalized else values
        )
    return faces.reshape(-1, 1).astype(np.uint32), attributes
