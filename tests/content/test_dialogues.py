import numpy as np
import pytest
import soundfile

from fabrik.content.assets import Assets
from fabrik.problems import ContentError

MANIFEST = "assets/sounds/dialogue/dialogues.json"


def test_a_missing_language_falls_back_to_french(copy):
    (copy.folder / "assets/sounds/dialogue/subtitles/en/narrator.srt").unlink()
    assets = Assets(copy.folder / "assets", lambda _: None)
    assert assets.cues(assets.dialogues.lines["welcome"], "en")[0].text.startswith("Bienvenue")


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('"voice": "narrator"', '"voice": "narator"', "Did you mean 'narrator'"),
        ('"/sounds/dialogue/outro.wav"', '"/../../outro.wav"', "inside the assets folder"),
        ('"id": "outro"', '"id": "welcome"', "used twice"),
        ('"version": 1', '"version": 2', "version 2"),
    ],
)
def test_a_fault_in_the_manifest_is_reported_on_its_line(copy, old, new, words):
    line = copy.line_of(MANIFEST, old)
    copy.edit(MANIFEST, old, new)
    with pytest.raises(ContentError, match=f"dialogues.json:{line}:.*{words}"):
        Assets(copy.folder / "assets", print)


def test_a_recording_beside_a_clip_replaces_it_and_its_subtitles_stretch_to_fit(copy):
    folder = copy.folder / "assets/sounds/dialogue"
    soundfile.write(folder / "welcome.ogg", *soundfile.read(folder / "welcome.wav"))
    (folder / "welcome.wav").unlink()
    copy.edit(MANIFEST, "welcome.wav", "welcome.ogg")
    soundfile.write(folder / "welcome.WAV", np.zeros((48000 * 20, 2)), 48000)
    assets = Assets(copy.folder / "assets", pytest.fail)
    line = assets.dialogues.lines["welcome"]
    assert assets.length("welcome") == pytest.approx(20, abs=0.01)
    assert [assets.cue_at(line, "en", seconds).index for seconds in (0, 8, 16)] == [1, 1, 2]
