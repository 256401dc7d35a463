"""Random small maps, on which what `Walkways` says is tried with a real player.

To try many: python -m tests.game.level.random_maps FIRST_SEED COUNT
"""

import math
import random
import sys
import tempfile
from collections import Counter
from pathlib import Path

from attrs import evolve

from fabrik.game.geometry import Blocker, Spot, Vec, facing
from fabrik.game.input import Input
from fabrik.game.level.walkways import Destination
from fabrik.game.world import Gait, Player
from tests.walking import RIVER, Plot, block, gate, land, limits, river, turned, wall, zone

_DOUBT = 0.15  # metres of reach that the model leaves unused, so that it promises nothing marginal
_GAITS = [Gait(), Gait(), Gait(), Gait(jump=0), Gait(speed=2), Gait(speed=9), Gait(radius=0.2), Gait(jump=6)]


def random_plot(folder, dice):
    """Two or three walls across it, each with some way through or none, and perhaps a river or a slope."""
    nodes, movable, gates, models = [limits(14, 24)], [], [], {"gate": gate()}
    ground = dice.choice(["flat", "flat", "river", "ford", "slope"])
    lines, rise = [-6, -1, 5], 0.1 * (ground == "slope")
    if ground in ("river", "ford"):
        nodes, lines = nodes + RIVER, [-6, -1.5]
        models |= river(2.0 if ground == "river" else 0.3)
        if dice.random() < 0.75:
            span = dice.choice([5, 5, 5, 2]), dice.choice([0.1, 0.3, 0.8])
            width, yaw = dice.choice([0.3, 1, 2]), dice.uniform(-0.3, 0.3)
            nodes.append(block(dice.uniform(-5, 5), 4, width, 0.2, span[0], span[1] - 0.2, yaw, id="bridge"))
            movable += ["bridge"] * (dice.random() < 0.5)
    elif ground == "slope":
        nodes.append({"name": "terrain"})
        models["terrain"] = land((-20, -20 * rise), (20, 20 * rise))

    def thing(x, z, width, height, depth, **more):
        nodes.append(block(x, z, width, height + 1, depth, z * rise - 1, **more))

    for number, z in enumerate(lines):
        kind = dice.choice(["gap", "gap", "slit", "low", "shut", "door", "gate", "stairs", "crate", "lintel"])
        x, thick = dice.uniform(-4, 4), dice.choice([0.02, 0.2, 0.8])
        gap = {
            "gap": dice.uniform(1, 2),
            "slit": dice.uniform(0.2, 0.6),
            "door": 1.4,
            "gate": 4,
            "lintel": 1.5,
        }
        height = {"low": dice.choice([0.3, 0.7, 1.2, 1.5]), "stairs": 2.1, "crate": 2.4}.get(kind, 6)
        for side in (-1, 1):
            thing(x + side * (10 + gap.get(kind, 0) / 2), z, 20, height, thick)
        if kind == "door":
            thing(x, z, 1.4, 6, 0.1, id=f"door{number}")
            movable.append(f"door{number}")
        elif kind == "gate":
            facing = [0, dice.choice([0, math.pi]), 0]
            nodes.append(
                {"name": "gate", "id": f"gate{number}", "position": [x, z * rise, z], "rotation": facing}
            )
            gates.append(f"gate{number}")
        elif kind == "stairs":
            for step in range(1, 7):
                thing(x + 0.4 * step - 1.4, z - thick / 2 - 0.5, 0.4, 0.3 * step, 1)
        elif kind == "crate":
            thing(x, z - thick / 2 - 0.5, 1, 1.1, 1, id=f"crate{number}")
            movable += [f"crate{number}"] * (dice.random() < 0.5)
        elif kind == "lintel":
            nodes.append(block(x, z, 1.5, 4, thick, z * rise + dice.choice([1.2, 2.1])))
    for number in range(dice.randrange(8)):
        size = dice.uniform(0.2, 1.5), dice.choice([0.1, 0.3, 0.5, 6, 6]), dice.uniform(0.2, 1.5)
        thing(dice.uniform(-7, 7), dice.uniform(-9, 12), *size, yaw=dice.uniform(0, 3), id=f"thing{number}")
        movable += [f"thing{number}"] * (dice.random() < 0.5)
    for number, z in enumerate((-3.5, 1, 9.5)):
        nodes.append(
            zone(f"zone{number}", dice.uniform(-6, 6), z, dice.uniform(0.5, 2), dice.uniform(0.5, 2))
        )
    nodes.append({"name": "start", "role": "spawn", "position": [dice.uniform(-6, 6), 0, -11]})
    yaw = dice.choice([0, math.pi / 2, dice.uniform(0, math.tau), dice.uniform(0, math.tau)])
    return Plot(folder, turned(nodes, yaw), movable, gates, dice.choice(_GAITS), **models)


def random_blockers(plot, dice, goals):
    """People and parked vehicles, each with room to pass on one side at least."""
    town, blockers = plot.town, []
    for _ in range(dice.choice([0, 5, 30])):
        start = Vec(dice.uniform(-9, 9), 0, dice.uniform(-9, 9))
        start = start.at_height(town.ground(start))
        end = start + facing(dice.uniform(0, math.tau)) * dice.choice([0, 1.4])
        middle, near = start.towards(end, 0.5), town.obstacles.along(start, end, 1.3)
        roomy = len(near) < 2 and all(each.placement.id.startswith("thing") for each in near)
        roomy &= all(town.admits(middle + facing(turn) * 2.2, 0) for turn in range(6))
        alone = all((each.start - start).length > 3 for each in blockers)
        if roomy and alone and all((each - middle).ground_length > 1.8 for each in goals):
            blockers.append(Blocker("blocker", start, end, 0.3, 1.8))
    return blockers


