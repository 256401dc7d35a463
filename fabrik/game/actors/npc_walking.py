"""What a body does by itself: walking to a place, turning, and attending to the player."""

import math
from collections.abc import Mapping, Sequence

import numpy as np
from attrs import Factory, define, frozen

from fabrik.content.assets import Assets
from fabrik.content.caches import content_cache
from fabrik.content.models.poses import Array
from fabrik.content.models.rig import Rig
from fabrik.game.actors.blockers import detour
from fabrik.game.actors.claims import PLAYER
from fabrik.game.bodies import Body, Place
from fabrik.game.bodies.body import FADE, IDLE
from fabrik.game.bodies.root_motion import travel_in
from fabrik.game.geometry import Blocker, Vec, clamp, facing, nearer, shortest_turn
from fabrik.game.input import TICK, TICKS_PER_SECOND
from fabrik.game.level.pathfinding import NEARBY, Pathfinder
from fabrik.game.level.town import Town
from fabrik.game.world import World
from fabrik.paths import folded

PLAYER_MODEL = "person"
RADIUS, HEIGHT = 0.3, 1.8
WALK, TURN, TALK = "walk", "turn", "talk"

_NOTICES = 7.0  # metres within which a person leaves off, and faces the player
_CALLS = 30.0  # and within which one who speaks does
_ASKEW = 0.6  # radians that are not worth a turn
_SHARP = 0.9  # and from which a walker turns on the spot
_CLOSE = 0.3  # metres from a goal, within which a walker sidles
_LAST = 0.6  # and goes straight
_LINGERS = 3.5  # metres within which one who has left off for the player goes on attending
_CELL = 8.0


@frozen
class Pace:
    speed: float
    turning: float  # radians a second


STROLL, BRISK = Pace(1.5, 2.2), Pace(2.6, 5.5)


def model_of(town: Town, who: str) -> str:
    return town.people[who].name if who else PLAYER_MODEL


def patience(body: Body, goal: Place, pace: Pace) -> int:
    """Ticks, after which a walk that has not arrived never will."""
    return round((4 + 3 * (goal.at - body.feet).ground_length / pace.speed) * TICKS_PER_SECOND)


@define
class Locomotion:
    world: World
    town: Town
    assets: Assets
    blockers: Sequence[Blocker]
    speakers: Mapping[str, str] = Factory(dict)  # as `Content.speakers`

    def walk_to(self, who: str, body: Body, goal: Place, pace: Pace, by: Vec | None = None) -> bool:
        """One tick's worth of the way. Returns whether the body stands there already, facing as it should.

        It heads for the point `by`, if the caller knows the way.
        """
        rig, left = self.assets.rig(model_of(self.town, who)), (goal.at - body.feet).ground_length
        if left < (0.001 if body.motion.name == WALK else 0.02):
            body.velocity = Vec()
            if not turn_to(body, rig, goal.yaw, pace):
                return False
            if stopping := any(each.name == WALK and not each.interaction for each in body.motions):
                body.play(IDLE, TICK)
            return not stopping
        if left < _LAST:
            by = goal.at
        way = (
            by or self.next_point(who, body.feet, goal.at, routes_to(self.town, body.feet, goal.at))
        ) - body.feet
        aside = shortest_turn(way.yaw - body.yaw)
        speed = body.velocity.length if body.motion.name == WALK else 0.0
        if abs(aside) > _SHARP and left > _CLOSE and speed < pace.speed / 4:
            turn_to(body, rig, way.yaw, pace)
            return False
        ahead = math.cos(aside) if left > _CLOSE else 1.0
        wished = pace.speed * clamp(min(ahead, 0.2 + left * 2), 0.2, 1)
        speed = nearer(speed, wished, pace.speed * TICK / FADE)
        metres, most = min(speed * TICK, left), 2 * pace.turning * TICK
        yaw = body.yaw + (clamp(aside, -most, most) if left > _CLOSE else 0.0)
        feet = body.feet + facing(yaw if left > 2 * _CLOSE else way.yaw) * metres
        # The last of a difference in height is made up on the way, since a point may be on a step.
        height = self.town.surface(feet) if left > _CLOSE else feet.y + (goal.at.y - feet.y) * metres / left
        body.stand(Place(feet.at_height(height), yaw))
        body.velocity = facing(yaw) * speed
        stride(body, rig, metres)
        return False

    def is_addressed(self, who: str) -> bool:
        """The player is in conversation with them, or has just asked them for a word."""
        meeting, queue = self.world.meeting, self.world.speech.queue
        named = meeting.person if meeting else queue[0].owner if queue else ""
        return named in self.world.met and self.town.key(named) == who

    def _speaks(self, who: str, model: str) -> bool:
        """The lines whose voice has their name, for as long as each lasts."""
        spoken = next(iter(self.world.speech.queue), None)
        if not (spoken and (line := self.assets.lines.get(spoken.line))):
            return False
        voice = folded(line.voice.id)
        is_theirs = voice in (folded(who), folded(model)) or self.speakers.get(voice) == who
        return is_theirs and not (self.world.meeting and spoken.ticks * TICK > self.assets.longest(line.id))

    def pass_the_time(
        self, who: str, body: Body, clip: str = IDLE, notices: float = _NOTICES, yaw: float | None = None
    ) -> None:
        """They leave off to speak, and for a player within `notices` metres. Then they turn back to `yaw`."""
        world, has_left_off = self.world, body.motion.name != clip
        furthest = _CALLS if world.speech.queue or world.meeting else notices
        if not has_left_off and world.player.feet.ground_distance(body.feet) > furthest:
            body.play(clip, TICK)
            return
        model, offset = model_of(self.town, who), world.player.feet - body.feet
        speaks = self._speaks(who, model)
        near = max(notices + 1, _LINGERS) if has_left_off else notices
        rig = self.assets.rig(model)
        is_called = offset.length < (_CALLS if speaks or self.is_addressed(who) else near)
        if (waiting := f"{clip}_{IDLE}") in rig.animations and (is_called or has_left_off):
            aside = shortest_turn((offset.yaw if is_called else body.yaw if yaw is None else yaw) - body.yaw)
            body.yaw = shortest_turn(body.yaw + nearer(0.0, aside, STROLL.turning * TICK))
            talks = is_called and speaks and f"{clip}_{TALK}" in rig.animations
            clip = f"{clip}_{TALK}" if talks else waiting if is_called or abs(aside) > 0.02 else clip
        elif is_called:
            askew = abs(shortest_turn(offset.yaw - body.yaw)) > (0.05 if body.motion.name == TURN else _ASKEW)
            if askew and not turn_to(body, rig, offset.yaw, STROLL):
                return
            clip = TALK if speaks and TALK in rig.animations else IDLE
        elif yaw is not None and has_left_off and not turn_to(body, rig, yaw, STROLL):
            return
        body.play(clip, TICK)

    def next_point(self, who: str, feet: Vec, goal: Vec, routes: Pathfinder) -> Vec:
        player = self.world.player.feet
        blockers = [each for each in self.blockers if each.key != who]
        blockers += [Blocker(PLAYER, player, player, RADIUS, HEIGHT)] if who else []
        point = routes.next_point(feet, goal, 0.5)

        def leads_on(start: Vec, aside: Vec) -> bool:
            """Between someone and a wall, there may be room to go in but not to come out."""
            return routes.is_clear(start, aside) and routes.is_clear(aside, point)

        return detour(blockers, feet, point, goal, leads_on)


