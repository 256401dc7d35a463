"""The verb that has a body work an apparatus."""

import math
from typing import Annotated

from fabrik.charts.arguments import Between
from fabrik.charts.chart import Is
from fabrik.charts.machine import Machine
from fabrik.charts.verbs import Refers, handed, losable, progress
from fabrik.content.interactions import SUFFIX, Interaction
from fabrik.game.actors.claims import PLAYER, BodyVerb, Claim
from fabrik.game.actors.interaction_steps import CLIP_ENDED, machine_name
from fabrik.game.actors.npc_walking import BRISK, PLAYER_MODEL, STROLL, Locomotion, patience
from fabrik.game.actors.people import not_a_person
from fabrik.game.actors.vehicles.riding import Ride
from fabrik.game.bodies import Body, Place, Scene, advance, begin, end, interaction_of, start_of, step_of
from fabrik.game.bodies.body import IDLE
from fabrik.game.bodies.interacting import finish_of
from fabrik.game.bodies.root_motion import travel_in
from fabrik.game.check_context import CheckContext, lack
from fabrik.game.forecast import (
    Forecast,
    Happening,
    Notes,
    Where,
)
from fabrik.game.geometry import Spot, blend, shortest_turn
from fabrik.game.input import TICK
from fabrik.game.level.placements import left_in, pose_now
from fabrik.game.level.places import Places
from fabrik.game.level.town import Town
from fabrik.game.repair.workpiece import Workpiece
from fabrik.game.running_machines import RunningMachines
from fabrik.game.verb import Complaints, PlacementName, activity
from fabrik.game.world import Gait, Layer, World
from fabrik.problems import suggestion
from fabrik.textfiles import exists

InteractionName = Annotated[str, Refers("interaction")]

STEP_EVENT = "perform.step."

_WALKING, _READY, _PLAYING, _HELD, _ENDED = range(5)
_WALK_UP = 3.0  # seconds
_CATCHING_UP = 3  # times its own speed, for one who is a step behind their leader
_GAZE = 0.07  # the share by which the player's view comes round in a tick


