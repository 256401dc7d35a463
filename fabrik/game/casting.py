"""What interactions and the verbs about bodies need of models. Play would go on without it."""

from collections.abc import Iterator
from pathlib import Path

from attrs import frozen

from fabrik.charts.chart import Chart
from fabrik.charts.verbs import Call
from fabrik.content.assets import Assets, model_file_in
from fabrik.content.gltf import read_model
from fabrik.content.interactions import SUFFIX, Interaction
from fabrik.content.jsonfile import Json
from fabrik.content.model import Model
from fabrik.game.folder import Machines
from fabrik.game.people import PLAYER_MODEL
from fabrik.game.town import MOUNT, is_person, is_vehicle
from fabrik.game.verbs.people import Act, Hold, WalkTo
from fabrik.game.verbs.performing import STEP_EVENT, Perform
from fabrik.game.verbs.placements import Place, Pose
from fabrik.game.verbs.riding import Park, Ride
from fabrik.game.verbs.workpiece import Workpiece
from fabrik.problems import Problem, suggestion

_ADD = {"clip": "Export it with the model.", "point": "Add an empty node.", "bone": "Rig the model."}


def _lack(model: Model | None, kind: str, name: str) -> str | None:
    """A model that fails to load is reported for that."""
    if model is None:
        return None
    rig = model.rig
    if name in (rig.animations if kind == "clip" else rig.numbers):
        return None
    empties = (node.name for node in model.root.walk() if node.name and not node.mesh and not node.children)
    bones = (rig.names[bone] for bone in sorted(rig.bones))
    known = {"clip": rig.animations, "point": empties, "bone": bones}[kind]
    return f"the model '{model.name}' has no {kind} '{name}'. {suggestion(name, known, _ADD[kind])}"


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
        faults += [(at, _lack(model, kind, at.text())) for model, kind, at in needs if at]
        lead = f"in the interaction {interaction.title}, at steps[{index}]:"
        yield from (
            Problem("missing-content", at.file, at.line, f"{lead} {fault}") for at, fault in faults if fault
        )


def problems_beside(interaction: Interaction) -> list[Problem]:
    """Of one that belongs to no game, against whichever of its models lie where they would in one."""
    folder = interaction.source.file.absolute().parent
    files = (model_file_in(each) for each in (folder, folder.parent / Path(interaction.body).name))
    apparatus, body = (read_model(file, file.parent.name) if file.exists() else None for file in files)
    return list(problems_of(interaction, apparatus, body))


