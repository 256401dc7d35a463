"""The proof's work follows what bears on the end. It is counted in situations, which no clock can upset."""

import pytest

from fabrik.game.autoplay.run import Run
from fabrik.game.content import load_content
from fabrik.game.manager import GameManager
from fabrik.game.proof.verdict import prove_game
from tests.large_games import pickups, side_jobs, some_of


def proven(folder):
    verdict = prove_game(load_content(folder))
    assert [each for each in verdict.problems if each.severity == "error"] == []
    return list(verdict.situations.values())


@pytest.mark.parametrize("kind", ["timed", "pressed", "unlike"])
def test_any_twelve_of_thirty_jobs_are_thirteen_situations(tmp_path, kind):
    assert proven(some_of(tmp_path, 12, 30, kind))[0] == 13


@pytest.mark.parametrize(
    "written", [{"kind": "gated"}, {"counted_by": "the story"}, {"run_by": "a state"}], ids=str
)
def test_however_they_are_written_some_of_many_jobs_are_proven_and_played(tmp_path, written):
    folder = some_of(tmp_path, 6, 16, **written)
    assert max(proven(folder)) < 200
    game = GameManager(load_content(folder))
    assert Run(game).until(lambda: game.finished)


def test_too_few_of_many_jobs_is_a_soft_lock_and_not_a_limit(tmp_path):
    (error,) = (
        each
        for each in prove_game(load_content(some_of(tmp_path, 31, 30))).problems
        if each.severity == "error"
    )
    assert (error.code, "since mended stays 30" in error.message) == ("soft-lock", True)


@pytest.mark.parametrize(("wanted", "situations"), [("none", 2), ("half", 21), ("all", 41), ("each", 41)])
def test_pickups_count_only_by_how_many_are_taken(tmp_path, wanted, situations):
    assert proven(pickups(tmp_path, 40, wanted)) == [situations]


def test_side_jobs_add_up_and_do_not_multiply(tmp_path):
    few, many = (sum(proven(side_jobs(tmp_path / str(count), count))) for count in (3, 30))
    assert many <= 10 * few
