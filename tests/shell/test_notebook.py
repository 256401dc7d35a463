import json

import pytest

from fabrik.game.input import Input, packed, unpacked
from fabrik.game.manager import GameManager
from fabrik.game.recording.replay import Replay
from tests.game.townsfolk.village import go_up_to_her
from tests.playing import Playing


@pytest.fixture
def village(acquainted):
    return acquainted.content


@pytest.fixture
def shell(sit, village, acquainted):
    return sit(acquainted, village)


def kinds(shell):
    return sorted((pin.kind, pin.label) for pin in shell.notebook.spread.pins if pin.kind != "vehicle")


def test_its_key_its_button_and_the_pause_open_it_and_the_game_stands_still(shell):
    for opens, closes in (("key:n", "key:n"), ("pad:lefttrigger", "pad:b"), ("key:m", "key:escape")):
        before = shell.game.digest()
        shell.tap(opens)
        shell.wait(0.1)
        assert (shell.notebook.spread.page, shell.game.digest()) == ("map", before)
        shell.tap(closes)
        assert (shell.playing, shell.notebook.spread) == (True, None)
    shell.tap("key:escape")
    shell.choose("Notebook")
    assert shell.notebook.spread.page == "map"
    shell.tap("key:escape")
    assert shell.page.heading == "Paused"


def test_the_tabs_go_round_and_it_opens_where_it_was_closed(shell):
    shell.tap("key:n")
    seen = []
    for key in ("key:right", "key:r", "key:tab", "pad:rightshoulder", "key:q", "pad:dpleft"):
        shell.tap(key)
        seen.append(shell.notebook.spread.page)
    assert seen == ["jobs", "people", "mended", "map", "mended", "people"]
    shell.tap("key:n", "key:n")
    (ines,) = shell.notebook.spread.entries
    assert (ines.title, ines.words, ines.notes) == ("Ines", "She keeps the key.", ("Makes you tea.",))


def test_the_map_hints_at_a_job_until_it_is_found_and_marks_only_those_met(sit, village, shell):
    stranger = sit(Playing(village), village)
    for each in (stranger, shell):
        each.tap("key:n")
    assert kinds(stranger) == [("place", "Shed"), ("player", ""), ("unfound", "")]
    assert kinds(shell) == [("job", "Errand"), ("news", "Ines"), ("place", "Shed"), ("player", "")]


def test_the_way_to_a_person_and_back_to_a_job_is_chosen_there_and_replays(shell, village, tmp_path):
    shell.tap("key:n", "key:r", "key:r", "key:enter", "key:n")
    shell.wait(0)
    sight = shell.game.sight
    assert (sight.seeking, sight.objective.text) == (True, "Ines")
    assert (sight.objective.marker.centre - shell.game.world.people["electrician"].feet).length < 1
    shell.tap("key:n", "key:q", "key:enter", "key:n")
    shell.wait(0)
    assert (shell.game.sight.seeking, shell.game.sight.objective.text) == (False, "errand")

    replay, sought = Replay(again := GameManager(village), shell.session.recorder.recording, tmp_path), []
    while not replay.ended:
        replay.tick()
        sought.append(again.world.sought)
    assert (sought, again.digest()) == (["electrician", ""], shell.game.digest())


def test_a_search_ends_beside_the_person_and_a_row_that_is_not_there_does_nothing(village, acquainted):
    game = Playing(village)
    game.restore(acquainted.snapshot())
    game.wait(0, seek=9, follow_job=9)
    assert (game.sight.seeking, game.sight.followed) == (False, "errand")
    game.wait(0, seek=1)
    go_up_to_her(game)
    assert (game.sight.seeking, game.sight.objective.text) == (False, "errand")
    game.wait(0, follow_job=1)
    assert game.sight.followed == ""
    assert unpacked(packed(chosen := Input(fists=2, follow_job=8191, seek=8191))) == chosen


def test_its_key_is_taught_once_and_named_again_with_a_new_job(sit, village, acquainted, shell):
    stranger = sit(Playing(village), village)
    stranger.game.world.lessons |= {"look": 1, "walk": 1}
    stranger.wait(0.1)
    assert not stranger.notebook_lesson.is_shown
    shell.game.world.lessons |= {"look": 1, "walk": 1}
    shell.game.world.notice = None
    shell.wait(0.1)
    assert shell.notebook_lesson.is_shown
    shell.advance(10)
    shell.advance(0)
    assert not shell.notebook_lesson.is_shown

    later = sit(acquainted, village)
    assert (later.settings.notebook_taught, later.notebook_lesson.is_shown) == (True, True)
    later.game.world.notice = None
    later.advance(0)
    assert not later.notebook_lesson.is_shown


def test_older_settings_keep_a_key_that_it_would_have_had(sit, village, acquainted, home):
    home.mkdir(exist_ok=True)
    (home / "settings.json").write_text(json.dumps({"version": 1, "bindings": {"log": ["key:n", "", ""]}}))
    shell = sit(acquainted, village)
    assert (shell.settings.bindings["notebook"], shell.told) == (["", "key:m", "pad:lefttrigger"], [])
