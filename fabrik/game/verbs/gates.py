"""The verb that works an electric gate."""

import math
from typing import Annotated

from attrs import define

from fabrik.charts.verbs import Refers, progress
from fabrik.content.derived import derived
from fabrik.game.blockers import Blocker
from fabrik.game.chassis import matrix_of
from fabrik.game.geometry import Vec, nearer
from fabrik.game.input import TICK
from fabrik.game.sight import Sight
from fabrik.game.soundscape import Noise
from fabrik.game.stage import Activity, Metres, PlacementName, SoundName, Stage, activity
from fabrik.game.town import Town
from fabrik.game.verbs.story import Zone
from fabrik.game.world import Layer

LEAF, OPEN = "leaf", "open"  # its model's part and clip

_PASSABLE = 0.6  # of the way open
_SECONDS = 1.4  # for a model with no clip
_FORESIGHT = 1.2  # seconds: it opens sooner for one who comes faster
_LINGER = 3.0  # times `within`, inside which it stays open
_WIDEST = 8.0  # metres from its middle to its end
_RATTLED = 1.6  # metres


@activity("gate")
@define
class Gate(Activity):
    """Work an electric gate: its model's part `leaf` bars the way until the clip `open` has slid it aside.

    It opens `within` some metres of the player while the town has power, and always for one who is just
    behind it, so it shuts nobody in. Nor does it keep anyone out while the zone that it `guards` is awaited,
    or holds the objective or a prompt. It moves with a `sound`, and otherwise answers with a `rattle`.
    """

    target: PlacementName
    guards: Annotated[str, Refers("zone")] | None = None
    within: Metres = 5.0
    sound: SoundName | None = None
    rattle: SoundName | None = None
    opened: float = progress(0.0)  # from 0 to 1
    opening: bool = progress(False)
    locked: bool = progress(False)
    tried: bool = progress(False)

    def tick(self, stage: Stage) -> None:
        world, town = stage.world, stage.game.content.town
        leaf, middle, yaw, seconds = _measures(town, self.target)
        self.locked = not (world.town.power.on or self._is_wanted_inside(stage))
        feet, vehicle = world.player.feet, world.vehicles.get(world.player.body.motion.apparatus)
        away = math.hypot(feet.x - middle.x, feet.z - middle.z)
        coming = self.within + _FORESIGHT * abs(vehicle.speed if vehicle else 0.0)
        if away > coming + _WIDEST and not self.opened:
            return
        own = (feet - middle).turned(-yaw)
        behind = -self.within < own.z < 0 and abs(own.x) < (leaf.end - leaf.start).length / 2 + 1
        near = away < max(coming, self.within * _LINGER * self.opening)
        opening, tried = behind or (near and not self.locked), abs(own.z) < _RATTLED and away < 3
        sound = self.sound if opening != self.opening else None
        if sound := sound or (self.rattle if tried and not (self.tried or opening) else None):
            stage.game.sounds.append(Noise("sound", sound, middle.raised(1.0)))
        self.opening, self.tried = opening, tried
        if self.opened != opening:
            self.opened = nearer(self.opened, float(opening), TICK / seconds)
            self._pose(stage, self.opened * seconds)

    def stop(self, stage: Stage) -> None:
        """With nothing to work it, it bars nobody, so it is left open."""
        self._pose(stage, _measures(stage.game.content.town, self.target)[3])

    def start(self, stage: Stage) -> None:
        self._pose(stage, 0.0)

    def show(self, stage: Stage, sight: Sight) -> None:
        leaf, middle, *_ = _measures(stage.game.content.town, self.target)
        if self.opened < _PASSABLE and leaf.key not in stage.world.hidden:
            if self.locked:
                sight.barred += (leaf,)
            if math.hypot(middle.x - sight.eye.x, middle.z - sight.eye.z) < _WIDEST + 2:
                sight.blockers.append(leaf)

    def _is_wanted_inside(self, stage: Stage) -> bool:
        sight, town = stage.game.sight, stage.game.content.town
        if not self.guards:
            return False
        spots = [each.spot for name, each in sight.targets.items() if name not in sight.rides]
        spots += [sight.objective.marker] if sight.objective and sight.objective.marker else []
        return any(_holds(town, self.guards, spot.centre) for spot in spots) or any(
            zone.name == self.guards for _, zone in stage.game.machines.running(Zone)
        )

    def _pose(self, stage: Stage, seconds: float) -> None:
        key = stage.game.content.town.key(self.target)
        stage.world.poses.pop(key, None)
        if seconds:
            stage.world.poses[key] = [Layer(OPEN, seconds)]


@derived(64)
def _holds(town: Town, zone: str, point: Vec) -> bool:
    return town.obstacles.is_in(zone, point)


@derived(64)
def _measures(town: Town, name: str) -> tuple[Blocker, Vec, float, float]:
    """The shut leaf, the ground under its middle, the way that the gate faces, and how long it takes."""
    node = town.named[name][0]
    model = town.models[node.name]
    part, clip = model.node(LEAF), model.rig.animations.get(OPEN)
    low, high = (part.whole_mesh() if part else model.mesh).bounds
    left, right = (
        Vec(*(matrix_of(node) @ (x, 0, (low[2] + high[2]) / 2, 1))[:3].tolist()) for x in (low[0], high[0])
    )
    leaf = Blocker(node.key, left, right, 0.2, 3.0, wall=True)
    return leaf, left.towards(right, 0.5), node.yaw, (clip.seconds if clip else 0.0) or _SECONDS
