"""Drawing lists of commands, with the program and the textures that each of their states needs."""

from collections.abc import Callable, Iterable
from enum import IntEnum

import numpy as np
from attrs import evolve
from pyglet import gl

from fabrik.content.models.material import Texture
from fabrik.content.models.textures import decoded
from fabrik.problems import ContentError, Problem
from fabrik.view.gpu.programs import Program
from fabrik.view.gpu.textures import GpuTexture
from fabrik.view.graphics_presets import Preset
from fabrik.view.rendering.gpu_meshes import DrawList, DrawState, RenderLayer
from fabrik.view.rendering.value_slots import ValueSlots

_LARGEST = 2048  # texels along a side
_CUT = ("surface", "shadow_map")  # the programs that can stop at a ceiling
_FLUSH_EVERY = 24  # commands


class Quality(IntEnum):
    """What is worked out for each pixel: nothing, the shadows alone, or all the light."""

    VERTEX = 0
    SHADOWS = 1
    PIXEL = 2


class DrawCalls:
    """A software renderer runs both sides of every `if`, so each use has a program of its own."""

    def __init__(self, preset: Preset, slots: ValueSlots, warn: Callable[[Problem], None]) -> None:
        self._preset, self._slots, self._warn = preset, slots, warn
        self.warming_up = False  # each list's first command is also drawn as each layer
        self.is_cut = False  # at the frame's ceiling
        self._programs: dict[tuple[object, ...], Program] = {}
        self._textures: dict[Texture | None, GpuTexture] = {
            None: GpuTexture((1, 1), pixels=np.full(4, 255, np.uint8))
        }

    def draw(
        self,
        draws: DrawList | None,
        layers: tuple[RenderLayer, ...],
        quality: Quality = Quality.VERTEX,
        name: str = "surface",
        *,
        prop: bool = False,
        clear: bool = False,
        mirrored: bool = False,
        flush: bool = False,
        uniforms: dict[str, tuple[float, ...]] | None = None,
    ) -> None:
        """With `flush`, a software renderer's other threads fill one part while this one sends the next."""
        if not draws:
            return
        runs = draws.runs
        if self.warming_up:
            possible = (each for each in layers if not (prop and each == RenderLayer.WATER))
            runs = [
                *runs,
                *((DrawState(each, skinned=bent), 0, 1) for each in possible for bent in (False, prop)),
            ]
        for state, start, end in runs:
            if state.layer not in layers:
                continue
            textured = not state.is_plain
            program = self._program(
                "water" if state.layer == RenderLayer.WATER else name,
                Quality.PIXEL if textured else quality,
                textured,
                prop,
                clear or state.layer == RenderLayer.CLEAR,
                mirrored,
                prop and (state.skinned or name != "surface" or clear or state.layer != RenderLayer.SOLID),
            )
            program.use(**uniforms or {})
            if is_cut := self.is_cut and name in _CUT and state.layer != RenderLayer.WATER:
                gl.glEnable(gl.GL_CLIP_DISTANCE0)
            if textured:
                program.use(cutoff=(0 if clear else state.cutoff,))
                self._texture(state.texture).bind("base_texture")
                self._texture(state.glow_texture).bind("glow_texture")
            draws.geometry.load(draws.rows, draws.commands)
            step = _FLUSH_EVERY if flush else end - start
            for first in range(start, end, step):
                draws.geometry.draw(first, min(first + step, end))
                if flush and end - first > step // 4:
                    gl.glFlush()
            if is_cut:
                gl.glDisable(gl.GL_CLIP_DISTANCE0)

    def forget(self, textures: Iterable[Texture]) -> None:
        for texture in textures:
            self._textures.pop(texture, None)

    def _program(
        self,
        name: str,
        quality: Quality,
        textured: bool,
        prop: bool,
        clear: bool,
        mirrored: bool,
        skinned: bool,
    ) -> Program:
        glow, wilt = self._slots.only_glow, self._slots.only_wilt
        is_cut = self.is_cut and name in _CUT
        key = name, quality, textured, prop, clear, mirrored, skinned, glow, wilt, is_cut
        if key not in self._programs:
            self._programs[key] = Program(
                name,
                QUALITY=quality,
                TEXTURED=textured,
                PROP=prop,
                SKINNED=skinned,
                CLEAR=clear,
                MIRRORED=mirrored,
                CUT=self.is_cut,
                REFLECTIONS=self._preset.reflections,
                ONLY_GLOW=glow,
                ONLY_WILT=wilt,
                TAPS=self._preset.shadow_taps,
            )
        return self._programs[key]

    def _texture(self, texture: Texture | None) -> GpuTexture:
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


def _decoded(texture: Texture) -> GpuTexture:
    image = decoded(texture, _LARGEST)
    return GpuTexture(
        image.size,
        gl.GL_SRGB8_ALPHA8,
        np.asarray(image),
        wrap=texture.wrap,
        blocky=texture.blocky,
        mipmaps=True,
    )
