"""Drawing lists of commands, with the program and the textures that each of their surfaces needs."""

from collections.abc import Callable, Iterable
from io import BytesIO

import numpy as np
from attrs import evolve
from pyglet import gl

from fabrik.content.material import Texture
from fabrik.problems import ContentError, Problem
from fabrik.view.gpu.programs import Program
from fabrik.view.gpu.textures import Sampled
from fabrik.view.presets import Preset
from fabrik.view.world.shapes import Draws, Layer, Surface

_LARGEST = 2048  # texels along a side


class Painter:
    """A software renderer runs both sides of every `if`, so each use has a program of its own."""

    def __init__(self, preset: Preset, warn: Callable[[Problem], None]) -> None:
        self._preset = preset
        self._warn = warn
        self._programs: dict[tuple[object, ...], Program] = {}
        self._textures: dict[Texture | None, Sampled] = {
            None: Sampled((1, 1), pixels=np.full(4, 255, np.uint8))
        }

    def paint(
        self,
        draws: Draws,
        runs: Iterable[tuple[Surface, int, int]],
        name: str = "surface",
        *,
        prop: bool = False,
        bubble: bool = False,
        mirrored: bool = False,
    ) -> None:
        for index, (surface, start, end) in enumerate(runs):
            if index == 0:
                draws.geometry.load(draws.rows, draws.commands)
            program = self._program(name, surface.layer, not surface.is_plain, prop, bubble, mirrored)
            if surface.is_plain:
                program.use()
            else:
                program.use(cutoff=(surface.cutoff,))
                self._texture(surface.texture).bind("base_texture")
                self._texture(surface.glow_texture).bind("glow_texture")
            draws.geometry.draw(start, end)

    def _program(
        self, name: str, layer: Layer, textured: bool, prop: bool, bubble: bool, mirrored: bool
    ) -> Program:
        key = name, layer, textured, prop, bubble, mirrored
        if key not in self._programs:
            preset, water = self._preset, layer == Layer.WATER
            self._programs[key] = Program(
                "water" if water else name,
                CLEAR=layer == Layer.CLEAR,
                TEXTURED=textured,
                PROP=prop,
                BUBBLE=bubble,
                MIRRORED=mirrored,
                PER_PIXEL=(preset.per_pixel and not mirrored) or textured or prop,
                REFLECTIONS=preset.reflections,
                TAPS=1 if mirrored else preset.shadow_taps,
            )
        return self._programs[key]

    def _texture(self, texture: Texture | None) -> Sampled:
        if texture and texture not in self._textures:
            try:
                self._textures[texture] = _decoded(texture)
            except ContentError as error:
                self._textures[texture] = self._textures[None]
                problem = error.problems[0]
                self._warn(
                    evolve(problem, severity="warning", remark=f"{problem.remark} It is drawn without it.")
                )
        return self._textures[texture]


def _decoded(texture: Texture) -> Sampled:
    from PIL import Image

    data = texture.read()
    try:
        image: Image.Image = Image.open(BytesIO(data), formats=("PNG", "JPEG", "WEBP", "BMP"))
        if image.mode.startswith("I"):  # sixteen bits of grey, which Pillow would clip
            image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
        image = image.convert("RGBA")
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        remark = f"{texture.name} is damaged, too large, or not a PNG or JPEG image. Save it again."
        raise ContentError([Problem("bad-value", texture.file, 1, remark)]) from None
    image.thumbnail((_LARGEST, _LARGEST))
    return Sampled(
        image.size,
        gl.GL_SRGB8_ALPHA8,
        np.asarray(image),
        wrap=texture.wrap,
        blocky=texture.blocky,
        mipmaps=True,
    )
