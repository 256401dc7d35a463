"""A game in which there is nothing to do but mend one device, as it stands in the editor."""

import json
from pathlib import Path

from fabrik import defaults
from fabrik.authoring.debugging.jump_to_state import jump
from fabrik.content.assets import map_in
from fabrik.editor.documents.devices.document import DeviceDocument, device_files
from fabrik.editor.documents.yaml_source import as_yaml
from fabrik.game.close_up.repair_verbs import MendDevice
from fabrik.game.content import load_content
from fabrik.game.content_folder import machine_files
from fabrik.game.device.definition import Deal
from fabrik.game.input import TICKS_PER_SECOND, Input
from fabrik.game.manager import GameManager
from fabrik.game.running_machines import STORY
from fabrik.paths import find_path, machines_in
from fabrik.problems import ContentError
from fabrik.textfiles import drafted, exists, read_bytes

MISSION = "trial"

_STORY = f"states:\n  trying:\n    while: [mission: {MISSION}]\n"


def trial_of(device: DeviceDocument, deal: Deal) -> GameManager:
    """It is in the close-up already. No other mission or device can keep it from starting."""
    project, reading, folder = device.project, device.reading, device.project.paths.content
    if not (reading.device and folder):
        raise ContentError(reading.errors)
    top, model = machines_in(folder), reading.device.model
    placed = [node.placed for each in reading.missions for node in project.map.named(each.object)]
    scale = next((each.scale for each in placed if each and each.name == model), (1, 1, 1))
    nodes = [
        {"name": model, "id": MISSION, "position": [0, 0, 0], "scale": scale},
        {"name": "spawn", "role": "spawn", "position": [0, 0, 4], "rotation": [0, 3.1416, 0]},
    ]
    given = {"object": MISSION, "device": device.name, "faults": [list(deal)]}
    drafts = project.drafts(with_map=False)
    with drafted(drafts):
        machines = [*machine_files(find_path(top, "missions")), *device_files(project)]
    others = [file for file in machines if file != device.file]
    built_in = {find_path(top, file.name): read_bytes(file) for file in defaults.machines_in(Path())}
    drafts |= {file: data for file, data in built_in.items() if exists(file)}
    drafts |= dict.fromkeys([*others, find_path(project.paths.assets, "cinematics.json")]) | {
        next(
            (file for file in project.machine_files() if file.parent == top and file.stem == STORY),
            top / f"{STORY}.yaml",
        ): _STORY.encode(),
        find_path(top, "missions")
        / f"{MISSION}.yaml": f"use: device_repair\nwith: {as_yaml(given)}\n".encode(),
        map_in(project.paths.assets): json.dumps(nodes).encode(),
    }
    with drafted(drafts):
        game = GameManager(load_content(folder))
    machine = game.machines[MISSION]
    jump(machine, next(state for state, call in machine.chart.calls() if call.verb.cls is MendDevice))
    for _ in range(TICKS_PER_SECOND):
        game.tick(Input())
    return game
