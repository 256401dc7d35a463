"""Choosing each tick's input from the objective, the prompts and the labels."""

import random
from functools import lru_cache

from attrs import evolve

from fabrik.game.actors.blockers import detour
from fabrik.game.geometry import Spot, Vec, clamp, facing, shortest_turn
from fabrik.game.input import TICK, Input
from fabrik.game.level.pathfinding import Pathfinder
from fabrik.game.level.roads import Roads
from fabrik.game.level.town import Town
from fabrik.game.narrative.tutorial import RIDE_WITHIN, vehicle_worth_riding
from fabrik.game.sight import Label, Riding, Sight

_STEADY = 0.02  # radians: the view has come to rest
_TURN = 20.0  # seconds given to one prompt of several
_NEAR_MARKER = 10.0
_ELBOW_ROOM = 1.2
_RIDING_PITCH = -0.2
_HANDY = 3.4  # metres: however long the reach, it comes this near to read a label
_READING, _LISTENING = 0.8, 10.0  # seconds given to a new objective before acting, and at most to a line


class Autoplay:
    """It remembers nothing between ticks, so it can take over any game at any moment."""

    def __init__(self, town: Town, seed: int = 0) -> None:
        self._routes = lru_cache(maxsize=3)(lambda barred: Pathfinder(town, barred=barred))
        self._roads = Roads(town)
        self._quickness = random.Random(seed).uniform(0.08, 0.12)  # the share of a turn made in a tick

    def choose(self, sight: Sight) -> Input:
        if sight.framing:
            return Input()
        if sight.aim.held:
            return self._carry(sight)
        if sight.led:
            return self._ride(sight, sight.riding) if sight.riding else Input()
        if wanted := self._wanted(sight):
            return self._use(sight, wanted)
        marker = sight.objective.marker if sight.objective else None
        if marker and (marker.centre - sight.eye).ground_length > marker.radius + 0.5:
            return self._approach(sight, marker, marker.radius)
        if sight.focus:
            return self._watch(sight, sight.focus)
        return Input()

    def _wanted(self, sight: Sight) -> str | None:
        return _part_to_take(sight) or _vehicle_to_ride(sight) or _trigger_to_press(sight)

    def _seat_for(self, held: Label, sight: Sight) -> Label | None:
        slots = [label for label in sight.labels if label.kind == "slot"]
        return next(iter(sockets_for(held, sight) or slots), None)

    def _use(self, sight: Sight, target: str) -> Input:
        spot = sight.aim.targets[target].spot
        if not _is_handy(spot, sight):
            return self._approach(sight, spot, spot.radius + 1.0)
        look = self._look(sight, spot.centre)
        ready = sight.aim.aimed == target and sight.aim.prompt is not None and self._is_steady(look)
        if sight.objective:
            ready &= sight.objective_seconds > (_LISTENING if sight.speaking else _READING)
        crowded = not sight.focus and (spot.centre - sight.eye).ground_length < spot.radius + _ELBOW_ROOM
        is_part = any(part.id == target for part in loose_parts(sight))
        held = sight.aim.targets[target].prompt.gesture == "hold" and not is_part
        use = ready and (held or sight.tick % 2 == 0)  # a press needs a release first
        return evolve(look, use=use, forward=-0.3 if crowded and sight.aim.aimed == target else 0.0)

    def _ride(self, sight: Sight, riding: Riding) -> Input:
        marker = sight.objective.marker if sight.objective else None
        given_up = riding.snagged and sight.objective_seconds > RIDE_WITHIN
        if not marker or marker.distance_from(sight.eye) < _NEAR_MARKER or given_up:
            return Input(use=sight.tick % 2 == 0)
        point = self._next_point(sight, self._roads.next_point(sight.eye, marker.centre, sight.barred), 2.0)
        ahead = sight.eye + facing((point - sight.eye).yaw, _RIDING_PITCH)
        return evolve(self._look(sight, ahead), forward=1.0)

    def _next_point(self, sight: Sight, goal: Vec, short_by: float) -> Vec:
        routes = self._routes(sight.barred)
        if sight.barred and not routes.leads_from(
            sight.eye, goal, short_by
        ):  # from behind, a gate always opens
            routes = self._routes(())
        return detour(
            sight.blockers, sight.eye, routes.next_point(sight.eye, goal, short_by), goal, routes.is_clear
        )

    def _carry(self, sight: Sight) -> Input:
        held = next(label for label in sight.labels if label.id == sight.aim.held)
        seat = self._seat_for(held, sight)
        if seat is None:
            return Input()
        if not _is_handy(Spot(seat.spot.centre, 0.0), sight):
            return evolve(self._approach(sight, seat.spot, 2.0), use=True)
        look = self._look(sight, seat.spot.centre)
        arrived = sight.aim.landing == seat.id and self._is_steady(look)
        return evolve(look, use=not arrived)

    def _watch(self, sight: Sight, focus: Spot) -> Input:
        """Step back until the whole of it is in view, and lean towards the spares so that they are too."""
        spares = [label.spot.centre for label in sight.labels if label.kind == "spare"]
        middle = focus.centre.towards(spares[0].at_height(focus.centre.y), 0.22) if spares else focus.centre
        too_near = (focus.centre - sight.eye).ground_length < focus.best_seen_from
        return evolve(self._look(sight, middle), forward=-0.5 if too_near else 0.0)

    def _approach(self, sight: Sight, spot: Spot, short_by: float) -> Input:
        point = self._next_point(sight, spot.centre, short_by)
        near = (spot.centre - sight.eye).ground_length < 8
        look = self._look(sight, spot.centre if near else point.at_height(sight.eye.y))
        step = (point - sight.eye).at_height(0).turned(-sight.yaw - look.yaw)
        step *= 1 / max(step.length, 1e-6)
        return evolve(look, forward=step.z, right=-step.x)

    def _look(self, sight: Sight, point: Vec) -> Input:
        offset, fastest = point - sight.eye, 3.0 * TICK
        yaw = clamp(shortest_turn(offset.yaw - sight.yaw) * self._quickness, -fastest, fastest)
        return Input(yaw=yaw, pitch=clamp((offset.pitch - sight.pitch) * self._quickness, -fastest, fastest))

    def _is_steady(self, look: Input) -> bool:
        return max(abs(look.yaw), abs(look.pitch)) < _STEADY * self._quickness


