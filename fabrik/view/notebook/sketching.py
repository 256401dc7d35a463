"""Models drawn in ink and wash, as pictures for the notebook's pages."""

from collections.abc import Callable, Sequence
from functools import cached_property

import numpy as np
from attrs import evolve, frozen
from pyglet import gl

from fabrik.content.map.reader import UNTINTED
from fabrik.content.models.mesh import Mesh
from fabrik.game.geometry import Vec
from fabrik.problems import Problem
from fabrik.view import palette
from fabrik.view.camera import Matrix, view_matrix
from fabrik.view.gpu.programs import Program
from fabrik.view.gpu.quads import one_quad
from fabrik.view.gpu.textures import Framebuffer
from fabrik.view.graphics_presets import PRESETS
from fabrik.view.palette import Colour
from fabrik.view.rendering.draw_calls import DrawCalls
from fabrik.view.rendering.gpu_meshes import MeshPool, RenderLayer, rows_of
from fabrik.view.rendering.value_slots import ValueSlots

_SUN = np.array([-0.45, 0.6, 0.66])  # over the viewer's left shoulder
_DEPTH = 8.0  # of what is drawn, in widths of the picture


@frozen(eq=False)
class SketchShape:
    mesh: Mesh
    matrix: Matrix  # 3×4
    outline: int = 0  # shapes with the same number have no ink between them
    wash: float = 0.0  # how much of the paper shows through
    tint: Colour = UNTINTED


@frozen
class SketchView:
    """It has no perspective. A place on its picture is in metres right of the middle and above it."""

    centre: Vec
    yaw: float
    pitch: float
    half: complex  # of the picture's width and height

    @cached_property
    def matrix(self) -> Matrix:
        return view_matrix(self.centre, self.yaw, self.pitch)[:3]

    def flat(self, point: Vec) -> complex:
        return complex(*(self.matrix[:2] @ (*point.xyz, 1)).tolist())


class Sketcher:
    def __init__(self, warn: Callable[[Problem], None]) -> None:
        slots = ValueSlots()
        self._pool, self._calls = MeshPool(slots), DrawCalls(PRESETS["low"], slots, warn)
        self._numbers: dict[tuple[Mesh, bool], int] = {}
        self._inks, self._quad = {fine: Program("ink", FINE=fine) for fine in (1, 2)}, one_quad()
        self._rough: Framebuffer | None = None

    def draw(
        self, shapes: Sequence[SketchShape], view: SketchView, sheet: Framebuffer, fine: int = 2
    ) -> None:
        """With a `fine` of 2, it is drawn twice as large and shrunk. Another target must then be bound."""
        size = sheet.size[0] * fine, sheet.size[1] * fine
        rough = self._rough if self._rough and self._rough.size == size else Framebuffer(size)
        self._rough = rough if fine > 1 else None  # the map's is large, and seldom needed again
        rough.bind()
        gl.glDisable(gl.GL_BLEND)
        gl.glClearColor(0, 0, 0, 0)
        gl.glClear(gl.GL_COLOR_BUFFER_BIT | gl.GL_DEPTH_BUFFER_BIT)
        if shapes := [each for each in shapes if len(each.mesh.triangles)]:
            self._colour_in(shapes, view)
        sheet.bind()
        half = sheet.size[0] / 2, sheet.size[1] / 2
        self._inks[fine].use(screen=sheet.size, area=(*half, *half), ink=palette.INK)
        rough.colour.bind("base_texture")
        self._quad.draw()

    def _colour_in(self, shapes: Sequence[SketchShape], view: SketchView) -> None:
        matrices = np.array([each.matrix for each in shapes])
        rows = rows_of(matrices)
        rows[:, 12:17] = [(*each.tint, (each.outline % 255 + 1) / 255, each.wash) for each in shapes]
        mirrored = (np.linalg.det(matrices[:, :, :3]) < 0).tolist()
        numbers = np.array([self._number(it.mesh, flip) for it, flip in zip(shapes, mirrored, strict=True)])
        draws = self._pool.draws(numbers, rows, np.zeros(len(shapes)), view.centre.xyz)
        scaled = view.matrix / [[view.half.real], [view.half.imag], [-_DEPTH * view.half.real]]
        uniforms = dict(zip(("across", "up", "away"), map(tuple, scaled.tolist()), strict=True))
        uniforms |= {"sun": tuple((_SUN @ view.matrix[:, :3]).tolist()), "paper": palette.PAPER}
        for each in (gl.GL_DEPTH_TEST, gl.GL_CULL_FACE):
            gl.glEnable(each)
        self._calls.draw(draws, (RenderLayer.SOLID,), name="sketch", uniforms=uniforms)
        for each in (gl.GL_DEPTH_TEST, gl.GL_CULL_FACE):
            gl.glDisable(each)

    def _number(self, mesh: Mesh, mirrored: bool) -> int:
        """Water is as solid as the rest, and glass is left out."""
        if (mesh, mirrored) not in self._numbers:
            dry = tuple(evolve(it, water=False, alpha="OPAQUE") if it.water else it for it in mesh.materials)
            self._numbers[mesh, mirrored] = self._pool.add(evolve(mesh, materials=dry), mirrored=mirrored)
        return self._numbers[mesh, mirrored]
