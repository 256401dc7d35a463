"""The verb that works an electric gate."""

import math
from typing import Annotated

from fabrik.charts.verbs import Refers, handed, progress
from fabrik.content.caches import content_cache
from fabrik.content.models.named_values import POWER
from fabrik.game.affordances import Affordances
from fabrik.game.bodies import Body
from fabrik.game.check_context import CheckContext, lack
from fabrik.game.forecast import (
    Forecast,
    GateRule,
    Notes,
    value_note,
)
from fabrik.game.geometry import Blocker, Vec, nearer
from fabrik.game.input import TICK
from fabrik.game.level.environment_verbs import ValueName
from fabrik.game.level.gate_leaf import LEAF, leaf_of
from fabrik.game.level.town import Town
from fabrik.game.level.zones import Zone
from fabrik.game.running_machines import RunningMachines
from fabrik.game.soundscape import Noise, SoundEffects
from fabrik.game.verb import Activity, Complaints, Metres, PlacementName, SoundName, activity
from fabrik.game.world import Layer, World

OPEN = "open"  # its model's clip

_PASSABLE = 0.6  # of the way open
_SECONDS = 1.4  # for a model with no clip
_FORESIGHT = 1.2  # seconds: it opens sooner for one who comes faster
_LINGER = 3.0  # times `within`, inside which it stays open
_WIDEST = 8.0  # metres from its middle to its end
_RATTLED = 1.6  # metres
_SEES_PEOPLE = 3.5


@activity("gate")
class Gate(Activity):
    """Work an electric gate: its model's part `leaf` bars the way until the clip `open` has slid it aside.

    It opens `within` some metres of the player while the value that it `runs_with` is 0.5 or more, and always
    for one who is just behind it, so it shuts nobody in. Nor does it keep anyone out while the zone that it
    `guards` is awaited, or holds the objective or a prompt. It moves with a `sound`, and otherwise answers
    with a `rattle`. While it runs, it also opens for a person who walks through.
    """

    target: PlacementName
    guards: Annotated[str, Refers("zone")] | None = None
    within: Metres = 5.0
    sound: SoundName | None = None
    rattle: SoundName | None = None
    runs_with: ValueName = POWER
    opened: float = progress(0.0)  # from 0 to 1
    opening: bool = progress(False)
    locked: bool = progress(False)
    tried: bool = progress(False)
    world = handed(World)
    town = handed(Town)
    affordances = handed(Affordances)
    machines = handed(RunningMachines)
    effects = handed(SoundEffects)

    def tick(self) -> None:
        world, town = self.world, self.town
        leaf, middle, yaw, seconds = _measures(town, self.target)
        running = world.town.value(self.runs_with).at(world.seconds) >= 0.5
        self.locked = not (running or self._is_wanted_inside())
        feet, vehicle = world.player.feet, world.vehicles.get(world.player.body.motion.apparatus)
        away = math.hypot(feet.x - middle.x, feet.z - middle.z)
        coming = self.within + _FORESIGHT * abs(vehicle.speed if vehicle else 0.0)
        walking = [body for body in world.people.values() if body.velocity.x] if running else []
        passing = any(_is_passing(body, middle) for body in walking)
        if away > coming + _WIDEST and not (self.opened or passing):
            return
        own = (feet - middle).turned(-yaw)
        behind = -self.within < own.z < 0 and abs(own.x) < (leaf.end - leaf.start).length / 2 + 1
        near = away < max(coming, self.within * _LINGER * self.opening)
        opening, tried = behind or passing or (near and not self.locked), abs(own.z) < _RATTLED and away < 3
        sound = self.sound if opening != self.opening else None
        if sound := sound or (self.rattle if tried and not (self.tried or opening) else None):
            self.effects.append(Noise("sound", sound, middle.raised(1.0)))
        self.opening, self.tried = opening, tried
        if self.opened != opening:
            self.opened = nearer(self.opened, float(opening), TICK / seconds)
            self._pose(self.opened * seconds)

    def stop(self) -> None:
        """With nothing to work it, it bars nobody, so it is left open."""
        self._pose(_measures(self.town, self.target)[3])

    def start(self) -> None:
        self._pose(0.0)

    def offer(self, affordances: Affordances) -> None:
        leaf, middle, _, _ = _measures(self.town, self.target)
        if self._is_closed(leaf):
            if self.locked:
                affordances.barred += (leaf,)
            eye = affordances.aim.eye
            if math.hypot(middle.x - eye.x, middle.z - eye.z) < _WIDEST + 2:
                affordances.blockers.append(leaf)

    def closed_leaf(self) -> Blocker | None:
        leaf = _measures(self.town, self.target)[0]
        return leaf if self._is_closed(leaf) else None

    def _is_closed(self, leaf: Blocker) -> bool:
        return self.opened < _PASSABLE and leaf.key not in self.world.hidden

    def check(self, content: CheckContext) -> Complaints:
        yield lack(model := content.model_of(self.target), "clip", OPEN)
        if model and not model.node(LEAF):
            yield f"the model '{model.name}' has no node '{LEAF}'. Name the part that slides so."

    def _is_wanted_inside(self) -> bool:
        town, aim, objective = self.town, self.affordances.aim, self.affordances.objective
        if not self.guards:
            return False
        spots = [each.spot for name, each in aim.targets.items() if name not in aim.rides]
        spots += [objective.marker] if objective and objective.marker else []
        return any(_holds(town, self.guards, spot.centre.x, spot.centre.z) for spot in spots) or any(
            zone.name == self.guards for zone in self.machines.running(Zone)
        )

    def _pose(self, seconds: float) -> None:
        key = self.town.key(self.target)
        self.world.poses.pop(key, None)
        if seconds:
            self.world.poses[key] = [Layer(OPEN, seconds)]

    def forecast(self, content: CheckContext) -> Forecast:
        note = value_note(self.runs_with)
        return Forecast(
            starts=self.notes(), gate=GateRule(self.town.key(self.target), note, self.guards or "")
        )

    def notes(self) -> Notes:
        return {value_note(self.runs_with): self.world.town.value(self.runs_with).end >= 0.5}


def _is_passing(body: Body, middle: Vec) -> bool:
    if (away := body.feet.ground_distance(middle)) > _SEES_PEOPLE:
        return False
    return away < _RATTLED or body.velocity.dot(middle - body.feet) > 0


@content_cache(256)
def _holds(town: Town, zone: str, x: float, z: float) -> bool:
    return town.obstacles.is_in(zone, Vec(x, 0.0, z))


@content_cache(64)
def _measures(town: Town, name: str) -> tuple[Blocker, Vec, float, float]:
    """The shut leaf, the ground under its middle, the way that the gate faces, and how long it takes."""
    node = town.named[name][0]
    leaf, clip = leaf_of(town, name), town.models[node.name].rig.animations.get(OPEN)
    return leaf, leaf.start.towards(leaf.end, 0.5), node.yaw, (clip.seconds if clip else 0.0) or _SECONDS
