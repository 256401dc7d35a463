import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fabrik.game.bodies import (
    Place,
    advance,
    begin,
    end,
    interaction_of,
    place_of,
    start_of,
    step_of,
    travel_of,
)
from fabrik.game.geometry import Vec, shortest_turn
from tests.game.bodies.yard import Yard, travelling

metres, degrees = st.floats(-5, 5), st.floats(-400, 400)
points = st.builds(Place, st.builds(Vec, *[st.floats(-200, 200)] * 3), st.floats(-7, 7))
clips = st.builds(travelling, st.floats(0.05, 2), metres, metres, degrees)
quick = settings(max_examples=60)


def assert_at(body, place):
    assert body.feet.xyz == pytest.approx(place.at.xyz, abs=1e-6)
    assert shortest_turn(body.yaw - place.yaw) == pytest.approx(0, abs=1e-6)


@quick
@given(points, degrees, clips)
def test_a_to_step_begun_at_its_start_ends_on_its_point(point, turn, clip):
    yard = Yard([{"name": "go", "turn": turn, "travel": "to"}], {"go": clip}, seat=point)
    start = start_of(yard.scene, "ours", "board")
    assert_at(yard.begun().body, start)
    # The clip's own motion, played from there, must be what arrives.
    left, _, forward = clip.tracks[0].values[-1, 0]
    sin, cos = math.sin(start.yaw), math.cos(start.yaw)
    arrival = start.at + Vec(forward * sin + left * cos, 0, forward * cos - left * sin)
    assert arrival.xyz == pytest.approx(point.at.xyz, abs=1e-6)
    assert advance(yard.body, yard.scene, clip.seconds) == ("go", True)
    assert_at(yard.body, Place(point.at, point.yaw + math.radians(turn)))


@quick
@given(points, degrees, st.floats(0.05, 2), metres, metres, degrees)
def test_a_from_step_starts_on_its_point_and_goes_as_its_clip_does(
    point, turn, seconds, left, forward, swing
):
    clip = travelling(seconds, left, forward, swing)
    yard = Yard([{"name": "go", "turn": turn, "travel": "from"}], {"go": clip}, seat=point).begun()
    yaw = point.yaw + math.radians(turn)
    assert_at(yard.body, Place(point.at, yaw))
    advance(yard.body, yard.scene, seconds + 1)
    way = Vec(math.sin(yaw), 0, math.cos(yaw)) * forward + Vec(math.cos(yaw), 0, -math.sin(yaw)) * left
    assert_at(yard.body, Place(point.at + way, yaw + math.radians(swing)))


@quick
@given(
    st.lists(
        st.tuples(clips, points, degrees, st.sampled_from([None, "to", "from"])), min_size=1, max_size=4
    ),
    st.booleans(),
    st.lists(st.floats(0, 1.5), min_size=1, max_size=12),
)
def test_the_result_does_not_depend_on_how_time_is_sliced(steps, holds, slices):
    def after(spans):
        written = [
            {"name": f"s{n}", "at": f"s{n}", "turn": t, "travel": v} for n, (_, _, t, v) in enumerate(steps)
        ]
        written += [{"name": "stay", "clip": "s0", "at": "s0", "hold": True}] * holds
        named = {f"s{n}": step for n, step in enumerate(steps)}
        yard = Yard(
            written, {n: s[0] for n, s in named.items()}, **{n: s[1] for n, s in named.items()}
        ).begun()
        ends = [progress.done for span in spans if (progress := advance(yard.body, yard.scene, span))]
        return yard.body, sum(ends)

    (sliced, ends), (whole, whole_ends) = after(slices), after([sum(slices)])
    assert (step_of(sliced), ends) == (step_of(whole), whole_ends)
    assert sliced.motion.seconds == pytest.approx(whole.motion.seconds)
    assert_at(sliced, whole.place)


@pytest.fixture
def yard():
    steps = [
        {"name": "a", "travel": "from"},
        {"name": "b"},
        {"name": "c"},
        {"name": "d", "turn": 90, "hold": True},
    ]
    lengths = {"a": 1.0, "b": 0.25, "c": 0.0, "d": 2.0}
    return Yard(
        steps, {name: travelling(s, forward=2) for name, s in lengths.items()}, seat=Place(Vec(5, 1, 5))
    )


def test_time_is_carried_across_several_steps_and_the_last_holds(yard):
    assert (advance(yard.body, yard.scene, 1), step_of(yard.body)) == (None, None)
    assert advance(yard.begun().body, yard.scene, 1.75) == ("d", False)
    assert yard.body.motion.seconds == 0.5
    assert advance(yard.body, yard.scene, 1000) == ("d", False)
    end(yard.body)
    assert (step_of(yard.body), yard.body.place) == (None, Place(Vec(5, 1, 5), math.pi / 2))


def test_a_body_is_still_and_grounded_and_follows_a_moving_apparatus(yard):
    yard.body.velocity, yard.body.grounded = Vec(1, 2, 3), False
    begin(yard.body, yard.scene, "ours", "board")
    assert (yard.body.velocity, yard.body.grounded) == (Vec(), True)
    yard.points["seat"] = Place(Vec(0, 3, 0), math.pi / 2)
    advance(yard.body, yard.scene, 0.5)
    assert_at(yard.body, Place(Vec(1, 3, 0), math.pi / 2))


def test_an_apparatus_that_is_removed_ends_the_interaction(yard):
    advance(yard.begun().body, yard.scene, 0.5)
    yard.removed = True
    assert (advance(yard.body, yard.scene, 0.1), step_of(yard.body)) == (("a", True), None)
    assert yard.body.feet == Vec(5, 1, 6)


def test_travel_is_in_the_points_frame(yard):
    first, *_, last = yard.interaction.steps
    assert travel_of(yard.scene, yard.interaction, first, 0.5) == Place(Vec(0, 0, 1))
    assert travel_of(yard.scene, yard.interaction, last, 0.5) == Place(Vec(), math.pi / 2)


def test_what_an_apparatus_lacks_is_named(yard):
    assert (interaction_of(yard.scene, "cart", "board"), interaction_of(yard.scene, "cart", "x")) == (
        yard.interaction,
        None,
    )
    with pytest.raises(LookupError, match=r"no interaction 'bord'\. Did you mean 'board'"):
        begin(yard.body, yard.scene, "ours", "bord")
    with pytest.raises(LookupError, match="no point 'roof'"):
        place_of(yard.scene, "ours", "roof")
