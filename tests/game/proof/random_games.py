"""Small games made from a seed. Each is a chain of stages that works, with some careless edits on top."""

import json
import random
from copy import deepcopy
from textwrap import dedent

FLAGS = ["key", "lamp"]


def write_game(folder, charts):
    """`charts` are by name, each as data or as YAML."""
    for name, chart in charts.items():
        file = folder / "machines" / ("game.yaml" if name == "game" else f"missions/{name}.yaml")
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(dedent(chart) if isinstance(chart, str) else "".join(_lines(chart)), encoding="utf-8")
    return folder


def _lines(mapping, indent=""):
    """Each state has lines of its own, as has each rule, so that a problem's line tells them apart."""
    for key, value in mapping.items():
        if key == "never":
            yield from ("never:\n", *(f"  - {json.dumps(rule)}\n" for rule in value))
        elif (
            isinstance(value, dict) and value and key not in ("facts", "vars") and not {"to", "do"} & {*value}
        ):
            yield from (f"{indent}{key}:\n", *_lines(value, indent + "  "))
        else:
            yield f"{indent}{key}: {json.dumps(value).replace(chr(34), '')}\n"


def _with_numbers(mapping):
    return {int(key) if key.isdigit() else key: value for key, value in mapping.items()}


def random_game(seed):
    return GameMaker(seed).charts


def walk(state, path=()):
    yield path, state
    for name, child in state.get("states", {}).items():
        yield from walk(child, (*path, name))


def add(state, key, *items):
    state.setdefault(key, []).extend(items)


