"""Lay out the town: `python -m recipes.town`. Then rebuild terrain, roads and the cables, which fit it."""

import hashlib
import json
import sys
from collections import defaultdict
from math import pi, radians, tau
from pathlib import Path

from mathutils import Matrix, Vector

from recipes.town import indoors, land, plan, school_yard, shore, townsfolk, watersides
from recipes.town.catalogue import KINDS
from recipes.town.districts import cafe_and_bakery, surveyed
from recipes.town.geometry import Spot, step
from recipes.town.levelling import ground_under, on_level_ground
from recipes.town.survey import Placement

MapNode = dict[str, object]

MAP = Path(__file__).parents[2] / "map.json"
WRITTEN = Path(__file__).with_name("map.sha256")  # of the map as this recipe last wrote it
ORIGIN = (0.0, 0.0)
_SUNK = 0.05
FITTED = ("terrain", "roads", "lake", "power_lines", "feeder_cables")


def _node(name: str, spot: Spot, y: float, yaw: float = 0) -> MapNode:
    return {
        "name": name,
        "type": "Object3D",
        "position": [round(spot[0], 2), round(y, 2), round(spot[1], 2)],
        "rotation": [0, round(yaw % tau, 3), 0],
        "scale": [1, 1, 1],
    }


def _angles(turn: Matrix) -> list[float]:
    # Blender names an order by which turn comes first, and the map by which matrix does.
    return [round(angle, 3) + 0 for angle in turn.to_euler("ZYX")]


def _placed(thing: Placement) -> MapNode:
    kind, spot, yaw = KINDS[thing.model], thing.spot, thing.yaw
    y = shore.LEVEL if kind.footing == "afloat" else land.height(spot)
    reach = max(0.5, kind.width * thing.scale * thing.stretch * 0.6)
    if kind.footing == "along":
        y = min(y, sum(land.height(step(spot, yaw, 0, end)) for end in (reach, -reach)) / 2)
    if kind.uneven:  # its legs go on down, so it is better a little high than half buried
        y = max(y, max(ground_under(thing)) - _SUNK)
    node = _node(thing.model, spot, y + thing.lift, yaw)
    node["scale"] = [round(thing.scale * axis, 2) for axis in (thing.stretch, 1, 1)]
    if kind.footing in ("along", "lying"):
        ahead = land.slope(spot, yaw, reach) if kind.footing == "lying" else 0
        up = Vector((-land.slope(spot, yaw + pi / 2, reach), 1, -ahead))
        turn = Matrix.Rotation(yaw, 3, "Y") @ Vector((0, 1, 0)).rotation_difference(up).to_matrix()
        node["rotation"] = _angles(turn)
    return node


def _beside(name: str, site: plan.Site, left: float, ahead: float, degrees: float) -> MapNode:
    spot = step(site.spot, site.yaw, ahead, left)
    return _node(name, spot, land.height(spot), site.yaw + radians(degrees))


def _townsfolk() -> list[MapNode]:
    marks = {
        name: _node(name, spot, townsfolk.height_of(name), yaw)
        for name, (spot, yaw) in townsfolk.MARKS.items()
    }
    people = [marks[mark] | {"name": model, "id": who} for who, model, mark in townsfolk.PEOPLE]
    return [*people, *(mark | {"role": "site"} for mark in marks.values())]


def _landmarks() -> list[MapNode]:
    gate = plan.MAIN_GATE
    marks = [(name, gate.at(x, z), gate.yaw + radians(degrees)) for name, x, z, degrees in plan.GATE_MARKS]
    marks += [("lake_middle", shore.CENTRE, 0), ("wind_farm", plan.WIND_FARM, 0)]
    marks += [(name, *place) for name, place in cafe_and_bakery.MARKS.items()]
    return [_node(name, spot, land.height(spot), yaw) for name, spot, yaw in marks]


def _indoors() -> list[MapNode]:
    def node(name: str, x: float, z: float, degrees: float) -> MapNode:
        hall = plan.WORKSHOP
        return _node(name, hall.at(x, z), plan.WORKSHOP_LEVEL, hall.yaw + radians(degrees))

    marks = [node(name, *place) | {"role": "site"} for name, place in indoors.MARKS.items()]
    return marks + [node(name, *place) for name, place in indoors.FURNITURE.items()]


