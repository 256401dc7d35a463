import json
import wave

import pytest

from fabrik.content.assets import Assets
from fabrik.content.subtitles import Cue, read_subtitles
from fabrik.problems import ContentError

MANIFEST = "assets/sounds/dialogue/dialogues.json"


def test_cues_keep_their_numbers_and_their_own_times(tmp_path):
    text = "24\n00:00:00,000 --> 00:00:02,5\nÇa va ?\n12\n\n7\n00:00:00.500 --> 00:01:04,000\nOui.\n"
    (tmp_path / "a.srt").write_bytes(text.replace("\n", "\r\n").encode("cp1252"))
    assert list(read_subtitles(tmp_path / "a.srt").values()) == [
        Cue(24, 0, 2.5, "Ça va ?\n12"),
        Cue(7, 0.5, 64, "Oui."),
    ]


def test_unreadable_times_are_reported_on_their_line(tmp_path):
    (tmp_path / "a.srt").write_text("1\n00:00:00,000 --> soon\nHello\n")
    with pytest.raises(ContentError, match=r"a\.srt:2:"):
        read_subtitles(tmp_path / "a.srt")


def test_a_missing_language_falls_back_to_french(copy):
    (copy.folder / "assets/sounds/dialogue/subtitles/en/narrator.srt").unlink()
    assets = Assets(copy.folder / "assets", lambda _: None)
    assert assets.cues(assets.dialogues.lines["welcome"], "en")[0].text.startswith("Bienvenue")


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('"voice": "farmer"', '"voice": "famer"', "Did you mean 'farmer'"),
        ('"/sounds/dialogue/outro.ogg"', '"/../../outro.ogg"', "inside the assets folder"),
        ('"id": "outro"', '"id": "welcome"', "used twice"),
        ('"version": 1', '"version": 2', "version 2"),
    ],
)
def test_a_fault_in_the_manifest_is_reported_on_its_line(copy, old, new, words):
    line = copy.line_of(MANIFEST, old)
    copy.edit(MANIFEST, old, new)
    with pytest.raises(ContentError, match=f"dialogues.json:{line}:.*{words}"):
        Assets(copy.folder / "assets", print)


def test_every_shipped_line_has_a_clip_and_subtitles_that_end_with_it_in_both_languages(content):
    assets = content.assets
    for line in assets.dialogues.lines.values():
        for file in line.voice.subtitles.values():
            assert assets.subtitles(file)[line.cues[-1]].end == pytest.approx(
                assets.clip(line.id).seconds, abs=0.05
            )
        assert sorted(line.voice.subtitles) == ["en", "fr"]


def test_every_shipped_text_and_piece_has_words_in_both_languages(content):
    english, french = (
        json.loads((content.folder / f"assets/text/{name}.json").read_bytes()) for name in ("en", "fr")
    )
    assert english["texts"].keys() == french["texts"].keys()
    calls = (call for chart in content.story_and_missions.values() for _, call in chart.calls())
    used = {call.value.text for call in calls if call.verb.name in ("prompt", "objective")}
    for bench in content.benches.values():
        used |= {piece.name for piece in bench.pieces} | {kind.label for kind in bench.parts.values()}
    assert used <= english["texts"].keys()


def test_a_recording_beside_a_clip_replaces_it_and_its_subtitles_stretch_to_fit(copy):
    with wave.open(str(copy.folder / "assets/sounds/dialogue/welcome.WAV"), "wb") as file:
        file.setparams((2, 2, 48000, 0, "NONE", ""))
        file.writeframes(bytes(4 * 48000 * 20))
    assets = Assets(copy.folder / "assets", pytest.fail)
    line = assets.dialogues.lines["welcome"]
    assert assets.length("welcome") == pytest.approx(20, abs=0.01)
    assert [assets.cue_at(line, "en", seconds).index for seconds in (0, 8, 16)] == [1, 1, 2]
