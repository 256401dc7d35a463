"""One slip in a game's machines or its map, chosen by a seed."""

import json
import math
import random
import re
from contextlib import contextmanager
from functools import cache
from itertools import pairwise

from attrs import frozen

from fabrik.game.geometry import Vec, facing
from tests.game.proof.yaml_text import Entry

MAP = "assets/map.json"
WALL = "slipped_wall"

_FIGURES = {
    "speed": (0, 0.8, 2, 30),
    "jump": (0, 2, 25),
    "gravity": (2, 100),
    "reach": (0, 0.5, 1, 1.5, 2, 40),
    "eye_height": (0.5, 1, 3, 5),
    "radius": (0.1, 0.8, 1.3, 2),
}
_SECONDS = (0.2, 1, 3, 8, 20, 60)
_HEIGHTS = (0.3, 0.9, 4, 4, 4)  # to step over, to jump over, and too high
_PANEL = 3.0  # metres of wall, so that it follows the ground
# To lose one of these verbs would only take a run's time.
_ONLY_SHOWN = (
    "sound",
    "music",
    "ambience",
    "footsteps",
    "notice",
    "chapter",
    "time_of_day",
    "sign",
    "teach",
    "hold",
    "webcam",
    "sparkle",
    "lanterns",
)
_GONE_TO = (
    r"(?:zone|object|ride): (\w+)",
    r"prompt: {at: (\w+)",
    r"place: .*at: (\w+)",
    r"gate: {target: (\w+)",
)

_root = cache(Entry.root)


@frozen
class Slip:
    kind: str
    file: str
    line: int
    words: str
    text: str  # of the whole file, with the slip

    def __str__(self):
        return f"{self.file}{f':{self.line}' * bool(self.line)}: {self.words}"

    @contextmanager
    def made_in(self, folder):
        before = (folder / self.file).read_text("utf-8")
        (folder / self.file).write_text(self.text, "utf-8")
        try:
            yield
        finally:
            (folder / self.file).write_text(before, "utf-8")


def slip_in(content, seed):
    """The kinds take turns. The content's folder must have its own interaction machines."""
    kind = KINDS[seed % len(KINDS)]
    maker = (MachineSlips if hasattr(MachineSlips, kind) else MapSlips)(content, random.Random(seed))
    return Slip(kind, *getattr(maker, kind)())


def _machine_texts(folder):
    """All but the menus, which are no part of the game's proof."""
    files = [
        *folder.glob("machines/*/*.yaml"),
        folder / "machines/game.yaml",
        folder / "machines/repair.yaml",
    ]
    return {each.relative_to(folder).as_posix(): each.read_text("utf-8") for each in sorted(files)}


def _states(state):
    yield state
    for child in state.get("states"):
        yield from _states(child)


def _under(*keys):
    return lambda state: [each for key in keys for each in state.get(key)]


def _targets(state):
    ways = (
        each for key in ("on", "after", "always", "done") if (held := state.get(key)) for each in held.walk()
    )
    return [
        each
        for each in ways
        if each.word not in (None, "null") and (each.name == "to" or each.parent.name in ("on", "after"))
    ]


def _actions(state):
    ways = (each for way in _under("on", "after")(state) for each in way.walk() if each.name == "do")
    return [*_under("entry", "exit")(state), *(action for way in ways for action in way)]


def _does_something(call):
    return (call.word or call[0].name) not in _ONLY_SHOWN


