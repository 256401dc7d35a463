"""From glTF's materials and images to ours."""

import math
from typing import Any

import numpy as np
from attrs import Factory, define, evolve
from numpy.typing import NDArray
from pygltflib import TextureInfo

from fabrik.content.gltf.accessors import DAMAGE, Accessors
from fabrik.content.gltf.document import TooLarge, whole
from fabrik.content.gltf.primitives import Primitive
from fabrik.content.models.material import REPEAT, Alpha, Material, Texture
from fabrik.content.models.material_overrides import MaterialValues
from fabrik.content.models.named_values import glows_with
from fabrik.problems import ContentError, Problem
from fabrik.text_encoding import composed

_NEAREST = 9728
_WRAPS = (REPEAT, 33071, 33648)
_METAL = 0.05  # with less diffuse colour than this, a specular material has its colour from its shine
_CLARITY = 0.35, 0.75  # the share of what is behind it that shows through black glass, and through white


@define
class Materials:
    accessors: Accessors
    overrides: dict[str, MaterialValues] = Factory(dict)  # by a placement, in place of the model's own values
    found: dict[str, MaterialValues] = Factory(dict)
    _textures: dict[int, Texture] = Factory(dict)
    _uses: dict[tuple[object, ...], Texture] = Factory(dict)

    def of(self, surface: Primitive) -> tuple[Material, list[float], NDArray[Any] | None]:
        """A primitive's material, its base colour, and where each vertex is on its textures."""
        if (index := surface.primitive.material) is None:
            return Material(), [1, 1, 1, 1], None
        given = self.accessors.gltf.materials[index]
        extensions, (colour, base) = given.extensions or {}, _paint_of(given)
        alpha: Alpha = given.alphaMode if given.alphaMode in ("MASK", "BLEND") else "OPAQUE"
        colour, clarity, clear = _glass_of(extensions, colour)
        uvs, glow_uvs = self._uvs(surface, base or clear), self._uvs(surface, given.emissiveTexture)
        if uvs is None:
            base = clear = None
        if clarity:
            colour[3] = (1 if alpha == "OPAQUE" else colour[3]) * (1 if clear else 1 - clarity)
        strength = extensions.get("KHR_materials_emissive_strength", {}).get("emissiveStrength", 1)
        red, green, blue = (min(float(share) * strength, 1.0) for share in given.emissiveFactor or (0, 0, 0))
        extras = given.extras if isinstance(given.extras, dict) else {}
        material = Material(
            texture=self._base_texture(base, alpha == "OPAQUE", clear, clarity),
            alpha="BLEND" if clarity else alpha,
            cutoff=0.5 if given.alphaCutoff is None else float(given.alphaCutoff),
            double_sided=bool(given.doubleSided),
            unlit="KHR_materials_unlit" in extensions,
            glow=(red, green, blue),
            glow_texture=self._texture(given.emissiveTexture) if glow_uvs is not None else None,
            glows_with=glows_with(extras),
            after_dark=bool(extras.get("powered")),
        )
        name = composed(given.name) if given.name and isinstance(given.name, str) else f"#{index}"
        # An unlit material's texture is drawn as its glow.
        pair = [each for each in (uvs, uvs if material.unlit else glow_uvs) if each is not None]
        return *self._overridden(name, material, colour), np.hstack([pair[0], pair[-1]]) if pair else None

    def _overridden(self, name: str, material: Material, base: list[float]) -> tuple[Material, list[float]]:
        red, green, blue, opacity = base
        override = self.overrides.get(name) or MaterialValues(name)
        colour = override.colour or (red, green, blue)
        material = evolve(
            material,
            glow=override.glow or material.glow,
            glows_with=override.glows_with or material.glows_with,
            wilts_without=override.wilts_without,
        )
        if override.opacity is not None:
            opacity = override.opacity
            material = evolve(material, alpha="BLEND") if opacity < 1 else material
        self.found.setdefault(name, MaterialValues(name, colour, material.glow, opacity))
        return material, [*colour, opacity]

    def _uvs(self, surface: Primitive, use: Any) -> NDArray[Any] | None:
        if use is None:
            return None
        moved = (use.extensions or {}).get("KHR_texture_transform", {})
        uvs = surface.read(f"TEXCOORD_{whole(moved.get('texCoord', use.texCoord), 'texCoord')}", 2)
        if uvs is None:
            return None
        sin, cos = math.sin(moved.get("rotation", 0)), math.cos(moved.get("rotation", 0))
        turned = (uvs * np.array(moved.get("scale", 1.0))) @ [[cos, -sin], [sin, cos]]
        return np.asarray(turned + moved.get("offset", 0))

    def _base_texture(self, use: Any, opaque: bool, clear: Any, clarity: float) -> Texture | None:
        image, clarity_map = self._texture(use), self._texture(clear)
        if not (first := image or clarity_map):
            return None
        read = image.read if image else None
        texture = evolve(first, read=read, opaque=opaque, clarity=clarity, clarity_map=clarity_map)
        return self._uses.setdefault((image, opaque, clarity_map, clarity_map and clarity), texture)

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


def _paint_of(material: Any) -> tuple[list[float], Any]:
    """Its base colour, and its use of a texture for that."""
    glossy = (material.extensions or {}).get("KHR_materials_pbrSpecularGlossiness")
    if glossy is None:
        paint = material.pbrMetallicRoughness
        return _numbers(paint and paint.baseColorFactor, 4), paint.baseColorTexture if paint else None
    colour = _numbers(glossy.get("diffuseFactor"), 4)
    if max(colour[:3]) < _METAL and "specularFactor" in glossy and "specularGlossinessTexture" not in glossy:
        colour[:3] = map(max, colour, _numbers(glossy["specularFactor"], 3))
    return colour, _use_of(glossy.get("diffuseTexture"))


def _glass_of(extensions: dict[str, Any], colour: list[float]) -> tuple[list[float], float, Any]:
    """Its colour as glass, how much shows through it, and its use of a texture that says where."""
    glass, inside = (extensions.get(f"KHR_materials_{name}", {}) for name in ("transmission", "volume"))
    if not (share := min(float(glass.get("transmissionFactor", 0)), 1.0)) > 0:
        return colour, 0.0, None
    depth = float(inside.get("thicknessFactor", 0)) / float(inside.get("attenuationDistance") or math.inf)
    dimmed = np.nan_to_num(np.clip(_numbers(inside.get("attenuationColor"), 3), 0, 1) ** max(depth, 0))
    tinted = np.nan_to_num(colour[:3] * (1 - share + share * dimmed))
    clarity = share * float(np.interp(tinted.mean(), (0, 1), _CLARITY))
    return [*tinted.tolist(), colour[3]], clarity, _use_of(glass.get("transmissionTexture"))


def _numbers(given: Any, count: int) -> list[float]:
    """Each is 1 if they are left out."""
    return list(np.broadcast_to(np.array(given or 1, float), count).tolist())


def _use_of(written: dict[str, Any] | None) -> Any:
    """pygltflib leaves what is inside an extension as plain data."""
    if written is None:
        return None
    index, uv_set = written["index"], written.get("texCoord")
    return TextureInfo(index=index, texCoord=uv_set, extensions=written.get("extensions"))
