"""The shipped town's signs say something true from near and far, and its furniture stands level."""

import numpy as np
import pytest

from fabrik.game.geometry import Vec, shortest_turn
from fabrik.game.level.roads import Roads

FURNITURE = """bench bike_rack crates swing washing_line vegetable_bed planter cafe_table market_stall
    fountain mailbox lamp beehive switch_box cable_drum""".split()  # noqa: SIM905
PLACES = {"square": "ebike_site", "pylon": "pylon_site", "farm": "farm_site", "workshop": "start"}


def placed(shipped, wanted):
    town = shipped.content.town
    return [(it, town.models[it.name]) for it in shipped.content.assets.map.placements if wanted(it.name)]


def test_furniture_is_upright_and_every_foot_is_on_the_ground(shipped):
    town, furniture = shipped.content.town, placed(shipped, FURNITURE.__contains__)
    assert {node.name for node, _ in furniture} == set(FURNITURE)
    for node, model in furniture:
        assert node.basis[[0, 2], 1] == pytest.approx((0, 0), abs=1e-3), node
        points = model.mesh.positions
        feet = np.unique(points[points[:, 1] < points[:, 1].min() + 0.02].round(1), axis=0)
        for x, y, z in (feet @ node.basis.T + node.position).tolist():
            ground = town.ground(Vec(x, y, z))
            assert y - 0.08 < ground < node.position[1] + 0.12, node


def test_each_arm_of_a_signpost_points_the_way_that_the_road_goes(shipped):
    town, arms = shipped.content.town, 0
    roads = Roads(town)
    for node, model in placed(shipped, lambda name: name.startswith("signpost")):
        at = Vec(*node.position)
        for place, marker in PLACES.items():
            if arm := model.node(f"to_{place}"):
                route = roads.route(at, Vec(*town.named[marker][0].position))
                ahead = next(point for point in route if (point - at).ground_length > 16)
                points = Vec(*(node.basis @ np.mean(arm.whole_mesh().bounds, axis=0)).tolist())
                assert abs(shortest_turn(points.yaw - (ahead - at).yaw)) < 0.6, (node.name, place)
                arms += 1
    assert arms > 15


def test_every_simpler_shape_keeps_its_lettering(shipped):
    def letters(mesh):
        """The areas of its small white triangles, which do not change with how far they stand off."""
        a, b, c = mesh.positions[mesh.triangles].transpose(1, 0, 2)
        areas = np.linalg.norm(np.cross(b - a, c - a), axis=1) / 2
        colours = mesh.colours[mesh.triangles[:, 0], :3]
        return areas[(areas < 0.12) & (colours.min(axis=1) > 0.8 * mesh.colours.max())]

    lettered = ("energy_centre", "school", "shop", "cafe", "farm_tower", "workshop")
    for _, model in placed(shipped, lambda name: name in lettered or name.startswith("signpost")):
        assert model.far
        for _, simpler in model.far:
            shared = np.isclose(letters(simpler)[:, None], letters(model.mesh), rtol=0.001).any(axis=1)
            assert shared.sum() >= 30, model.name
