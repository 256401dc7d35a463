"""Giving voices to the lines that are written in the machines, and to those of the manifest."""

from collections import Counter
from random import Random

import pytest

from fabrik.content.written_lines import WrittenLine
from fabrik.editor.documents.checker import problems_of
from fabrik.editor.documents.drafts import DraftStore
from fabrik.editor.documents.saving import save, summary_of
from fabrik.game.content import load_content
from fabrik.problems import ContentError
from tests.editor.folders import bytes_in, opened, tone, write_story

HELLO, TEA = WrittenLine("Guten Tag.", "Mara"), WrittenLine("Tee?", "Mara")


@pytest.fixture
def story(tmp_path):
    return opened(write_story(tmp_path / "récit"))


def reword(project, old, new):
    machine = project.text(project.paths.folder / "machines/game.yaml")
    machine.rewrite("Type", machine.text.replace(old, new))


def lengths(project, line):
    save(project)
    assets = load_content(project.paths.folder).assets
    return [round(assets.length(line.id, language), 1) for language in assets.languages]


def test_the_lines_and_the_languages_follow_the_machines_as_they_are_typed(story):
    assert (story.script.listed, story.script.languages) == ([HELLO, TEA], ("de", "pt-BR"))
    assert [place.line for place in story.script.places[TEA.id]] == [7]
    reword(story, "Tee?", "Kaffee?")
    reword(story, "language: de", "language: ja")
    assert (story.script.listed[1].text, story.script.first_language) == ("Kaffee?", "ja")
    reword(story, "states:", "states: [")
    assert (story.script.is_whole, story.script.listed) == (False, [])


def test_a_clip_in_each_language_is_played_with_no_change_to_the_machine(story, tmp_path):
    before = bytes_in(story.paths.folder)
    (take := tmp_path / "Take 1.WAV").write_bytes(tone(0.5))
    story.recordings.use_file(HELLO.id, "de", take)
    assert story.script.length(HELLO.id, "pt-BR") == pytest.approx(0.5, abs=0.01)  # before it is saved
    story.recordings.keep(HELLO.id, "pt-BR", tone(0.7), ".wav")
    assert lengths(story, HELLO) == [0.5, 0.7]
    assert bytes_in(story.paths.folder) == before | {
        f"assets/sounds/dialogue/{language}/{HELLO.id}.wav": tone(seconds)
        for language, seconds in (("de", 0.5), ("pt-BR", 0.7))
    }
    take.write_text("not a sound")
    with pytest.raises(ContentError, match="cannot be decoded"):
        story.recordings.use_file(HELLO.id, "de", take)


def test_a_save_tells_namesakes_apart_and_says_what_it_removed(story):
    one, other = (story.paths.folder / f"machines/{each}/lamp.yaml" for each in ("missions", "devices"))
    documents = [story.text(each) for each in (one, other)]
    one.parent.mkdir(exist_ok=True)
    one.write_text("")
    said = "Saved machines/missions/lamp.yaml. Removed machines/devices/lamp.yaml."
    assert (summary_of(story, documents), summary_of(story, [])) == (said, "Nothing has changed.")


def test_a_reworded_line_gets_its_clip_back(story):
    story.recordings.keep(TEA.id, "de", tone(0.5), ".wav")
    save(story)
    reword(story, "Tee?", "Einen Tee?")
    (lost,), line = story.recordings.loose, story.script.listed[1]
    assert lost.likeness(line.id) > lost.likeness(HELLO.id)
    assert [each.file for each in problems_of(story.paths, story.drafts()) if "reworded" in each.message] == [
        lost.file
    ]
    story.recordings.attach(line.id, lost)
    assert not any("reworded" in each.message for each in problems_of(story.paths, story.drafts()))
    assert (story.recordings.loose, lengths(story, line)[0]) == ([], 0.5)


def test_random_edits_lose_no_take_and_undo_to_the_same_bytes(story):
    recordings, random, folder = story.recordings, Random(1), story.paths.folder
    saved, takes = [bytes_in(folder)], Counter()
    for number in range(14):
        line, language = random.choice([HELLO.id, TEA.id]), random.choice(story.script.languages)
        if (kind := random.choice(["keep", "detach", "attach"])) == "keep":
            recordings.keep(line, language, take := tone(0.01 + number / 1000), ".wav")
            takes[take] += 1
        elif kind == "detach":
            recordings.detach(line, language)
            assert not recordings.file_of(line, language)
        elif recordings.loose:
            recordings.attach(line, random.choice(recordings.loose))
        saved += [bytes_in(folder)] if save(story) else []
        assert Counter(data for name, data in saved[-1].items() if name.endswith(".wav")) == takes
    assert len(saved) == len(story.history.done) + 1 > 8
    while story.history.undo():
        save(story)
        assert bytes_in(folder) == saved[len(story.history.done)]


def test_an_unsaved_take_outlives_a_crash(story):
    story.recordings.keep(TEA.id, "de", tone(0.5), ".wav")
    (store := DraftStore(story)).keep()
    store.close()
    store = DraftStore(again := opened(story.paths.folder))
    store.restore(store.left())
    store.close()
    assert lengths(again, TEA)[0] == 0.5


def test_a_manifest_line_takes_its_clips_through_a_rename(project):
    project.recordings.keep("hello", "fr", tone(0.5), ".wav")
    project.rename_line("hello", "salut")
    assert [round(project.script.length("salut", each), 1) for each in ("en", "fr")] == [2, 0.5]
    with pytest.raises(ContentError, match="plainer id"):
        project.rename_line("salut", "../salut")
    assert (project.recordings.file_of("salut", "fr").name, project.recordings.loose) == ("salut.wav", [])
