"""The town from above: red is the light of its lamps, and green the shade at the foot of things."""

import numpy as np
from numpy.typing import NDArray

from fabrik.content.models.model import number_in
from fabrik.content.models.named_values import POWER, runs_with
from fabrik.view.gpu.textures import GpuTexture
from fabrik.view.rendering.placement_table import ModelInstances, is_wide

_TEXEL = 0.75  # metres, unless the town is too large for that
_LARGEST = 1536
_TALL = 0.9  # lower things cast no shade


class GroundLightmap:
    def __init__(self, all_copies: list[ModelInstances]) -> None:
        lamps = [
            np.column_stack([copies.placed(node.origin)[:, ::2], reach * copies.sizes])
            for copies in all_copies
            for node in copies.model.root.walk()
            if (reach := number_in(node.extras, "light")) and runs_with(node.extras) == POWER
        ]
        shades = [_shade_of(copies) for copies in all_copies if not is_wide(copies)]
        discs = [np.concatenate([np.zeros((0, 3)), *each]) for each in (lamps, shades)]
        every = np.concatenate([*discs, [(0, 0, 1)]])
        low, high = (every[:, :2] - every[:, 2:]).min(axis=0), (every[:, :2] + every[:, 2:]).max(axis=0)
        texel = max(_TEXEL, (high - low).max() / _LARGEST)
        low -= 2 * texel  # a dark rim, which is what lies beyond the picture
        width, depth = np.ceil((high - low) / texel).astype(int) + 2
        pixels = np.zeros((depth, width, 4), np.uint8)
        for channel, each in enumerate(discs):
            total = _splashed(np.column_stack([each[:, :2] - low, each[:, 2]]) / texel, width, depth)
            pixels[:, :, channel] = 255 * total / (1 + total)
        self.texture = GpuTexture((int(width), int(depth)), pixels=pixels)
        self.frame = (*low.tolist(), 1 / (width * texel), 1 / (depth * texel))


def _shade_of(copies: ModelInstances) -> NDArray[np.float64]:
    (x0, _, z0), (x1, top, z1) = copies.model.mesh.bounds
    radius = min((x1 - x0 + z1 - z0) / 4, min(x1 - x0, z1 - z0)) * 1.5 + 0.5
    discs = np.column_stack([copies.placed(((x0 + x1) / 2, 0, (z0 + z1) / 2))[:, ::2], radius * copies.sizes])
    return discs if top > _TALL and copies.model.extras.get("shadow", True) else discs[:0]


def _splashed(discs: NDArray[np.float64], width: int, depth: int) -> NDArray[np.float32]:
    """The sum of soft discs, each (x, z, radius) in texels. Those of one size are worked out together."""
    total = np.zeros(width * depth, np.float32)
    sizes = np.ceil(discs[:, 2]).clip(0, 64).astype(int)
    for size in np.unique(sizes).tolist():
        x, z, radius = discs[sizes == size].T.astype(np.float32)[:, :, None, None]
        steps = np.arange(-size, size + 1, dtype=np.float32)
        columns, rows = np.floor(x) + steps, np.floor(z) + steps[:, None]
        squares = ((columns + 0.5 - x) ** 2 + (rows + 0.5 - z) ** 2) / (radius.clip(1e-3, size + 1e-3) ** 2)
        cells = rows.clip(0, depth - 1).astype(int) * width + columns.clip(0, width - 1).astype(int)
        np.add.at(total, cells.ravel(), (2 * np.maximum(1 - squares, 0) ** 2).ravel())
    return total.reshape(depth, width)
