"""Games of many jobs or pickups, in the several ways that a designer might write them."""

import json

from tests.gltf import Gltf


def write_game(folder, story, missions=(), places=0):
    """With so many small things on the map, from `thing_0` on."""
    (folder / "machines/missions").mkdir(parents=True)
    (folder / "machines/game.yaml").write_text(json.dumps(story, indent=1))
    for name, mission in dict(missions).items():
        (folder / f"machines/missions/{name}.yaml").write_text(json.dumps(mission, indent=1))
    if places:
        things = [
            {"name": "thing", "id": f"thing_{n}", "position": [n % 15 * 3, 0, 5 + n // 15 * 3]}
            for n in range(places)
        ]
        (folder / "assets").mkdir()
        (folder / "assets/map.json").write_text(json.dumps(things))
        Gltf().sheet([(-0.2, 0, -0.2), (0.2, 0, -0.2), (0.2, 0.6, 0.2), (-0.2, 0.6, 0.2)]).write(
            folder / "assets/models/thing"
        )
    return folder


def job(number, kind, effects):
    """Jobs that are `unlike` differ in their number of steps and in their timers."""
    prompt = {"prompt": {"at": f"thing_{number}", "text": "Mend", "event": "pressed"}}
    steps = {
        "timed": [{"after": {1: None}}],
        "pressed": [{"while": [prompt], "on": {"pressed": None}}, {"after": {2: None}}],
        "unlike": [{"while": [prompt], "on": {"pressed": None}}, {"after": {1 + number / 10: None}}]
        * (1 + number % 3),
        "gated": [{"always": {"to": None, "if": "has_tools"}}, {"while": [prompt], "on": {"pressed": None}}],
    }[kind]
    states = {"locked": {"on": {"unlock": "step_0"}}}
    for at, step in enumerate(steps):
        states[f"step_{at}"] = json.loads(json.dumps(step).replace("null", f'"step_{at + 1}"'))
    return {
        "inputs": ["unlock"],
        "states": states | {f"step_{len(steps)}": {"final": True, "entry": effects}},
    }


def some_of(folder, needed, count, kind="pressed", *, counted_by="the jobs", run_by="the root"):
    """The story ends when so many jobs are done."""
    add = [{"add": {"mended": 1}}]
    jobs = [{"job": f"job_{n}"} for n in range(count)]
    errands = {"always": {"to": "end", "if": {"at_least": {"mended": needed}}}}
    story = {"facts": {"mended": {"start": 0, "max": max(count, needed)}, "has_tools": False}}
    (story if run_by == "the root" else errands)["while"] = jobs
    if counted_by == "the story":
        errands["on"] = {"job.done": {"do": add}}
    states = {"errands": errands, "end": {"final": True}}
    if kind == "gated":
        asking = {
            "while": [{"ask": {"options": ["tools"]}}],
            "on": {"chose": {"to": "errands", "do": [{"set": {"has_tools": True}}]}},
        }
        states = {"asking": asking} | states
    missions = {f"job_{n}": job(n, kind, add * (counted_by == "the jobs")) for n in range(count)}
    return write_game(folder, story | {"states": states}, missions, count * (kind != "timed"))


def side_jobs(folder, count):
    """None bears on the end."""
    states = {"waiting": {"after": {5: "end"}}, "end": {"final": True}}
    story = {"while": [{"job": f"job_{n}"} for n in range(count)], "states": states}
    return write_game(folder, story, {f"job_{n}": job(n, "unlike", []) for n in range(count)}, count)


def pickups(folder, count, wanted="none"):
    """The end wants `none` of them, `half` by a counter, `all` by `done`, or `each` by its own fact."""

    def pickup(n):
        effects = {"half": [{"add": {"found": 1}}], "each": [{"set": {f"has_{n}": True}}]}.get(wanted, [])
        there = {
            "while": [{"prompt": {"at": f"thing_{n}", "text": "Take", "event": f"took_{n}"}}],
            "on": {f"took_{n}": "taken"},
        }
        return {
            "states": {
                "there": there,
                "taken": {"entry": [{"hide": f"thing_{n}"}, *effects], "final": wanted == "all"},
            }
        }

    names = [f"has_{n}" for n in range(count)] * (wanted == "each")
    way_out = {
        "none": {"after": {5: "end"}},
        "half": {"always": {"to": "end", "if": {"at_least": {"found": count // 2}}}},
        "all": {"done": "end"},
        "each": {"always": {"to": "end", "if": {"all": names}}},
    }[wanted]
    playing = {"parallel": True, "states": {f"pickup_{n}": pickup(n) for n in range(count)}} | way_out
    facts = {"found": {"start": 0, "max": count}} | dict.fromkeys(names, False)
    return write_game(
        folder, {"facts": facts, "states": {"playing": playing, "end": {"final": True}}}, places=count
    )
