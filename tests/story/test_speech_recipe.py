"""The parts of the speech recipe that need no synthesiser."""

import json
from dataclasses import replace
from types import SimpleNamespace

import pytest

from assets.recipes.audio.ledger import Ledger
from assets.recipes.audio.script import read_script
from fabrik.problems import ContentError
from scripts.written_lines import written_lines

HEARING = SimpleNamespace(model="whisper", transcript="Hello.", words=1, errors=0)
TAKE = SimpleNamespace(number=1, times=[0, 900], hearing=HEARING)


def test_only_its_own_clips_are_made_again_or_removed(tmp_path):
    script = read_script()
    kept, gone, replaced, doubled = readings = script.readings()[:4]
    (folder := tmp_path / "sounds/dialogue").mkdir(parents=True)
    for reading in readings:
        (folder / reading.clip).write_bytes(b"synthetic")
        Ledger(tmp_path, script).note(reading, TAKE)
    (over := folder / replaced.clip).write_bytes(b"recorded")
    (beside := (folder / doubled.clip).with_suffix(".wav")).write_bytes(b"recorded")

    ledger = Ledger(tmp_path, script)
    assert [ledger.recording_for(each.clip) for each in readings] == [None, None, over, beside]
    assert ledger.is_current(kept)
    assert not ledger.is_current(replace(kept, pieces=["Other words."]))
    assert not ledger.is_current(replace(kept, timbre=replace(kept.timbre, pace=2)))
    assert set(ledger.keep_only({kept.clip})) == {gone.clip, doubled.clip}
    assert {file.name for file in folder.iterdir()} == {kept.clip, over.name, beside.name}


def test_written_lines_are_listed_in_the_languages_that_they_have_and_never_in_part(write, tmp_path):
    write("states: {a: {while: [conversation: [Mara: Hello., Mara: Goodbye.]]}}", "game.yaml")
    (french := tmp_path / "assets/text/fr.json").parent.mkdir(parents=True)
    french.write_text(json.dumps({"version": 1, "texts": {"Mara: Hello.": "Bonjour."}}))
    assert [(line["speaker"], line["words"]) for line in written_lines(tmp_path)] == [
        ("Mara", {"en": "Hello.", "fr": "Bonjour."}),
        ("Mara", {"en": "Goodbye."}),
    ]
    french.write_text("{")
    with pytest.raises(ContentError, match=r"fr\.json"):
        written_lines(tmp_path)
