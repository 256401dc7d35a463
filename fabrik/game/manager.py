"""The GameManager: it owns the machines and the world, and advances them by one Input a tick."""

from collections.abc import Callable
from copy import copy
from functools import partial
from typing import Any

from fabrik.charts.machine import Step
from fabrik.charts.proof.search import Limit
from fabrik.charts.verbs import Supplies
from fabrik.content.assets import Assets
from fabrik.content.cinematics import LONGEST
from fabrik.game.actors import body_control
from fabrik.game.actors.apparatus import scene_of
from fabrik.game.actors.claims import BodyVerb
from fabrik.game.actors.npc_walking import Locomotion
from fabrik.game.actors.player import walk
from fabrik.game.affordances import Affordances, Aim
from fabrik.game.bodies import Scene
from fabrik.game.close_up import camera
from fabrik.game.close_up.device_machines import follow_the_devices
from fabrik.game.close_up.mended import MendedDevices
from fabrik.game.close_up.restoring import fitted_close_up
from fabrik.game.content import Content
from fabrik.game.device.states import deal_for, fitted_state
from fabrik.game.device.work import DeviceWork, DeviceWorks
from fabrik.game.geometry import Vec
from fabrik.game.gestures import Gestures
from fabrik.game.input import TICK, TICKS_PER_SECOND, Input
from fabrik.game.level.places import Places
from fabrik.game.level.town import Town
from fabrik.game.narrative import cinematics, following, jobs, speech, timecodes, tutorial
from fabrik.game.narrative.objectives import time_objective
from fabrik.game.narrative.titles import age_notice
from fabrik.game.presence import Presence
from fabrik.game.repair import bubble
from fabrik.game.repair.repair_queue import RepairQueue
from fabrik.game.repair.starting_parts import fitted_repair
from fabrik.game.repair.work import RepairWork, RepairWorks
from fabrik.game.running_machines import STORY, RunningMachines
from fabrik.game.saving.resuming.mend import Mend
from fabrik.game.saving.resuming.outlines import outline_data
from fabrik.game.saving.resuming.plan import Attempt, Detour, Plan
from fabrik.game.saving.resuming.planning import is_edited, plan_for
from fabrik.game.saving.resuming.stranded_player import rescue
from fabrik.game.saving.snapshots import digest_of, from_data, to_data
from fabrik.game.sight import Sight
from fabrik.game.soundscape import Noise, SoundEffects, Sounding
from fabrik.game.state_address import split_state
from fabrik.game.townsfolk.dialogue import part_if_done
from fabrik.game.townsfolk.seeking import take_the_choice, way_to_the_sought
from fabrik.game.verb import Role
from fabrik.game.world import Gait, Layer, Part, Player, Shot, World
from fabrik.problems import ContentError

_USUAL_LIMIT = Limit(20_000)  # for each question, while a player waits
_MOST_SKIPPED = 90 * TICKS_PER_SECOND


