"""Choosing each tick's input, to do what the proof says comes next."""

import random

from attrs import evolve

from fabrik.content.caches import content_cache
from fabrik.game.actors.blockers import detour
from fabrik.game.actors.look_at import face_of
from fabrik.game.aiming.prompts import Prompting
from fabrik.game.autoplay import mending
from fabrik.game.autoplay.controls import BETWEEN, working
from fabrik.game.autoplay.guide import Guide
from fabrik.game.autoplay.handiwork import loose_parts, part_to_take, seat_for
from fabrik.game.autoplay.planner import Task
from fabrik.game.autoplay.walker import Stride, Walker
from fabrik.game.close_up.leaning_in import way_in
from fabrik.game.close_up_sight import CloseUpSight
from fabrik.game.device.layout import DeviceLayout
from fabrik.game.device.setup import Deed
from fabrik.game.forecast import Where
from fabrik.game.geometry import Blocker, Spot, Vec, clamp, facing, shortest_turn
from fabrik.game.input import TICK, Input
from fabrik.game.level.pathfinding import Pathfinder
from fabrik.game.level.roads import roads_of
from fabrik.game.level.town import Town
from fabrik.game.level.walkways import Destination
from fabrik.game.manager import GameManager
from fabrik.game.narrative.following import job_for
from fabrik.game.narrative.tutorial import RIDE_WITHIN, vehicle_worth_riding
from fabrik.game.proof.goals import Goal
from fabrik.game.proof.live import running_for
from fabrik.game.sight import Label, Listening, Riding, Sight

_STEADY = 0.02  # radians: the view has come to rest
_TURN = 20.0  # seconds given to one prompt of several
_NEAR_MARKER = 10.0
_ELBOW_ROOM = 1.2
_RIDING_PITCH = -0.2
_HANDY = 3.4  # metres: however long the reach, it comes this near to read a label
_READING, _LISTENING = 0.8, 10.0  # seconds given to a new objective before acting, and at most to a line
_TO_TAKE_IN = 40  # ticks, at most, between the end of a person's line and moving it on
_QUICKEST = 0.4  # the share of a turn made in a tick, in a hurry


