"""The GameManager: it owns the machines and the world, and advances them by one Input a tick."""

import hashlib
import json
from collections.abc import Callable
from typing import Any

from fabrik.charts.machine import Step
from fabrik.game import bubbles, directing, filming, guidance, speech, timecodes
from fabrik.game.apparatus import scene_of
from fabrik.game.bodies import Scene
from fabrik.game.content import Content
from fabrik.game.ensemble import Detour, Ensemble, SavedMachine
from fabrik.game.folder import STORY
from fabrik.game.geometry import Vec
from fabrik.game.input import TICK, Input
from fabrik.game.sight import Sight
from fabrik.game.snapshots import from_data, to_data
from fabrik.game.soundscape import Noise
from fabrik.game.stage import Sounding
from fabrik.game.states import split_state
from fabrik.game.walking import walk
from fabrik.game.world import Gait, Player, World


class GameManager:
    content: Content
    world: World
    machines: Ensemble
    scene: Scene  # the world, as an interaction sees it
    sight: Sight  # what the player is shown after the last tick

    def __init__(self, content: Content, seed: int = 0) -> None:
        self.content = content
        self.input = Input()
        self.sounds: list[Noise] = []  # the effects that the last tick set off
        self.listeners: list[Callable[[Step], None]] = []
        town = content.town
        view = Vec(*town.spawn.basis[:, 2].tolist()) if town.spawn else Vec()
        self._begin(World(Player(town.start, view.yaw, view.pitch), seed), [])
        timecodes.start_those_due(self.world, content.assets)
        self.look()

    def tick(self, controls: Input) -> None:
        """Skipping a cinematic runs all its ticks at once, so the world is left as watching would."""
        a_line_waits = controls.patient and self.world.speech.queue
        if controls.skip and not a_line_waits and (shot := filming.showing(self.world)):
            while filming.showing(self.world) is shot:
                self._advance(Input(audio_ended=speech.silent_end(self.world.speech, self.content.assets)))
            self.sounds = []
        else:
            self._advance(controls)

    def _advance(self, controls: Input) -> None:
        world, assets = self.world, self.content.assets
        if world.shots:  # the player stands and watches, and keeps hold of whatever they carry
            controls = Input(
                use=world.use_was_down,
                skip=controls.skip,
                audio_ended=controls.audio_ended,
                patient=controls.patient,
            )
        world.tick += 1
        self.input, self.sounds = controls, []
        speech.listen(world.speech, controls, assets)
        timecodes.start_those_due(world, assets)
        filming.advance(world, assets)
        guidance.advance(world, self.sight, controls)
        walk(world.player, controls, self.content.town, world.tick)
        directing.keep_clear(self)
        world.player.gait = _USUAL_GAIT  # until this tick's `player` verbs say otherwise
        self.machines.tick()
        directing.direct(self)
        bubbles.shrink_released(world)
        world.use_was_down = controls.use
        self.look()

    @property
    def finished(self) -> bool:
        return self.machines[STORY].finished

    @property
    def active(self) -> dict[str, list[str]]:
        """Each machine's active leaf states."""
        return {machine.name: list(machine.active) for machine in self.machines}

    @property
    def loops(self) -> dict[str, Noise]:
        """The music and ambience that can be heard. Each keeps its key for as long as it should go on."""
        return {
            key: noise for stage, verb in self.machines.running(Sounding) for key, noise in verb.loops(stage)
        }

    def is_in(self, state: str) -> bool:
        """Whether `machine:path` is active. The end of a path is enough if it is unique."""
        name, found = split_state(self.content, state)
        return name in self.machines and found in self.machines[name]

    def snapshot(self) -> dict[str, Any]:
        """The machines, their running activities and the world, as data that JSON can hold."""
        return to_data(self.world, self.machines.saved())

    def restore(self, snapshot: dict[str, Any]) -> list[Detour]:
        """Go on from a snapshot, even one taken under other content. Raises `ValueError` if it is none.

        Returns where it could not go on in the states that were saved, because those are gone.
        """
        world, saved = from_data(snapshot)
        self.sounds = []
        self._begin(world, saved)
        return self.machines.detours(saved)

    def digest(self) -> str:
        return hashlib.sha256(json.dumps(self.snapshot(), sort_keys=True).encode()).hexdigest()

    def _begin(self, world: World, saved: list[SavedMachine]) -> None:
        self.world = world
        world.repairs = {
            name: bench.fitting(world.repairs.get(name), world.seed)
            for name, bench in self.content.benches.items()
        }
        directing.fit_to_town(world, self.content.town)
        self.scene = scene_of(self.content, world)
        self.machines = Ensemble(self, self._tell)
        self.machines.start(saved)
        self.look()

    def look(self) -> None:
        """Gather the sight afresh."""
        world, player = self.world, self.world.player
        self.sight = sight = Sight(world.tick, player.eye, player.yaw, player.pitch, player.gait.reach)
        sight.blockers, sight.led = directing.blockers_of(world, self.content.town), player.led
        for stage, verb in self.machines.showing():
            verb.show(stage, sight)
        sight.aim()
        sight.framing = filming.framing(world, self.content.assets)
        sight.lesson = guidance.lesson(world, sight.needed)
        objective = sight.objective.text if sight.objective else ""
        if objective != world.objective or world.shots:
            world.objective, world.objective_since = objective, world.tick
        sight.objective_seconds = (world.tick - world.objective_since) * TICK
        sight.speaking = bool(world.speech.queue)

    def _tell(self, step: Step) -> None:
        for listener in self.listeners:
            listener(step)


_USUAL_GAIT = Gait()
