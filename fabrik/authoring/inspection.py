"""What the game reads from a content file, as JSON data."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from attrs import asdict

from fabrik.charts.loading.loader import load_chart
from fabrik.charts.loading.templates import SUFFIXES, TemplateExpander, is_template
from fabrik.charts.yaml.nodes import Mapping, Node, ProblemReport
from fabrik.content.cinematics import read_cinematics
from fabrik.content.dialogues import read_dialogues
from fabrik.content.gltf.loader import read_model
from fabrik.content.interactions import is_interaction, read_interaction
from fabrik.content.json_file import read_json
from fabrik.content.map.reader import map_of
from fabrik.content.models.textures import faults_of_textures
from fabrik.content.sound import clips
from fabrik.content.subtitles import reader as subtitles
from fabrik.content.texts import read_texts
from fabrik.game.device.definition import Device, Quantity
from fabrik.game.device.reader import is_device, read_device
from fabrik.game.device.statechart import device_chart
from fabrik.game.recording import recording_file
from fabrik.game.saving.snapshots import from_data
from fabrik.game.verb_registry import verb_modules
from fabrik.paths import folded
from fabrik.problems import ContentError, Problem, refusal
from fabrik.text_encoding import composed
from fabrik.textfiles import read_bytes

Facts = dict[str, Any]


def inspect(file: Path, warn: Callable[[Problem], None] = lambda _: None) -> Facts:
    """Raises `ContentError` for any error, even one that the game would start in spite of."""
    problems: list[Problem] = []
    facts = facts_of(file, problems)
    if any(problem.severity == "error" for problem in problems):
        raise ContentError(problems)
    for problem in problems:
        warn(problem)
    return facts


def facts_of(file: Path, problems: list[Problem]) -> Facts:
    """The kind comes from the suffix and, for JSON, from the shape."""
    suffix = file.suffix.lower()
    if suffix in SUFFIXES and is_device(file):
        return _device(read_device(file))
    if suffix in SUFFIXES:
        return {"kind": "machine", "name": composed(file.stem), "states": _states(file)}
    if suffix in (".glb", ".gltf"):
        return _model(file, problems)
    if suffix in subtitles.SUFFIXES:
        blocks = subtitles.read_blocks(file).values()
        problems += subtitles.faults_of(file, blocks)
        return {"kind": "subtitles", "cues": [asdict(block.cue) for block in blocks]}
    if suffix in clips.SUFFIXES:
        return {"kind": "sound", "seconds": clips.read_clip(file).seconds}
    if suffix == recording_file.SUFFIX:
        run = recording_file.read_recording(file)
        return {"kind": "recording", "inputs": len(run.inputs), "content": run.content, "digest": run.digest}
    if suffix == ".json":
        return _json(file, problems)
    read_bytes(file)  # a file that is not there says so first
    known = *SUFFIXES, ".json", *subtitles.SUFFIXES, ".glb", ".gltf", *clips.SUFFIXES, recording_file.SUFFIX
    message = f"the game reads no '{suffix}' files. Name one that ends in: {', '.join(known)}."
    raise refusal("bad-value", file, 1, message)


def _states(file: Path) -> list[str]:
    if not is_template(file):
        return list(load_chart(file, idle=verb_modules()).states)[1:]

    def paths(node: Node, prefix: str) -> Iterator[str]:
        children = node.get("states") if isinstance(node, Mapping) else None
        for key, child in report.entries(children, "`name: state` pairs"):
            yield prefix + key.text
            yield from paths(child, f"{prefix}{key.text}.")

    report = ProblemReport()
    found = list(paths(TemplateExpander(report).outline(file), ""))
    if report.problems:
        raise ContentError(report.problems)
    return found


def _device(device: Device) -> Facts:
    def amount(quantity: Quantity | None) -> Facts | None:
        return asdict(quantity) if quantity else None

    return {
        "kind": "device",
        "name": device.name,
        "model": device.model,
        "controls": {
            n: {"gesture": it.gesture, "stops": list(it.stops)} for n, it in device.controls.items()
        },
        "parts": {
            name: {"from": list(part.sources), "gives": amount(part.gives), "rating": amount(part.rating)}
            for name, part in device.parts.items()
        },
        "spares": {
            n: {"fits": list(it.fits), "rating": amount(it.rating)} for n, it in device.spares.items()
        },
        "faults": list(device.faults),
        "states": list(device_chart(device).chart.states)[1:],
    }


def _model(file: Path, problems: list[Problem]) -> Facts:
    model = read_model(file, file.parent.name)
    problems += [*model.omissions, *faults_of_textures(model)]
    return {
        "kind": "model",
        "triangles": len(model.mesh.triangles),
        "bounds": [[round(number, 6) + 0.0 for number in corner] for corner in model.mesh.bounds],
        "parts": [part.name for part in model.parts],
        "placeholders": [node.name for node in model.placeholders],
        "clips": list(model.rig.animations),
    }


def _json(file: Path, problems: list[Problem]) -> Facts:
    document = None if is_interaction(file) else read_json(file)
    value = None if document is None else document.value
    keys = set(value) if isinstance(value, dict) else set()
    if is_interaction(file) or ("name" not in keys and keys & {"steps", "body"}):
        interaction = read_interaction(file)
        steps = [step.name for step in interaction.steps]
        return {"kind": "interaction", "body": interaction.body, "steps": steps}
    if keys & {"dialogues", "voices"}:
        folder = file.absolute().parent
        assets = folder.parent.parent if folded(folder.parent.name) == "sounds" else folder
        dialogues = read_dialogues(file, assets)
        problems += dialogues.problems
        lines = [
            {"id": line.id, "voice": line.voice.id, "audio": line.written_audio, "cues": list(line.cues)}
            for line in dialogues.lines.values()
        ]
        return {"kind": "dialogues", "voices": list(dialogues.voices), "dialogues": lines}
    if "cinematics" in keys:
        timelines = read_cinematics(file, report=problems.append).values()
        flights = [{"id": each.id, "seconds": each.seconds} for each in timelines]
        return {"kind": "cinematics", "cinematics": flights}
    if "texts" in keys:
        return {"kind": "texts", "texts": read_texts(file, problems.append).by_key}
    if "world" in keys:
        try:
            saved = from_data(value)
        except ValueError as error:
            raise refusal("bad-value", file, 1, str(error)) from None
        active = {each.role.name: each.snapshot.active for each in saved.machines}
        return {"kind": "save", "ticks": saved.world.tick, "active": active}
    if document and (isinstance(value, list) or keys & {"name", "children"}):
        town = map_of(document)
        problems += town.lint()
        placements = [
            {"name": node.name, "position": node.position, "rotation": node.rotation, "scale": node.scale}
            for node in town.placements
        ]
        return {"kind": "map", "nodes": town.nodes, "placements": placements}
    message = "this is not a map, dialogues, cinematics, an interaction, texts or a save. Check its keys."
    raise refusal("bad-value", file, 1, message)
