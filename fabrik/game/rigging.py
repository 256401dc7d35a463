"""Whether models have the clips, points and bones that an interaction names."""

from collections.abc import Iterator

from fabrik.content.assets import model_file_in
from fabrik.content.gltf import read_model
from fabrik.content.interactions import Interaction
from fabrik.content.jsonfile import Json
from fabrik.content.model import Model
from fabrik.paths import within
from fabrik.problems import Problem, suggestion
from fabrik.textfiles import exists

FIXES = {"clip": "Export it with the model.", "point": "Add an empty node.", "bone": "Rig the model."}


def lack(model: Model | None, kind: str, name: str) -> str | None:
    """What to say if a model lacks a clip, point or bone. One that fails to load is reported for that."""
    if model is None:
        return None
    rig = model.rig
    if name in (rig.animations if kind == "clip" else rig.numbers):
        return None
    empties = (node.name for node in model.root.walk() if node.name and not node.mesh and not node.children)
    bones = (rig.names[bone] for bone in sorted(rig.bones))
    known = {"clip": rig.animations, "point": empties, "bone": bones}[kind]
    return f"the model '{model.name}' has no {kind} '{name}'. {suggestion(name, known, FIXES[kind])}"


def problems_of(interaction: Interaction, apparatus: Model | None, body: Model | None) -> Iterator[Problem]:
    for index, (step, node) in enumerate(
        zip(interaction.steps, interaction.source["steps"].items(), strict=True)
    ):
        needs = [
            (body, "clip", node["clip"]),
            (apparatus, "point", node["at"]),
            (apparatus, "clip", node["apparatus_clip"]),
        ]
        faults: list[tuple[Json, str | None]] = []
        for limb, written in zip(step.ik, node["ik"].items(), strict=True):
            needs += [
                (apparatus, "point", written["target"]),
                *((body, "bone", each) for each in written["bones"].items()),
            ]
            if body and all(name in body.rig.numbers for name in limb.bones):
                upper, lower, tip = (body.rig.numbers[name] for name in limb.bones)
                if upper not in body.rig.lineage(lower) or lower not in body.rig.lineage(tip):
                    faults.append((written["bones"], "'bones' is no limb. List them from the body outward."))
        faults += [(at, lack(model, kind, at.text())) for model, kind, at in needs if at]
        lead = f"in the interaction {interaction.title}, at steps[{index}]:"
        yield from (
            Problem("missing-content", at.file, at.line, f"{lead} {fault}") for at, fault in faults if fault
        )


def problems_beside(interaction: Interaction) -> list[Problem]:
    """Of one that belongs to no game, against whichever of its models lie where they would in one."""
    folder = interaction.source.file.absolute().parent
    folders = folder, within(folder.parent, folder.parent, interaction.body)
    files = (each and model_file_in(each) for each in folders)
    apparatus, body = (
        read_model(file, file.parent.name) if file and exists(file) else None for file in files
    )
    return list(problems_of(interaction, apparatus, body))
