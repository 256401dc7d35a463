import json
import wave

import pytest

from fabrik.content.written_lines import WrittenLine, reading_time
from fabrik.game.content import load_content
from fabrik.problems import ContentError
from tests.playing import Playing

HELLO = WrittenLine("Have you seen my key, by any chance?", "Mara")


def story(folder, activities, more="", way="audio.ended"):
    (folder / "machines").mkdir(exist_ok=True)
    text = f"states:\n  talking:\n    while: {activities}\n    on: {{{way}: end}}\n"
    text += f"  end: {{final: true}}\n{more}"
    (folder / "machines/game.yaml").write_text(text, encoding="utf-8")
    return folder


def record(folder, language, line, seconds):
    file = folder / "assets/sounds/dialogue" / language / f"{line}.wav"
    file.parent.mkdir(parents=True, exist_ok=True)
    with wave.open(str(file), "wb") as clip:
        clip.setparams((1, 2, 8000, 0, "NONE", ""))
        clip.writeframes(b"\0\x10" * round(8000 * seconds))


def translate(folder, language, texts):
    (folder / "assets/text").mkdir(parents=True, exist_ok=True)
    (folder / f"assets/text/{language}.json").write_text(json.dumps({"version": 1, "texts": texts}))


def lasts(folder, seconds):
    game = Playing(load_content(folder))
    game.wait(seconds - 0.1)
    assert game.is_in("game:talking")
    game.wait(0.2)
    assert game.is_in("game:end")


@pytest.mark.parametrize(
    "call",
    [
        'say: {speaker: Mara, text: "Have you seen my key, by any chance?"}',
        'say: {line: {speaker: Mara, text: "Have you seen my key, by any chance?"}, once: true}',
        'say: {Mara: "Have you seen my key, by any chance?"}',
        'say: {Mara: "Have you seen my key, by any chance?", once: true}',
        'conversation: [Mara: "Have you seen my key, by any chance?"]',
    ],
)
def test_a_written_line_ends_after_its_reading_time(tmp_path, call):
    lasts(story(tmp_path, f"[{call}]", way=f"audio.ended.{HELLO.id}"), 3.6)


def test_a_character_of_japanese_is_given_longer_than_a_letter():
    assert reading_time("鍵" * 30) == pytest.approx(reading_time("k" * 75))
    assert reading_time("No.") == 2


def test_the_names_of_clips_never_change():
    assert HELLO.id == "mara_have_you_seen_my_key_by_0753460e"
    assert WrittenLine("../../?").id.startswith("line_")


def test_a_conversation_speaks_each_line_even_one_that_is_repeated(tmp_path):
    story(tmp_path, "[conversation: [Mara: Well?, You: No., Mara: Well?, text: She sighs.]]")
    lasts(tmp_path, 8.05)
    game = Playing(content := load_content(tmp_path))
    game.wait(9)
    said = [str(content.assets.lines[line]) for line in game.world.speech.log]
    assert said == ["Mara: Well?", "You: No.", "Mara: Well?", "She sighs."]


def test_a_question_has_its_words_in_place(tmp_path):
    story(tmp_path, "[ask: {speaker: Mara, text: Tea?, options: [please]}]", way="chose")
    game = Playing(content := load_content(tmp_path))
    game.wait(0.1)
    assert content.assets.lines[game.sight.choice.line] == WrittenLine("Tea?", "Mara")


def test_a_clip_gives_a_line_its_voice_and_its_length_with_no_change_to_the_machine(tmp_path):
    story(tmp_path, f'[say: {{Mara: "{HELLO.text}"}}]')
    record(tmp_path, "en", HELLO.id, 1.0)
    lasts(tmp_path, 1.0)


def test_each_language_has_its_own_voice_or_else_that_of_the_first(tmp_path):
    story(tmp_path, f'[say: {{Mara: "{HELLO.text}"}}, say: all_fixed]', "language: en")
    for language, seconds in (("en", 1), ("de", 2)):
        record(tmp_path, language, HELLO.id, seconds)
    record(tmp_path, "de", "all_fixed", 0.5)
    for language in ("de", "ru"):
        translate(tmp_path, language, {})
    assets = load_content(tmp_path).assets
    assert [assets.clip(HELLO.id, each).seconds for each in ("en", "de", "ru")] == pytest.approx(
        [1, 2, 1], 0.01
    )
    assert assets.length("all_fixed", "de") == 0.5 != assets.length("all_fixed", "ru")


def test_one_who_is_heard_in_a_language_never_falls_back_to_the_first(tmp_path):
    gone, other = WrittenLine("It has gone.", "Mara"), WrittenLine("No.", "Tom")
    story(tmp_path, f'[conversation: [Mara: "{HELLO.text}", Tom: No., Mara: It has gone.]]')
    for line in (HELLO, gone, other):
        record(tmp_path, "en", line.id, 1)
    record(tmp_path, "fr", HELLO.id, 2)
    assets = load_content(tmp_path).assets
    assert [assets.length(line.id, "fr") for line in (HELLO, other)] == [2, 1]
    assert (assets.clip(gone.id, "fr"), assets.length(gone.id, "fr")) == (None, reading_time(gone.text))
    assert assets.length(gone.id, "en") == 1


def test_a_timer_must_outlast_the_longest_translation(tmp_path, command):
    story(tmp_path, "[say: {Mara: Go.}]\n    after: {4: talking}", "language: en")
    assert command("check").returncode == 0
    translate(tmp_path, "de", {"Mara: Go.": "Bitte seien Sie so freundlich, nun endlich zu gehen."})
    assert "soft-lock" in command("check").stderr


def test_a_line_that_the_one_before_it_cuts_off_is_named(tmp_path, command):
    story(tmp_path, "[say: {Mara: One.}, say: {Mara: Two.}]")
    assert "game.yaml:3: warning[cut-short]: this is never heard" in command("check").stderr


def test_a_save_goes_on_when_the_line_being_spoken_is_reworded(tmp_path):
    game = Playing(load_content(story(tmp_path, "[conversation: [A: One., B: Two.]]")))
    game.wait(2.5)
    other = Playing(content := load_content(story(tmp_path, "[conversation: [A: One., B: Three.]]")))
    other.restore(game.snapshot())
    other.wait(4.2)
    assert other.finished
    assert str(content.assets.lines[other.world.speech.log[-1]]) == "B: Three."


@pytest.mark.parametrize(
    ("call", "words"),
    [
        ("say: {speaker: Mara, text: Hello, stranger}", "put the whole text in quotes"),
        ("conversation: [Mara: Hello, stranger]", "put the whole text in quotes"),
        ("say: {Mara: Hello, stranger}", "put the whole text in quotes"),
        ("ask: {line: {Mara: Hello, stranger}, options: [a]}", "put the whole text in quotes"),
        ("say: Hello there", "{speaker: Mara, text:"),
        ("say: {speaker: Mara}", "needs 'text'"),
        ("say: {speaker: Mara, txet: Hello}", "Did you mean 'text'?"),
        ("say: {line: all_fixed, text: Hello}", "Keep one"),
        ("say: {Mara: [a, b]}", "Write text"),
        ("conversation: []", "has no lines"),
        ("conversation: [Mara: ]", "needs 'text'"),
        ("conversation: {Mara: Hi, You: Hello}", "a dash before each"),
    ],
)
def test_a_slip_is_told_once_at_its_line(tmp_path, call, words):
    with pytest.raises(ContentError) as error:
        load_content(story(tmp_path, f"[{call}]"))
    (problem,) = error.value.problems
    assert problem.line == 3
    assert words in problem.message
