"""The scenery and the props that hide what is behind them, in the order that costs least."""

from collections.abc import Sequence
from functools import partial

from pyglet import gl

from fabrik.view.rendering.draw_calls import DrawCalls, Quality
from fabrik.view.rendering.gpu_meshes import DrawList, RenderLayer

Lit = tuple[DrawList | None, Quality]

_LAYERS = (RenderLayer.SOLID, RenderLayer.WATER)
_ANY_SCREEN = 1 << 14  # pixels


def draw_opaque(
    calls: DrawCalls, scenery: Sequence[Lit], props: Lit, paved_rows: int, *, props_first: bool, flush: bool
) -> None:
    """The `scenery` is the near and then the far.

    The near has many pixels and few vertices, so other threads fill it while the props are sent.
    """
    draw = partial(calls.draw, layers=_LAYERS, flush=flush)
    for at, (draws, quality) in enumerate(scenery):
        if at == (0 if props_first else 1):
            draw(props[0], quality=props[1], prop=True)
        draw(draws and draws.stages[0], quality=quality)
    gl.glEnable(gl.GL_SCISSOR_TEST)
    gl.glScissor(0, paved_rows, _ANY_SCREEN, _ANY_SCREEN)
    for draws, quality in scenery:
        draw(draws and draws.stages[1], quality=quality)
    gl.glDisable(gl.GL_SCISSOR_TEST)