class GameManager:
    content: Content
    world: World
    machines: RunningMachines
    scene: Scene  # the world, as an interaction sees it
    works: RepairWorks
    devices: DeviceWorks
    _affordances: Affordances
    _sight: Sight | None
    _is_decorated: bool
    _last_locomotion: Locomotion | None = None

    def __init__(self, content: Content, seed: int = 0) -> None:
        self.content = content
        self._input = Input()
        self.sounds = SoundEffects()  # of the last tick
        self.gestures = Gestures()  # and so are these
        self.listeners: list[Callable[[Step], None]] = []
        self.after_each_tick: list[Callable[[], None]] = []
        self._unknown: dict[str, Any] = {}  # what the save held that this release has no use for
        town = content.town
        self._town, self._town_is_of = town, (town, dict[str, list[Layer]](), list[str]())
        view = Vec(*town.spawn.basis[:, 2].tolist()) if town.spawn else Vec()
        facts = dict(content.story_and_missions[STORY].facts)
        self._begin(World(Player(town.start, view.yaw, view.pitch), seed, facts=facts), Plan())
        timecodes.start_those_due(self.world, content.assets)
        self.refresh()

    def tick(self, controls: Input) -> None:
        """Skipping a cinematic runs all its ticks at once, so the world is left as watching would."""
        if controls.follow_job or controls.seek:
            take_the_choice(self.world, self.machines, controls)
        a_line_waits = controls.patient and self.world.speech.queue
        if controls.skip and not a_line_waits and (shot := cinematics.showing(self.world)):
            self._skip(shot)
        else:
            self._advance(controls)

    def _skip(self, shot: Shot) -> None:
        """So that no length can freeze the game, only the timers run for the rest of a very long one."""
        world, assets, last = self.world, self.content.assets, self.world.tick + _MOST_SKIPPED
        while cinematics.showing(world) is shot:
            if world.tick == last:
                seconds = min(cinematics.cut_short(world, assets, shot), LONGEST)
                for machine in self.machines:
                    machine.advance(0 if self.machines.is_paused(machine.name) else seconds)
            self._advance(Input(audio_ended=speech.silent_end(world.speech, assets)))
        self.sounds = SoundEffects()

    def _advance(self, controls: Input) -> None:
        world, assets, town = self.world, self.content.assets, self.town
        if controls.exact_aim:
            self._affordances.aim.forget_near_misses()
        if world.shots:  # the player stands and watches, and keeps hold of whatever they carry
            controls = Input(
                use=world.use_was_down,
                skip=controls.skip,
                audio_ended=controls.audio_ended,
                patient=controls.patient,
            )
        world.tick += 1
        self._input, self.sounds, aim = controls, SoundEffects(), self._affordances.aim
        self.gestures, on_foot = Gestures(), _STANDING if self._affordances.close_up else controls
        aim.down, aim.pressed = controls.use, controls.use and not world.use_was_down
        speech.listen(world.speech, controls, assets, world.meeting.line if world.meeting else 0)
        timecodes.start_those_due(world, assets)
        cinematics.advance(world, assets)
        tutorial.practise(world, self._affordances, on_foot)
        age_notice(world)
        if on_foot.follow:
            following.follow_next(world, self.machines)
        walk(world.player, on_foot, town, world.tick)
        body_control.keep_clear(world.player, town, self._affordances.blockers)
        world.player.gait = _USUAL_GAIT  # until this tick's `player` verbs say otherwise
        self.machines.tick()
        body_control.move_bodies(self._locomotion(), self.machines.running(BodyVerb), on_foot)
        if self.town is not town:
            body_control.give_way(world, town, self.town)
        bubble.shrink_released(world)
        camera.withdraw(world, calm=controls.calm)
        world.use_was_down = controls.use
        self.refresh()
        for watcher in self.after_each_tick:
            watcher()

    @property
    def plain_sight(self) -> Sight:
        """As much of `sight` as autoplay goes by. It need not have what verbs `decorate` it with."""
        self._sight = self._sight or self._look()
        return self._sight

    @property
    def sight(self) -> Sight:
        """What the player is shown after the last tick. It is made only if it is asked for."""
        sight = self.plain_sight
        if not self._is_decorated:
            self._is_decorated = True
            for verb in self.machines.having("decorate"):
                verb.decorate(sight)
            sight.effects += self._mended().effects(sight.camera.eye)
        return sight

    @property
    def town(self) -> Town:
        """As it stands in this game, without what is hidden, and with what is posed where it lies."""
        whole, poses, hidden = now = self.content.town, self.world.poses, self.world.hidden
        if now != self._town_is_of:  # it is asked many times a tick
            self._town, self._town_is_of = whole.posed(poses).without(hidden), (whole, {**poses}, [*hidden])
        return self._town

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
        loops = {
            key: noise
            for verb in self.machines.running(Sounding)
            for key, noise in verb.loops()
            if noise.kind != "music" or not self._presence(verb.role).away
        }
        playing = {noise.name for noise in loops.values()}  # the story may give a device its sound itself
        return loops | {key: noise for key, noise in self._mended().loops() if noise.name not in playing}

    def is_in(self, state: str) -> bool:
        """Whether `machine:path` is active. The end of a path is enough if it is unique."""
        name, found = split_state(self.content, state)
        return name in self.machines and found in self.machines[name]

    def snapshot(self) -> dict[str, Any]:
        """The machines, their running activities and the world, as data that JSON can hold."""
        machines = self.machines.saved()
        outline = outline_data(self.content, (each.role for each in machines))
        return to_data(self.world, machines, outline, self._unknown)

    def restore(self, snapshot: dict[str, Any], limit: Limit | None = _USUAL_LIMIT) -> list[Detour]:
        """Go on from a snapshot, even one taken under other content. Raises `ValueError` if it is none.

        Returns where it could not go on as it was saved. With no `limit` for the proof, that is not asked.
        """
        saved, mend = from_data(snapshot), Mend()
        if limit and is_edited(saved, self.content):
            from fabrik.game.saving.resuming.mending import (
                least_mend,  # a game starts sooner without the proof
            )

            mend = least_mend(self.content, partial(self._attempt, snapshot, limit), limit)
        self.sounds, self._unknown = SoundEffects(), saved.unknown
        plan = plan_for(saved, self.content, mend, limit)
        self._go_on(saved.world, plan)
        return plan.detours(self.machines)

    def _attempt(self, snapshot: dict[str, Any], limit: Limit, mend: Mend) -> Attempt:
        """In a game of its own, so that nothing is seen or heard of a step that is not taken."""
        saved, trial = from_data(snapshot), copy(self)
        trial.listeners, trial.sounds = [], SoundEffects()
        plan = plan_for(saved, self.content, mend, limit)
        try:
            trial._go_on(saved.world, plan)
        except ContentError:
            return Attempt(mend, plan, saved.world, None)
        return Attempt(mend, plan, saved.world, trial.machines)

    def _go_on(self, world: World, plan: Plan) -> None:
        self._begin(world, plan)
        if plan.map_edited and (objective := self._affordances.objective) and (goal := objective.marker):
            rescue(self.world, self.town, goal)
            self.refresh()

    def digest(self) -> str:
        return digest_of(self.world, self.machines.saved())

    def _begin(self, world: World, plan: Plan) -> None:
        self.world, content, benches = world, self.content, self.content.benches_in(world)
        world.repairs = {
            n: fitted_repair(each, world.repairs.get(n), world.seed) for n, each in benches.items()
        }
        self.works = RepairWorks({n: RepairWork(n, each, world, content.town) for n, each in benches.items()})
        self._fit_the_devices()
        body_control.fit_to_town(world, content.town)
        self.scene = scene_of(world, content.town, content.assets, benches, content.performances)
        self._affordances = Affordances(Aim(world.player.eye))
        charts = content.story_and_missions, content.interactions
        self.machines = RunningMachines(*charts, self._supplies_for, self._tell, world.facts)
        for name in world.jobs:  # until the state that runs it says otherwise
            self.machines.set_paused(name, paused=True)
        plan.carry_out(world, self.machines, self.works, self.devices)
        self.refresh()

    def _fit_the_devices(self) -> None:
        world, self.devices, states = self.world, DeviceWorks(), {}
        for name, bench in self.content.benches_in(world).items():
            if layout := bench.layout:
                deal = deal_for(layout.device, bench.deals, world.seed)
                states[name] = fitted_state(layout.device, world.devices.get(name), deal)
                self.devices[name] = DeviceWork(name, layout, world)
        world.devices = states
        if close_up := world.close_up:
            work = self.devices.get(close_up.mission)
            world.close_up = fitted_close_up(close_up, work.layout, world.tick) if work else None

    def refresh(self) -> None:
        """After a tick, or a change from outside one: gather the affordances, and forget the sight."""
        world, player = self.world, self.world.player
        blockers = body_control.blockers_of(world, self.content.town)
        self._affordances = affordances = Affordances(Aim(player.eye, player.gait.reach), blockers)
        following.drop_closed_job(world, self.machines)
        part_if_done(world, self.machines)
        follow_the_devices(self.devices, self.machines)
        for verb in self.machines.having("offer"):
            verb.offer(affordances)
        if (job := world.followed) and not affordances.objective:
            its_object = self.works[job].whole() if job in self.works else None
            affordances.objective = following.way_to_job(job, self.machines, affordances.aim, its_object)
        if world.sought:
            affordances.objective = (
                way_to_the_sought(world, self.machines, self.content.town) or affordances.objective
            )
        if not affordances.close_up:
            affordances.aim.settle(player.yaw, player.pitch)
            affordances.lesson = tutorial.lesson(world, affordances.controls)
        time_objective(world, affordances.objective)
        self._sight, self._is_decorated, self._last_locomotion = None, False, None

    def _look(self) -> Sight:
        world, player, given = self.world, self.world.player, self._affordances
        sight = Sight(world.tick, player.eye, player.yaw, player.pitch, given.aim, given.objective)
        sight.blockers, sight.barred, sight.lesson = given.blockers, given.barred, given.lesson
        sight.objective_seconds = (world.tick - world.objective_since) * TICK
        sight.jobs, sight.followed = tuple(jobs.listed_jobs(world, self.machines)), world.followed
        sight.choice, sight.seeking = given.question, bool(world.sought)
        sight.speaking, sight.led = bool(world.speech.queue), player.led
        sight.framing = cinematics.framing(world, self.content.assets)
        sight.close_up = camera.bare_sight(world.close_up) if world.close_up else None
        for verb in self.machines.having("show"):
            verb.show(sight)
        return sight

    def _mended(self) -> MendedDevices:
        return MendedDevices(self.world, self.machines, self.works, self.devices)

    def _supplies_for(self, role: Role) -> Supplies:
        """All that a verb can be handed, but for the machines. A function is asked afresh each time."""
        world, content, work = self.world, self.content, self.works.get(role.mission)
        supplies: Supplies = {
            Role: role,
            World: world,
            Town: lambda: self.town,
            Assets: content.assets,
            Places: Places(content.town, world, work),
            Presence: lambda: self._presence(role),
            Input: lambda: self._input,
            Affordances: lambda: self._affordances,
            Aim: lambda: self._affordances.aim,
            SoundEffects: lambda: self.sounds,
            Scene: self.scene,
            Locomotion: self._locomotion,
            RepairWork: work,
            RepairWorks: self.works,
            DeviceWork: self.devices.get(role.mission),
            Gestures: lambda: self.gestures,
            Part: lambda: world.repairs[role.mission].parts[role.subject],
        }
        return {**supplies, **self._dealt_to(role.mission)} if role.mission in content.queues else supplies

    def _dealt_to(self, mission: str) -> Supplies:
        """What changes with each device that a mission is dealt."""
        return {
            RepairQueue: self.content.queues[mission],
            DeviceWorks: self.devices,
            RepairWork: lambda: self.works[mission],
            DeviceWork: lambda: self.devices[mission],
            Places: lambda: Places(self.content.town, self.world, self.works[mission]),
        }

    def _presence(self, role: Role) -> Presence:
        if not self.world.jobs:  # it is asked several times a tick
            return _AT_THE_STORY
        if not (job := following.job_for(self.machines, role)):
            return _AT_THE_STORY
        return Presence.at(job, self.content.vicinities.get(role.mission), self.world.player.feet)

    def _locomotion(self) -> Locomotion:
        last, town, blockers = self._last_locomotion, self.town, self._affordances.blockers
        if not (last and last.town is town and last.blockers is blockers):  # each person asks on each tick
            last = Locomotion(self.world, town, self.content.assets, blockers, self.content.speakers)
            self._last_locomotion = last
        return last

    def _tell(self, step: Step) -> None:
        for listener in self.listeners:
            listener(step)


_USUAL_GAIT = Gait()
_STANDING = Input()
_AT_THE_STORY = Presence()