def stride(body: Body, rig: Rig, metres: float) -> None:
    """The clip is played by distance, so that the feet do not slide. One with no travel is played by time."""
    travel = travel_in(rig, WALK)
    whole = travel.whole.at.length
    if body.motion.name != WALK or body.motion.interaction:
        body.play(WALK, _first_step(rig))
    body.play(WALK, metres / whole * travel.seconds if whole > 0.1 else TICK)


@content_cache(8)
def _first_step(rig: Rig) -> float:
    """The moment of the walk that is most like standing, from which it begins with the least shuffle."""

    def joints(clip: str, seconds: float) -> Array:
        places = rig.placed(rig.posed([(rig.borrowed(rig, clip), seconds)]))[sorted(rig.bones), :3, 3]
        return np.asarray(places - places[:1])

    moments = np.linspace(0, travel_in(rig, WALK).seconds, 16, endpoint=False).tolist()
    return float(min(moments, key=lambda seconds: np.square(joints(WALK, seconds) - joints(IDLE, 0)).sum()))


def turn_to(body: Body, rig: Rig, yaw: float, pace: Pace) -> bool:
    """Returns whether it faces that way already. The clip is played by angle, and backwards if need be."""
    aside, travel = shortest_turn(yaw - body.yaw), travel_in(rig, TURN)
    if abs(aside) < 0.02:
        return True
    angle = clamp(aside, -pace.turning * TICK, pace.turning * TICK)
    body.yaw = shortest_turn(body.yaw + angle)
    if abs(travel.whole.yaw) > 0.1:
        if body.motion.name == WALK:  # the feet are apart anyway, so let it end with them together
            body.play(TURN, -aside / travel.whole.yaw * travel.seconds)
        body.play(TURN, angle / travel.whole.yaw * travel.seconds)
    else:
        body.play(IDLE, TICK)
    return False


def is_nearby(feet: Vec, goal: Vec) -> bool:
    return feet.ground_distance(goal) < NEARBY + 3  # a grid has a margin


def routes_to(town: Town, feet: Vec, goal: Vec) -> Pathfinder:
    return routes_round(town, goal) if is_nearby(feet, goal) else routes_across(town)


def routes_round(town: Town, goal: Vec) -> Pathfinder:
    return _routes_round(town, math.floor(goal.x / _CELL), math.floor(goal.z / _CELL))


@content_cache(16)
def _routes_round(town: Town, column: int, row: int) -> Pathfinder:
    return Pathfinder(town, Vec(column + 0.5, 0.0, row + 0.5) * _CELL, decks=True)


@content_cache(4)
def routes_across(town: Town) -> Pathfinder:
    return Pathfinder(town, decks=True)
