"""Write the files that are derived from the code. The tests fail while one is stale."""

import json
from pathlib import Path

from fabrik.charts.schema import schema, schema_of_file
from fabrik.charts.verb_reference import reference
from fabrik.game.device.entries import DeviceEntry
from fabrik.game.verb_registry import vocabulary
from fabrik.textfiles import write_atomically

PROJECT = Path(__file__).resolve().parent.parent

_INTRODUCTION = """\
# Verbs

<!-- Written by scripts/generate.py from the verbs' classes. -->

An action goes in `entry`, `exit` or `do`, and causes no event. An activity goes in `while`. A single value
is the first argument, so `say: welcome` is `say: {line: welcome}`. An activity has one outcome at most, and
is then spent until its state is entered again. [Missions](missions.md#names) says what a line, a place or a
text can be.

"""
_HEADINGS = {
    "": "Anywhere",
    "machine": "In the story and in missions",
    "person": "In a file of machines/people",
    "workpiece": "In a mission that has a `workpiece`",
    "device": "In a mission whose `workpiece` has a `device`",
    "devices": "In a mission whose `workpiece` has `devices`",
    "close_up": "In interactions/close_up.yaml",
    "control": "In interactions/control.yaml",
    "trigger": "In interactions/trigger.yaml",
    "ride": "In interactions/ride.yaml",
    "ride_permit": "In interactions/ride_permit.yaml",
    "part": "In interactions/part.yaml",
    "case": "In interactions/case.yaml",
    "hand": "In interactions/hand.yaml",
    "fists": "In interactions/fists.yaml",
    "menus": "In menus.yaml",
}


def generated() -> dict[Path, str]:
    devices = schema_of_file(DeviceEntry, "A device")
    return {
        PROJECT / "docs" / "verbs.md": _INTRODUCTION + reference(vocabulary(), _HEADINGS),
        PROJECT / "machines" / "schema.json": json.dumps(schema(vocabulary()), indent=1) + "\n",
        PROJECT / "machines" / "devices" / "schema.json": json.dumps(devices, indent=1) + "\n",
    }


if __name__ == "__main__":
    for file, text in generated().items():
        write_atomically(file, text.encode())
