"""What the shipped story tells and shows, from one run of autoplay."""

import math
from itertools import pairwise

import pytest

from fabrik.game.autoplay.run import Run
from fabrik.game.geometry import in_view, shortest_turn
from fabrik.game.manager import GameManager
from fabrik.game.narrative.camera_path import view_at
from tests.playing import Playing

REPAIRS = "ebike", "pylon", "farm"
STEPS = ["waiting", "inspected", "fragmented", "scanning", "repairing", "reassembling", "done"]


def test_autoplay_rides_to_each_repair(shipped):
    active = [each for _, _, each in shipped.whole_run[1]]
    rides = {each["game"][0] for each in active if each["ride[ebike]"] == ["aboard.riding"]}
    assert rides >= {"intro.under_way", "to_pylon", "to_farm"}


@pytest.mark.slow
def test_the_webcam_is_asked_for_at_the_rope_and_at_each_repair_and_nowhere_else(shipped):
    game, met, seen = Playing(shipped.content), set(), set()
    for snapshot, _, active in shipped.whole_run[1]:
        states = {
            (mission, name)
            for mission in REPAIRS
            for path in active[mission]
            for name in {"inspected", "at_work"}.intersection(path.split("."))
        }
        if (steps := str([active[name] for name in ("game", *REPAIRS)])) not in seen:
            seen.add(steps)
            game.restore(snapshot)
            assert game.sight.webcam == (2 if states or game.is_in("game:raising") else None), active
        met |= states
    assert len(met) == 2 * len(REPAIRS)


@pytest.mark.parametrize(
    ("mission", "site"), [("ebike", (42.24, 34.65)), ("pylon", (64, -66)), ("farm", (-24, 42))]
)
def test_each_object_stands_at_its_site(shipped, mission, site):
    centre = shipped.at(f"{mission}:waiting").sight.objective.marker.centre
    assert (centre.x, centre.z) == pytest.approx(site, abs=0.5)


@pytest.mark.parametrize(
    ("state", "line"),
    [
        ("ebike:fragmented", "ebike_apart"),
        ("ebike:done", "ebike_fixed"),
        ("farm:waiting", "farm_found"),
        ("farm:trying", "farm_try"),
        ("farm:opening_the_case", "farm_case"),
        ("farm:repairing", "farm_gauge"),
        ("farm:done", "farm_fixed"),
    ],
)
def test_each_step_has_its_missions_line(shipped, state, line):
    assert shipped.at(state).lines[-1] == line


def test_a_whole_game_lasts_five_minutes_and_tells_every_beat_in_order(shipped):
    game = shipped.whole_run[0]
    beats = """
        welcome first_job breakdown ebike_cooler ebike_lesson ebike_fixed outage_crash gate_shut go_to_pylon
        pylon_fallen pylon_meter pylon_panel pylon_cable lights_back farm_try farm_clogged farm_fixed
        outro_town outro
    """
    assert [line for line in game.spoken if line in beats.split()] == beats.split()
    assert len(game.spoken) == len(set(game.spoken)) >= 40
    assert game.world.seconds > 300


@pytest.mark.parametrize("mission", ["ebike", "pylon", "farm"])
def test_each_shipped_repair_goes_through_every_step_in_order(shipped, mission):
    assert [name for name in shipped.whole_run[0].visited(mission) if name in STEPS] == STEPS


def test_a_whole_game_has_an_effect_for_every_action(shipped):
    actions = "step_stone case_open scan fault grab snap alive notice sputter crash gate rope lever valve"
    assert set(actions.split()) <= set(shipped.whole_run[0].heard)


@pytest.mark.parametrize(
    ("state", "heard"),
    [
        ("game:on_foot", {"altera", "day", "hum"}),
        ("game:to_pylon", {"outage", "dusk", "sparks"}),
        ("pylon:repairing", {"mending", "dusk"}),
        ("game:roaming", {"finale", "dusk", "hum", "water"}),
    ],
)
def test_each_act_has_its_music_and_its_ambience(shipped, state, heard):
    game = shipped.at(state)
    own = {noise.name for key, noise in game.loops.items() if {*key.split("/")}.isdisjoint(game.world.jobs)}
    assert own - {"lake", "turbines", "motor"} == heard


def test_each_repair_changes_the_town(shipped):
    towns = [
        shipped.at(state).world.town
        for state in ("ebike:waiting", "pylon:waiting", "farm:waiting", "game:outro")
    ]
    assert [(town.value("power").end, town.value("crops").end) for town in towns] == [
        (1, 0),
        (0, 0),
        (1, 0),
        (1, 1),
    ]


