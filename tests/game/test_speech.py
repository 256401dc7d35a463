import pytest

from fabrik.game.content import load_content
from tests.playing import Playing


@pytest.fixture
def talking(copy):
    (copy.folder / "machines/game.yaml").write_text("""
states:
  talking:
    while: [say: welcome, say: outro]
    on: {hush: quiet}
  quiet:
    while: [say: {line: lost, remark: true}]
    on:
      chat: {do: [say: {line: lit_road, remark: true}]}
      news: {do: [say: roam]}
""")
    game = Playing(load_content(copy.folder))
    game.events = []
    game.listeners.append(lambda step: game.events.append(step.event))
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
    assert talking.lines == ["lost", "lit_road"]
    story.send("news")
    story.send("chat")
    talking.wait(0)
    assert (talking.lines, talking.events[-1]) == (["roam", "lit_road"], "audio.ended.lost")


def test_a_whole_game_lasts_six_minutes_and_tells_every_beat_in_order(whole_run):
    game = whole_run[0]
    beats = """
        welcome first_job breakdown ebike_cooler ebike_lesson ebike_fixed outage_crash gate_shut go_to_pylon
        pylon_fallen pylon_relay pylon_panel pylon_lesson lights_back farm_pump farm_sensor farm_lesson
        outro roam
    """
    assert [line for line in game.spoken if line in beats.split()] == beats.split()
    assert len(game.spoken) == len(set(game.spoken)) >= 40
    assert game.world.seconds > 360
