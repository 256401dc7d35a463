"""One edit to a content folder, chosen by chance, as a designer might make it."""

import json
import re
from copy import deepcopy

from ruamel.yaml import YAML

GAME, REPAIR = "machines/game.yaml", "machines/repair.yaml"
MAP, LINES, FLIGHTS = "assets/map.json", "assets/sounds/dialogue/dialogues.json", "assets/cinematics.json"
_PLACES = "at object target who by vehicle mark guards beside zone ride park behold hide reveal pose".split()  # noqa: SIM905
_SPARES = ["panel_12v", "screwdriver", "cable_25a", "cooling_core"]


class Draft:
    """A folder's machines, map and lines as data. Each edit returns what it did, in words."""

    def __init__(self, folder, chance):
        self.folder, self.chance, self.renamed = folder, chance, {}
        files = [*sorted(folder.glob("machines/**/*.yaml")), *(folder / n for n in (MAP, LINES, FLIGHTS))]
        self._texts = {
            each.relative_to(folder).as_posix(): each.read_text() for each in files if each.exists()
        }
        self.files = {name: _data(name, text) for name, text in self._texts.items()}
        self.touched = set()  # the names of states at which a save is most at risk

    def write(self):
        for name in self._texts.keys() - self.files.keys():
            (self.folder / name).unlink()
        for name, data in self.files.items():
            if name not in self._texts or json.dumps(data) != json.dumps(_data(name, self._texts[name])):
                (self.folder / name).write_text(json.dumps(data, indent=1))

    def undo(self):
        for name in self.files.keys() - self._texts.keys():
            (self.folder / name).unlink()
        for name, text in self._texts.items():
            (self.folder / name).write_text(text)

    # States

    def rename_state(self):
        file, siblings, name = self._a_state()
        new, declared = self.chance.choice([f"{name}_2", "step"]), self.chance.random() < 0.25
        if declared:
            siblings[name] = (siblings[name] or {}) | {"was": name}
        for data in self._family(file):
            for states in [each["states"] for each in _states(data) if name in (each.get("states") or ())]:
                _put_in_order(states, [(new if key == name else key, each) for key, each in states.items()])
            _retarget(data, lambda path: re.sub(rf"(?<![^./]){name}(?![^.])", new, path))
        return f"{file}: rename {name}{' with was' * declared}"

    def remove_state(self):
        file, siblings, name = self._a_state()
        return f"{file}: remove {name}, for {self._bypass(file, siblings, name)}"

    def insert_state(self):
        file, siblings, name = self._a_state()
        place, line = "$object" if file == REPAIR else self._a_marker(), self._a_line()
        kinds = [{"after": {"2": name}}]
        if "interactions" not in file:
            kinds += [{"while": [{"say": line}], "on": {"audio.ended": name}}]
        if file in (GAME, REPAIR):
            prompt = {"at": place, "text": "Press", "event": "pressed"}
            asks = [{"objective": {"text": "Press it", "at": place}}, {"prompt": prompt}]
            kinds += [{"while": asks, "on": {"pressed": name}}]
        for data in self._family(file):
            _retarget(data, lambda path: re.sub(rf"(?<![^./]){name}$", "inserted", path), guards=False)
        order = list(siblings.items())
        order.insert(list(siblings).index(name), ("inserted", kind := self.chance.choice(kinds)))
        _put_in_order(siblings, order)
        return f"{file}: insert {list(kind)} before {name}"

    def reorder_states(self):
        """In the flow, where one leads to the other, and else only in the file."""
        file, siblings, name = self._a_state()
        second = _next(siblings[name])
        if not (third := _next(siblings.get(second))) or self.chance.random() < 0.2:
            _put_in_order(siblings, self.chance.sample(list(siblings.items()), len(siblings)))
            return f"{file}: shuffle the states beside {name}"
        self.touched |= {second, third}
        turn = {name: second, second: third, third: name}
        for data in self._family(file):
            _retarget(data, lambda path: turn.get(path, path), guards=False)
        _put_in_order(siblings, [({name: second, second: name}.get(k, k),) * 2 for k in siblings], siblings)
        return f"{file}: {second} before {name}"

    def nest_state(self):
        file, siblings, name = self._a_state()
        inner = {"states": {"inside": siblings[name]}}
        siblings[name] = inner
        return f"{file}: move what {name} holds into a child"

    def change_event(self):
        file, siblings, name = self._a_state(lambda state: state.get("on"))
        state = siblings[name]
        event = self.chance.choice(list(state["on"]))
        verbs = [next(iter(call)) for call in state.get("while") or () if isinstance(call, dict)]
        events = {
            "say": "audio.ended",
            "zone": "zone.entered",
            "walk_to": "walk.arrived",
            "park": "ride.parked",
        }
        new = self.chance.choice([*(events[verb] for verb in verbs if verb in events), None])
        way = state["on"].pop(event)
        state.setdefault("on" if new else "after", {})[new or "3"] = way
        return f"{file}: {name} goes on at {new or 'a timer'}, not at {event}"

    def change_target(self):
        file, siblings, name = self._a_state(_next)
        old, new = _next(siblings[name]), self.chance.choice(list(siblings))
        _retarget(siblings[name], lambda path: new if path == old else path, guards=False)
        return f"{file}: {name} leads to {new}, not to {old}"

    def add_guard(self):
        """A later step comes to need a var that an earlier one sets."""
        story = self.files[GAME]
        plain = [name for name, each in story["states"].items() if _next(each) and each.get("on")]
        first, second = sorted(self.chance.sample(plain, 2), key=plain.index)
        story.setdefault("vars", {})["ready"] = False
        story["states"][first].setdefault("entry", []).append({"set": {"ready": True}})
        for event, way in story["states"][second]["on"].items():
            way = way if isinstance(way, dict) else {"to": way}
            story["states"][second]["on"][event] = way | {"if": {"all": ["ready", way.get("if", "ready")]}}
        self.touched.add(second)
        return f"{second} needs a var that {first} sets"

    # Missions

    def rename_mission(self):
        name, declared = self._a_mission(), self.chance.random() < 0.25
        self.files[_file("job")] = self.files.pop(_file(name)) | ({"was": name} if declared else {})
        self._replace(["mission"], {name: "job"})
        self.renamed[name] = "job"
        return f"rename the mission {name}{' with was' * declared}"

    def remove_mission(self):
        name = self._a_mission()
        del self.files[_file(name)]
        self._bypass(GAME, self.files[GAME]["states"], self._waiting_for(name))
        return f"remove the mission {name}"

    def insert_mission(self):
        like, states = self._a_mission(), self.files[GAME]["states"]
        before = self.chance.choice([self._waiting_for(name) for name in self._missions()])
        self.files[_file("extra")] = {"use": "repair", "with": deepcopy(self.files[_file(like)]["with"])}
        _retarget(self.files[GAME], lambda path: "extra" if path.strip("/") == before else path)
        states["extra"] = {"while": [{"mission": "extra"}], "on": {"mission.done": before}}
        self.touched.add(before)
        return f"insert a mission like {like} before {before}"

    def reorder_missions(self):
        one, other = self.chance.sample(self._missions(), 2)
        self.touched |= {self._waiting_for(one), self._waiting_for(other)}
        self._replace(["mission"], {one: other, other: one})
        return f"swap the missions {one} and {other}"

    # Parts

    def rename_part(self):
        name, values = self._a_workpiece()
        spare = self.chance.choice(values["spares"])
        old, spare["model"] = spare["model"], self.chance.choice(_SPARES)
        return f"{name}: the spare {old} is {spare['model']}"

    def change_broken_part(self):
        name, values = self._a_workpiece()
        old, new = self.chance.choice(values["broken"])["node"], self._a_sound_node(values)
        for each in (*values["broken"], *values["spares"]):
            each.update({key: new for key in ("node", "fits") if each.get(key) == old})
        return f"{name}: {new} is broken, not {old}"

    def remove_part(self):
        name, values = self._a_workpiece()
        parts = values[self.chance.choice(["broken", "spares"])]
        part = parts.pop(self.chance.randrange(len(parts)))
        values["spares"] = [each for each in values["spares"] if each.get("fits", "") != part.get("node")]
        return f"{name}: remove {part}"

    def insert_part(self):
        name, values = self._a_workpiece()
        node = self._a_sound_node(values)
        values["broken"].insert(0, {"node": node})
        values["spares"].insert(0, {"model": self.chance.choice(_SPARES), "fits": node})
        return f"{name}: {node} is broken too"

    def reorder_parts(self):
        name, values = self._a_workpiece()
        values["broken"].reverse()
        values["spares"].reverse()
        return f"{name}: reverse the parts"

    # Lines

    def rename_line(self):
        line = self._a_line()
        for name, data in self.files.items():
            keys = ["id"] if name == LINES else ["say", "line", "dialogueId", "otherwise"]
            _replace(data, lambda key, keys=keys: key in keys or key.endswith("_line"), {line: "new_line"})
        return f"rename the line {line}"

    def remove_line(self):
        file, siblings, name = self._a_state(
            lambda state: _says(state.get("while")) or _says(state.get("entry"))
        )
        calls = siblings[name]["while" if _says(siblings[name].get("while")) else "entry"]
        calls.remove(_says(calls)[0])
        return f"{file}: {name} says nothing"

    def insert_line(self):
        file, siblings, name = self._a_state(lambda state: state.get("while"), files=[GAME, REPAIR])
        siblings[name]["while"].insert(0, {"say": self._a_line()})
        return f"{file}: {name} says one more line"

    def reorder_lines(self):
        file, siblings, name = self._a_state(lambda state: len(state.get("while") or ()) > 1)
        siblings[name]["while"].reverse()
        self.files[LINES]["dialogues"].reverse()
        return f"{file}: reverse the lines, and all that {name} runs"

    # The map

    def rename_node(self):
        _, node = self._a_node()
        old = node.get("id") or node["name"]
        node["name" if node.get("role") else "id"] = "new_node"
        self._replace(_PLACES, {old: "new_node"})
        for data in (self.files[name] for name in self._machines()):
            for state in (each for each in _states(data) if each.get("on")):
                ways = [(re.sub(rf"(?<=\.){old}$", "new_node", k), v) for k, v in state["on"].items()]
                _put_in_order(state["on"], ways)
        return f"rename the node {old}"

    def remove_node(self):
        """With every call that names it."""
        siblings, node = self._a_node()
        siblings.remove(node)
        name = node.get("id") or node["name"]
        for state in _states(self.files[GAME]):
            for key in ("entry", "while"):
                state[key] = [call for call in state.get(key) or () if f'"{name}"' not in json.dumps(call)]
        return f"remove the node {name}"

    def insert_node(self):
        siblings, node = self._a_node()
        x, y, z = node["position"]
        at = [x + self.chance.choice([-4, 4]), y, z + self.chance.uniform(-4, 4)]
        siblings.insert(0, {"name": "crates", "position": at})
        return f"insert crates near {node['name']}"

    def move_node(self):
        _, node = self._a_node()
        node["position"][0] += self.chance.uniform(-3, 3)
        node["position"][2] += self.chance.uniform(-3, 3)
        return f"move {node['name']}"

    def reorder_nodes(self):
        siblings, node = self._a_node()
        siblings.reverse()
        return f"reverse the nodes beside {node['name']}"

    def _machines(self):
        return [
            name for name in self.files if name.endswith(".yaml") and not re.search("menus|settings", name)
        ]

    def _missions(self):
        return [
            name.split("/")[-1][:-5]
            for name, data in self.files.items()
            if "/missions/" in name and "with" in data
        ]

    def _family(self, file):
        shared = [REPAIR, *map(_file, self._missions())]
        return [self.files[name] for name in (shared if file in shared else [file])]

    def _a_state(self, suits=lambda state: True, files=None):
        found = [
            (file, parent["states"], name)
            for file in files or [GAME, *self._machines()]
            for parent in _states(self.files[file])
            for name, state in (parent.get("states") or {}).items()
            if suits(state or {}) and not re.search("hand|fists", file)
        ]
        file, siblings, name = self.chance.choice(found)
        self.touched.add(name)
        return file, siblings, name

    def _bypass(self, file, siblings, name):
        after = _next(siblings.pop(name)) or name
        for data in self._family(file):
            for state in _states(data):
                (state.get("states") or {}).pop(name, None)
            _retarget(data, lambda path: after if path.strip("/") == name else path)
        self.touched.add(name)
        return after

    def _a_mission(self):
        name = self.chance.choice(self._missions())
        self.touched.add(self._waiting_for(name))
        return name

    def _waiting_for(self, mission):
        states = self.files[GAME]["states"].items()
        return next(name for name, state in states if {"mission": mission} in state.get("while", ()))

    def _a_workpiece(self):
        name = self._a_mission()
        return name, self.files[_file(name)]["with"]

    def _a_sound_node(self, values):
        nodes = {"relay": "transformer", "pump": "tank"}
        return next((nodes[each["node"]] for each in values["broken"] if each["node"] in nodes), "saddle")

    def _a_line(self):
        used = json.dumps([self.files[name] for name in self._machines()])
        return self.chance.choice([e["id"] for e in self.files[LINES]["dialogues"] if f'"{e["id"]}"' in used])

    def _nodes(self):
        top = self.files[MAP]
        lists = [top if isinstance(top, list) else [top]]
        for siblings in lists:
            lists += [node["children"] for node in siblings if "children" in node]
        used = json.dumps([self.files[name] for name in self._machines()])
        return [
            (each, node) for each in lists for node in each if f'"{node.get("id") or node["name"]}"' in used
        ]

    def _a_node(self):
        return self.chance.choice([each for each in self._nodes() if "children" not in each[1]])

    def _a_marker(self):
        return self.chance.choice([n["name"] for _, n in self._nodes() if re.search("aside|door", n["name"])])

    def _replace(self, keys, names):
        for file in self._machines():
            _replace(self.files[file], keys.__contains__, names)


