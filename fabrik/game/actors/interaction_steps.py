"""An interaction as a machine, with a state for each step."""

import json
import re
from typing import Any

from attrs import evolve

from fabrik.charts.builtins import BUILTINS
from fabrik.charts.chart import Chart
from fabrik.charts.loading.loader import read_chart
from fabrik.content.interactions import Interaction, InteractionStep
from fabrik.problems import ContentError

CLIP_ENDED = "clip.ended"


def machine_name(interaction: Interaction) -> str:
    """`ebike-mount`, since a dot in a machine's name would begin a state's."""
    return _as_name(interaction.title)


def chart_of(interaction: Interaction) -> Chart:
    """The root's children are the steps in order and then, unless the last one holds, a final state."""
    steps, names = interaction.steps, list[str]()
    for name in [*(_as_name(step.name) for step in steps), "done"]:
        while name in names:
            name += "_"
        names.append(name)
    holds = steps[-1].hold
    head = {"description": f"Played with the clips of {interaction.body}.", "inputs": [CLIP_ENDED]}
    text = _flow(head | {"goal": names[-2 if holds else -1]}).removesuffix("}") + ', "states": {'
    for step, name, following, node in zip(
        steps, names, names[1:], interaction.source["steps"].items(), strict=False
    ):
        state = {"description": _in_words(step)} | ({} if step.hold else {"on": {CLIP_ENDED: following}})
        # On its step's own line, so that whatever points at the state points into the file.
        text += "\n " * (node.line - 1 - text.count("\n")) + f"{_flow(name)}: {_flow(state)}, "
    text += "}}" if holds else f'{_flow(names[-1])}: {{"final": true}}}}}}'
    chart, problems = read_chart(interaction.source.file, BUILTINS, text)
    if chart is None or problems:
        raise ContentError(problems)
    return evolve(chart, name=machine_name(interaction))


def _as_name(text: str) -> str:
    return re.sub(r"[^\w-]", "-", text)


def _flow(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)


def _in_words(step: InteractionStep) -> str:
    turned = f", turned {step.turn:g}°" if step.turn else ""
    words = f"{'Holds' if step.hold else 'Plays'} {step.clip} {step.travel or 'at'} {step.at}{turned}."
    if step.ik:
        words += f" Reaches {', '.join(limb.target for limb in step.ik)}."
    if step.apparatus_clip:
        words += f" The apparatus plays {step.apparatus_clip}."
    return "".join(letter if letter.isprintable() and letter != "$" else " " for letter in words)
