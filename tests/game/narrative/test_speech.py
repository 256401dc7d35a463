import pytest

from tests.playing import Playing


@pytest.fixture
def talking(copy):
    copy.write(
        "machines/game.yaml",
        """
states:
  talking:
    while: [say: welcome, say: outro]
    on: {hush: quiet}
  quiet:
    while: [say: {line: lost, remark: true}]
    on:
      chat: {do: [say: {line: intro_town, remark: true}]}
      news: {do: [say: all_fixed]}
""",
    )
    game = Playing(copy.load())
    game.events = game.events_of("game")
    return game


def test_lines_queue_and_the_end_of_each_sound_comes_back_as_an_event(talking):
    assert talking.lines == ["welcome", "outro"]
    talking.wait(talking.length_of("welcome") + 0.02)
    assert (talking.lines, talking.events) == (["outro"], ["audio.ended.welcome"])
    assert talking.world.speech.queue[0].ticks <= 2
    talking.wait(0, audio_ended=talking.world.speech.queue[0].id)
    assert talking.events[-1] == "audio.ended.outro"


def test_a_line_whose_end_is_never_reported_ends_a_second_after_its_clip(game):
    game.wait(game.length_of("first_job") - game.world.speech.queue[0].ticks / 60 + 0.95, audio_ended=None)
    assert game.lines[0] == "first_job"
    game.wait(0.1, audio_ended=None)
    assert game.lines[0] == "go_to_square"


def test_a_late_report_of_a_skipped_line_does_not_end_the_next(game):
    first = game.world.speech.queue[0].id
    game.wait(0, skip=True)
    game.wait(0.5, audio_ended=first)
    assert game.lines == ["go_to_square"]


def test_leaving_a_state_cancels_its_lines_and_a_remark_gives_way_to_the_story(talking):
    story = talking.machines["game"]
    story.send("hush")
    story.send("chat")
    talking.wait(1)
    assert talking.lines == ["lost", "intro_town"]
    story.send("news")
    story.send("chat")
    talking.wait(0)
    assert (talking.lines, talking.events[-1]) == (["all_fixed", "intro_town"], "audio.ended.lost")


def test_a_line_that_plays_once_is_not_repeated_when_its_state_comes_again(at, copy):
    copy.edit("machines/repair.yaml", "{case.opened: focused,", "{back: waiting, case.opened: focused,")
    game = at("pylon:inspected", copy.load())
    game.machines["pylon"].send("back")
    assert (game.active["pylon"], game.lines) == (["waiting"], [])