@frozen
class Casting:
    machines: Machines
    assets: Assets

    def problems(self) -> Iterator[Problem]:
        for (model, _), interaction in self.machines.performances.items():
            yield from problems_of(interaction, self._model(model), self._model(interaction.body))
            for name, node in ((interaction.body, interaction.source["body"]), (model, interaction.source)):
                if not self.assets.model_file(name).exists():
                    fix = suggestion(name, (each for each in self.assets.model_folders if each != name))
                    fix = f"Put it in assets/models/{name}/model.glb." if name == model else fix
                    message = f"in the interaction {interaction.title}: there is no model '{name}'. {fix}"
                    yield Problem("missing-content", node.file, node.line, message)
        for chart in self.machines.charts:
            for _, call in chart.calls():
                yield from (
                    call.place.problem("missing-content", each) for each in self._faults(chart, call) if each
                )
            yield from self._unknown_steps(chart)

    def _faults(self, chart: Chart, call: Call) -> Iterator[str | None]:
        match verb := call.value:
            case Perform():
                yield self._not_a_person(verb.by) if verb.by else None
                yield from self._unplayable(chart, verb)
            case Act(who=who) | Hold(who=who) | WalkTo(who=who):
                yield self._not_a_person(who)
                for each in (each for each in call.references if each.kind in _ADD):
                    yield _lack(self._model(self._kind(who)), each.kind, each.name)
            case Pose(target=target, clip=str(clip)):
                yield _lack(self._model(self._kind(target)), "clip", clip)
            case Ride(vehicle=name) | Park(vehicle=name) if (kind := self._kind(name)) and not is_vehicle(
                self.assets, kind
            ):
                yield f"'{name}' is no vehicle. Write assets/models/{kind}/{kind}.{MOUNT}{SUFFIX}."
            case Place(target=name) if not is_vehicle(self.assets, self._kind(name)) and self._not_a_person(
                name
            ):
                yield f"'{name}' is neither a person nor a vehicle, so it stays. Move it in map.json."

    def _unplayable(self, chart: Chart, verb: Perform) -> Iterator[str | None]:
        kinds = self._apparatus(chart, verb)
        if not kinds and not verb.at and chart.name != Ride.runs and chart not in self.machines.faulty:
            yield "`perform` needs 'at' where there is no `workpiece`. Name the apparatus."
        model = self._kind(verb.by) if verb.by else PLAYER_MODEL
        if not verb.by and not self.assets.model_file(model).exists():
            yield f"the player has no body. Put it in assets/models/{model}/model.glb."
        for kind, name in (
            (kind, name) for kind in kinds for name in (verb.interaction, verb.otherwise) if name
        ):
            interaction, file = self.machines.performances.get((kind, name)), f"{kind}.{name}{SUFFIX}"
            if interaction and interaction.body != model:
                bones = (bone for step in interaction.steps for limb in step.ik for bone in limb.bones)
                own = self._model(interaction.body)
                yield from (_lack(self._model(model), "bone", b) for b in bones if not _lack(own, "bone", b))
            elif not interaction and not any(each.file.name == file for each in self.machines.problems):
                names = (each for its_kind, each in self.machines.performances if its_kind == kind)
                fix = suggestion(name, names, f"Write assets/models/{kind}/{file}.")
                yield f"the model '{kind}' has no interaction '{name}'. {fix}"

    def _unknown_steps(self, chart: Chart) -> Iterator[Problem]:
        verbs = (call.value for _, call in chart.calls() if isinstance(call.value, Perform))
        played = [
            self.machines.performances.get((kind, name))
            for verb in verbs
            for kind in self._apparatus(chart, verb)
            for name in filter(None, (verb.interaction, verb.otherwise))
        ]
        events = [STEP_EVENT + step.name for each in played if each for step in each.steps]
        for state in chart.states.values() if played and all(played) else ():
            for pattern, choice in (
                (pattern, choice) for patterns, choice in state.on for pattern in patterns
            ):
                if pattern.startswith(STEP_EVENT) and not any(
                    f"{e}.".startswith(f"{pattern}.") for e in events
                ):
                    message = f"nothing causes the event '{pattern}'. {suggestion(pattern, events)}"
                    yield (choice[0].place if choice else state.place).problem(
                        "never-sent", message, "warning"
                    )

    def _apparatus(self, chart: Chart, verb: Perform) -> list[str]:
        """The models that a verb may be played on."""
        if verb.at:
            names = [verb.at]
        elif chart.name == Ride.runs:
            calls = (call.value for each in self.machines.charts for _, call in each.calls())
            names = [each.vehicle for each in calls if isinstance(each, Ride)]
        else:
            names = [call.value.object for _, call in chart.calls() if isinstance(call.value, Workpiece)]
        return [kind for kind in dict.fromkeys(map(self._kind, names)) if kind]

    def _not_a_person(self, name: str) -> str | None:
        model = self._model(self._kind(name))
        if model and not is_person(model):
            return (
                f"'{name}' is no person. Give the model '{model.name}' a skin, and the clips idle and walk."
            )
        return None

    def _kind(self, name: str) -> str:
        """A placement's model, or nothing if there is no such placement."""
        return next((node.name for node in self.assets.map.named.get(name, ()) if not node.role), "")

    def _model(self, name: str) -> Model | None:
        return self.assets.model(name) if name and self.assets.model_file(name).exists() else None
