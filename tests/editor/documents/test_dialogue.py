"""Dialogue, subtitles and cinematics."""

import json

import pytest

from fabrik.content.assets import Assets
from fabrik.content.subtitles.reader import UNWRITTEN, Cue
from fabrik.editor.documents.checker import problems_of
from fabrik.editor.documents.saving import save
from fabrik.game.geometry import Vec
from fabrik.problems import ContentError
from tests.editor.folders import GUIDE, changed_lines, opened, tone


def french(project, voice="guide"):
    return project.dialogue.subtitles(project.dialogue.voices[voice], "fr")


def played(project):
    save(project)
    return Assets(project.paths.assets, lambda _: None)


def test_a_new_line_has_the_next_free_cue_in_each_language(project):
    french(project).create(Cue(12, 0, 1, "Nobody's yet."))
    name = project.dialogue.add(project.dialogue.voices["guide"])
    assets = played(project)
    for language in ("fr", "en"):
        assert assets.cues(assets.dialogues.lines[name], language) == [Cue(13, 0, 3, UNWRITTEN)]


def test_a_folder_with_only_a_map_gains_its_manifests(tmp_path):
    (tmp_path / "map.json").write_text("[]")
    project = opened(tmp_path)
    project.dialogue.add_voice("aunt/é", project.script.subtitled_languages)
    line = project.dialogue.add(project.dialogue.voices["aunt/é"])
    project.cinematics.add_cue(project.cinematics.add(Vec(0, 5, 9), Vec()), 1.0, line)
    assert played(project).cinematics["cinematic"].cues == ((1, line),)
    assert (tmp_path / "sounds/dialogue/subtitles/en/aunt_é.srt").exists()


def test_a_clip_from_elsewhere_is_copied_in_and_times_its_cues(project, tmp_path):
    (take := tmp_path / "Take 1.WAV").write_bytes(tone(1.5))
    project.dialogue.use_clip("mute", take)
    project.dialogue.use_clip("hello", take)
    assets = played(project)
    assert [assets.length(name) for name in ("mute", "hello", "flour")] == pytest.approx(
        [1.5, 1.5, 2], abs=0.01
    )
    assert french(project).cues((3,))[0].end == pytest.approx(1.5, abs=0.01)
    take.write_text("not a sound")
    with pytest.raises(ContentError, match="cannot be decoded"):
        project.dialogue.use_clip("mute", take)


def test_a_line_takes_its_cinematic_cues_through_a_rename_and_a_delete(project):
    project.rename_line("hello", "salut")
    assert project.cinematics.whole["tour"].cues == ((1, "salut"),)
    assert json.loads(project.dialogue.text)["dialogues"][0]["mood"] == "warm"
    with pytest.raises(ContentError, match="used twice"):
        project.rename_line("salut", "mute")
    project.delete_line("salut")
    assert (project.cinematics.whole["tour"].cues, list(french(project).whole)) == ((), [3])


def test_a_line_takes_its_words_to_another_voice(project):
    project.dialogue.change_voice("hello", project.dialogue.voices["miller"])
    assets = played(project)
    cues = assets.cues(assets.dialogues.lines["hello"], "en")
    assert [(cue.index, cue.text) for cue in cues] == [(2, "Hello, été."), (3, "Deux\nlignes.")]


def test_cues_are_edited_in_place_and_never_sorted(project):
    subtitles = french(project)
    subtitles.slide(cues := subtitles.cues((7, 2)), cues[0], "end", 1.25)
    subtitles.reword(3, "Ça y est.")
    assert changed_lines(GUIDE, subtitles.text) == {
        2: "00:00:00,000 --> 00:00:01,250 X1:40",
        7: "Ça y est.",
        10: "00:00:01,250 --> 00:00:02,000",
    }
    subtitles.slide(cues := subtitles.cues((7, 2)), cues[1], "start", -5)
    assert [(cue.start, cue.end) for cue in subtitles.cues((7, 2))] == [(0, 0.05), (0.05, 2)]


def test_a_missing_cue_is_a_warning_until_no_language_has_it(project):
    dialogue, miller = project.dialogue, project.dialogue.voices["miller"]

    def severities():
        listed = problems_of(project.paths, project.drafts())
        shown = [each.severity for language in ("en", "fr") for each in dialogue.faults(miller, language)]
        assert [each.severity for each in listed if "'flour' has no cue" in each.message] == shown
        return shown

    assert severities() == ["warning"]
    french(project, "miller").remove(1)
    assert severities() == ["error", "error"]
    dialogue.create_cues("flour")
    assert french(project, "miller").cues((1,))[0].end == pytest.approx(2, abs=0.01)
    assert "no words yet" in dialogue.faults(miller, "en")[0].message


def test_typed_subtitles_are_checked_at_once_and_reported_once(project):
    (subtitles := french(project)).document.rewrite("Type", GUIDE.replace("03,000", "03x"))
    assert [(each.line, each.severity) for each in subtitles.faults] == [(6, "error")]
    listed = problems_of(project.paths, project.drafts())
    assert [each.line for each in listed if "fr/guide" in str(each)] == [6]


def test_a_view_becomes_a_keyframe_in_order_or_replaces_one(project):
    cinematics = project.cinematics
    assert [cinematics.keyframe_from_view("tour", time, Vec(9, 9, time), Vec()) for time in (2, 9, 4.01)] == [
        1,
        3,
        2,
    ]
    keyframes = played(project).cinematics["tour"].keyframes
    assert [(key.time, key.position[2]) for key in keyframes] == [(0, 12), (2, 2), (4, 4.01), (9, 9)]


def test_a_cinematic_keeps_two_keyframes_at_rising_times(project):
    cinematics = project.cinematics
    with pytest.raises(ContentError, match="at least two"):
        cinematics.delete_keyframe("tour", 0)
    with pytest.raises(ContentError, match="a time after"):
        cinematics.set_keyframe("tour", 0, "time", 4.0)
    cinematics.slide_keyframe("tour", 0, 99)
    assert [key.time for key in cinematics.whole["tour"].keyframes] == [3.95, 4]


def test_a_cued_line_with_a_timecode_is_warned_of(project):
    project.dialogue.set("hello", "timecode", 0.0)
    (problem,) = (each for each in problems_of(project.paths, project.drafts()) if "twice" in each.message)
    assert (problem.severity, problem.file.name) == ("warning", "cinematics.json")


def test_a_built_in_line_can_be_cued_and_its_files_stay_out_of_the_project(project):
    dialogue = project.dialogue
    assert ("all_fixed" in dialogue.lines, list(dialogue.playable)[:3]) == (False, list(dialogue.lines))
    assert project.script.cues(dialogue.playable["all_fixed"], "en")[0].text
    assert all(project.holds(each.file) for each in project.documents)
    project.rename_line("hello", "all_fixed")
    assert dialogue.playable["all_fixed"].voice.id == "guide"
