"""The views from which a guessed device is worked."""

from itertools import combinations

from attrs import frozen

from fabrik.authoring.scaffold.from_model.things import SHOWN, Thing, Things
from fabrik.authoring.sightlines import Side
from fabrik.content.models.model import Model
from fabrik.game.close_up.stage import HALF, SPAN
from fabrik.game.controls.mount import Extent
from fabrik.game.device.layout import side_of
from fabrik.game.geometry import Vec

_MOST = 6
_SMALL = 1.0  # metres, up to which a thing can be turned round in the close-up


@frozen
class PlannedStation:
    side: Side
    at: str  # a node
    centre: Vec
    size: float
    things: tuple[Thing, ...]


def stations_of(model: Model, things: Things) -> list[PlannedStation]:
    """None if the game's own, one from each side, show everything well."""
    whole = Extent.of(model.mesh)
    worked = [each for each in things.all if each.role not in SHOWN]
    corners = list(zip(*(it.xyz for each in things.all for it in each.extent.corners), strict=True))
    size = 1.3 * max(max(axis) - min(axis) for axis in corners)
    is_sided = all(side_of((it.cover or it).extent.centre, whole) == it.side.name for it in worked)
    is_sided &= all(side_of(it.extent.centre, whole) == it.side.name for it in things.of("screw"))
    if (
        is_sided
        and 0.5 * max(whole.size.xyz) < size
        and max(whole.size.xyz) < _SMALL
        and _is_clear(worked, size)
    ):
        return []
    tops = sorted((each for each in worked if not each.cover), key=lambda each: not each.is_switch)
    families = [[top, *(each for each in worked if each.cover is top)] for top in tops]
    families += [[each] for each in things.of(*SHOWN)]
    views: list[PlannedStation] = []
    for family in families:
        beside = [(at, it) for at, it in enumerate(views) if it.side == family[0].side]
        wider = [(at, _view(model, [*it.things, *family])) for at, it in beside]
        fitting = [(at, it) for at, it in wider if _is_clear([e for e in it.things if e in worked], it.size)]
        is_full = len(views) + len({it[0].side for it in families} - {it.side for it in views}) >= _MOST
        if choice := fitting or (wider if is_full and family[0] in worked else []):
            at, views[at] = min(choice, key=lambda each: each[1].size)
        elif family[0] in worked:
            views.append(_view(model, family))
    return views


def cameras_of(model: Model, things: Things, stations: list[PlannedStation]) -> list[Vec]:
    """About where the close-up looks from, in the model's space."""
    whole = Extent.of(model.mesh)
    own = {
        (each.side, whole.centre, 1.3 * max(whole.size.xyz)) for each in things.all if each.role not in SHOWN
    }
    looks = [(each.side, each.centre, each.size) for each in stations] or list(own)
    return [centre + side.out * (size / SPAN / HALF) for side, centre, size in looks]


def _view(model: Model, things: list[Thing]) -> PlannedStation:
    """On the node from which the least view takes them all in, with a little of what is round them."""
    side, longest = things[0].side, max(Extent.of(model.mesh).size.xyz)
    corners = [corner for each in things for corner in each.box.corners]

    def size_from(centre: Vec) -> float:
        ways = (corner - side.seen(centre) for corner in corners)
        return max(2.5 * max(abs(way.x) * 0.85, abs(way.y)) + 0.8 * abs(way.z) for way in ways)

    centres = {each.node: each.extent.centre for each in things}
    centres |= {
        it.name: Extent.of(it.whole_mesh()).centre for it in model.parts[:50] if it.mesh and not it.children
    }
    at = min(centres, key=lambda name: size_from(centres[name]))
    return PlannedStation(
        side, at, centres[at], max(size_from(centres[at]), min(0.7 * longest, 0.55), 0.1), tuple(things)
    )


def _is_clear(things: list[Thing], size: float) -> bool:
    """Whether each is large enough to be seen in a view of that size, and far enough from the rest."""
    pairs = (
        (a, b)
        for a, b in combinations(things, 2)
        if a.side == b.side and a.cover is not b and b.cover is not a
    )
    ways = (a.box.centre - b.box.centre for a, b in pairs)
    is_seen = all(
        max(each.box.size.x, each.box.size.y) > size / (60 if each.role == "screw" else 30) for each in things
    )
    return is_seen and all(max(abs(way.x), abs(way.y)) > size / 16 for way in ways)
