"""Whether the map and the models can do what the verbs about bodies ask. Play goes on if they cannot."""

from collections.abc import Iterator

from attrs import frozen

from fabrik.charts.chart import Chart
from fabrik.charts.listening import matches
from fabrik.charts.verbs import Call
from fabrik.content.assets import Assets
from fabrik.content.interactions import SUFFIX
from fabrik.content.model import Model
from fabrik.game.folder import Machines
from fabrik.game.people import PLAYER_MODEL
from fabrik.game.rigging import FIXES, lack, problems_of
from fabrik.game.steps import machine_name
from fabrik.game.town import MOUNT, is_person, is_vehicle
from fabrik.game.verbs.gates import LEAF, OPEN, Gate
from fabrik.game.verbs.people import Act, Hold, WalkTo
from fabrik.game.verbs.performing import STEP_EVENT, Perform
from fabrik.game.verbs.placements import Animate, Place, Pose
from fabrik.game.verbs.riding import Park, Ride
from fabrik.game.verbs.workpiece import Workpiece
from fabrik.problems import Problem, suggestion
from fabrik.textfiles import exists


@frozen
class Casting:
    machines: Machines
    assets: Assets

    def problems(self) -> Iterator[Problem]:
        for (model, _), interaction in self.machines.performances.items():
            yield from problems_of(interaction, self._model(model), self._model(interaction.body))
            for name, node in ((interaction.body, interaction.source["body"]), (model, interaction.source)):
                if not exists(self.assets.model_file(name)):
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

    def performed(self) -> dict[Call, list[str]]:
        """The machines of the interactions that each `perform` may play."""
        return {
            call: [
                machine_name(interaction)
                for kind in self._apparatus(chart, call.value)
                for name in (call.value.interaction, call.value.otherwise)
                if (interaction := self.machines.performances.get((kind, name or "")))
            ]
            for chart in self.machines.charts
            for _, call in chart.calls()
            if isinstance(call.value, Perform)
        }

    def _faults(self, chart: Chart, call: Call) -> Iterator[str | None]:
        match verb := call.value:
            case Perform():
                yield self._not_a_person(verb.by) if verb.by else None
                yield from self._unplayable(chart, verb)
            case Act(who=who) | Hold(who=who) | WalkTo(who=who):
                yield self._not_a_person(who) if who else None
                for each in (each for each in call.references if each.kind in FIXES):
                    yield lack(self._model(self._kind(who) if who else PLAYER_MODEL), each.kind, each.name)
            case Pose(target=target, clip=str(clip)) | Animate(target=target, clip=clip):
                yield lack(self._model(self._kind(target)), "clip", clip)
            case Gate(target=target):
                yield lack(model := self._model(self._kind(target)), "clip", OPEN)
                if model and not model.node(LEAF):
                    yield f"the model '{model.name}' has no node '{LEAF}'. Name the part that slides so."
            case Ride(vehicle=name) | Park(vehicle=name):
                if (kind := self._kind(name)) and not is_vehicle(self.assets, kind):
                    yield f"'{name}' is no vehicle. Write assets/models/{kind}/{kind}.{MOUNT}{SUFFIX}."
            case Place(target=name):
                if not is_vehicle(self.assets, self._kind(name)) and self._not_a_person(name):
                    yield f"'{name}' is neither a person nor a vehicle, so it stays. Move it in map.json."

    def _unplayable(self, chart: Chart, verb: Perform) -> Iterator[str | None]:
        kinds = self._apparatus(chart, verb)
        if not kinds and not verb.at and chart.name != Ride.runs and chart not in self.machines.faulty:
            yield "`perform` needs 'at' where there is no `workpiece`. Name the apparatus."
        model = self._kind(verb.by) if verb.by else PLAYER_MODEL
        if not verb.by and not exists(self.assets.model_file(model)):
            yield f"the player has no body. Put it in assets/models/{model}/model.glb."
        for kind, name in (
            (kind, name) for kind in kinds for name in (verb.interaction, verb.otherwise) if name
        ):
            interaction, file = self.machines.performances.get((kind, name)), f"{kind}.{name}{SUFFIX}"
            if interaction and interaction.body != model:
                bones = (bone for step in interaction.steps for limb in step.ik for bone in limb.bones)
                own = self._model(interaction.body)
                yield from (lack(self._model(model), "bone", b) for b in bones if not lack(own, "bone", b))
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
        if not played or not all(played):
            return
        heard = (
            (state, each, choice) for state in chart.states.values() for on, choice in state.on for each in on
        )
        for state, pattern, choice in heard:
            if pattern.startswith(STEP_EVENT) and not any(matches((pattern,), event) for event in events):
                place = choice[0].place if choice else state.place
                message = f"nothing causes the event '{pattern}'. {suggestion(pattern, events)}"
                yield place.problem("never-sent", message, "warning")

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
        placed = (node.name for node in self.assets.map.named.get(name, ()) if not node.role)
        return self.assets.folder_name(next(placed, ""))

    def _model(self, name: str) -> Model | None:
        return self.assets.model(name) if name and exists(self.assets.model_file(name)) else None
