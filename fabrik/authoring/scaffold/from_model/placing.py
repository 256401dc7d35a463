"""A new device on the map: how large it is there, and whether it stands on a table."""

import math
from collections.abc import Iterator
from typing import Any

import numpy as np
from attrs import frozen

from fabrik.authoring.scaffold.from_model.site import OUT_OF_SIGHT, Site, SiteFinder
from fabrik.content.assets import map_in
from fabrik.content.map.reader import MapNode
from fabrik.content.models.model import Model
from fabrik.game.content import Content
from fabrik.game.controls.mount import Extent
from fabrik.game.geometry import Vec, clamp
from fabrik.game.level.town import Town
from fabrik.paths import assets_in
from fabrik.problems import refusal

TABLE = "work_table"

_LEAST = 0.35  # metres, to which a smaller thing is enlarged
_HIGHEST, _WIDEST = 0.8, 1.5  # of what stands on a table
_COSTS = 14.0, 28.0  # of a site. Every size is tried within the one, before any within the next.


@frozen
class Placing:
    nodes: list[dict[str, Any]]  # for the map
    across: float  # metres
    note: str  # where it is, for the designer


def placed_already(node: MapNode, model: Model) -> Placing:
    across = float(np.abs(np.multiply(Extent.of(model.mesh).size.xyz, node.scale)).max())
    return Placing([], across, f"It stands where your map has '{node.name}' already.")


def placing_of(content: Content, name: str, model: Model, cameras: list[Vec], *, enlarge: bool) -> Placing:
    """`cameras` are where the close-up looks from, in the model's space."""
    box = Extent.of(model.mesh)
    site, scale, table = _site_for(content, model, cameras, enlarge)

    def node(title: str, feet: Vec, *sizes: float) -> dict[str, Any]:
        numbers = {"position": feet.xyz, "rotation": (0, site.yaw, 0), "scale": sizes}
        return {"name": title} | {key: [round(it, 3) for it in each] for key, each in numbers.items()}

    nodes, top = [], 0.0
    if table and (under := content.assets.model(TABLE)):
        own, top = Extent.of(under.mesh), clamp(1.25 - box.size.y * scale / 2, 0.75, 0.95)
        nodes.append(node(TABLE, site.feet, table / own.size.x, top / own.high.y, 0.8 * table / own.size.z))
    is_rooted = not table and -0.1 * box.size.y < box.low.y < 0  # modelled to go a little into the ground
    feet = site.feet.raised(top - box.low.y * scale * (not is_rooted))
    nodes.append({"name": name, "id": name} | node(name, feet, scale, scale, scale))
    note = f"It stands {'on a table ' * bool(top)}{_seen_from_the_start(content.town, site.feet)}."
    if scale != 1:
        note += f" The map gives it a scale of {scale:g}, {'to be seen' if scale > 1 else 'to fit there'}."
    return Placing(nodes, max(box.size.xyz) * scale, note)


def _site_for(content: Content, model: Model, cameras: list[Vec], enlarge: bool) -> tuple[Site, float, float]:
    """With its scale there, and the width of its table, or 0."""
    size, finder = Extent.of(model.mesh).size, SiteFinder(content)
    longest, reach = max(size.xyz), float(np.hypot(*model.mesh.positions[:, ::2].T).max())
    for most in (*_COSTS, OUT_OF_SIGHT, math.inf):
        for scale, least_table in _sizes(longest, enlarge):
            is_small = size.y * scale <= _HIGHEST and longest * scale <= _WIDEST
            table = max(2.4 * reach * scale, least_table) * is_small
            radius = max(reach * scale, table * 0.64)
            if site := finder.best(radius, [each * scale for each in cameras], most):
                return site, scale, table
    message = "there is no free ground near the spawn. Clear 2 m of it, or move the spawn."
    raise refusal("bad-value", map_in(assets_in(content.folder)), 1, message)


def _sizes(longest: float, enlarge: bool) -> Iterator[tuple[float, float]]:
    """Scales, each with the least table: its own, and then smaller ones for a room that is too small."""
    own = round(max(_LEAST / longest, 1.0), 1) if enlarge else 1.0
    yield own, 1.0
    for metres in (each for each in (6.0, 4.0, 2.0, 1.0) if each < 0.8 * longest):
        yield round(metres / longest, 3), 1.0
    yield min(own, round(0.6 / longest, 3)), 0.5


def _seen_from_the_start(town: Town, feet: Vec) -> str:
    way = (feet - town.start).turned(-town.spawn.yaw if town.spawn else 0.0)
    turn = math.degrees(way.yaw)
    side = f"{'ahead and ' * (abs(turn) < 60)}to their {'left' if turn > 0 else 'right'}"
    side = "behind them" if abs(turn) > 120 else side
    return f"{way.ground_length:.0f} m from where the player starts, {side}"