class GameMaker:
    def __init__(self, seed):
        self.chance = chance = random.Random(seed)
        self.timed = chance.choice([0, 0.15, 0.3, 0.5])
        self.wild = chance.choice([0, 0.05, 0.1, 0.2])
        self.crowded = chance.random() < 0.55  # it has parts that are alike
        self.names, self.room = 0, chance.randint(3, 9)
        self.facts = {name: chance.random() < 0.25 for name in FLAGS}
        self.facts["count"] = {"start": 0, "max": chance.randint(2, 4)}
        self.facts["mood"] = "calm"
        self.charts, self.jobs, self.missions = {"game": None}, [], []
        story = self.machine(chance.randint(1, 3), is_story=True)
        self.charts["game"] = {"facts": self.facts, **story}
        for chart in self.charts.values():
            self.finish(chart)

    def odds(self, share):
        return self.chance.random() < share

    def name(self, kind):
        self.names += 1
        return f"{kind}{self.names}"

    def seconds(self):
        return self.chance.choice([1, 1, 2, 2, 3, 4])

    def atom(self):
        chance, counter = self.chance, self.chance.choice(["count", "count", "tries"])
        flag = chance.choice([*FLAGS, "seen"])
        return chance.choice(
            [
                *[flag, {"not": flag}] * 2,
                {"at_least": {counter: chance.randint(1, 2)}},
                {"at_most": {counter: chance.randint(0, 1)}},
                {"is": {counter: chance.randint(0, 2)}},
                {"is": {"mood": "calm"}},
                counter,
                {"in": None},
            ]
        )

    def guard(self):
        return (
            {self.chance.choice(["all", "any"]): [self.atom(), self.atom()]}
            if self.odds(0.25)
            else self.atom()
        )

    def action(self):
        chance = self.chance
        return chance.choice(
            [
                *[{"set": {chance.choice([*FLAGS, "seen"]): self.odds(0.65)}}] * 5,
                *[{"add": {chance.choice(["count", "tries"]): chance.choice([1, 1, 2, -1])}}] * 3,
                {"set": {chance.choice(["count", "tries"]): chance.randint(0, 2)}},
                {"set": {"mood": chance.choice(["calm", "cross"])}},
                {"raise": "ping"},
                {"send": "ping"},
                {"send": {"event": "ping", "after": self.seconds()}}
                if self.odds(self.timed)
                else {"send": "ping"},
            ]
        )

    def to(self, target, guarded=0.0):
        made = {"to": target} if target else {}
        made |= {"if": self.guard()} if self.odds(guarded) else {}
        return made | ({"do": [self.action()]} if not target or self.odds(0.15 + self.wild) else {})

    def machine(self, length, is_story=False):
        chart = {"vars": {"seen": False, "tries": {"start": 0, "max": 2}}}
        if not is_story and self.odds(0.08):
            return chart | {"parallel": True, "states": {self.name("r"): self.chain(1, 2) for _ in "ab"}}
        chart |= self.chain(length, 0 if is_story else 1, crowd=is_story and self.crowded, root=chart)
        first = next(iter(chart["states"]))
        if not is_story and self.odds(0.5):
            chart["states"] = {"locked": {"on": {"unlock": self.to(first)}}, **chart["states"]}
        if is_story and self.odds(0.25) and (job := self.other(self.jobs)):
            add(chart, "while", {"job": job})
        if is_story and self.odds(0.1):
            if self.odds(0.8):
                chart["goal"] = "/end"
            chart["states"]["end"] = self.ask(first, [first]) if self.odds(0.7) else {}
        return chart

    def other(self, kind):
        """A new job or mission, or now and then one that is finished being written."""
        if kind and self.odds(0.3):
            return self.chance.choice(kind)
        if len(self.charts) + 3 * self.crowded > 4:
            return None
        name = self.name("job" if kind is self.jobs else "mission")
        self.charts[name] = None
        self.charts[name] = self.machine(self.chance.randint(1, 2))
        kind.append(name)
        return name

    def chain(self, length, depth, crowd=False, root=None):
        names = [*(self.name("s") for _ in range(length)), "end"]
        states, special = {}, self.chance.randrange(length) if crowd else None
        for at, name in enumerate(names[:-1]):
            self.room -= 1
            if at == special:
                states[name] = self.crowd(names[at + 1], root)
            else:
                states[name] = self.stage(name, names[at + 1], names[: at + 1], depth)
            states |= self.interrupted(name, states[name], names[: at + 2], 0.3 * (at == special))
        return {"states": states | {"end": {"final": True}}}

    def stage(self, name, onward, back, depth):
        chance = self.chance
        if self.odds(self.timed):
            return self.wait(onward)
        kinds = ["ask", "ask", "gate", "instant"]
        kinds += ["nest", "nest", "parallel", "clock"] * (depth < 2 and self.room > 0)
        kinds += ["mission", "job"] * (2 - depth) * (self.room > 0)
        kind = chance.choice(kinds)
        if kind == "gate":
            return self.gate(name, onward)
        if kind == "instant":
            event = self.name("e")
            return {"entry": [{chance.choice(["raise", "send"]): event}], "on": {event: self.to(onward)}}
        if kind == "nest":
            return self.chain(chance.randint(1, 3), depth + 1) | {"done": self.to(onward, self.wild)}
        if kind == "parallel":
            regions = {self.name("r"): self.chain(chance.randint(1, 2), depth + 1) for _ in "ab"}
            return {"parallel": True, "states": regions, "done": self.to(onward)}
        if kind == "clock" and self.timed:
            return self.against_a_clock(onward, depth)
        if kind in ("mission", "job") and (
            other := self.other(self.jobs if kind == "job" else self.missions)
        ):
            key = chance.choice([f"{kind}.done", f"{kind}.done.{other}"])
            return {"while": [{kind: other}], "on": {key: self.to(onward, self.wild)}}
        return self.ask(onward, back)

    def ask(self, onward, back):
        targets = [onward, *(self.chance.choice([onward, *back]) for _ in range(self.chance.randint(0, 2)))]
        ways = {self.name("o"): self.to(target) for target in targets}
        options = {
            name: {"if": self.guard()} if self.odds(0.3 if at else self.wild) else {}
            for at, name in enumerate(ways)
        }
        on = {"chose" if len(ways) == 1 and self.odds(0.4) else f"chose.{name}": ways[name] for name in ways}
        return {"while": [{"ask": {"options": options}}], "on": on}

    def wait(self, onward):
        way, seconds, event = self.to(onward, self.wild), self.seconds(), self.name("e")
        return self.chance.choice(
            [
                *[{"after": {seconds: way}}] * 3,
                {
                    "while": [{"titles": {"texts": ["Hello"], "seconds": seconds}}],
                    "on": {"titles.ended": way},
                },
                {"entry": [{"send": {"event": event, "after": seconds}}], "on": {event: way}},
            ]
        )

    def gate(self, name, onward):
        """It waits for a guard, and usually offers a way to make that hold."""
        flag, counter = self.chance.choice([*FLAGS, "seen"]), self.chance.choice(["count", "tries"])
        guard, action = self.chance.choice(
            [
                (flag, {"set": {flag: True}}),
                ({"not": flag}, {"set": {flag: False}}),
                ({"at_least": {counter: 2}}, {"add": {counter: 1}}),
                ({"at_most": {counter: 0}}, {"add": {counter: -1}}),
            ]
        )
        state, again, option = (
            {"always": {"to": onward, "if": guard}},
            {"to": name, "do": [action]},
            self.name("o"),
        )
        if self.odds(self.timed):
            return state | {"after": {self.seconds(): again}}
        offer = {"while": [{"ask": {"options": {option: {}}}}], "on": {f"chose.{option}": again}}
        return state | (offer if self.odds(0.85) else {})

    def against_a_clock(self, onward, depth):
        """A fact comes and goes, and some of the work needs it."""
        flag, work, region = (
            self.chance.choice(FLAGS),
            self.chain(self.chance.randint(1, 2), 2),
            self.name("r"),
        )
        for state in work["states"].values():
            for call in state.get("while", ()):
                for option in call.get("ask", {}).get("options", {}).values():
                    option["if"] = flag
            if "final" not in state and self.odds(0.4):
                state.setdefault("always", {"to": "idle", "if": {"not": flag}})
        work["states"]["idle"] = {"always": {"to": next(iter(work["states"])), "if": flag}}
        work["states"]["end"]["entry"] = [{"raise": f"{region}_done"}]
        clock = {
            "open": {"entry": [{"set": {flag: True}}], "after": {self.seconds(): "shut"}},
            "shut": {"entry": [{"set": {flag: False}}], "after": {self.seconds(): "open"}},
        }
        regions = {self.name("r"): {"states": clock}, region: work}
        return {"parallel": True, "states": regions, "on": {f"{region}_done": self.to(onward)}}

    def interrupted(self, name, state, targets, extra_odds):
        """By a timeout, or by a break from which it goes on. Returns any state that this needs beside it."""
        is_long = "states" in state or any("ask" not in call for call in state.get("while", ()))
        if not self.odds(self.timed * (1.2 if is_long else 0.3) + 0.12 * is_long + extra_odds):
            return {}
        pause, target, more = self.name("pause"), self.chance.choice([name, *targets]), {}
        if self.odds(0.45):
            back = name
            if "states" in state and self.odds(0.6):
                state["states"]["h"] = {"history": self.chance.choice(["deep", "shallow"])}
                back = f"{name}.h"
            target, more = (
                pause,
                {pause: self.wait(back) if self.odds(self.timed) else self.ask(back, [back])},
            )
        if self.timed and self.odds(0.8):
            state.setdefault("after", {}).setdefault(
                self.seconds() + self.odds(0.4), self.to(target, self.wild)
            )
        elif "states" not in state or self.odds(0.5):
            option = self.name("o")
            add(state, "while", {"ask": {"options": {option: {}}}})
            state["on"] = {f"chose.{option}": self.to(target), **state.get("on", {})}
        else:
            state.setdefault("on", {})["ping"] = self.to(target)
        return more

    def crowd(self, onward, root):
        """Several jobs, missions or regions from one pattern, and a state that waits for some of them."""
        chance, size = self.chance, self.chance.randint(2, 4)
        size = max(2, min(size, 5 - len(self.charts)))
        kind = chance.choice(["job", "job", "region", "region", "mission"])
        feeds = chance.choice(["counter", "counter", "facts", "done"])
        timed, wild, self.timed, self.wild = self.timed, self.wild, self.timed * 1.5 / size, self.wild / 2
        pattern, self.timed, self.wild = self.chain(chance.randint(1, 2), 2), timed, wild
        if self.odds(0.6):
            self.unguard(pattern)
        if self.odds(0.25):
            self.slip(pattern)
        if self.odds(0.4):
            self.fork(pattern)
        tells = kind == "region" and feeds == "counter" and self.odds(0.5)
        names = [self.name(kind) for _ in range(size)]
        parts = {name: self.copy_of(pattern, name) for name in names}
        for name, part in parts.items():
            if feeds == "facts":
                self.facts[f"did_{name}"] = False
            if feeds != "done":
                feed = {"add": {"count": 1}} if feeds == "counter" else {"set": {f"did_{name}": True}}
                add(part["states"]["end"], "entry", {"raise": "found"} if tells else feed)
        for _ in range(chance.choice([0, 0, 1, 1, 2])):
            self.slip(parts[chance.choice(names)])
        state, needed = {}, chance.randint(1, min(size + self.odds(0.1), self.facts["count"]["max"]))
        if kind == "region":
            state = {"parallel": True, "states": parts}
            state |= {"on": {"found": {"do": [{"add": {"count": 1}}]}}} if tells else {}
        else:
            variables = {"vars": {"seen": False, "tries": {"start": 0, "max": 2}}}
            self.charts |= {name: variables | part for name, part in parts.items()}
            calls = [{kind: name} for name in names]
            if kind == "mission" and self.odds(0.6):
                waits = ({"on": {"mission.done": "end"}, "while": [call]} for call in calls)
                regions = ({"states": {"run": each, "end": {"final": True}}} for each in waits)
                state = {"parallel": True, "states": {self.name("r"): each for each in regions}}
            else:
                add(root if kind == "job" and self.odds(0.5) else state, "while", *calls)
        if feeds == "done" and "states" in state:
            return state | {"done": self.to(onward)}
        guard = {chance.choice(["at_least"] * 4 + ["is"]): {"count": needed}}
        if feeds == "facts":
            flags = [f"did_{name}" for name in names]
            guard = chance.choice([{"all": flags}, {"any": flags}, {"all": [flags[0], {"any": flags[1:]}]}])
        if feeds == "done":
            key = chance.choice([f"{kind}.done"] * 3 + [f"{kind}.done.{names[-1]}"])
            (state if "while" in state else root).setdefault("on", {})[key] = {"do": [{"add": {"count": 1}}]}
        return state | {"always": {"to": onward, "if": guard}}

    def fork(self, pattern):
        """Give it a second ending, with another effect or none."""
        first = next(iter(pattern["states"].values()))
        effects = self.chance.choice([[], [{"add": {"count": 2}}], [{"add": {"count": 1}}]])
        pattern["states"]["other_end"] = {"final": True, "entry": effects}
        if asks := [call["ask"] for call in first.get("while", ()) if "ask" in call]:
            asks[0]["options"][option := self.name("o")] = {}
            first["on"] = {f"chose.{option}": {"to": "other_end"}, **first["on"]}
        else:
            first.setdefault("after", {})[self.seconds()] = {"to": "other_end"}

    def unguard(self, pattern):
        """So that it keeps to itself, as parts must for the proof to take them as one."""
        for _, state in walk(pattern):
            for call in state.get("while", ()):
                for option in call.get("ask", {}).get("options", {}).values():
                    option.clear()
            for way in (*state.get("on", {}).values(), *state.get("after", {}).values()):
                if "always" not in state:
                    way.pop("do", None)
                    way.pop("if", None)

    def copy_of(self, pattern, name):
        """With events of its own."""
        text = json.dumps(pattern)
        for number in range(self.names, 0, -1):
            for kind in "oe":
                text = text.replace(f'{kind}{number}"', f'{kind}{number}_{name}"')
        return json.loads(text, object_hook=_with_numbers)

    def slip(self, chart):
        """One careless edit."""
        chance = self.chance
        places = [(parent, state) for _, parent in walk(chart) for state in parent.get("states", {}).values()]
        parent, state = chance.choice([each for each in places if "history" not in each[1]])
        kind = chance.choice(
            ["entry", "exit", "ping", "always", "after", "guard", "guard", "do", "do", "aim"]
        )
        ways = [*state.get("on", {}).values(), *state.get("after", {}).values()]
        ways = [each for each in ways if isinstance(each, dict)]
        if "final" in state or parent.get("parallel") or kind in ("entry", "exit"):
            add(state, "exit" if kind == "exit" else "entry", self.action())
            return
        target = chance.choice(list(parent["states"]))
        if kind == "ping":
            state.setdefault("on", {})["ping"] = self.to(chance.choice([target, None]), 0.3)
        elif kind == "always":
            state.setdefault("always", self.to(target, 1))
        elif kind == "after":
            state.setdefault("after", {})[self.seconds()] = self.to(chance.choice([target, None]), 0.3)
        elif ways:
            edit = {"guard": {"if": self.guard()}, "do": {"do": [self.action()]}, "aim": {"to": target}}
            chance.choice(ways).update(deepcopy(edit[kind]))

    def finish(self, chart):
        for _ in range(8):
            if self.odds(self.wild):
                self.slip(chart)
        if self.odds(0.3 / len(self.charts) ** 0.5):
            chart["never"] = [
                {"all": [self.atom(), self.chance.choice([self.atom(), {"in": None}])]}
                for _ in range(self.chance.randint(1, 2))
            ]
        paths = ["/" + ".".join(path) for path, state in walk(chart) if path and "history" not in state]
        self.name_states(chart, paths)

    def name_states(self, data, paths):
        """An `in` can be filled only once the whole chart is there."""
        if isinstance(data, dict) and data.get("in", "") is None:
            data["in"] = self.chance.choice(paths)
        for each in data.values() if isinstance(data, dict) else data if isinstance(data, list) else ():
            self.name_states(each, paths)
