def test_lines_queue_and_never_overlap(game):
    assert game.lines == ["welcome", "go_to_square"]
    game.wait(game.length_of("welcome") + 0.02)
    assert game.lines == ["go_to_square"]
    assert game.world.speech.queue[0].ticks <= 2


def test_the_end_of_the_sound_comes_back_as_an_event(game):
    events = []
    game.listeners.append(lambda step: events.append(step.event))
    game.wait(0, audio_ended=game.world.speech.queue[0].id)
    assert events == ["audio.ended.welcome"]


def test_a_line_whose_end_is_never_reported_ends_a_second_after_its_clip(game):
    game.wait(game.length_of("welcome") + 0.95, audio_ended=None)
    assert game.lines[0] == "welcome"
    game.wait(0.1, audio_ended=None)
    assert game.lines[0] == "go_to_square"


def test_a_late_report_does_not_end_the_next_line(game):
    first = game.world.speech.queue[0].id
    game.wait(0, skip=True)
    game.wait(0.5, audio_ended=first)
    assert game.lines == ["go_to_square"]


def test_leaving_a_state_cancels_its_lines(game):
    game.machines["game"].send("zone.entered")
    assert game.lines == ["breakdown"]