class Autoplay:
    """It remembers nothing between ticks, so it can take over any game at any moment.

    Where the proof knows no way on, or a verb has no act, it goes by the objective and the prompts.
    """

    every_job = False

    def __init__(self, game: GameManager, seed: int = 0, first: Goal | None = None) -> None:
        self._game = game
        self.guide = Guide(game, first, every_job=self.every_job)
        self._task: Task | None = None
        self._pace = random.Random(seed).uniform(0.08, 0.12)  # the share of a turn made in a tick

    def choose(self, sight: Sight) -> Input:
        if sight.framing:
            return Input()
        self._task = task = self._next_task()
        if sight.listening:
            return self._converse(sight, sight.listening)
        if sight.control and sight.control.in_hand:
            return working(sight.control, self._act[-1] if self._act[:1] == ("control",) else "")
        if sight.aim.held:
            return self._carry(sight)
        if sight.close_up and sight.close_up.active and self._act[:1] != ("choose",):
            return self._in_the_close_up(sight, sight.close_up)
        if task and self._act[:1] == ("choose",):
            return self._answer(sight, task)
        if sight.led:
            return self._ride(sight, sight.riding) if sight.riding else Input()
        if wanted := self._wanted(sight):
            return self._use(sight, wanted)
        if task and task.where and (walk := self._go(sight, task, task.where)):
            return walk
        marker = (
            sight.objective.marker
            if sight.objective
            and (not task or (not self._act and (task.may_stroll or task.move.by != "time")))
            else None
        )
        if marker and (marker.centre - sight.eye).ground_length > marker.radius + 0.5:
            return self._approach(sight, marker, 0.3)
        return self._watch(sight, sight.focus) if sight.focus else Input()

    def _next_task(self) -> Task | None:
        return self.guide.task()

    def _in_the_close_up(self, sight: Sight, close_up: CloseUpSight) -> Input:
        """It steps back from one that is not what comes next."""
        layout, task = self._layout_of(close_up), self._task
        if (
            task
            and task.move.by == "player"
            and (task.move.machine, self._act) != (close_up.mission, ("device",))
        ):
            return Input(jump=not close_up.down)
        is_reading = sight.objective and sight.objective_seconds < _READING and not (task and task.hurry)
        if is_reading and not close_up.grasped and close_up.rested < 2 * _READING:
            return Input()
        return mending.doing(self._deed(sight, close_up), layout, close_up, sight.tick)

    def _deed(self, sight: Sight, close_up: CloseUpSight) -> Deed | None:
        return mending.planned(self._layout_of(close_up), close_up)

    def _layout_of(self, close_up: CloseUpSight) -> DeviceLayout:
        return self._game.devices[close_up.mission].layout

    @property
    def _act(self) -> tuple[str, ...]:
        return self._task.move.act if self._task else ()

    @property
    def _town(self) -> Town:
        return self._game.content.town

    @property
    def _quickness(self) -> float:
        return _QUICKEST if self._task and self._task.hurry else self._pace

    def _wanted(self, sight: Sight) -> str | None:
        task = self._task
        if not task or (task.move.by == "player" and not self._act):
            return part_to_take(sight) or self._vehicle_to_ride(sight) or _trigger_to_press(sight)
        if self._act == ("device",) and way_in(task.move.machine) in sight.aim.targets:
            return self._vehicle_to_ride(sight) or way_in(task.move.machine)
        if self._act[:1] == ("parts",):
            return part_to_take(sight, task.move.machine, self._act[1:])
        running = running_for(self._game.machines, task.move)
        trigger = running.activity.trigger if running and isinstance(running.activity, Prompting) else None
        trigger = running.activity.key if running and self._act[:1] == ("control",) else trigger
        return self._vehicle_to_ride(sight) or (trigger if trigger in sight.aim.targets else None)

    def _vehicle_to_ride(self, sight: Sight) -> str | None:
        """The one that the objective marks, or else the one that the player is shown."""
        marker, task = sight.objective.marker if sight.objective else None, self._task
        if task and task.avoided:
            return None
        if sight.objective_seconds >= RIDE_WITHIN or (
            task and ((task.hurry and task.where and task.where.spot) or not (task.where or task.may_stroll))
        ):
            return None
        marked = (name for name in sight.aim.rides if sight.aim.targets[name].spot == marker)
        is_far = (goal := self._goal(sight)) is not None and goal.distance_from(sight.eye) > 2 * _NEAR_MARKER
        return (next(marked, None) or vehicle_worth_riding(sight)) if is_far or not task else None

    def _goal(self, sight: Sight) -> Spot | None:
        """Where a ride is to."""
        marker, where = (
            sight.objective.marker if sight.objective else None,
            self._task.where if self._task else None,
        )
        if not where or (marker and not where.spot and self._town.obstacles.is_in(where.name, marker.centre)):
            return marker
        return where.spot or self._town.spot(where.name)

    def _seat_for(self, held: Label, sight: Sight) -> Label | None:
        return seat_for(held, sight, self._act[1:])

    def _answer(self, sight: Sight, task: Task) -> Input:
        """A question that stands before the one that matters gets its first answer."""
        machines, question = self._game.machines, sight.choice
        running = running_for(machines, task.move)
        if task.early or not question or not running:
            return Input()
        if question.key == running.activity.key:
            names = [each.name for each in question.options]
            is_read = task.hurry or sight.tick % 60 == 0
            return Input(choose=names.index(self._act[1]) + 1 if is_read and self._act[1] in names else 0)
        if question.job != job_for(machines, machines.roles[task.move.machine]):
            return Input(follow=sight.tick % 2 == 0)
        return Input(choose=1)

    def _converse(self, sight: Sight, listening: Listening) -> Input:
        """It hears each line out. Where no answer is needed of it, it gives any, so that it leaves a loop."""
        look, hurries = self._look(sight, face_of(listening.to)), self._task and self._task.hurry
        if not (listening.is_said or hurries) or sight.tick % (2 if hurries else _TO_TAKE_IN):
            return look
        if not sight.choice:
            return evolve(look, use=sight.aim.aimed in (None, listening.target))
        names = [each.name for each in sight.choice.options]
        is_needed = self._act[:1] == ("talk",) and self._act[-1] in names and not self.guide.is_visiting
        answer = self._act[-1] if is_needed else random.Random(sight.tick + self._pace).choice(names)
        return evolve(look, choose=names.index(answer) + 1)

    def _use(self, sight: Sight, target: str) -> Input:
        spot, task = sight.aim.targets[target].spot, self._task
        if not self._is_handy(spot, sight):
            return self._approach(sight, spot, 1.0)
        look = self._look(sight, spot.centre)
        ready = sight.aim.aimed == target and sight.aim.prompt is not None
        if task and task.hurry:
            ready &= not task.early
        else:
            pause = (_LISTENING if sight.speaking else _READING) if sight.objective else -1
            ready &= self._is_steady(look) and (sight.objective_seconds > pause or sight.tick % 3600 > 3480)
        crowded = not sight.focus and (spot.centre - sight.eye).ground_length < spot.radius + min(
            _ELBOW_ROOM, sight.aim.reach / 2
        )
        is_part = any(part.id == target for part in loose_parts(sight))
        held = sight.aim.targets[target].prompt.gesture == "hold" and not is_part
        if sight.control and sight.control.key == target:
            held, ready = False, ready and sight.control.rested >= BETWEEN
        use = ready and (held or sight.tick % 2 == 0)  # a press needs a release first
        return evolve(look, use=use, forward=-0.3 if crowded and sight.aim.aimed == target else 0.0)

    def _go(self, sight: Sight, task: Task, where: Where) -> Input | None:
        """To a zone, or to where there will be something to do. None once it is there."""
        if where.spot and self._act != ("go",):
            return None if self._is_handy(where.spot, sight) else self._approach(sight, where.spot, 1.0)
        if task.early and running_for(self._game.machines, task.move):
            return Input()
        eye = where.spot and Spot(where.spot.centre.raised(self._game.world.player.gait.eye_height), 0.0)
        step = self._step(sight, Destination(spot=eye, reach=0.4) if eye else Destination(zone=where.name))
        return self._walk(sight, step, None) if step else Input()

    def _ride(self, sight: Sight, riding: Riding) -> Input:
        goal = self._goal(sight)
        late = sight.objective_seconds > RIDE_WITHIN * (1 if riding.snagged else 4) or not sight.objective
        if not goal or goal.distance_from(sight.eye) < _NEAR_MARKER or late:
            return getting_off(sight)
        road = roads_of(self._town).next_point(sight.eye, goal.centre, sight.barred)
        ahead = sight.eye + facing((self._next_point(sight, road, 2.0) - sight.eye).yaw, _RIDING_PITCH)
        return evolve(self._look(sight, ahead), forward=1.0)

    def _next_point(self, sight: Sight, goal: Vec, short_by: float) -> Vec:
        poses = self.guide.proof.solver.access.ground.poses
        town = poses.town.without(poses.gone_in(self._game.world))
        routes = _routes(town, sight.barred)
        if sight.barred and not routes.leads_from(sight.eye, goal, short_by):
            routes = _routes(town, ())  # from behind, a gate always opens
        point = routes.next_point(sight.eye, goal, short_by)
        return detour(sight.blockers, sight.eye, point, goal, routes.is_clear)

    def _carry(self, sight: Sight) -> Input:
        held = next((label for label in sight.labels if label.id == sight.aim.held), None)
        seat = held and self._seat_for(held, sight)
        if seat is None:
            return Input()
        if not self._is_handy(Spot(seat.spot.centre, 0.0), sight):
            return evolve(self._approach(sight, Spot(seat.spot.centre, 0.0), 2.0), use=True)
        look = self._look(sight, seat.spot.centre)
        landing = sight.aim.landing
        arrived = (landing == seat.id or (seat.kind == "broken" and bool(landing))) and self._is_steady(look)
        return evolve(look, use=not arrived)

    def _watch(self, sight: Sight, focus: Spot) -> Input:
        """Step back until the whole of it is in view, and lean towards the spares so that they are too."""
        spares = [label.spot.centre for label in sight.labels if label.kind == "spare"]
        middle = focus.centre.towards(spares[0].at_height(focus.centre.y), 0.22) if spares else focus.centre
        too_near = (focus.centre - sight.eye).ground_length < focus.best_seen_from
        return evolve(self._look(sight, middle), forward=-0.5 if too_near else 0.0)

    def _is_handy(self, spot: Spot, sight: Sight) -> bool:
        """Within reach, and near unless there is no way to come nearer."""
        if not sight.aim.within_reach(spot):
            return False
        if (
            spot.centre - sight.eye
        ).ground_length <= _HANDY + spot.radius or not self._game.world.player.gait.speed:
            return True
        if (self._task and self._task.hurry) or self._is_walled_off(spot, sight):
            return True
        return not self._step(sight, _near(spot, sight, _HANDY - 0.8))

    def _is_walled_off(self, spot: Spot, sight: Sight) -> bool:
        """In a bubble, the way round a wall may lead through the bubble's own."""
        game = self._game
        between = game.town.obstacles.along(sight.eye, spot.centre, 0.1) if game.world.bubbles else []
        objects = [bench.placement for bench in game.content.benches.values()]
        return any(each.top > sight.eye.y and each.placement not in objects for each in between)

    def _approach(self, sight: Sight, spot: Spot, short_by: float) -> Input:
        """As near as that if there is a way, or else to where it is just within reach."""
        wishes = [_near(spot, sight, metres) for metres in (short_by, _HANDY - 0.8)]
        wishes = [each for each in wishes if each.reach <= sight.aim.reach - 0.4]
        wishes = [] if self._is_walled_off(spot, sight) else wishes
        steps = (self._step(sight, each) for each in (*wishes, Destination(spot=spot, reach=sight.aim.reach)))
        near = (spot.centre - sight.eye).ground_length < 8
        return self._walk(
            sight, next(filter(None, steps), Stride(spot.centre, False)), spot.centre if near else None
        )

    def _step(self, sight: Sight, destination: Destination) -> Stride | None:
        ground, player = self.guide.proof.solver.access.ground, self._game.world.player
        walker = Walker(ground.town, ground.movable, ground.gates)
        hidden = ground.poses.gone_in(self._game.world)
        opened = ground.gates - {each.key for each in sight.barred}
        if self._task and self._task.early:  # the way may be about to open
            hidden |= ground.movable - ground.poses.forms.keys()
        return walker.step(
            player.feet,
            player.gait,
            destination,
            hidden,
            opened,
            sight.blockers,
            player.velocity,
            player.grounded,
            self._task.avoided if self._task else (),
        )

    def _walk(self, sight: Sight, step: Stride, looking_at: Vec | None) -> Input:
        player = self._game.world.player
        is_there = (step.point - player.feet).ground_length < 0.2
        look = (
            Input()
            if is_there and not looking_at
            else self._look(sight, looking_at or step.point.at_height(sight.eye.y))
        )
        return evolve(
            step.controls(player.feet, sight.yaw + look.yaw, player.gait.speed),
            yaw=look.yaw,
            pitch=look.pitch,
        )

    def _look(self, sight: Sight, point: Vec) -> Input:
        offset, quickness = point - sight.eye, self._quickness
        fastest = (9.0 if quickness == _QUICKEST else 3.0) * TICK
        yaw = clamp(shortest_turn(offset.yaw - sight.yaw) * quickness, -fastest, fastest)
        return Input(yaw=yaw, pitch=clamp((offset.pitch - sight.pitch) * quickness, -fastest, fastest))

    def _is_steady(self, look: Input) -> bool:
        return max(abs(look.yaw), abs(look.pitch)) < _STEADY * self._quickness