def test_no_shipped_cinematic_goes_under_the_ground_or_whips_round(shipped):
    for cinematic in shipped.content.assets.cinematics.values():
        seen = [view_at(cinematic, tenth / 10) for tenth in range(round(cinematic.seconds * 10))]
        assert min(view.eye.y - shipped.content.town.ground(view.eye) for view in seen) > 1
        assert max(abs(shortest_turn(a.yaw - b.yaw)) for a, b in pairwise(seen)) < math.radians(6)


def test_a_whole_game_teaches_each_control_where_it_is_needed(shipped):
    first = {}
    for snapshot, _, active in shipped.whole_run[1]:
        for name in snapshot["world"]["lessons"]:
            first.setdefault(name, active)
    assert first["pedal"]["game"] != ["intro.on_foot"]
    assert first["turn"]["ebike"][0].startswith("focused")
    assert all(
        shipped.whole_run[0].world.lessons[name] == 1
        for name in ("look", "walk", "pedal", "steer", "view", "turn")
    )


@pytest.mark.parametrize("mission", ["ebike", "pylon", "farm"])
def test_every_piece_of_each_object_comes_into_view(shipped, mission):
    game = shipped.at(f"{mission}:fragmented")
    game.wait(3)
    work, sight = game.works[mission], game.sight
    for piece in work.bench.pieces:
        across, up = in_view(sight.yaw, sight.pitch, work.piece_pose(piece).position - sight.eye)
        assert (abs(across) < 1.1, abs(up) < math.tan(math.radians(35))) == (True, True)


def test_the_credits_roll_while_the_player_walks_about(shipped):
    game = shipped.at("game:roaming")
    feet = game.world.player.feet
    game.wait(4, forward=-1)
    assert (game.finished, game.sight.framing, game.sight.title.text) == (True, None, "credits.game")
    assert (game.world.player.feet - feet).length > 2
    game.wait(22)
    assert (game.sight.title.text, game.spoken[-1]) == ("credits.thanks", "roam")


def test_the_pylon_waits_for_each_heave_which_the_electrician_calls(shipped):
    game = shipped.at("game:hauling")
    for line in "haul_heave", "haul_again", "haul_last":
        game.wait(8)
        assert (game.spoken[-1], game.sight.control.ready) == (line, True)
        game.wait(0, use=True)
    game.wait_until(lambda: game.is_in("game:pylon"))


def test_the_pylon_is_in_the_middle_of_the_picture_while_the_lights_return(shipped):
    cinematic, pylon = shipped.content.assets.cinematics["lights"], shipped.content.town.spot("pylon").centre
    for view in (view_at(cinematic, half / 2) for half in range(round(cinematic.seconds * 2))):
        assert max(map(abs, in_view(view.yaw, view.pitch, pylon - view.eye))) < 0.3


def test_the_player_works_for_much_of_the_story_and_watches_little(shipped):
    game = shipped.whole_run[0]
    report = game.run.stopwatch.report()
    assert report["seconds"]["working"] >= 0.4 * game.world.seconds
    assert report["seconds"]["watching"] <= 0.25 * game.world.seconds
    assert sum(report["gestures"].values()) >= 40
    assert len(report["gestures"]) >= 6


def test_the_direct_story_needs_no_side_job_and_only_three_come_to_its_ending(shipped):
    game = shipped.whole_run[0]
    assert (game.world.met, game.world.found_jobs) == ({}, [])
    assert guests_of(game) == {"marthe", "electrician", "farmer"}


def guests_of(game):
    return {path.split(".")[1] for path in game.machines["gathering"].active if path.endswith(".here")}


def test_the_ending_shows_what_this_player_mended_and_who_came(shipped):
    game, shots = shipped.at("farm:done"), []
    game.world.facts.update(music_box_mended=True, comb_kept=True, lamp_mended=True)
    game.run.until(lambda: shots.extend(each.cinematic for each in game.world.shots) or game.finished)
    assert list(dict.fromkeys(shots))[:2] == ["show_music_box", "show_jetty_lamp"]
    assert not [name for name in shots if name in ("show_radio", "show_clock")]
    assert guests_of(game) == {"marthe", "electrician", "farmer", "pia", "yann"}
    assert [each.name for each in game.loops.values() if each.kind == "music"] == ["finale_old_comb"]


@pytest.mark.slow
def test_a_thorough_game_lasts_half_an_hour_of_which_little_is_watched(shipped):
    run = Run(game := GameManager(shipped.content), style="thorough").timed()
    assert run.until(lambda: game.finished)
    assert [name for name, value in game.world.facts.items() if name.endswith("_mended") and not value] == []
    assert (len(game.world.met), game.world.seconds >= 1800) == (9, True)
    assert run.stopwatch.report()["seconds"]["watching"] <= 0.15 * game.world.seconds
