"""The tools that hang in the case's lid, each at the point that has its model's name."""

import numpy as np

from fabrik.content.assets import Assets
from fabrik.content.caches import content_cache
from fabrik.content.models.mesh import Mesh, joined
from fabrik.content.models.model import Model
from fabrik.view.camera import Matrix


@content_cache(8)
def clips_of(case: Model) -> dict[str, Matrix]:
    """From each tool's space to that of the case, with its lid shut."""
    lid, rig = case.node("lid"), case.rig
    names = (node.name for node in (lid.walk() if lid else ()) if node.name.startswith("tool_"))
    return {name: np.asarray(rig.at_rest[rig.numbers[name]], float) for name in names if name in rig.numbers}


@content_cache(64)
def lid_with_tools(case: Model, assets: Assets, out: tuple[str, ...] = ()) -> Mesh:
    """As one mesh, without those that are `out`."""
    lid, tools = case.node("lid"), {name: assets.model(name) for name in clips_of(case) if name not in out}
    hung = (tool.mesh.repeated(clips_of(case)[name][None]) for name, tool in tools.items() if tool)
    return joined([*([lid.whole_mesh()] if lid else []), *hung])