@activity("perform", outcomes=["perform.done.{interaction}"], repeating=[losable(f"{STEP_EVENT}*")])
class Perform(BodyVerb):
    """Have a person, or without `by` the player, walk up `at` an apparatus and play one of its interactions.

    `at` is by default the mission's object, or the vehicle. `otherwise` is played if its way is freer, or
    as free and nearer. Each step causes `perform.step.NAME` as it begins, and a step that holds counts as
    done. Those in one state begin together. The player's view tilts to `look` degrees. The clips run at
    `pace` times their own speed.
    """

    interaction: InteractionName
    at: PlacementName | None = None
    by: PlacementName | None = None
    otherwise: InteractionName | None = None
    look: Annotated[float, Between(-80, 80)] = 0.0
    pace: Annotated[float, Between(0.25, 4)] = 1.0
    chosen: str = progress("")
    phase: int = progress(_WALKING)
    patience: int = progress(0)
    reached: int = progress(0)  # how many steps have begun,
    told: int = progress(0)  # and of how many the machine has heard
    world = handed(World)
    town = handed(Town)
    machines = handed(RunningMachines)
    places = handed(Places)
    scene = handed(Scene)
    locomotion = handed(Locomotion)

    @property
    def names(self) -> list[str]:
        return list(filter(None, (self.interaction, self.otherwise)))

    def claim(self) -> tuple[str, Claim]:
        who = self.town.key(self.by) if self.by else PLAYER
        if self.phase == _ENDED:
            return who, Claim.NONE
        if not self.at and self.role.subject in self.town.vehicles:
            return who, Claim.VEHICLE
        return who, Claim.HELD if self.phase == _HELD else Claim.INTERACTION

    def resume(self) -> None:
        if self.chosen and self.chosen not in self.names:
            self.machines.dismiss(self.key)
            self.chosen, self.phase, self.reached, self.told = "", _WALKING, 0, 0

    def tick(self) -> list[str]:
        body, playing = self._body(), self._played(self.chosen or self.interaction)
        if body is None or playing is None or (self.phase in (_PLAYING, _HELD) and not self._has(body)):
            self._finish()
        steps = playing.steps[self.told : self.reached] if playing else ()
        self.told = self.reached
        done = [f"perform.done.{self.interaction}"] * (self.phase >= _HELD)
        return [*(STEP_EVENT + step.name for step in steps), *done]

    def stop(self) -> None:
        self.machines.dismiss(self.key)

    def direct(self, body: Body) -> None:
        playing = self._played(self.chosen or self.interaction)
        if playing is None or (self.phase >= _PLAYING and not self._has(body)):
            end(body)
            self._finish()
        elif self.phase >= _PLAYING:
            self._play(body, playing)
        else:
            self._walk_up(body)
        if not self.by and self.phase != _HELD:
            player, gaze = self.world.player, _GAZE * self.pace
            player.swing(shortest_turn(body.yaw - player.yaw) * gaze)
            player.pitch = blend(player.pitch, math.radians(self.look), gaze)

    def _walk_up(self, body: Body) -> None:
        apparatus, pace = self._apparatus(), STROLL if self.by else BRISK
        if not self.chosen:
            self.chosen = self._choose(body)
            self.patience = patience(body, start_of(self.scene, apparatus, self.chosen), pace)
        self.patience -= 1
        start = start_of(self.scene, apparatus, self.chosen)
        if self.patience > 0 and not self.locomotion.walk_to(self.claim()[0], body, start, pace):
            return
        self.phase = _READY
        together = {each.by: each for each in self._in_this_state()}
        together[self.by] = self
        if all(each.phase >= _READY for each in together.values()):
            for each in together.values():
                if each.phase == _READY and (its_body := each._body()):
                    each._begin(its_body)
        else:
            body.play(IDLE, TICK)

    def _in_this_state(self) -> list["Perform"]:
        state = self.key.rpartition("/")[0]
        return [each for each in self.machines.running(Perform) if each.key.rpartition("/")[0] == state]

    def leads(self) -> Body | None:
        """Its body, if the others in its state are to keep in time with it."""
        return None

    def _seconds_on(self, body: Body) -> float:
        """How far the clip moves in this tick."""
        step = step_of(body) or ""
        leader = next(filter(None, (each.leads() for each in self._in_this_state())), None)
        if leader and step_of(leader) == step:
            return leader.motion.seconds - body.motion.seconds
        playing = self._played(self.chosen)
        index = playing.index(step_of(leader) or "") if leader and playing else None
        if not playing or index is None:
            return TICK * self.pace
        return TICK * self.pace * _CATCHING_UP * (index > (playing.index(step) or 0))

    def _begin(self, body: Body) -> None:
        if playing := self._played(self.chosen):
            begin(body, self.scene, self._apparatus(), self.chosen)
            self.phase, self.reached = _PLAYING, 1
            self._machine(playing, None)

    def _choose(self, body: Body) -> str:
        scene, apparatus = self.scene, self._apparatus()

        def badness(name: str) -> tuple[int, float]:
            start, finish = start_of(scene, apparatus, name), finish_of(scene, apparatus, name)
            blocked = sum(not _is_free(self.town, self.world.player.gait, place) for place in (start, finish))
            return blocked, round((start.at - body.feet).ground_length, 1)

        names = [name for name in self.names if self._played(name)]
        return min(names, key=badness)

    def _play(self, body: Body, playing: Interaction) -> None:
        """The body and the machine of its steps are kept in the same one, whichever of them has moved."""
        scene, steps = self.scene, playing.steps
        machine = self._machine(playing, step_of(body))
        if (index := _index(machine)) == len(steps):
            end(body)
        elif step_of(body) != steps[index].name:
            begin(body, scene, self._apparatus(), self.chosen, steps[index].name)
            self.told = min(self.told, index)
        advance(body, scene, TICK * self.pace, self._seconds_on(body))
        now = playing.index(step_of(body) or "")
        for _ in range(index, len(steps) if now is None else now):
            machine.send(CLIP_ENDED)
        self.reached = len(steps) if now is None else now + 1
        if now is None:
            self._finish()
        else:
            self.phase = _HELD if steps[now].hold else _PLAYING

    def _machine(self, playing: Interaction, step: str | None) -> Machine:
        machines = self.machines
        own = [each for each in machines.owned_by(self.key) if machines.roles[each.name].chart != "control"]
        if own:
            return own[0]
        name = machines.spawn(machine_name(playing), self.by or "player", self)
        for _ in range(playing.index(step or "") or 0):
            machines[name].send(CLIP_ENDED)
        return machines[name]

    def _finish(self) -> None:
        self.phase = _ENDED
        self.machines.dismiss(self.key)

    def _has(self, body: Body) -> bool:
        return (body.motion.apparatus, body.motion.interaction) == (self._apparatus(), self.chosen)

    def _apparatus(self) -> str:
        if self.at:
            return self.town.key(self.at)
        if self.role.subject in self.town.vehicles:
            return self.role.subject
        return self.places.worksite.key if self.places.worksite else ""

    def _played(self, name: str) -> Interaction | None:
        kind = self.scene.kind(self._apparatus())
        return interaction_of(self.scene, kind, name) if kind else None

    def _body(self) -> Body | None:
        return self.world.people.get(self.claim()[0]) if self.by else self.world.player.body

    def check(self, content: CheckContext) -> Complaints:
        yield not_a_person(content, self.by)
        in_a_ride = content.chart.name in Ride.runs
        if not (
            self.apparatus_models(content) or self.at or in_a_ride or content.chart.file in content.unreadable
        ):
            yield "`perform` needs 'at' where there is no `workpiece`. Name the apparatus."
        body = content.model_name(self.by) if self.by else PLAYER_MODEL
        if not self.by and not exists(content.assets.model_file(body)):
            yield f"the player has no body. Put it in assets/models/{body}/model.glb."
        for model in self.apparatus_models(content):
            for name in self.names:
                yield from _unplayable(content, model, name, body)

    def apparatus_models(self, content: CheckContext) -> list[str]:
        """Those that it may be played on."""
        if self.at:
            names = [self.at]
        elif content.chart.name in Ride.runs:
            names = [each.vehicle for chart in content.charts for each in chart.verbs(Ride)]
        else:
            names = [each.object for each in content.chart.verbs(Workpiece)]
        return [model for model in dict.fromkeys(map(content.model_name, names)) if model]

    def forecast(self, content: CheckContext) -> Forecast:
        """The walk up to the apparatus is taken to be short."""
        found = (
            content.performances.get((model, name))
            for model in self.apparatus_models(content)
            for name in self.names
        )
        others = [each for each in found if each]
        played = others[0] if others else None
        happenings, seconds, steps = list[Happening](), _WALK_UP, played.steps if played else ()
        for index, step in enumerate(steps):
            happenings.append(
                Happening(
                    (STEP_EVENT + step.name,),
                    "time",
                    seconds,
                    Is("#told", index),
                    {"#told": index + 1},
                    loose=True,
                    puts=None if index else self._leaves_the_player(),
                )
            )
            seconds = (
                0.0
                if step.hold or not played
                else travel_in(content.assets.rig(played.body), step.clip).seconds / self.pace
            )
        key, clips = self._apparatus(), [step.apparatus_clip for step in steps if step.apparatus_clip]
        note, poses = left_in(
            self.town, key, [Layer(each, self.town.clip_seconds(key, each)) for each in clips]
        )
        ends = {"@performing": bool(steps and steps[-1].hold), **(note if clips else {})}
        happenings.append(
            Happening(
                (f"perform.done.{self.interaction}",),
                "time",
                seconds,
                Is("#told", len(steps)),
                ends,
                loose=True,
            )
        )
        names = {step.name for each in others if each for step in each.steps} - {step.name for step in steps}
        happenings += [Happening((STEP_EVENT + name,), "chance") for name in sorted(names)]
        notes = {"#told": 0}, {"@performing": True}, {"@performing": False}
        return Forecast(tuple(happenings), *notes, poses=poses)

    def _leaves_the_player(self) -> Where | None:
        """One who finds no way to the apparatus is put there."""
        if self.by or not self._played(self.interaction):
            return None
        finish = finish_of(self.scene, self._apparatus(), self.interaction)
        return Where(self.interaction, Spot(finish.at.raised(1.0)))

    def notes(self) -> Notes:
        playing = self._played(self.interaction)
        told = min(self.told, len(playing.steps) if playing else 0)
        return {"#told": told, **pose_now(self.town, self.world, self._apparatus())}


def _index(machine: Machine) -> int:
    root = machine.chart.root
    return root.substates.index(machine.child(root))


def _is_free(town: Town, gait: Gait, place: Place) -> bool:
    at = place.at.at_height(max(place.at.y, town.ground(place.at)))
    return town.obstacles.pushed_out(at, gait.radius, gait.eye_height) == at and town.admits(at, gait.radius)


def _unplayable(content: CheckContext, model: str, name: str, body: str) -> Complaints:
    interaction, file = content.performances.get((model, name)), f"{model}.{name}{SUFFIX}"
    if interaction and interaction.body != body:
        bones = (bone for step in interaction.steps for limb in step.ik for bone in limb.bones)
        own = content.model(interaction.body)
        yield from (lack(content.model(body), "bone", bone) for bone in bones if not lack(own, "bone", bone))
    elif not interaction and not any(each.name == file for each in content.unreadable):
        names = (each for its_model, each in content.performances if its_model == model)
        fix = suggestion(name, names, f"Write assets/models/{model}/{file}.")
        yield f"the model '{model}' has no interaction '{name}'. {fix}"
