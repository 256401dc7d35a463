"""What a verb's `check` can ask about the content."""

from collections.abc import Collection, Mapping, Sequence
from pathlib import Path

from attrs import frozen

from fabrik.charts.chart import Chart, State
from fabrik.charts.verbs import Call
from fabrik.content.assets import Assets
from fabrik.content.interactions import Interaction
from fabrik.content.models.model import Model
from fabrik.problems import suggestion
from fabrik.textfiles import exists

FIXES = {"clip": "Export it with the model.", "point": "Add an empty node.", "bone": "Rig the model."}


@frozen
class CheckContext:
    """For one use of a verb."""

    assets: Assets
    performances: Mapping[tuple[str, str], Interaction]  # by model and name
    charts: Sequence[Chart]
    unreadable: Collection[Path]  # the files that have errors of their own
    chart: Chart
    state: State
    call: Call

    def model_name(self, placement: str) -> str:
        """Empty if there is no such placement."""
        placed = (node.name for node in self.assets.map.named.get(placement, ()) if not node.role)
        return self.assets.folder_name(next(placed, ""))

    def model(self, name: str) -> Model | None:
        return self.assets.model(name) if name and exists(self.assets.model_file(name)) else None

    def model_of(self, placement: str) -> Model | None:
        return self.model(self.model_name(placement))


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


def seconds_of(assets: Assets, line: str) -> float:
    """In the language in which it lasts longest. A missing clip is reported elsewhere."""
    file = assets.clip_file(line)
    return 0.0 if file and not exists(file) else assets.longest(line)
