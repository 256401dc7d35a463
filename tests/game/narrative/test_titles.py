import json

from tests.playing import Playing

THREE = "entry: [notice: {text: one, seconds: 1}, notice: {text: two, seconds: 2}, notice: three]"


def shown(game, seconds):
    """The text of each notice that is up, by the second."""
    texts = []
    for _ in range(seconds):
        game.wait(0.5)
        texts.append(game.world.notice and game.world.notice.text)
        game.wait(0.5)
    return texts


def test_notices_are_shown_in_turn_each_for_its_own_time(scene):
    game = scene([], f"states: {{free: {{{THREE}}}}}")
    assert shown(game, 9) == ["one", "two", "two", *["three"] * 5, None]


def test_a_repeated_notice_waits_only_once_and_lets_others_through(scene):
    story = """
        parallel: true
        states:
          nagging:
            states: {again: {entry: [notice: {text: nag, seconds: 1}], after: {0.1: again}}}
          late:
            after: {5.2: {do: [notice: {text: news, seconds: 1}]}}
    """
    game = scene([], story)
    game.wait(5.1)
    assert [each.text for each in game.world.next_notices] == ["nag"]
    assert shown(game, 4) == ["nag", "nag", "news", "nag"]


def test_the_notices_that_wait_are_saved(scene):
    game = scene([], f"states: {{free: {{{THREE}}}}}")
    game.wait(1)
    again = Playing(game.content)
    again.restore(json.loads(json.dumps(game.snapshot())))
    assert shown(again, 3) == ["two", "two", "three"]
