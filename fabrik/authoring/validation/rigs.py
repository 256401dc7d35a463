"""Whether models have the clips, points and bones that an interaction names."""

from collections.abc import Iterator, Mapping

from fabrik.content.assets import Assets, model_file_in
from fabrik.content.gltf.loader import read_model
from fabrik.content.interactions import Interaction
from fabrik.content.json_file import Json
from fabrik.content.models.model import Model
from fabrik.game.check_context import lack
from fabrik.paths import within
from fabrik.problems import Problem, suggestion
from fabrik.textfiles import exists


def problems_of_interactions(
    interactions: Mapping[tuple[str, str], Interaction], assets: Assets
) -> Iterator[Problem]:
    for (model, _), interaction in interactions.items():
        missing = [name for name in (model, interaction.body) if not exists(assets.model_file(name))]
        apparatus, body = (
            None if name in missing else assets.model(name) for name in (model, interaction.body)
        )
        yield from _problems_of(interaction, apparatus, body)
        for name, node in ((interaction.body, interaction.source["body"]), (model, interaction.source)):
            if name in missing:
                fix = suggestion(name, (each for each in assets.model_folders if each != name))
                fix = f"Put it in assets/models/{name}/model.glb." if name == model else fix
                message = f"in the interaction {interaction.title}: there is no model '{name}'. {fix}"
                yield node.problem("missing-content", message)


def _problems_of(interaction: Interaction, apparatus: Model | None, body: Model | None) -> Iterator[Problem]:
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
        yield from (at.problem("missing-content", f"{lead} {fault}") for at, fault in faults if fault)


def problems_beside(interaction: Interaction) -> list[Problem]:
    """Of one that belongs to no game, against whichever of its models lie where they would in one."""
    folder = interaction.source.file.absolute().parent
    folders = folder, within(folder.parent, folder.parent, interaction.body)
    files = (each and model_file_in(each) for each in folders)
    apparatus, body = (
        read_model(file, file.parent.name) if file and exists(file) else None for file in files
    )
    return list(_problems_of(interaction, apparatus, body))