def _watersides() -> list[MapNode]:
    nodes = []
    for host in (each for each in surveyed().placements if each.model in watersides.THINGS):
        level = host.lift + (shore.LEVEL if KINDS[host.model].footing == "afloat" else land.height(host.spot))
        for name, (x, y, z, degrees) in watersides.THINGS[host.model].items():
            nodes.append(_node(name, step(host.spot, host.yaw, z, x), level + y, host.yaw + radians(degrees)))
        for name, (x, z, degrees) in watersides.MARKS[host.model].items():
            spot = step(host.spot, host.yaw, z, x)
            nodes.append(_node(name, spot, land.height(spot), host.yaw + radians(degrees)) | {"role": "site"})
    return nodes


def _in_the_school_yard(places: dict[str, tuple[float, float, int]]) -> list[MapNode]:
    yard = plan.SCHOOL_YARD
    level = land.height(yard.centre)
    return [
        _node(name, yard.at(x, z), level, yard.yaw + radians(turn)) for name, (x, z, turn) in places.items()
    ]


def _markers() -> list[MapNode]:
    view = Matrix.Rotation(plan.START_YAW, 3, "Y") @ Matrix.Rotation(plan.START_DIP, 3, "X")
    markers = [
        _node("start", plan.START, land.height(plan.START)) | {"rotation": _angles(view), "role": "spawn"}
    ]
    zone: MapNode = {"role": "zone", "shape": "cylinder"}
    for site in plan.SITES:
        markers.append(_node(site.marker, site.spot, site.level, site.yaw) | {"role": "site"})
        markers.append(_node(site.zone, site.spot, site.level) | {"scale": [28, 12, 28]} | zone)
    stand = _node("bike_stand", plan.BIKE_STAND, land.height(plan.BIKE_STAND), plan.BIKE_YAW)
    marks = (stand, *(_beside(*each) for each in plan.MARKS), *_landmarks())
    markers += [mark | {"role": "site"} for mark in marks]
    for name, spot, radius in plan.ZONES:
        markers.append(_node(name, spot, land.height(spot)) | {"scale": [2 * radius, 12, 2 * radius]} | zone)
    limits = _node("town_limits", plan.CENTRE, 0) | {"scale": [plan.WIDTH, 40, plan.DEPTH]}
    markers.append(limits | zone | {"confines": True})
    for road in plan.ROADS:
        points = [[round(axis, 2) for axis in land.on_ground(spot)] for spot, _ in road.stations(6)]
        marker = _node(road.name, road.bends[0], land.height(road.bends[0]))
        markers.append(marker | {"role": "road", "width": road.width, "points": points})
    return markers


def _group(name: str, children: list[str], indent: str) -> str:
    """A group as text, with one child a line so that a change to the map is easy to review."""
    head = json.dumps(_node(name, ORIGIN, 0) | {"role": "group"}).removesuffix("}")
    lines = ",\n".join(f"{indent}  {child}" for child in children)
    return f'{head}, "children": [\n{lines}\n{indent}]}}'


def _hash_of_the_map() -> str:
    return hashlib.sha256(MAP.read_text(encoding="utf-8").encode()).hexdigest() + "\n"


def main() -> None:
    if MAP.exists() and _hash_of_the_map() != WRITTEN.read_text() and "--force" not in sys.argv:
        sys.exit(f"{MAP} has been changed since it was written. Move it, or give it up with --force.")
    groups: dict[str, list[MapNode]] = defaultdict(list)
    groups["ground"] = [_node(name, ORIGIN, 0) for name in FITTED]
    groups["repairs"] = [_node(s.model, s.spot, s.level + plan.PAVING, s.yaw) for s in plan.SITES]
    groups["school_yard"] = _in_the_school_yard(school_yard.THINGS)
    groups["school_yard"] += [mark | {"role": "site"} for mark in _in_the_school_yard(school_yard.MARKS)]
    groups["gates"] = [
        _node("gate", gate.centre, land.height(gate.centre), gate.yaw) | {"id": name}
        for name, gate in plan.GATES.items()
    ]
    groups["people"] = [_beside(*each) for each in plan.PEOPLE]
    groups["watersides"] = _watersides()
    groups["markers"] = _markers()
    groups["indoors"] = _indoors()
    for thing in on_level_ground(surveyed()):
        # The suffix keeps a group's name apart from those of markers and models.
        groups[f"{thing.district}_district"].append(_placed(thing))
    groups["people"] += _townsfolk()
    texts = [_group(name, [json.dumps(child) for child in nodes], "  ") for name, nodes in groups.items()]
    draft = MAP.with_name(f".{MAP.name}")
    draft.write_text(_group("altera", texts, "") + "\n", encoding="utf-8")
    draft.replace(MAP)
    WRITTEN.write_text(_hash_of_the_map())


if __name__ == "__main__":
    main()