EDITS = [name for name in vars(Draft) if not name.startswith("_") and name not in ("write", "undo")]
_PARSED = {}


def _data(name, text):
    if text not in _PARSED:
        _PARSED[text] = text if name.endswith(".json") else json.dumps(YAML(typ="safe", pure=True).load(text))
    return json.loads(_PARSED[text])


def _file(mission):
    return f"machines/missions/{mission}.yaml"


def _states(state):
    yield state
    for child in (state.get("states") or {}).values():
        yield from _states(child) if child else ()


def _says(calls):
    return [call for call in calls or () if isinstance(call, dict) and "say" in call]


def _ways(state):
    """Each transition, as what holds it and its key there."""
    holders = [(state[key], name) for key in ("on", "after") for name in state.get(key) or ()]
    for holder, key in [*holders, *((state, key) for key in ("always", "done", "initial") if key in state)]:
        several = isinstance(holder[key], list)
        yield from [(holder[key], at) for at in range(len(holder[key]))] if several else [(holder, key)]


def _next(state):
    """Where the first transition with a target leads, from a state or else from its last child."""
    ways = (holder[key] for holder, key in _ways(state or {}) if key != "initial")
    targets = (way.get("to") if isinstance(way, dict) else way for way in ways)
    children = list(((state or {}).get("states") or {}).values())
    return next(filter(None, targets), None) or (children and (_next(children[-1]) or "").strip("/")) or None


def _retarget(root, changed, *, guards=True):
    def in_guard(guard):
        for key, value in guard.items() if isinstance(guard, dict) else ():
            if key == "in":
                guard[key] = changed(value)
            for inner in value if isinstance(value, list) else [value]:
                in_guard(inner)

    for state in _states(root):
        for holder, key in _ways(state):
            if isinstance(way := holder[key], str):
                holder[key] = changed(way)
            elif way:
                way.update({"to": changed(way["to"])} if "to" in way else {})
                in_guard(way.get("if") if guards else None)


def _replace(data, is_key, names):
    for key, value in data.items() if isinstance(data, dict) else enumerate(data):
        if isinstance(value, dict | list):
            _replace(value, is_key, names)
        elif isinstance(key, str) and is_key(key) and value in names:
            data[key] = names[value]


def _put_in_order(mapping, pairs, values=None):
    pairs = [(key, values[value] if values else value) for key, value in pairs]
    mapping.clear()
    mapping.update(pairs)
