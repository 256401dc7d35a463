"""The shipped town, and that nobody can get out of it, into it or stuck in it."""

import json
import math
import random
from itertools import product

import numpy as np
import pymunk
import pytest

from fabrik.game.geometry import Vec, facing
from fabrik.game.level.colliders import STEP_HEIGHT, Obstacles, prisms_of
from fabrik.game.level.nav_grid import UNREACHED, DistanceField, NavGrid
from fabrik.game.level.town import WADING
from fabrik.game.world import Gait
from tests.playing import Copy, Playing

LEAP = Gait().jump ** 2 / (2 * Gait().gravity) + STEP_HEIGHT
GATES = ("farm_gate", "lake_gate", "field_gate")
CELL = 0.25


def heights_round_the_farm(content, shut):
    """What a slim player would stand on at each cell of a square, which has the site in its middle."""
    town, obstacles = content.town, Obstacles()
    site = Vec(*town.named["farm_site"][0].position)
    for node in content.assets.map.placements:
        if node.name != "terrain" and 6 < (Vec(*node.position) - site).ground_length < 48:
            prisms = prisms_of(town.models[node.name])
            if node.id in shut:
                corners = zip(*town.models[node.name].node("leaf").whole_mesh().bounds, strict=True)
                prisms.append(np.array(list(product(*corners))))
            for prism in prisms:
                obstacles.add_prism(prism @ node.basis.T + node.position)
    offsets = np.arange(-30, 30, CELL).tolist()
    points = [[site + Vec(x, 99, z) for z in offsets] for x in offsets]
    return np.array([[obstacles.floor_under(at, 0.27, town.ground(at)) for at in row] for row in points])