def disagreements(folder, seed, counts, ticks=1500):
    """In words. It adds to `counts` how many trips of each kind it has tried."""
    dice = random.Random(seed)
    plot = random_plot(folder, dice)
    hidden, opened = (
        frozenset(key for key in sorted(keys) if dice.random() < 0.6) for keys in (plot.movable, plot.gates)
    )
    places = [Destination(f"zone{number}") for number in range(3)]
    middle = Vec(*plot.town.named["zone2"][0].position).towards(plot.town.start, dice.random())
    places.append(
        Destination(
            spot=Spot(middle.at_height(plot.town.ground(middle) + 1), 0.3), reach=dice.choice([1.2, 3])
        )
    )
    blockers = random_blockers(
        plot, dice, [middle, *(plot.town.spot(each.zone).centre for each in places[:3])]
    )
    start, before, barred = plot.town.start, None, []
    for place in [*places, *reversed(places[:-1])]:
        if not plot.leads(place, hidden, opened, start):
            barred.append((start, place))
            continue
        trip = plot.follow(place, hidden, opened, start, blockers)
        counts["reachable"] += 1
        if not trip.arrived:
            yield f"seed {seed}: the walker does not get from {start} to {place}, and ends at {trip.path[-1]}"
            return
        if (
            before
            and not blockers
            and trip.metres > (most := plot.ways.metres(before, place, hidden, opened))
        ):
            yield f"seed {seed}: the walker takes {trip.metres} m from {before} to {place}, not {most}"
        start, before = trip.path[-1], place
    counts["unreachable"] += len(barred)
    for start in dict.fromkeys(start for start, _ in barred):
        goals = [evolve(place, reach=place.reach - _DOUBT) for each, place in barred if each == start]
        for feet in _wandering(plot, start, hidden, opened, dice, ticks):
            if reached := [each for each in goals if each.is_reached(plot.town, feet, plot.gait.eye_height)]:
                yield f"seed {seed}: a player gets from {start} to {reached[0]}"
                break


def failures_in_a_heap(folder, seed, counts):
    """Of trips over boxes and beams that lie anyhow. One can leap among them, so only the walker is tried."""
    dice = random.Random(seed)
    rise, coarse = dice.choice([0, 0, 0.15, 0.4]), dice.random() < 0.4
    nodes = (
        [limits(14, 4000), *wall(7.2, height=30), block(0, -7.2, 30, 30, 0.1, -10)]
        if coarse
        else [limits(14, 14)]
    )
    nodes += [{"name": "terrain"}, {"name": "start", "role": "spawn", "position": [0, 0, -6.5]}]
    movable = []
    for number in range(dice.randrange(10, 45)):
        z, bottom = dice.uniform(-5, 7), dice.choice([-1] * 6 + [1, 2, 2.5])
        height = dice.uniform(0.1, 3.5) + 1 if bottom < 0 else 0.3
        x, width, depth = dice.uniform(-7, 7), dice.uniform(0.1, 4), dice.uniform(0.1, 1.5)
        nodes.append(
            block(x, z, width, height, depth, z * rise + bottom, dice.uniform(0, 3), id=f"box{number}")
        )
        movable += [f"box{number}"] * (dice.random() < 0.15)
    gait = dice.choice([Gait(), Gait(), Gait(speed=2), Gait(speed=10), Gait(jump=0), Gait(jump=12)])
    plot = Plot(folder, nodes, movable, gait=gait, terrain=land((-3000, -3000 * rise), (3000, 3000 * rise)))
    hidden, start = [key for key in movable if dice.random() < 0.5], plot.town.start
    for _ in range(8):
        z = dice.uniform(-7, 7)
        spot = Spot(Vec(dice.uniform(-7, 7), z * rise + dice.uniform(1, 5.5), z), 0.2)
        if plot.leads(place := Destination(spot=spot, reach=dice.choice([0.6, 1, 3])), hidden, start=start):
            trip = plot.follow(place, hidden, start=start, seconds=40)
            counts["in heaps"] += 1
            counts["with jumps"] += trip.jumps > 0
            if not trip.arrived:
                yield f"heap {seed}: the walker does not get to {place}, and ends at {trip.path[-1]}"
                return
            start = trip.path[-1]


def _wandering(plot, start, hidden, opened, dice, ticks):
    """Where one stands who runs and jumps at random, mostly towards one end of the map."""
    player, controls = Player(start, gait=plot.gait), Input()
    along = (Vec(*plot.town.named["zone2"][0].position) - plot.town.start).yaw
    for tick in range(ticks):
        if tick % 30 == 0:
            player.yaw = along + math.pi * (tick > ticks * 0.7) + dice.gauss(0, 1.1)
            controls = Input(forward=1.0)
        plot.tick(player, evolve(controls, jump=dice.random() < 0.1), tick, hidden, opened)
        if player.grounded:
            yield player.feet


if __name__ == "__main__":
    first, count = map(int, sys.argv[1:])
    totals = Counter()
    for number in range(first, first + count):
        with tempfile.TemporaryDirectory() as temporary:
            walls = disagreements(Path(temporary, "walls"), number, totals, ticks=4000)
            for words in (*walls, *failures_in_a_heap(Path(temporary, "heap"), number, totals)):
                totals["disagreements"] += 1
                print(words)
    print(dict(totals))