class MachineSlips:
    """Each gives the file, the line, what it did in words, and the new text."""

    def __init__(self, content, chance):
        self._chance, self._texts = chance, _machine_texts(content.folder)

    def misspell_event(self):
        """Where it is heard, or where a prompt names it. A key is misspelt in `inputs` too, half the time."""

        def events(state):
            named = (each for call in state.get("while") for each in call.walk() if each.name == "event")
            return [*state.get("on"), *named]

        file, _, entry = self._one(events)
        event = entry.word if entry.name == "event" else self._chance.choice(entry.name.split())
        at = self._chance.choice(
            [found.start() for found in re.finditer(r"(?<=[a-z])[a-z](?![^{]*})", event)]
        )
        wrong = event[:at] + event[at + 1 :]
        if entry.name == "event":
            return file, entry.line, f"a prompt causes {wrong}", entry.with_value(wrong)
        text = entry.with_key(json.dumps(entry.name.replace(event, wrong)))
        declared = [each for each in _root(text).get("inputs") if each.word == event]
        if declared and self._chance.random() < 0.5:
            text = declared[0].with_value(wrong)
        return file, entry.line, f"{event} is spelt {wrong}", text

    def drop_event(self):
        return self._drop(_under("on", "on", "after"))

    def drop_activity(self):
        return self._drop(lambda state: filter(_does_something, state.get("while")))

    def drop_action(self):
        return self._drop(lambda state: filter(_does_something, _actions(state)))

    def change_target(self):
        file, state, entry = self._one(_targets)
        target = self._near(state, but=entry.word)
        return file, entry.line, f"{state.name} leads to {target}, not {entry.word}", entry.with_value(target)

    def add_timer(self):
        return self._timer(self._near)

    def add_restarting_timer(self):
        return self._timer(lambda state: state.name)

    def change_timer(self):
        """An `after`, or a verb's `seconds`."""

        def times(state):
            calls = (each for key in ("while", "with") for call in state.get(key) for each in call.walk())
            return [*state.get("after"), *(each for each in calls if "seconds" in (each.name or ""))]

        file, _, entry = self._one(times)
        seconds = str(
            self._chance.choice(
                [n for n in (0, 0.1, 0.5, 2, 15, 90) if str(n) not in (entry.name, entry.word)]
            )
        )
        if entry.parent.name == "after":
            return file, entry.line, f"a timer of {entry.name} s is {seconds} s", entry.with_key(seconds)
        return file, entry.line, f"{entry.name} is {seconds}, not {entry.word}", entry.with_value(seconds)

    def change_player(self):
        file, _, player = self._one(
            lambda state: [e for call in state.get("while") if (e := call.get("player"))]
        )
        name = self._chance.choice(list(_FIGURES))
        figure = str(self._chance.choice(_FIGURES[name]))
        text = old.with_value(figure) if (old := player.get(name)) else player.with_first(f"{name}: {figure}")
        return file, player.line, f"the player's {name} is {figure}", text

    def _one(self, of_state):
        found = [
            (file, state, entry)
            for file, text in self._texts.items()
            for state in _states(_root(text))
            for entry in of_state(state)
            if entry.start >= state.start and not entry.is_shared
        ]
        return self._chance.choice(found)

    def _drop(self, of_state):
        file, state, entry = self._one(of_state)
        words = " ".join(entry.text[entry.start : entry.end].split())[:70]
        return file, entry.line, f"{state.name or 'the root'} lacks `{words}`", entry.without()

    def _near(self, state, but=None):
        """The state itself, one beside it, or its parent."""
        beside = state.parent or state.get("states")
        above = [beside.parent.name] if beside.parent.name else []
        return self._chance.choice([n for n in (*(each.name for each in beside), *above) if n != but])

    def _timer(self, target_for):
        def bare(state):
            is_plain = state.parent and state.word is None and not (state.get("after") or state.get("final"))
            return [state[0]] if is_plain else []

        file, state, first = self._one(bare)
        after = f"after: {{{self._chance.choice(_SECONDS)}: {target_for(state)}}}"
        return file, first.line, f"{state.name} gains `{after}`", state.with_first(after)


