import json

import pytest
from attrs import fields

from fabrik.authoring.debugging.jump_to_state import jump
from fabrik.game.by_hand.control_verb import OfferControl
from fabrik.game.control_state import HALF_VIEW
from fabrik.game.device.entries import MotionEntry
from fabrik.game.geometry import Vec, in_view
from fabrik.game.input import Hand
from fabrik.problems import ContentError
from fabrik.view.scene.picture import Picture
from fabrik.view.scene.posing import posed_picture
from tests.game.proof.judging import errors_in
from tests.playing import Playing

DOOR = "name: door, at: farm_gate, swing: leaf, label: Open"
STORY = """
    states:
      shut:
        while:
          - webcam
          - control: {%s}
        on: {%s}
      through:
        while: [zone: farm_yard]
        on: {zone.entered: inside}
      inside: {final: true}
"""


@pytest.fixture
def door(copy):
    """The player stands before a door, and aims at its free edge."""

    def door(control=DOOR, on="control.door.open: through"):
        copy.write("machines/game.yaml", STORY % (control, on))
        for mission in (copy.folder / "machines/missions").iterdir():
            mission.unlink()
        game = Playing(copy.load())
        game.stand(Vec(16, 0, -7))
        game.wait(0.1)
        game.look_at(Vec(16.5, 1.5, -10))
        return game

    return door


def leaf(game):
    return game.world.controls["farm_gate"]["leaf"]


def drag(game, share, ticks=20):
    """Take hold, and move the mouse along the first part of the way that is shown."""
    game.wait(0.05, use=True)
    path = game.sight.control.motion.path
    way = (path[round(share * 12)] - path[0]) * HALF_VIEW / ticks
    game.wait(ticks / 60, use=True, yaw=-way.real, pitch=way.imag)


def test_a_door_follows_the_mouse_while_the_view_stays_and_falls_shut_if_it_is_let_go_early(door):
    game = door()
    view = game.sight.yaw, game.sight.pitch
    drag(game, 0.25)
    assert (leaf(game).value, (game.sight.yaw, game.sight.pitch)) == (pytest.approx(0.21, abs=0.02), view)
    game.wait(0.5)
    assert (leaf(game).value, game.world.hand_on, game.is_in("game:shut")) == (0, None, True)


def test_one_press_opens_it_which_is_one_gesture_and_it_is_drawn_open_after_its_state(door):
    game, gestures = door(), []
    game.after_each_tick.append(lambda: gestures.extend(game.gestures))
    game.wait(0, use=True)
    game.wait(1)
    assert (game.is_in("game:through"), gestures) == (True, ["swing"])
    props = posed_picture(Picture.of(game)).props
    assert props["thing/farm_gate/leaf"].matrix @ (2, 0, 0, 1) == pytest.approx((12.965, 0, -6.136), abs=0.01)
    assert [len(props[f"thing/farm_gate{name}"].mesh.triangles) for name in ("", "/leaf")] == [24, 12]


def test_a_fist_that_turns_works_a_dial_through_each_stop(door):
    game = door(
        "name: dial, at: farm_gate, turn: leaf, stops: [low, mid, high]", "control.dial.high: through"
    )
    events, sight = game.events_of("game"), game.sight
    at = in_view(sight.yaw, sight.pitch, Vec(16, 1.5, -10) - sight.eye)
    for fist in False, True:
        game.wait(0.2, hands=(Hand("right", *at, fist=fist),))
    for tick in range(60):
        game.wait(0, hands=(Hand("right", *at, fist=True, roll=-tick / 28),))
    assert events == ["control.dial.mid", "control.dial.high"]


def test_a_button_that_springs_goes_back_by_itself(door):
    game = door("name: bell, at: farm_gate, press: leaf, springs: 1", "control.bell.off: through")
    game.wait(0, use=True)
    game.wait(0.9)
    assert (leaf(game).stop, game.is_in("game:shut")) == (1, True)
    game.wait(0.6)
    assert game.is_in("game:through")


def test_a_save_in_the_middle_of_the_gesture_goes_on_exactly(door):
    game = door()
    drag(game, 0.5)
    other = Playing(game.content)
    other.restore(json.loads(json.dumps(game.snapshot())))
    for each in game, other:
        each.wait(0.1, use=True, yaw=0.004)
        each.wait(1)
    assert (other.digest(), other.is_in("game:through")) == (game.digest(), True)


def test_autoplay_opens_a_door_that_is_then_hidden_and_goes_through(door):
    game = Playing(door(on="control.door.open: {to: through, do: [hide: farm_gate]}").content)
    game.play_to_the_end()
    assert (leaf(game).stop, game.world.hidden) == (1, ["farm_gate"])


def test_autoplay_drags_a_dial_against_the_way_that_a_press_takes_it(door):
    dial = "name: dial, at: farm_gate, turn: leaf, stops: [low, mid, high], starts: mid"
    game = door(dial, "control.dial.low: through")
    events = game.events_of("game")
    game.play_until("game:through")
    assert events == ["control.dial.low"]


@pytest.mark.parametrize(("stop", "is_sound"), [("open", True), ("shut", True), ("ajar", False)])
def test_the_proof_knows_its_stops(door, stop, is_sound):
    problems = errors_in(door(on=f"control.door.{stop}: through").content.folder)
    assert bool(problems) != is_sound


def test_a_jump_past_it_opens_it_and_a_jump_back_shuts_it(door):
    game = door()
    story = game.machines["game"]
    jump(story, story.chart.states["through"])
    assert leaf(game).value == 1
    jump(story, story.chart.states["shut"])
    assert leaf(game).value == 0


@pytest.mark.parametrize(
    ("control", "words"),
    [
        ("name: door, at: farm_gate", "a control has one gesture"),
        ("name: door, at: farm_gate, swing: lief", "has no node 'lief'. Did you mean 'leaf'?"),
        (f"{DOOR}, pivot: hinge", "has no node 'hinge'"),
        (f"{DOOR}, starts: opne", "has no stop 'opne'. Did you mean 'open'?"),
        (f"{DOOR}, stops: [one]", "from 2 to 24 stops"),
        (f"{DOOR}, axis: up", "x, y, z"),
        ("name: door, at: farm_site, swing: leaf", "there is no placement 'farm_site'"),
    ],
)
def test_a_bad_argument_is_an_error_at_its_line(door, copy, control, words):
    with pytest.raises(ContentError) as error:
        door(control)
    (problem,) = error.value.problems
    assert (problem.line, words in problem.message) == (copy.line_of("machines/game.yaml", "- control"), True)


def test_it_has_every_key_of_a_devices_control_but_those_that_draw_in_the_close_up():
    own = {each.name: each.type for each in fields(OfferControl)}
    assert {each.name for each in fields(MotionEntry) if own.get(each.name) != each.type} == {"lead", "tool"}


def test_a_door_whose_placement_is_renamed_stays_as_it_was_left(door, copy):
    game = door()
    game.wait(0, use=True)
    game.wait_until(lambda: game.is_in("game:through"))
    game.wait(1)
    for name in ("assets/map.json", "machines/game.yaml"):
        copy.edit(name, "farm_gate", "yard_gate")
    (later := Playing(copy.load())).restore(game.snapshot())
    assert later.world.controls == {"yard_gate": game.world.controls["farm_gate"]}
