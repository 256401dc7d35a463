"""The verb that has a body work an apparatus."""

import math
from typing import Annotated

from attrs import define

from fabrik.charts.arguments import Between
from fabrik.charts.machine import Machine
from fabrik.charts.verbs import Refers, losable, progress
from fabrik.content.interactions import Interaction
from fabrik.game import people
from fabrik.game.bodies import Body, Place, advance, begin, end, interaction_of, start_of, step_of
from fabrik.game.bodies.body import IDLE
from fabrik.game.bodies.interacting import finish_of
from fabrik.game.geometry import blend, shortest_turn
from fabrik.game.input import TICK
from fabrik.game.people import BRISK, PLAYER, STROLL
from fabrik.game.stage import Claim, Directing, PlacementName, Stage, activity
from fabrik.game.steps import CLIP_ENDED, machine_name

InteractionName = Annotated[str, Refers("interaction")]

STEP_EVENT = "perform.step."

_WALKING, _READY, _PLAYING, _HELD, _ENDED = range(5)
_GAZE = 0.07  # the share by which the player's view comes round in a tick


@activity("perform", outcomes=["perform.done.{interaction}"], repeating=[losable(f"{STEP_EVENT}*")])
@define
class Perform(Directing):
    """Have a person, or without `by` the player, walk up `at` an apparatus and play one of its interactions.

    `at` is by default the mission's object, or the vehicle. `otherwise` is played if its way is freer, or
    as free and nearer. Each step causes `perform.step.NAME` as it begins, and a step that holds counts as
    done. Those in one state begin together. The player's view tilts to `look` degrees.
    """

    interaction: InteractionName
    at: PlacementName | None = None
    by: PlacementName | None = None
    otherwise: InteractionName | None = None
    look: Annotated[float, Between(-80, 80)] = 0.0
    chosen: str = progress("")
    phase: int = progress(_WALKING)
    patience: int = progress(0)
    reached: int = progress(0)  # how many steps have begun,
    told: int = progress(0)  # and of how many the machine has heard

    def claim(self, stage: Stage) -> tuple[str, Claim]:
        who = stage.game.content.town.key(self.by) if self.by else PLAYER
        if self.phase == _ENDED:
            return who, Claim.NONE
        if not self.at and stage.subject in stage.game.content.town.vehicles:
            return who, Claim.VEHICLE
        return who, Claim.HELD if self.phase == _HELD else Claim.INTERACTION

    def resume(self, stage: Stage) -> None:
        if self.chosen and self.chosen not in (self.interaction, self.otherwise):
            stage.game.machines.dismiss(self.key)
            self.chosen, self.phase, self.reached, self.told = "", _WALKING, 0, 0

    def tick(self, stage: Stage) -> list[str]:
        body, playing = self._body(stage), self._played(stage, self.chosen or self.interaction)
        if (
            body is None
            or playing is None
            or (self.phase in (_PLAYING, _HELD) and not self._has(stage, body))
        ):
            self._finish(stage)
        steps = playing.steps[self.told : self.reached] if playing else ()
        self.told = self.reached
        done = [f"perform.done.{self.interaction}"] * (self.phase >= _HELD)
        return [*(STEP_EVENT + step.name for step in steps), *done]

    def stop(self, stage: Stage) -> None:
        stage.game.machines.dismiss(self.key)

    def direct(self, stage: Stage, body: Body) -> None:
        playing = self._played(stage, self.chosen or self.interaction)
        if playing is None or (self.phase >= _PLAYING and not self._has(stage, body)):
            end(body)
            self._finish(stage)
        elif self.phase >= _PLAYING:
            self._play(stage, body, playing)
        else:
            self._walk_up(stage, body)
        if not self.by and self.phase != _HELD:
            player = stage.world.player
            player.swing(shortest_turn(body.yaw - player.yaw) * _GAZE)
            player.pitch = blend(player.pitch, math.radians(self.look), _GAZE)

    def _walk_up(self, stage: Stage, body: Body) -> None:
        game, apparatus, pace = stage.game, self._apparatus(stage), STROLL if self.by else BRISK
        if not self.chosen:
            self.chosen = self._choose(stage, body)
            self.patience = people.patience(body, start_of(game.scene, apparatus, self.chosen), pace)
        self.patience -= 1
        start = start_of(game.scene, apparatus, self.chosen)
        if self.patience > 0 and not people.walk_to(game, self.claim(stage)[0], body, start, pace):
            return
        self.phase = _READY
        state = self.key.rpartition("/")[0]
        together = {p.by: p for _, p in game.machines.running(Perform) if p.key.rpartition("/")[0] == state}
        together[self.by] = self
        if all(each.phase >= _READY for each in together.values()):
            for each in together.values():
                if each.phase == _READY and (its_body := each._body(stage)):
                    each._begin(stage, its_body)
        else:
            body.play(IDLE, TICK)

    def _begin(self, stage: Stage, body: Body) -> None:
        if playing := self._played(stage, self.chosen):
            begin(body, stage.game.scene, self._apparatus(stage), self.chosen)
            self.phase, self.reached = _PLAYING, 1
            self._machine(stage, playing, None)

    def _choose(self, stage: Stage, body: Body) -> str:
        scene, apparatus = stage.game.scene, self._apparatus(stage)

        def badness(name: str) -> tuple[int, float]:
            start, finish = start_of(scene, apparatus, name), finish_of(scene, apparatus, name)
            blocked = sum(not _is_free(stage, place) for place in (start, finish))
            return blocked, round((start.at - body.feet).ground_length, 1)

        names = [name for name in (self.interaction, self.otherwise) if name and self._played(stage, name)]
        return min(names, key=badness)

    def _play(self, stage: Stage, body: Body, playing: Interaction) -> None:
        """The body and the machine of its steps are kept in the same one, whichever of them has moved."""
        scene, steps = stage.game.scene, playing.steps
        machine = self._machine(stage, playing, step_of(body))
        if (index := _index(machine)) == len(steps):
            end(body)
        elif step_of(body) != steps[index].name:
            begin(body, scene, self._apparatus(stage), self.chosen, steps[index].name)
            self.told = min(self.told, index)
        advance(body, scene, TICK)
        now = playing.index(step_of(body) or "")
        for _ in range(index, len(steps) if now is None else now):
            machine.send(CLIP_ENDED)
        self.reached = len(steps) if now is None else now + 1
        if now is None:
            self._finish(stage)
        else:
            self.phase = _HELD if steps[now].hold else _PLAYING

    def _machine(self, stage: Stage, playing: Interaction, step: str | None) -> Machine[Stage]:
        machines = stage.game.machines
        if not machines.owned_by(self.key):
            name = machines.spawn(
                machine_name(playing), self.by or "player", owner=self.key, mission=stage.mission
            )
            for _ in range(playing.index(step or "") or 0):
                machines[name].send(CLIP_ENDED)
        return machines.owned_by(self.key)[0]

    def _finish(self, stage: Stage) -> None:
        self.phase = _ENDED
        stage.game.machines.dismiss(self.key)

    def _has(self, stage: Stage, body: Body) -> bool:
        return (body.motion.apparatus, body.motion.interaction) == (self._apparatus(stage), self.chosen)

    def _apparatus(self, stage: Stage) -> str:
        content = stage.game.content
        if self.at:
            return content.town.key(self.at)
        if stage.subject in content.town.vehicles:
            return stage.subject
        bench = content.benches.get(stage.mission)
        return bench.key if bench else ""

    def _played(self, stage: Stage, name: str) -> Interaction | None:
        kind = stage.game.scene.kind(self._apparatus(stage))
        return interaction_of(stage.game.scene, kind, name) if kind else None

    def _body(self, stage: Stage) -> Body | None:
        return stage.world.people.get(self.claim(stage)[0]) if self.by else stage.world.player.body


def _index(machine: Machine[Stage]) -> int:
    root = machine.chart.root
    return root.substates.index(machine.child(root))


def _is_free(stage: Stage, place: Place) -> bool:
    town, gait = stage.game.content.town, stage.world.player.gait
    at = place.at.at_height(max(place.at.y, town.ground(place.at)))
    return town.obstacles.pushed_out(at, gait.radius, gait.eye_height) == at and town.admits(at, gait.radius)
