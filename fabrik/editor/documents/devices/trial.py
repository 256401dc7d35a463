"""A game in which there is nothing to do but mend one device, as it stands in the editor."""

import json
from contextlib import suppress
from pathlib import Path

from fabrik import defaults
from fabrik.authoring.debugging.jump_to_state import jump
from fabrik.content.assets import map_in
from fabrik.editor.documents.devices.document import DeviceDocument, device_files
from fabrik.editor.documents.devices.outline import word_in
from fabrik.editor.documents.yaml_source import as_yaml, source_of
from fabrik.game.close_up.repair_verbs import MendDevice
from fabrik.game.content import load_content
from fabrik.game.content_folder import machine_files
from fabrik.game.device.definition import Deal
from fabrik.game.input import TICKS_PER_SECOND, Input
from fabrik.game.manager import GameManager
from fabrik.game.running_machines import STORY
from fabrik.paths import find_path, machines_in
from fabrik.problems import ContentError
from fabrik.textfiles import drafted, exists, read_bytes, read_text

MISSION = "trial"


def trial_of(device: DeviceDocument, deal: Deal) -> GameManager:
    """It is in the close-up already. No other mission or device can keep it from starting."""
    project = device.project
    if not (device.reading.device and project.paths.content):
        raise ContentError(device.reading.errors)
    with drafted(project.drafts(with_map=False)), drafted(_files(device, deal)):
        game = GameManager(load_content(project.paths.content))
    machine = game.machines[MISSION]
    jump(machine, next(state for state, call in machine.chart.calls() if call.verb.cls is MendDevice))
    for _ in range(TICKS_PER_SECOND):
        game.tick(Input())
    return game


def _files(device: DeviceDocument, deal: Deal) -> dict[Path, bytes | None]:
    """What is read in place of the folder's own. The repair's flow and the menus are the built-in ones."""
    project, top = device.project, machines_in(device.project.paths.folder)
    missions = find_path(top, "missions")
    stories = (file for file in machine_files(top, deep=False) if file.stem == STORY)
    story_file = next(stories, top / f"{STORY}.yaml")
    story = {"language": _language_in(story_file), "states": {"trying": {"while": [{"mission": MISSION}]}}}
    given = {"object": MISSION, "device": device.name, "faults": [list(deal)]}
    others = {*machine_files(missions), *device_files(project)} - {device.file}
    built_in = {find_path(top, file.name): read_bytes(file) for file in defaults.machines_in(Path())}
    return {
        **dict.fromkeys([*others, find_path(project.paths.assets, "cinematics.json")]),
        **{file: data for file, data in built_in.items() if exists(file)},
        story_file: as_yaml(story).encode(),
        missions / f"{MISSION}.yaml": as_yaml({"use": "device_repair", "with": given}).encode(),
        map_in(project.paths.assets): json.dumps(_nodes(device)).encode(),
    }


def _language_in(story: Path) -> str | None:
    with suppress(ContentError):
        data = source_of(story, read_text(story)).root.data
        return word_in(data, "language") or None if isinstance(data, dict) else None
    return None


def _nodes(device: DeviceDocument) -> list[dict[str, object]]:
    """The device has the size that its mission's placement gives it."""
    reading, model = device.reading, word_in(device.reading.outline.data, "model")
    placed = (node.placed for each in reading.missions for node in device.project.map.named(each.object))
    scale = next((each.scale for each in placed if each and each.name == model), (1, 1, 1))
    return [
        {"name": model, "id": MISSION, "position": [0, 0, 0], "scale": scale},
        {"name": "spawn", "role": "spawn", "position": [0, 0, 4], "rotation": [0, 3.1416, 0]},
    ]