def can_leap_to_the_middle(heights):
    """From the field in one corner, by any chain of running jumps, even ones that bend in the air."""
    gait, reached = Gait(), np.zeros(heights.shape, bool)
    reached[0, 0] = True
    while True:
        before, sprung_from = reached.sum(), np.where(reached, heights, -np.inf)
        for stride in range(1, round(gait.speed / CELL)):
            falling = max(stride * CELL / gait.speed - gait.jump / gait.gravity, 0)
            around = np.pad(sprung_from, 1, constant_values=-np.inf)
            moves = [move for move in product(range(3), repeat=2) if stride % 2 or 1 in move]  # an octagon
            sprung_from = np.max([around[x:, z:][: len(heights), : len(heights)] for x, z in moves], axis=0)
            clears = heights <= sprung_from + LEAP - gait.gravity * falling**2 / 2
            sprung_from[~clears] = -np.inf
            reached |= clears
        if reached.sum() == before:
            return reached[len(heights) // 2, len(heights) // 2]


def test_the_town_is_large_varied_and_grouped_by_district(shipped):
    groups = json.loads((shipped.folder / "assets/map.json").read_text("utf-8"))["children"]
    assert len(shipped.content.assets.map.placements) >= 2500
    assert len(shipped.content.town.models) >= 25
    assert sum(group["role"] == "group" and len(group["children"]) > 20 for group in groups) >= 6


def test_nothing_floats_or_is_buried(shipped):
    town, astray = shipped.content.town, []
    for node in shipped.content.assets.map.placements:
        (x0, low, z0), (x1, high, z1) = town.models[node.name].mesh.bounds
        x, y, z = node.position
        surface = town.ground(Vec(x, y, z))
        hits = town.obstacles.space.point_query((x, z), 0, pymunk.ShapeFilter())
        under = filter(None, (town.obstacles.colliders.get(it.shape) for it in hits))
        on = (surface, surface + town.depth(x, z), *(it.top for it in under if it.placement is not node))
        fitted_to_the_plan = node.position == (0, 0, 0) or math.hypot(x1 - x0, z1 - z0) > 60
        if not fitted_to_the_plan and not any(
            y + low * node.scale[1] < level + 0.12 and level < y + high * node.scale[1] / 2 + 0.05
            for level in on
        ):
            astray.append((node.name, node.position))
    assert astray == []


@pytest.mark.parametrize("bearing", range(0, 360, 45))
def test_the_town_limits_hold_a_runner_who_jumps(shipped, bearing):
    game = shipped.after_the_opening()
    limits = next(zone for zone in game.content.assets.map.markers if zone.confines)
    centre, (width, _, depth), out = Vec(*limits.position), limits.scale, facing(math.radians(bearing))
    game.stand(centre + Vec(out.x * (width / 2 - 3), 0, out.z * (depth / 2 - 3)), out.yaw)
    game.wait(3, forward=1, jump=True)
    offset = game.world.player.feet - centre
    assert 0.9 < math.hypot(offset.x / width, offset.z / depth) * 2 <= 1


def test_wanderers_stay_on_the_ground_and_out_of_walls_and_deep_water(shipped):
    game = shipped.after_the_opening()
    chance, town = random.Random(4), game.content.town
    buildings = [
        node for node in game.content.assets.map.placements if node.name in ("house", "jetty", "cafe")
    ]
    for building in buildings[:10]:
        game.stand(Vec(*building.position), 0.0)  # inside it, as after a change to the map
        game.wait(0.2)
        for _ in range(8):
            game.wait(0, yaw=chance.uniform(-2, 2))
            game.wait(0.6, forward=1, jump=chance.random() < 0.3)
            feet = game.world.player.feet
            assert feet.y >= town.ground(feet)
            assert feet.y >= (town.water.height(feet.x, feet.z) or -99) - WADING
            assert town.obstacles.pushed_out(feet.raised(0.3), 0.3, 1.4) == feet.raised(0.3)


def test_there_is_no_pocket_to_fall_into(shipped, monkeypatch):
    """A grid finds the places that seem walled in. Each must have a way out, or no way in."""
    game = shipped.after_the_opening()
    monkeypatch.setattr("fabrik.game.level.nav_grid.CLEARANCE", Gait().radius)
    town = game.content.town
    heights = {
        each: each.top - min(town.ground(Vec(x, each.bottom, z)) for x, z in each.outline)
        for each in town.obstacles.colliders.values()
    }
    grid = NavGrid(town, [each.outline for each, height in heights.items() if height > LEAP])
    field = DistanceField(grid, town.start)
    field.reaches(np.array([0]))  # a cell of the border, which is never reached

    def has_a_way_in(point):
        around = town.obstacles.along(point, point + Vec(0.01), 1.0)
        return any(LEAP < heights[each] < 3 * LEAP for each in around)

    def gets_out(point, yaw):
        game.stand(point, yaw)
        game.wait(1.5, forward=1, jump=True)
        return (game.world.player.feet - point).ground_length > 3

    cut_off = map(grid.point, np.flatnonzero(grid.open & (field.steps == UNREACHED)).tolist())
    assert (field.steps < UNREACHED).sum() * grid.cell**2 > 40_000
    for point in filter(has_a_way_in, cut_off):
        assert any(gets_out(point, turn * math.pi / 4) for turn in range(8)), point


def test_nobody_can_squeeze_or_leap_into_the_farm_while_its_gates_are_shut(shipped):
    assert not can_leap_to_the_middle(heights_round_the_farm(shipped.content, shut=GATES))


@pytest.mark.parametrize("gate", GATES)
def test_each_gate_leads_into_the_farm_from_outside_its_yard(shipped, gate):
    (node,), (yard,) = shipped.content.town.named[gate], shipped.content.town.named["farm_yard"]
    outwards = Vec(*node.position) - Vec(*yard.position)
    assert outwards.ground_length > yard.scale[0] / 2 + 0.6
    assert outwards.dot(Vec(*node.basis[:, 2].tolist())) > 0.9 * outwards.length
    assert can_leap_to_the_middle(heights_round_the_farm(shipped.content, shut=set(GATES) - {gate}))


def test_all_that_can_be_stood_on_in_the_lake_leads_ashore(shipped):
    """An old save can put the player anywhere."""
    town, ((x0, z0), (x1, z1)) = (
        shipped.content.town,
        max(shipped.content.town.pools, key=lambda pool: math.dist(*pool)),
    )
    cells = product(
        range(math.floor(x0 * 2), math.ceil(x1 * 2) + 1), range(math.floor(z0 * 2), math.ceil(z1 * 2) + 1)
    )
    left = {(x, z) for x, z in cells if town.depth(x / 2, z / 2) <= WADING}
    front = [(x, z) for x, z in left if not (x0 < x / 2 < x1 and z0 < z / 2 < z1)]
    for x, z in front:
        beside = left & set(product((x - 1, x, x + 1), (z - 1, z, z + 1)))
        left -= beside
        front += beside
    assert left == set()


@pytest.mark.slow
def test_a_save_from_where_the_lake_now_is_goes_on_to_the_farm(shipped):
    game = shipped.at("game:to_farm")
    game.world.player.feet = Vec(3.9, -0.8, -12.2)
    game.play_until("game:farm")


@pytest.mark.slow
def test_the_sites_can_be_reached_even_if_the_terrain_cannot_be_read(shipped, tmp_path):
    copy = Copy(tmp_path, shipped.folder)
    (copy.folder / "assets/models/terrain/model.glb").write_bytes(b"damaged")
    warnings = []
    game = Playing(copy.load(warnings.append))
    for bench in map(game.content.benches.get, ("ebike", "pylon", "farm")):
        assert game.content.town.ground(bench.origin) == pytest.approx(bench.origin.y, abs=0.3)
    game.skip_cinematics().play_until("game:breakdown")
    assert len(warnings) == 1


@pytest.mark.parametrize("gate", GATES)
def test_with_no_power_each_gate_keeps_one_out_but_never_in(shipped, gate):
    game = shipped.at("game:to_pylon").skip_cinematics()
    game.get_off()
    (node,) = game.content.town.named[gate]
    middle, outwards = Vec(*node.position), facing(node.yaw)
    for side in (1, -1):
        game.stand(middle + outwards * (4 * side), (outwards * -side).yaw)
        game.wait(3, forward=1, jump=side == 1)
        assert (game.world.player.feet - middle).dot(outwards) > 0
