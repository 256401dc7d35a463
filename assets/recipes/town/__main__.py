"""Lay out the town: `python -m recipes.town`."""

import json
from pathlib import Path

from recipes.town import land, plan
from recipes.town.districts import populate
from recipes.town.survey import MapNode, Survey, node

MAP = Path(__file__).parents[2] / "map.json"
ORIGIN = (0.0, 0.0)


def _markers() -> list[MapNode]:
    markers = [node("start", plan.START, land.height(*plan.START), plan.START_YAW) | {"role": "spawn"}]
    for site in plan.SITES:
        markers.append(node(site.marker, site.spot, site.level, site.yaw) | {"role": "site"})
        zone: MapNode = {"scale": [28, 12, 28], "role": "zone", "shape": "cylinder"}
        markers.append(node(site.zone, site.spot, site.level) | zone)
    for road in plan.ROADS:
        spots = [spot for spot, _ in [*road.stations[:-1:3], road.stations[-1]]]
        points = [[round(x, 2), round(land.height(x, z), 2), round(z, 2)] for x, z in spots]
        marker = node(road.name, spots[0], land.height(*spots[0]))
        markers.append(marker | {"role": "road", "width": road.width, "points": points})
    return markers


def _group(name: str, children: list[str], indent: str) -> str:
    """A group as text, with one child a line so that a change to the map is easy to review."""
    head = json.dumps(node(name, ORIGIN, 0) | {"role": "group"}).removesuffix("}")
    lines = ",\n".join(f"{indent}  {child}" for child in children)
    return f'{head}, "children": [\n{lines}\n{indent}]}}'


def main() -> None:
    survey = Survey(seed=1)
    populate(survey)
    groups = {
        "ground": [node("terrain", ORIGIN, 0), node("roads", ORIGIN, 0)],
        "repairs": [node(site.model, site.spot, site.level + plan.PAVING, site.yaw) for site in plan.SITES],
        "markers": _markers(),
        # The suffix keeps a group's name apart from those of markers and models.
        **{f"{name}_district": nodes for name, nodes in survey.districts.items()},
    }
    texts = [_group(name, [json.dumps(child) for child in nodes], "  ") for name, nodes in groups.items()]
    MAP.write_text(_group("altera", texts, "") + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
