"""Small maps for the tests of walking, and a player who follows the walker on them."""

import json
import math
from itertools import pairwise

from attrs import define

from fabrik.content.assets import Assets
from fabrik.game.actors.body_control import keep_clear
from fabrik.game.actors.player import walk
from fabrik.game.autoplay.walker import Walker
from fabrik.game.geometry import Vec
from fabrik.game.input import TICKS_PER_SECOND
from fabrik.game.level.gate_leaf import is_in_front, leaf_of
from fabrik.game.level.town import Town
from fabrik.game.level.walkways import Destination, walkways
from fabrik.game.world import Gait, Player
from tests.gltf import Gltf

NONE = frozenset()
GOAL = Destination("goal")
USUAL = Gait()


def block(x, z, width, height, depth, bottom=0.0, yaw=0.0, **more):
    position = [x, bottom + height / 2, z]
    return {
        "name": "cube",
        "position": position,
        "scale": [width, height, depth],
        "rotation": [0, yaw, 0],
        **more,
    }


def zone(name, x, z, width=1.0, depth=1.0, **more):
    return {"name": name, "role": "zone", "position": [x, 0, z], "scale": [width, 3, depth], **more}


def limits(width=20, depth=20):
    return zone("bounds", 0, 0, width, depth, confines=True)


def wall(z, gap=0.0, height=3.0, at=0.0, thickness=0.1):
    """Right across the limits, with a gap whose middle is `at` some x."""
    return [block(at + side * (15 + gap / 2), z, 30, height, thickness) for side in (-1, 1)]


def turned(nodes, yaw):
    """The whole map, about its origin."""
    return [
        node
        | {"position": list(Vec(*node.get("position", (0, 0, 0))).turned(yaw).xyz)}
        | {"rotation": [0, node.get("rotation", (0, 0, 0))[1] + yaw, 0]}
        for node in nodes
    ]


def land(*profile, half=20):
    """A terrain whose height along z goes through some (z, y)."""
    model = Gltf()
    for (z, y), (next_z, next_y) in pairwise(profile):
        model.sheet([(-half, next_y, next_z), (half, next_y, next_z), (half, y, z), (-half, y, z)])
    return model


def river(depth=2.0):
    """The models of level ground with a river from z = 2 to 6, for the placements in `RIVER`."""
    terrain = land((-20, 0), (2, 0), (3, -depth - 0.1), (5, -depth - 0.1), (6, 0), (20, 0))
    return {"terrain": terrain, "water": Gltf().floor(-0.1, 20, extras={"water": True, "solid": False})}


RIVER = [{"name": "terrain"}, {"name": "water"}]


def gate():
    """Its leaf is 4 m wide, and its front faces +Z."""
    return Gltf().pane(name="leaf", extras={"solid": False})


@define
class Trip:
    arrived: bool
    path: list
    jumps: int

    @property
    def metres(self):
        return sum((b - a).ground_length for a, b in pairwise(self.path))


class Plot:
    """A town, with the placements that may be hidden and the gates."""

    def __init__(self, folder, nodes, movable=(), gates=(), gait=USUAL, **models):
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "map.json").write_text(json.dumps(nodes, indent=None).replace("}, {", "},\n{"))
        for name, model in models.items():
            model.write(folder / "models" / name)
        self.town, self.gait = Town(Assets(folder, lambda problem: None)), gait
        self.movable, self.gates = frozenset(movable), frozenset(gates)
        self.walker = Walker(self.town, self.movable, self.gates)

    @property
    def ways(self):
        return walkways(self.town, self.gait, self.movable, self.gates)

    def leads(self, destination=GOAL, hidden=NONE, open_gates=NONE, start=None):
        area = self.ways.area_at(start or self.town.start)
        reachable = self.ways.reachable(area, frozenset(hidden), frozenset(open_gates))
        return bool(reachable & self.ways.areas_of(destination))

    def cause(self, destination=GOAL, hidden=NONE):
        return self.ways.what_bars(self.ways.area_at(self.town.start), destination, frozenset(hidden), NONE)

    def follow(self, destination=GOAL, hidden=NONE, open_gates=NONE, start=None, blockers=(), seconds=60):
        """With a player's inputs, through the real rules of walking."""
        hidden, open_gates = frozenset(hidden), frozenset(open_gates)
        player = Player(start or self.town.start, yaw=math.pi / 5, gait=self.gait)
        trip = Trip(False, [player.feet], 0)
        for tick in range(seconds * TICKS_PER_SECOND):
            if player.grounded and destination.is_reached(self.town, player.feet, self.gait.eye_height):
                trip.arrived = True
                break
            step = self.walker.step(
                player.feet,
                self.gait,
                destination,
                hidden,
                open_gates,
                blockers,
                player.velocity,
                player.grounded,
            )
            if step is None:
                break
            self.tick(
                player,
                step.controls(player.feet, player.yaw, self.gait.speed),
                tick,
                hidden,
                open_gates,
                blockers,
            )
            trip.path.append(player.feet)
            trip.jumps += step.jump
        return trip

    def tick(self, player, controls, tick, hidden=NONE, open_gates=NONE, blockers=()):
        town = self.town.without(hidden)
        leaves = (leaf_of(town, key) for key in sorted(self.gates - open_gates - hidden))
        shut = [leaf for leaf in leaves if is_in_front(town, leaf, player.feet.x, player.feet.z)]
        walk(player, controls, town, tick)
        keep_clear(player, town, [*blockers, *shut])
