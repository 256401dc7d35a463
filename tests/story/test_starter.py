"""The game that `fabrik new game` writes. The manual's pages check it and play it in the direct style."""

import pytest

from fabrik.content.written_lines import WrittenLine
from fabrik.defaults import STARTER
from fabrik.game.autoplay.run import Run
from fabrik.game.content import load_content
from tests.playing import Playing


@pytest.mark.parametrize(
    ("answer", "style", "retort"), [(1, "thorough", "I know."), (2, "sloppy", "Liar.")], ids=["truth", "fib"]
)
def test_what_nell_is_told_to_say_decides_what_ivo_answers(answer, style, retort):
    game = Playing(content := load_content(STARTER, lambda problem: pytest.fail(str(problem))))
    game.play_until("game:choosing")
    game.wait(0.1, choose=answer)
    game.run = Run(game, style=style)
    game.play_to_the_end()
    lines = [content.assets.lines[line] for line in game.world.speech.log]
    assert all(isinstance(line, WrittenLine) for line in lines), "no line of the shipped game is heard"
    assert any(line.text.startswith(retort) for line in lines)
    nell = game.world.people["nell"].feet
    assert (nell - content.town.spot("quayside").centre).ground_length < 0.1
