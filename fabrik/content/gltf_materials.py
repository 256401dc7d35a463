"""From glTF's materials and images to ours."""

import math
from typing import Any

import numpy as np
from attrs import Factory, define, evolve
from numpy.typing import NDArray

from fabrik.content.accessors import DAMAGE, Accessors
from fabrik.content.finishes import Finish
from fabrik.content.gltf_document import TooLarge, whole
from fabrik.content.gltf_surface import Surface
from fabrik.content.material import REPEAT, Material, Texture
from fabrik.decoding import composed
from fabrik.problems import ContentError, Problem

EXTENSIONS = {
    "EXT_texture_webp",
    "KHR_materials_emissive_strength",
    "KHR_materials_unlit",
    "KHR_texture_transform",
}

_NEAREST = 9728
_WRAPS = (REPEAT, 33071, 33648)


@define
class Materials:
    accessors: Accessors
    wished: dict[str, Finish] = Factory(dict)  # by a placement, in place of the model's own values
    found: dict[str, Finish] = Factory(dict)
    _textures: dict[int, Texture] = Factory(dict)

    def of(self, surface: Surface) -> tuple[Material, list[float], NDArray[Any] | None]:
        """A primitive's material, its base colour, and where each vertex is on its textures."""
        if (index := surface.primitive.material) is None:
            return Material(), [1, 1, 1, 1], None
        given = self.accessors.gltf.materials[index]
        paint, extensions = given.pbrMetallicRoughness, given.extensions or {}
        base = paint.baseColorTexture if paint else None
        uvs = self._uvs(surface, base or given.emissiveTexture)
        strength = extensions.get("KHR_materials_emissive_strength", {}).get("emissiveStrength", 1)
        red, green, blue = (min(float(share) * strength, 1.0) for share in given.emissiveFactor or (0, 0, 0))
        material = Material(
            texture=self._texture(base) if uvs is not None else None,
            alpha=given.alphaMode if given.alphaMode in ("MASK", "BLEND") else "OPAQUE",
            cutoff=0.5 if given.alphaCutoff is None else float(given.alphaCutoff),
            double_sided=bool(given.doubleSided),
            unlit="KHR_materials_unlit" in extensions,
            glow=(red, green, blue),
            glow_texture=self._texture(given.emissiveTexture) if uvs is not None else None,
            powered=isinstance(given.extras, dict) and bool(given.extras.get("powered")),
        )
        name = composed(given.name) if given.name and isinstance(given.name, str) else f"#{index}"
        return *self._finished(name, material, (paint and paint.baseColorFactor) or [1, 1, 1, 1]), uvs

    def _finished(self, name: str, material: Material, base: list[float]) -> tuple[Material, list[float]]:
        red, green, blue, opacity = np.broadcast_to(np.array(base, float), 4).tolist()
        wish = self.wished.get(name) or Finish(name)
        colour = wish.colour or (red, green, blue)
        material = evolve(material, glow=wish.glow) if wish.glow else material
        if wish.opacity is not None:
            opacity = wish.opacity
            material = evolve(material, alpha="BLEND") if opacity < 1 else material
        self.found.setdefault(name, Finish(name, colour, material.glow, opacity))
        return material, [*colour, opacity]

    def _uvs(self, surface: Surface, use: Any) -> NDArray[Any] | None:
        if use is None:
            return None
        moved = (use.extensions or {}).get("KHR_texture_transform", {})
        uvs = surface.read(f"TEXCOORD_{whole(moved.get('texCoord', use.texCoord), 'texCoord')}", 2)
        if uvs is None:
            return None
        sin, cos = math.sin(moved.get("rotation", 0)), math.cos(moved.get("rotation", 0))
        turned = (uvs * np.array(moved.get("scale", 1.0))) @ [[cos, -sin], [sin, cos]]
        return np.asarray(turned + moved.get("offset", 0))

    def _texture(self, use: Any) -> Texture | None:
        if use is None:
            return None
        if use.index not in self._textures:
            gltf = self.accessors.gltf
            given = gltf.textures[use.index]
            sampler = None if given.sampler is None else gltf.samplers[given.sampler]
            across, down = (sampler.wrapS, sampler.wrapT) if sampler else (REPEAT, REPEAT)
            self._textures[use.index] = Texture(
                f"texture {use.index}",
                self.accessors.file,
                lambda: self._image(given, use.index),
                (across if across in _WRAPS else REPEAT, down if down in _WRAPS else REPEAT),
                blocky=bool(sampler and sampler.magFilter == _NEAREST),
            )
        return self._textures[use.index]

    def _image(self, texture: Any, index: int) -> bytes:
        try:
            source = (texture.extensions or {}).get("EXT_texture_webp", {}).get("source", texture.source)
            image = self.accessors.gltf.images[source]
            if image.uri is not None:
                return self.accessors.linked(image.uri)
            return bytes(self.accessors.viewed(image.bufferView))
        except ContentError as error:
            raise ContentError(
                evolve(each, severity="warning") if each.code == "missing-content" else each
                for each in error.problems
            ) from None
        except (*DAMAGE, TooLarge) as error:
            remark = f"texture {index} has no image that can be read ({error}). Export the model again."
            raise ContentError([Problem("bad-value", self.accessors.file, 1, remark, "warning")]) from None
