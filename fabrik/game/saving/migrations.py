"""The steps from each version of a save to the next. They work on plain data, and know no other code."""

import json
from pathlib import Path
from typing import Any

from fabrik.migrations import Data, Format


def _add_the_outline(save: Data) -> Data:
    """Version 1 says nothing of the content that it was made with, so that is guessed.

    Nearly every such save is of the game as it was first released, or of a copy of it. For any other machine,
    all that is known is what was running.
    """
    released = json.loads(Path(__file__).with_name("outline_v1.json").read_bytes())
    outline: Data = {"machines": {}, "interactions": {}, "places": released["places"], "guessed": True}
    for machine in save["machines"]:
        role = machine["role"]
        kind = "interactions" if role.get("owner") else "machines"
        seen, known = _seen(machine, save["world"]), released[kind].get(role["chart"])
        so_far = outline[kind].setdefault(role["chart"], known if _agree(known, seen) else seen)
        if not so_far["whole"]:
            so_far["states"] |= seen["states"]
    if outline["machines"].get("game", {}).get("whole"):
        outline["layout"] = released["layout"]
    return save | {"outline": outline}


def _seen(machine: Data, world: Data) -> Data:
    name, saved = machine["role"]["name"], machine["snapshot"]
    states: dict[str, Any] = {}
    for leaf in saved["active"] or [""]:
        names = leaf.split(".")
        for count in range(len(names) + 1):
            below = {each.split(".")[count] for each in saved["active"] if _is_inside(each, names[:count])}
            kind = ("atomic", "compound", "parallel")[min(len(below), 2)]
            states[".".join(names[:count])] = {"kind": kind, "activities": [], "ways": {}}
    for key in saved.get("activities", {}):
        path, _, verb = key.removeprefix(f"{name}:").rpartition("/")
        if path in states:
            states[path]["activities"].append(verb.partition("#")[0])
    for timer in (*saved.get("pending", []), *saved.get("spent", [])):
        if timer.get("state") in states:
            states[timer["state"]]["ways"][f"after {timer['after']:g}"] = ""
    parts = world.get("repairs", {}).get(name, {}).get("parts", {}).values()
    was_played = name in world.get("speech", {}).get("said", {}) or any(part.get("marked") for part in parts)
    if was_played and name != "game" and name not in world.get("missions", {}):
        for leaf in saved["active"]:
            states[leaf]["kind"] = "final"
    return {"states": states, "vars": {k: [v] for k, v in saved.get("vars", {}).items()}, "whole": False}


def _is_inside(path: str, names: list[str]) -> bool:
    return path.split(".")[: len(names)] == names and len(path.split(".")) > len(names)


def _agree(known: Data | None, seen: Data) -> bool:
    return known is not None and all(
        path in known["states"]
        and sorted(call.split()[0] for call in known["states"][path].get("activities", []))
        == sorted(state["activities"])
        for path, state in seen["states"].items()
    )


def _name_the_values(save: Data) -> Data:
    """Version 1 has the power as a switch, and how far the crops have wilted."""
    if "town" not in save["world"]:
        return save
    town = {**save["world"]["town"]}
    power, wilt = town.pop("power"), town.pop("wilt")
    on, spread = float(bool(power["on"])), {key: power[key] for key in ("origin", "since", "speed")}
    town["values"] = {
        "power": {"start": 1 - on if power["origin"] else on, "end": on, "seconds": 0.0, **spread},
        "crops": wilt | {"start": 1 - wilt["start"], "end": 1 - wilt["end"], "origin": None, "speed": 0.0},
    }
    return save | {"world": save["world"] | {"town": town}}


SAVES = Format("saved game", (lambda save: _name_the_values(_add_the_outline(save)),))