class Thorough(Autoplay):
    """It talks to everyone, and does every job that it can, before the story's end."""

    every_job = True

    def calling_on(self, who: str) -> "Thorough":
        self.guide.calls_on = who
        return self


@content_cache(8)
def _routes(town: Town, barred: tuple[Blocker, ...]) -> Pathfinder:
    return Pathfinder(town, barred=barred)


def getting_off(sight: Sight) -> Input:
    """The same key uses things, so it looks away from them."""
    return Input(use=sight.tick % 2 == 0, pitch=0.05 * bool(sight.aim.aimed))


def _near(spot: Spot, sight: Sight, metres: float) -> Destination:
    """Within some metres over the ground. It is rounded, so that a thing that sways needs no new route."""
    x, y, z = (round(each * 2) / 2 for each in spot.centre.xyz)
    return Destination(
        spot=Spot(Vec(x, y, z), round(spot.radius * 2) / 2, round(sight.aim.reach / 2 + spot.stretch)),
        reach=metres,
    )


def _trigger_to_press(sight: Sight) -> str | None:
    """The one nearest the objective's marker. While the objective stands, the others get their turn."""
    carried = {part.id for part in loose_parts(sight)}
    triggers = {name: each.spot for name, each in sight.aim.targets.items() if name not in carried}
    names = [name for name in triggers if name not in sight.aim.rides]
    if marker := sight.objective.marker if sight.objective else None:
        away = {name: (spot.centre - marker.centre).length for name, spot in triggers.items()}
        arrived = (marker.centre - sight.eye).ground_length <= marker.radius + 1.0
        names = sorted((name for name in names if arrived or away[name] < _NEAR_MARKER), key=away.__getitem__)
    elif sight.focus:  # the bubble's wall is in the way of any other
        names = [
            name for name in names if sight.focus.distance_from(triggers[name].centre) < _NEAR_MARKER / 2
        ]
    return names[int(sight.objective_seconds // _TURN) % len(names)] if names else None
