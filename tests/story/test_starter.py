"""The game that `fabrik new game` writes. The manual's pages check it, and play it in the other styles."""

import pytest

from fabrik.content.written_lines import WrittenLine
from fabrik.defaults import STARTER
from fabrik.game.autoplay.run import Run
from fabrik.game.content import load_content
from tests.playing import Playing


def test_a_sloppy_player_who_has_nell_fib_comes_to_the_ending_in_which_she_is_caught_out():
    game = Playing(content := load_content(STARTER, lambda problem: pytest.fail(str(problem))))
    game.play_until("game:choosing")
    game.wait(0.1, choose=2)
    game.run = Run(game, style="sloppy")
    game.play_to_the_end()
    lines = [content.assets.lines[line] for line in game.world.speech.log]
    assert all(isinstance(line, WrittenLine) for line in lines), "no line of the shipped game is heard"
    assert any(line.text.startswith("Liar.") for line in lines)
    nell = game.world.people["nell"].feet
    assert (nell - content.town.spot("quayside").centre).ground_length < 0.1