class MapSlips:
    """The groups of the map must be at its origin."""

    def __init__(self, content, chance):
        self._chance, self._town = chance, content.town
        self._map = json.loads((content.folder / MAP).read_text("utf-8"))
        text = " ".join(_machine_texts(content.folder).values())
        named = {name for pattern in _GONE_TO for name in re.findall(pattern, text)}
        self._places = [
            node for node in _nodes(self._map) if _key(node) in named or node.get("role") == "spawn"
        ]

    def wall_across(self):
        """Over a road: one that can be walked round, or one that cuts the map in two."""
        road = self._chance.choice([node for node in _nodes(self._map) if node.get("role") == "road"])
        at = self._chance.randrange(len(road["points"]) - 1)
        here, ahead = (Vec(*each) for each in road["points"][at : at + 2])
        half, along = self._chance.choice((4, 20, 250)), facing((ahead - here).yaw + math.pi / 2)
        count = math.ceil(half / _PANEL)
        corners = [here + along * (_PANEL * number) for number in range(-count, count + 1)]
        return self._wall(corners, f"{2 * half} m long across {_key(road)} at ({here.x:.0f}, {here.z:.0f})")

    def wall_round(self):
        node, radius = self._chance.choice(self._places), self._chance.choice((2, 4, 9, 18))
        count, first = max(math.ceil(math.tau * radius / _PANEL), 8), self._chance.uniform(0, math.tau)
        gap = self._chance.choice((0, 0, 0.5, 1.5, 3))
        sweep = math.tau - gap / radius
        corners = [
            Vec(*node["position"]) + facing(first + sweep * n / count) * radius for n in range(count + 1)
        ]
        return self._wall(corners, f"{radius} m round {_key(node)}, with a gap of {gap} m")

    def move_zone(self):
        return self._move([node for node in self._places if node.get("role") == "zone"])

    def move_place(self):
        return self._move([node for node in self._places if node.get("role") != "zone"])

    def _wall(self, corners, words):
        height = self._chance.choice(_HEIGHTS)
        for one, other in pairwise(corners):
            middle = one.towards(other, 0.5)
            self._map["children"].append(
                {
                    "name": WALL,
                    "position": middle.at_height(self._town.ground(middle) + height / 2 - 1).xyz,
                    "rotation": [0, (other - one).yaw, 0],
                    "scale": [0.3, height + 2, (other - one).ground_length + 0.05],
                }
            )
        return self._done(f"a wall {height} m high, {words}")

    def _move(self, nodes):
        node, chance = self._chance.choice(nodes), self._chance
        here = Vec(*node["position"])
        aside = facing(chance.uniform(0, math.tau))
        anywhere = (
            self._town.start + facing(chance.uniform(0, math.tau)) * chance.uniform(0, 200)
            for _ in range(300)
        )
        gate = chance.choice([each for each in _nodes(self._map) if each["name"] == "gate"])
        solid = chance.choice(list(self._town.obstacles.colliders.values())).outline
        places = {
            "a few steps": here + aside * chance.uniform(2, 8),
            "some way": here + aside * chance.uniform(10, 40),
            "into the water": next(
                (each for each in anywhere if self._town.depth(each.x, each.z) > 1.5), None
            ),
            "beyond the limits": here + aside * 400,
            "behind a gate": Vec(*gate["position"]) - facing(gate.get("rotation", [0, 0])[1]) * 7,
            "into something solid": Vec(solid[0][0], 0, solid[0][1]).towards(
                Vec(solid[len(solid) // 2][0], 0, solid[len(solid) // 2][1]), 0.5
            ),
            "high up": here,
        }
        how = chance.choice([name for name, point in places.items() if point is not None])
        point = places[how]
        point = point.at_height(self._town.ground(point) + (how == "high up") * chance.choice((2, 5, 12)))
        node["position"] = [round(each, 2) for each in point.xyz]
        return self._done(f"{_key(node)} is moved {how}, to {node['position']}")

    def _done(self, words):
        return MAP, 0, words, json.dumps(self._map).replace('{"name"', '\n{"name"')


def _nodes(node):
    yield node
    for child in node.get("children", ()):
        yield from _nodes(child)


def _key(node):
    return node.get("id", node["name"])


KINDS = [name for maker in (MachineSlips, MapSlips) for name in vars(maker) if name[0] != "_"]
