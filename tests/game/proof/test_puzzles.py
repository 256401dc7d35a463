"""Small games in which the map decides: each is finished by autoplay, or refused for its own cause."""

import pytest

from tests.game.proof.judging import assert_proven_and_finished, assert_refused
from tests.gltf import Gltf
from tests.walking import RIVER, block, limits, river, wall, zone


def site(name, x, z):
    return {"name": name, "role": "site", "position": [x, 0, z]}


START = {"name": "start", "role": "spawn", "position": [0, 0, -6]}
ROOMS = [START, limits(), *wall(0, gap=2), block(0, 0, 2, 3, 0.1, id="door"), zone("goal", 0, 7, 3, 3)]
GO = "{while: [zone: goal], on: {zone.entered: end}}"


@pytest.fixture
def folder(scene):
    cube = Gltf().sheet(
        [(-0.5, -0.5, -0.5), (0.5, -0.5, -0.5), (0.5, 0.5, 0.5), (-0.5, 0.5, 0.5)]
    )  # solid as a cube
    return lambda *arguments, **more: scene(*arguments, cube=cube, **more).content.folder


def timed_door(seconds):
    return f"""
        while: [zone: goal]
        on: {{zone.entered: end}}
        states:
          shut:
            entry: [reveal: door]
            while: [prompt: {{at: button, text: Press, event: pressed}}]
            on: {{pressed: open}}
          open:
            entry: [hide: door]
            after: {{{seconds}: shut}}
          end: {{final: true}}
    """


@pytest.mark.slow
def test_a_timed_door_is_got_through(folder):
    assert_proven_and_finished(folder([*ROOMS, site("button", 9, -9)], timed_door(8)))


def test_a_timed_door_that_shuts_before_the_player_can_walk_there_is_refused(folder):
    assert_refused(folder([*ROOMS, site("button", 9, -9)], timed_door(1)), "no time", at="after:")


SHUT_IN = """
    states:
      entering: {entry: [hide: door], while: [zone: goal], on: {zone.entered: inside}}
      inside:
        entry: [reveal: door]
        while: [prompt: {at: lever, text: Pull, event: pulled}]
        on: {pulled: {to: leaving, do: [hide: door]}}
      leaving: {while: [zone: home], on: {zone.entered: end}}
      end: {final: true}
"""


def test_a_room_that_shuts_on_the_player_is_left_by_its_lever(folder):
    assert_proven_and_finished(folder([*ROOMS, zone("home", 0, -8), site("lever", 6, 8)], SHUT_IN))


def test_a_room_that_shuts_the_player_away_from_its_lever_is_refused(folder):
    game = folder([*ROOMS, zone("home", 0, -8), site("lever", 6, -8)], SHUT_IN)
    assert_refused(game, "'door'", at="at: lever")


KEY = f"""
    states:
      searching:
        while: [prompt: {{at: key, text: Take, event: taken}}]
        on: {{taken: {{to: leaving, do: [hide: door]}}}}
      leaving: {GO}
      end: {{final: true}}
"""


def test_a_key_behind_its_own_door_is_refused(folder):
    assert_refused(folder([*ROOMS, site("key", 0, 8)], KEY), "'door'", at="at: key")


def test_a_key_that_can_be_reached_through_its_door_is_taken(folder):
    assert_proven_and_finished(folder([*ROOMS, site("key", 0, 1.5)], KEY))


BANKS = [
    START,
    limits(),
    *RIVER,
    block(4, 4, 2, 0.2, 6, id="bridge"),
    zone("goal", 0, 8.5, 3, 2),
    site("winch", -5, -5),
]


def bridge(action):
    return f"""
        states:
          winding:
            entry: [hide: bridge]
            while: [prompt: {{at: winch, text: Wind, event: wound}}]
            on: {{wound: {{to: crossing, do: [{action}]}}}}
          crossing: {GO}
          end: {{final: true}}
    """


def test_a_bridge_is_let_down_and_crossed(folder):
    assert_proven_and_finished(folder(BANKS, bridge("reveal: bridge"), **river()))


def test_a_bridge_that_stays_hidden_is_refused(folder):
    assert_refused(folder(BANKS, bridge(""), **river()), "'bridge'", at="zone: goal")


