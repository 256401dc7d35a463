import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from fabrik.game.bodies import Place, advance, draw
from fabrik.game.geometry import Vec
from tests.game.bodies.yard import ARM, REACH, Yard, travelling

SHOULDER = np.array([0.2, 1.4, 0])
directions = (
    st.tuples(*[st.floats(-1, 1)] * 3)
    .filter(lambda v: np.linalg.norm(v) > 0.1)
    .map(lambda v: v / np.linalg.norm(v))
)


def seated(pole=(0, -1, 0)):
    limb = {"bones": ARM, "target": "grip", "pole": list(pole)}
    yard = Yard([{"name": "sit", "hold": True, "ik": [limb]}], {"sit": travelling()}, seat=Place()).begun()
    advance(yard.body, yard.scene, 1)
    return yard


def drawn(yard, scale=1.0, **points):
    return draw(yard.body, yard.scene, "one", lambda _, name: points.get(name), scale)


def joints(picture):
    return [picture.bone(name)[:3, 3] for name in ARM]


def at(point):
    return Place(Vec(*point)).matrix()


@settings(max_examples=60)
@given(directions, st.floats(0.1, 2), directions)
def test_a_limb_reaches_its_target_bent_to_the_pole_or_points_straight_at_it(way, reaches, pole):
    assume(np.linalg.norm(np.cross(way, pole)) > 0.05)
    target = SHOULDER + way * reaches * REACH
    top, elbow, hand = joints(drawn(seated(pole.tolist()), seat=np.eye(4), grip=at(target)))
    assert top == pytest.approx(SHOULDER)
    assert np.linalg.norm(elbow - top) + np.linalg.norm(hand - elbow) == pytest.approx(REACH)
    assert hand == pytest.approx(SHOULDER + way * min(reaches, 1) * REACH, abs=1e-6)
    out, side = (each - way * (each @ way) for each in (elbow - top, pole))
    if reaches >= 1:
        assert out == pytest.approx(0, abs=1e-6)
    elif reaches < 0.999:
        assert out / np.linalg.norm(out) == pytest.approx(side / np.linalg.norm(side), abs=1e-4)


@pytest.mark.parametrize("target", [SHOULDER, (0.2, 1.1, 0)])
def test_a_target_on_the_shoulder_or_along_the_pole_breaks_nothing(target):
    top, elbow, hand = joints(drawn(seated(), seat=np.eye(4), grip=at(target)))
    assert np.linalg.norm(elbow - top) + np.linalg.norm(hand - elbow) == pytest.approx(REACH)
    assert hand == pytest.approx(target, abs=0.06)


def test_the_body_and_its_props_go_on_the_point_as_drawn_and_keep_their_scale():
    leaning = np.array([(0.8, 0.6, 0, 3), (-0.6, 0.8, 0, 0.1), (0, 0, 1, 7), (0, 0, 0, 1)])
    picture = drawn(seated(), 2.0, seat=leaning * (5, 5, 5, 1))
    assert picture.root == pytest.approx(leaning * (2, 2, 2, 1))
    assert picture.bone("hand") == pytest.approx(picture.root @ at((0.2, 0.85, 0)))


def test_a_limp_body_or_one_whose_point_is_not_drawn_is_left_alone():
    yard = seated()
    yard.body.feet = Vec(1, 2, 3)
    assert drawn(yard).root == pytest.approx(at((1, 2, 3)))
    yard.body.limp = True
    assert drawn(yard, seat=at((9, 9, 9)), grip=at((9, 9, 9))).bone("hand") == pytest.approx(
        at((1.2, 2.85, 3))
    )


def test_a_loop_loses_its_steady_travel_and_keeps_its_sway():
    yard = Yard([{"name": "walk"}], {"walk": travelling(2, left=4, forward=3)})
    yard.body.play("walk", 5)
    yard.body.grow_older(1)
    assert drawn(yard).bone("root")[:3, 3] == pytest.approx((4 * 0.5**2 - 4 * 0.5, 0, 0))


def test_travel_is_drawn_once_and_steps_fade_into_each_other():
    steps = [{"name": "a", "travel": "from"}, {"name": "b", "at": "far", "hold": True}]
    points = {"seat": Place(), "far": Place(Vec(0, 0, 4))}
    yard = Yard(steps, {"a": travelling(1, forward=2), "b": travelling()}, **points).begun()
    ways = []
    for seconds in (0.5, 0.5, 0.125, 0.125):
        advance(yard.body, yard.scene, seconds)
        ways.append(
            drawn(yard, **{name: place.matrix() for name, place in points.items()}).bone("root")[2, 3]
        )
    assert ways == pytest.approx([1, 2, 3, 4])
