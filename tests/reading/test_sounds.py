import numpy as np
import pytest
import soundfile

from fabrik.content.clips import RATE, read_clip


@pytest.mark.parametrize(
    ("name", "kind"),
    [
        *(("a.wav", kind) for kind in ("PCM_U8", "PCM_24", "FLOAT")),
        *(("a.ogg", kind) for kind in ("VORBIS", "OPUS")),
        ("a.flac", "PCM_24"),
        ("a.mp3", "MPEG_LAYER_III"),
    ],
)
def test_a_sound_at_full_scale_keeps_its_length_and_does_not_crackle(tmp_path, name, kind):
    tone = np.clip(1.5 * np.sin(np.arange(48_000) / 40), -1, 1)
    soundfile.write(tmp_path / name, np.stack([tone, tone], axis=1), 48_000, kind)
    samples = (
        np.frombuffer((clip := read_clip(tmp_path / name)).samples, np.int16)[RATE // 4 : RATE // 2] / 32768
    )
    assert clip.seconds == pytest.approx(1, abs=0.06)
    assert samples.max() > 0.95 and np.abs(np.diff(samples)).max() < 0.2
