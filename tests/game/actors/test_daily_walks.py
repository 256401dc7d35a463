from textwrap import dedent

import pytest

from fabrik.game.geometry import Vec
from tests.gltf import Gltf

MARA = {"name": "person", "id": "mara"}
START = {"name": "start", "role": "spawn", "position": [-20, 0, -20]}


def mark(x, z, y=0, yaw=0):
    return {"name": "there", "role": "site", "position": [x, y, z], "rotation": [0, yaw, 0]}


def cube(x, z, width, depth, height=2, y=None):
    return {
        "name": "cube",
        "position": [x, height / 2 if y is None else y, z],
        "scale": [width, height, depth],
    }


@pytest.fixture
def day(scene):
    def day(*nodes, verbs="", files=(), **models):
        own = "states: {day: {while: [walk_to: {who: mara, mark: there}, act: {who: mara, clip: work}]}}"
        story = dedent(f"states: {{free: {{while: [person: mara{verbs}]}}}}")
        return scene(
            [START, *nodes], story, {"machines/people/mara.yaml": own.encode(), **dict(files)}, **models
        )

    return day


def way_of(game):
    """Her feet on each tick until she sets to work. She is never put anywhere."""
    body = game.world.people["mara"]
    way = [body.feet]
    while body.motion.name != "work":
        game.wait(0)
        assert body.feet.ground_distance(way[-1]) < 0.03
        way.append(body.feet)
    return way


def test_one_who_has_turned_to_the_player_turns_back_to_their_pastime(day):
    game = day(MARA, mark(0, 0))
    body = game.world.people["mara"]
    game.stand(Vec(1.2, 0, 0))
    game.wait(1)
    assert (body.motion.name, body.yaw) == ("idle", pytest.approx(1.57, abs=0.06))
    game.stand(Vec(5, 0, 0))
    game.wait(1)
    assert (body.motion.name, body.yaw) == ("work", pytest.approx(0, abs=0.03))


def test_a_seat_is_come_to_from_the_front(day):
    game = day(MARA | {"position": [0.3, 0, -2.5]}, mark(0, 0.45), cube(0, 0, 1.8, 0.5, 0.9))
    assert not any(abs(feet.x) < 1 and abs(feet.z) < 0.35 for feet in way_of(game))


def test_a_walker_takes_the_side_of_someone_that_leads_on(day):
    other = {"name": "person", "id": "other", "position": [0.2, 0, 3]}
    way = way_of(day(MARA, other, mark(0, 6.5), cube(-2, 4.2, 3, 1)))
    assert min(feet.ground_distance(Vec(0.2, 0, 3)) for feet in way) > 0.6


def test_a_jetty_is_walked_from_its_root(day):
    land = Gltf().floor(0, 25)
    pond = Gltf().floor(0.15, 4, extras={"water": True, "solid": False})
    nodes = [{"name": "terrain"}, {"name": "pond", "position": [0, 0, 5]}, cube(0, 3, 2.4, 6, 0.3)]
    game = day(MARA | {"position": [3, 0, -0.5]}, mark(0, 5, 0.3), *nodes, terrain=land, pond=pond)
    way = way_of(game)
    assert [feet.y for feet in way if feet.z > 1.2] == pytest.approx(
        [0.3] * sum(feet.z > 1.2 for feet in way)
    )
    assert way[-1].z == pytest.approx(5)


def test_a_gate_opens_for_a_walker_and_shuts_behind_them(day):
    gate = {"name": "gate", "position": [0, 0, 3.5]}
    game = day(MARA, mark(0, 6), gate, verbs=", gate: {target: gate}")
    game.wait_until(lambda: game.world.people["mara"].feet.z > 3.2)
    assert game.world.poses["gate"]
    way_of(game)
    game.wait(1.5)
    assert "gate" not in game.world.poses