def loose_parts(sight: Sight) -> list[Label]:
    """Those that can be taken."""
    return [label for label in sight.labels if label.id in sight.aim.targets]


def _is_handy(spot: Spot, sight: Sight) -> bool:
    return sight.aim.within_reach(spot) and (spot.centre - sight.eye).ground_length <= _HANDY + spot.radius


def sockets_for(part: Label, sight: Sight) -> list[Label]:
    """The empty sockets that have not refused a spare, the likeliest first."""
    sockets = [each for each in sight.labels if each.kind == "socket" and each.id not in part.refused_by]
    return sorted(sockets, key=lambda socket: -_likeness(part, socket)) if part.kind == "spare" else []


def _likeness(spare: Label, socket: Label) -> int:
    return 2 * (spare.rating == socket.rating) + (spare.text == socket.text)


def _part_to_take(sight: Sight) -> str | None:
    """A broken part, or else the spare whose label is most like that of an empty socket."""
    parts = loose_parts(sight)
    if broken := [part.id for part in parts if part.kind == "broken"]:
        return broken[0]
    pairs = [(part, socket) for part in parts for socket in sockets_for(part, sight)[:1]]
    return max(pairs, key=lambda pair: _likeness(*pair))[0].id if pairs else None


def _vehicle_to_ride(sight: Sight) -> str | None:
    """The one that the objective marks, or else the one that the player is shown."""
    marker = sight.objective.marker if sight.objective else None
    marked = (name for name in sight.aim.rides if sight.aim.targets[name].spot == marker)
    return next(marked, None) or vehicle_worth_riding(sight)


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