def yard(copy, gate, action):
    copy.write(
        "machines/game.yaml",
        f"""
        while: [gate: {{target: farm_gate{gate}}}]
        states:
          dark:
            entry: [power: off]
            while: [prompt: {{at: box, text: Switch, event: switched}}]
            on: {{switched: {{to: going, do: [{action}]}}}}
          going: {{while: [zone: farm_yard], on: {{zone.entered: end}}}}
          end: {{final: true}}
        """,
    )
    return copy.folder


def test_a_gate_with_no_power_is_refused(copy):
    assert_refused(yard(copy, "", ""), "the gate 'farm_gate'", at="zone: farm_yard")


@pytest.mark.parametrize(("gate", "action"), [("", "power: on"), (", guards: farm_yard", "")])
def test_a_gate_opens_with_power_or_for_the_zone_that_it_guards(copy, gate, action):
    assert_proven_and_finished(yard(copy, gate, action))


def passer_by(copy, mark):
    copy.write(
        "machines/game.yaml",
        f"""
        while: [gate: farm_gate]
        states:
          following:
            entry: [power: off]
            while:
              - walk_to: {{who: electrician, mark: {mark}}}
              - prompt: {{at: electrician, text: Talk, event: talked}}
            on: {{talked: end}}
          end: {{final: true}}
        """,
    )
    return copy.folder


@pytest.mark.slow
def test_a_person_who_walks_away_is_caught_up_with(copy):
    assert_proven_and_finished(passer_by(copy, "bike_stand"))


def test_a_person_who_walks_out_of_reach_is_refused(copy):
    assert_refused(passer_by(copy, "shed_door"), "'electrician'", at="at: electrician")


def dialogue(reply):
    return f"""
        states:
          meeting: {{while: [prompt: {{at: host, text: Talk, event: talked}}], on: {{talked: talking}}}}
          talking:
            while: [player: {{speed: 0, jump: 0}}]
            states:
              asking:
                while: [ask: {{options: [again, bye]}}]
                on: {{chose.again: asking, chose.bye: parting}}
              parting: {{while: [prompt: {{at: {reply}, text: Wave, event: waved}}], on: {{waved: /leaving}}}}
          leaving: {GO}
          end: {{final: true}}
    """


HALL = [START, zone("goal", 0, 7, 3, 3), site("host", 5, 0), site("window", -9, 0)]


def test_a_dialogue_that_holds_the_player_still_is_got_through(folder):
    assert_proven_and_finished(folder(HALL, dialogue("host")))


def test_a_dialogue_that_holds_the_player_away_from_its_prompt_is_refused(folder):
    assert_refused(folder(HALL, dialogue("window")), "gives them no speed", at="at: window")


def repairs(copy, story):
    copy.write("machines/game.yaml", story)
    return copy.folder


PYLON = "states: {mending: {while: [mission: pylon], on: {mission.done: end}}, end: {final: true}}"


@pytest.mark.parametrize("mistake", ["wrong", "blocked"])
@pytest.mark.slow
def test_a_mission_that_needs_a_mistake_is_finished(copy, mistake):
    copy.edit("machines/repair.yaml", "inputs: [unlock]", "inputs: [unlock]\nvars: {erred: false}")
    copy.edit(
        "machines/repair.yaml", f"parts.{mistake}: {{do: [", f"parts.{mistake}: {{do: [set: {{erred: true}}, "
    )
    copy.edit(
        "machines/repair.yaml", "on: {install: reassembling}", "on: {install: {to: reassembling, if: erred}}"
    )
    assert assert_proven_and_finished(repairs(copy, PYLON)).machines["pylon"].vars["erred"]


@pytest.mark.parametrize("x", [5, 14])
@pytest.mark.slow
def test_two_repair_jobs_side_by_side_are_both_done(copy, x):
    copy.edit(
        "assets/map.json",
        '"name": "ebike", "position": [0, 0, 0]',
        f'"name": "ebike", "position": [{x}, 0, 8]',
    )
    story = "while: [job: pylon, job: ebike]\nstates: {day: {after: {1: end}}, end: {final: true}}"
    game = assert_proven_and_finished(repairs(copy, story), "thorough")
    assert game.machines["pylon"].finished
    assert game.machines["ebike"].finished
