"""What a save keeps of the content that it was made with."""

import json
import zlib
from array import array
from collections.abc import Iterable
from weakref import WeakKeyDictionary

from attrs import Factory, asdict, frozen

from fabrik.charts.resuming.outline import ChartOutline, outline_of
from fabrik.game.content import Content
from fabrik.game.verb import Role
from fabrik.migrations import Data


@frozen
class ContentOutline:
    machines: dict[str, ChartOutline]  # the story and the missions
    interactions: dict[str, ChartOutline] = Factory(dict)
    places: dict[str, str] = Factory(dict)  # by key, the position and the model of all that verbs can change
    layout: str = ""  # a digest of where everything on the map stands
    guessed: bool = False  # by a migration

    def of(self, role: Role) -> ChartOutline | None:
        return (self.interactions if role.owner else self.machines).get(role.chart)


_KNOWN: WeakKeyDictionary[Content, tuple[ContentOutline, str]] = WeakKeyDictionary()


def content_outline(content: Content) -> ContentOutline:
    return _known(content)[0]


def outline_data(content: Content, roles: Iterable[Role]) -> Data:
    """With only those interactions that are running."""
    data: Data = json.loads(_known(content)[1])
    running = {role.chart for role in roles if role.owner}
    data["interactions"] = {name: each for name, each in data["interactions"].items() if name in running}
    return data


def _known(content: Content) -> tuple[ContentOutline, str]:
    if content not in _KNOWN:
        machines, interactions = (
            {name: outline_of(chart) for name, chart in charts.items()}
            for charts in (content.story_and_missions, content.interactions)
        )
        outline = ContentOutline(machines, interactions, _places(content), _layout(content))
        data = asdict(outline, filter=lambda field, value: bool(value) or field.name == "interactions")
        _KNOWN[content] = outline, json.dumps(data)
    return _KNOWN[content]


def _places(content: Content) -> dict[str, str]:
    town, charts = content.town, content.story_and_missions.values()
    named = (town.named[each.name][0] for chart in charts for each in chart.references("placement"))
    nodes = {node.key: node for node in named} | town.people
    nodes |= {key: chassis.placement for key, chassis in town.vehicles.items()}
    return {key: f"{','.join(f'{n:g}' for n in node.position)} {node.name}" for key, node in nodes.items()}


def _layout(content: Content) -> str:
    nodes = (*content.assets.map.placements, *content.assets.map.markers)
    numbers = array("d", [n for node in nodes for n in (*node.position, *node.rotation, *node.scale)])
    return f"{zlib.crc32(numbers):08x}"
