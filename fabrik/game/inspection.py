"""What the game reads from a content file, as JSON data."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from attrs import asdict

from fabrik.charts.loader import load_chart
from fabrik.charts.nodes import Mapping, Node, Report
from fabrik.charts.templates import SUFFIXES, Expansion, is_template
from fabrik.content import clips
from fabrik.content.cinematics import read_cinematics
from fabrik.content.dialogues import read_dialogues
from fabrik.content.gltf import read_model
from fabrik.content.images import faults_of_textures
from fabrik.content.interactions import is_interaction, read_interaction
from fabrik.content.jsonfile import read_json
from fabrik.content.subtitles import faults_of, read_blocks
from fabrik.content.texts import read_texts
from fabrik.content.townmap import map_of
from fabrik.decoding import composed
from fabrik.game import recordings
from fabrik.game.snapshots import from_data
from fabrik.game.verbs import verb_names
from fabrik.paths import folded
from fabrik.problems import ContentError, Problem, refusal
from fabrik.textfiles import read_bytes

Facts = dict[str, Any]


def inspect(file: Path, warn: Callable[[Problem], None] = lambda _: None) -> Facts:
    """Raises `ContentError` for any error, even one that the game would start in spite of."""
    doubts: list[Problem] = []
    facts = facts_of(file, doubts)
    if any(problem.severity == "error" for problem in doubts):
        raise ContentError(doubts)
    for problem in doubts:
        warn(problem)
    return facts


def facts_of(file: Path, doubts: list[Problem]) -> Facts:
    """The kind comes from the suffix and, for JSON, from the shape."""
    suffix = file.suffix.lower()
    if suffix in SUFFIXES:
        return {"kind": "machine", "name": composed(file.stem), "states": _states(file)}
    if suffix in (".glb", ".gltf"):
        return _model(file, doubts)
    if suffix == ".srt":
        blocks = read_blocks(file).values()
        doubts += faults_of(file, blocks)
        return {"kind": "subtitles", "cues": [asdict(block.cue) for block in blocks]}
    if suffix in clips.SUFFIXES:
        return {"kind": "sound", "seconds": clips.read_clip(file).seconds}
    if suffix == recordings.SUFFIX:
        recording = recordings.read_recording(file)
        return {
            "kind": "recording",
            "inputs": len(recording.inputs),
            "content": recording.content,
            "digest": recording.digest,
        }
    if suffix == ".json":
        return _json(file, doubts)
    read_bytes(file)  # a file that is not there says so first
    known = ", ".join((*SUFFIXES, ".json", ".srt", ".glb", ".gltf", *clips.SUFFIXES, recordings.SUFFIX))
    raise refusal(
        "bad-value", file, 1, f"the game reads no '{suffix}' files. Name one that ends in: {known}."
    )


def _states(file: Path) -> list[str]:
    if not is_template(file):
        return list(load_chart(file, idle=verb_names()).states)[1:]

    def paths(node: Node, prefix: str) -> Iterator[str]:
        children = node.get("states") if isinstance(node, Mapping) else None
        for key, child in report.entries(children, "`name: state` pairs"):
            yield prefix + key.text
            yield from paths(child, f"{prefix}{key.text}.")

    report = Report()
    found = list(paths(Expansion(report).outline(file), ""))
    if report.problems:
        raise report.stop()
    return found


def _model(file: Path, doubts: list[Problem]) -> Facts:
    model = read_model(file, file.parent.name)
    doubts += faults_of_textures(model)
    return {
        "kind": "model",
        "triangles": len(model.mesh.triangles),
        "bounds": [[round(number, 6) + 0.0 for number in corner] for corner in model.mesh.bounds],
        "parts": [part.name for part in model.parts],
        "placeholders": [node.name for node in model.placeholders],
        "clips": list(model.rig.animations),
    }


def _json(file: Path, doubts: list[Problem]) -> Facts:
    document = None if is_interaction(file) else read_json(file)
    value = None if document is None else document.value
    keys = set(value) if isinstance(value, dict) else set()
    if is_interaction(file) or ("name" not in keys and keys & {"steps", "body"}):
        interaction = read_interaction(file)
        steps = [step.name for step in interaction.steps]
        return {"kind": "interaction", "body": interaction.body, "steps": steps}
    if keys & {"dialogues", "voices"}:
        assets = file.absolute().parent
        dialogues = read_dialogues(
            file, assets.parent.parent if folded(assets.parent.name) == "sounds" else assets
        )
        doubts += dialogues.doubts
        lines = [
            {"id": line.id, "voice": line.voice.id, "audio": line.written_audio, "cues": list(line.cues)}
            for line in dialogues.lines.values()
        ]
        return {"kind": "dialogues", "voices": list(dialogues.voices), "dialogues": lines}
    if "cinematics" in keys:
        flights = read_cinematics(file, doubt=doubts.append).values()
        return {
            "kind": "cinematics",
            "cinematics": [{"id": each.id, "seconds": each.seconds} for each in flights],
        }
    if "texts" in keys:
        doubts += (texts := read_texts(file)).doubts
        return {"kind": "texts", "texts": texts.by_key}
    if "world" in keys:
        try:
            world, machines = from_data(value)
        except ValueError as error:
            raise refusal("bad-value", file, 1, str(error)) from None
        active = {each.role.name: each.snapshot.active for each in machines}
        return {"kind": "save", "ticks": world.tick, "active": active}
    if document and (isinstance(value, list) or keys & {"name", "children"}):
        town = map_of(document)
        doubts += town.doubts()
        placements = [
            {"name": node.name, "position": node.position, "rotation": node.rotation, "scale": node.scale}
            for node in town.placements
        ]
        return {"kind": "map", "nodes": town.nodes, "placements": placements}
    message = "this is not a map, dialogues, cinematics, an interaction, texts or a save. Check its keys."
    raise refusal("bad-value", file, 1, message)
