"""A flat test scene with every mission side by side."""

from copy import copy

from attrs import evolve

from fabrik.charts.chart import Chart
from fabrik.charts.loading.loader import read_chart
from fabrik.content.cinematics import CinematicTimeline
from fabrik.content.map.reader import MapNode, TownMap
from fabrik.game.content import Content, assembled
from fabrik.game.content_folder import MachineFiles
from fabrik.game.geometry import Vec
from fabrik.game.level.town import TERRAIN
from fabrik.game.narrative.jobs import SideMachine
from fabrik.game.running_machines import STORY
from fabrik.game.verb_registry import vocabulary

_PLACED = ("place", "placement", "zone")
_APART = 12.0
_AHEAD = 16.0  # from the player to the row


class Playground:
    """Turns content into its playground. The scene is kept for as long as the missions need the same one."""

    def __init__(self) -> None:
        self._last: tuple[object, Content] | None = None

    def __call__(self, content: Content) -> Content:
        missions = {name: chart for name, chart in content.story_and_missions.items() if name != STORY}
        started = {each.name for chart in missions.values() for each in chart.references("mission")}
        in_story = [each.name for each in content.story_and_missions[STORY].references("mission")]
        names = [name for name in dict.fromkeys([*in_story, *missions]) if name not in started]
        places = _places(content, [*names, *sorted(started)])

        key = content.assets, places
        earlier = self._last[1] if self._last and self._last[0] == key else None
        assets = earlier.assets if earlier else copy(content.assets)
        if not earlier:
            assets.map, assets.cinematics = _scene(content, places), _cinematics(content, places)
        story = _story(content.story_and_missions[STORY], names)
        machines = MachineFiles({STORY: story, **missions}, content.interactions, list(missions))
        machines.menus, machines.performances = content.menus, content.performances
        for device in (each.layout.device for each in content.every_bench if each.layout):
            machines.devices[device.name], machines.device_files[device.name] = device, device.file
        self._last = key, assembled(content.folder, machines, assets, earlier)
        return self._last[1]


def _story(real: Chart, names: list[str]) -> Chart:
    """It has the real story's facts, and what that runs as a job or a person is so here too."""
    verbs = {
        call.value.name: call.verb.name for _, call in real.calls() if isinstance(call.value, SideMachine)
    }
    text = "description: Every mission at once.\nstates:\n  playground:\n    while:\n" + "".join(
        f'    - {verbs.get(name, "mission")}: "{name}"\n' for name in names
    )
    story, _ = read_chart(real.file, vocabulary(), text)
    assert story
    counters = {name: each for name, each in real.counters.items() if name in real.facts}
    return evolve(story, facts=real.facts, counters=counters)


def _places(content: Content, missions: list[str]) -> dict[MapNode, Vec]:
    """Where each node that a mission names goes: its object in the row, and the rest around it as in town."""
    places: dict[MapNode, Vec] = {}
    objects = list(
        dict.fromkeys(content.benches[name].on_the_map for name in missions if name in content.benches)
    )
    for index, node in enumerate(objects):
        places[node] = Vec(
            ((len(objects) - 1) / 2 - index) * _APART, 0.0, max(_AHEAD, 0.72 * len(objects) * _APART)
        )
    for name in missions:
        chart, bench = content.story_and_missions[name], content.benches.get(name)
        for reference in (each for kind in _PLACED for each in chart.references(kind)):
            for node in content.town.named.get(reference.name, []):
                offset = (
                    (Vec(*node.position) - bench.origin).at_most(2 * _APART) if bench else Vec(0, 0, -_AHEAD)
                )
                places.setdefault(
                    node, (offset + (places[bench.on_the_map] if bench else Vec())).at_height(0)
                )
    return places


def _cinematics(content: Content, places: dict[MapNode, Vec]) -> dict[str, CinematicTimeline]:
    """Each mission's go where its object has gone, and none plays by itself."""
    flights = {name: evolve(each, timecode=None) for name, each in content.assets.cinematics.items()}
    for mission, bench in content.benches.items():
        way = places[bench.on_the_map] - bench.origin
        for name in {each.name for each in content.story_and_missions[mission].references("cinematic")}:
            keyframes = (
                evolve(key, position=(Vec(*key.position) + way).xyz, target=(Vec(*key.target) + way).xyz)
                for key in content.assets.cinematics[name].keyframes
            )
            flights[name] = evolve(flights[name], keyframes=tuple(keyframes))
    return flights


def _scene(content: Content, places: dict[MapNode, Vec]) -> TownMap:
    objects = {bench.on_the_map for bench in content.benches.values()}
    nodes = [
        evolve(node, position=at.xyz, rotation=(0, 3.1416, 0) if node in objects else node.rotation)
        for node, at in places.items()
        if node.name != TERRAIN
    ]
    return TownMap(len(nodes), tuple(n for n in nodes if not n.role), tuple(n for n in nodes if n.role))
