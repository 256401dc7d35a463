"""Writing and then reading gives the same value."""

import json
from pathlib import Path

from attrs import asdict, evolve
from hypothesis import HealthCheck, assume, given, settings
from hypothesis import strategies as st

from fabrik.content.subtitles.cue_words import unstyled
from fabrik.content.subtitles.reader import Cue, read_subtitles
from fabrik.editor.documents import json_text
from fabrik.editor.documents.drafts import DraftStore, read_drafts
from fabrik.editor.documents.saving import save
from fabrik.game import save_file
from fabrik.game.input import Input, packed
from fabrik.game.recording.recording_file import Recording, read_recording, write_recording
from fabrik.problems import ContentError
from fabrik.shell.settings import CHOICES, SettingsFile
from fabrik.text_encoding import composed, text_of, written_like
from tests.editor.folders import FRENCH, LAYOUTS, bytes_in, fill, opened
from tests.formats.saving import SAVERS
from tests.playing import Playing


def some(examples):
    return settings(max_examples=examples, suppress_health_check=[HealthCheck.function_scoped_fixture])


LETTERS = st.sampled_from('ab 12\n\n"\\:,-><éÃ©œ’Žﬁ木🔧') | st.characters(exclude_categories=["C"])
WORDS = st.text(LETTERS, max_size=30).map(composed)
VALUES = st.recursive(
    st.booleans() | st.integers() | st.floats(allow_nan=False, allow_infinity=False) | WORDS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=3),
    max_leaves=6,
)
STICK = st.floats(-1, 1)
INPUTS = st.builds(
    Input, forward=STICK, right=STICK, yaw=STICK, pitch=STICK, jump=st.booleans(), use=st.booleans()
)


@some(200)
@given(st.sampled_from(list(SAVERS)), WORDS, WORDS)
def test_text_over_a_file_of_any_make(way, start, end):
    earlier, text = SAVERS[way]("Un été,\nun cœur,\nla fin.\n"), composed(f"{start}un cœur,\n{end}")
    assert text_of(written_like(text, earlier), Path()) == text


@some(150)
@given(st.sampled_from(list(LAYOUTS)), st.dictionaries(WORDS, VALUES, max_size=3), st.data(), VALUES)
def test_a_value_put_into_json_of_any_layout(layout, before, data, value):
    key = data.draw(st.sampled_from([*before, "new"]))
    text = json_text.put(LAYOUTS[layout]({"a": before}), ("a", key), value)
    assert json.loads(text) == {"a": before | {key: value}}
    assert json.loads(json_text.put(text, ("a", key), None)) == {
        "a": {k: v for k, v in before.items() if k != key}
    }


@some(25)
@given(st.sampled_from(list(SAVERS)), st.sampled_from([7, 3, 2]), WORDS, st.integers(0, 10**7))
def test_a_cue_through_the_editor(tmp_path_factory, way, index, words, thousandths):
    folder = fill(tmp_path_factory.mktemp("cues"), encode=SAVERS[way])
    project, before, others = opened(folder), read_subtitles(folder / FRENCH), bytes_in(folder)
    subtitles = project.dialogue.subtitles(project.dialogue.voices["guide"], "fr")
    assume(unstyled(words))
    try:
        subtitles.reword(index, words)
    except ContentError:
        assume(False)
    subtitles.retime(index, thousandths / 1000, 10_001)
    save(project)
    assert read_subtitles(folder / FRENCH) == before | {
        index: Cue(index, thousandths / 1000, 10_001, unstyled(words))
    }
    assert bytes_in(folder) | {FRENCH: b""} == others | {FRENCH: b""}


@some(20)
@given(WORDS)
def test_unsaved_work(tmp_path, words):
    project = opened(folder := fill(tmp_path / "a"))
    project.text(folder / FRENCH).rewrite("Type", words)
    (recovery := DraftStore(project)).keep()
    recovery.close()
    assert [draft.text for draft in read_drafts(recovery.file, project)] == [words]


@some(15)
@given(st.data(), st.lists(INPUTS, max_size=8))
def test_a_save_from_any_moment(tmp_path, content, whole_run, data, inputs):
    game, other = Playing(content), Playing(content)
    game.restore(whole_run[1][data.draw(st.integers(0, len(whole_run[1]) - 1))][0])
    for each in inputs:
        game.tick(each)
    save_file.save(game, tmp_path / "save.json")
    save_file.load(other, tmp_path / "save.json")
    assert (other.snapshot(), other.digest()) == (game.snapshot(), game.digest())


@some(40)
@given(st.lists(INPUTS, max_size=9), st.dictionaries(WORDS, VALUES, max_size=2), WORDS, st.booleans())
def test_a_recording(tmp_path, inputs, start, digest, flag):
    recording = Recording(
        start, list(map(packed, inputs)), [7] * len(inputs), [digest], digest, no_models=flag
    )
    write_recording(recording, tmp_path / "a.replay", tmp_path)
    assert evolve(read_recording(tmp_path / "a.replay"), content="", content_name="") == recording


@some(20)
@given(st.fixed_dictionaries({}, optional={name: st.sampled_from(each) for name, each in CHOICES.items()}))
def test_settings(tmp_path_factory, changes):
    file, told = tmp_path_factory.mktemp("settings") / "settings.json", []
    written = SettingsFile(file, told.append)
    assert all(written.change(name, value) for name, value in changes.items())
    assert changes.items() <= asdict(SettingsFile(file, told.append).settings).items()
    assert not told
