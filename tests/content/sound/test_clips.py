from io import BytesIO

import numpy as np
import pytest
import soundfile

from fabrik.content.sound.clips import RATE, length_of, read_clip
from fabrik.problems import ContentError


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


def tone(rate=RATE, hertz=440):
    """Half a second."""
    return 0.5 * np.sin(np.arange(rate // 2) * 2 * np.pi * hertz / rate)


def encoded(samples, kind, rate=RATE, subtype=None):
    soundfile.write(data := BytesIO(), samples, rate, subtype, format=kind)
    return data.getvalue()


@pytest.fixture
def heard(tmp_path):
    def heard(data, channels=1):
        (file := tmp_path / "a.wav").write_bytes(data)
        clip = read_clip(file, channels)
        assert length_of(file) == pytest.approx(clip.seconds, abs=0.001)
        return np.frombuffer(clip.samples, np.int16).reshape(-1, channels).squeeze() / 32768

    return heard


NOTES = b"LIST\x0c\0\0\0INFOISFT\0\0\0\0"


@pytest.mark.parametrize("after", [b"", NOTES])
@pytest.mark.parametrize(("riff", "data"), [(0, 0), (36, 0), (2**32 - 1,) * 2, (1036, 1000), (0, RATE)])
def test_a_wav_is_read_whole_whatever_its_sizes_say(heard, riff, data, after):
    wav = bytearray(encoded(tone(), "WAV") + after)
    wav[4:8], wav[40:44] = riff.to_bytes(4, "little"), data.to_bytes(4, "little")
    assert np.array_equal(heard(wav), heard(encoded(tone(), "WAV")))


@pytest.mark.parametrize("after", [b"TAG" + b"x" * 125, b"ID3\3\0" + b"x" * 40, bytes(6), b"acid\2\0\0\0xx"])
def test_what_follows_a_wavs_samples_is_not_played(heard, after):
    assert len(heard(encoded(tone(), "WAV") + after)) == RATE // 2


@pytest.mark.parametrize("channels", [1, 2])
@pytest.mark.parametrize(("kind", "second"), [("OGG", None), ("OGG", "OPUS"), ("WAV", None), ("MP3", None)])
def test_joined_streams_are_all_played_each_at_its_own_rate(heard, kind, second, channels):
    first, stereo = encoded(tone(22_050), kind, 22_050), np.stack([tone(48_000, 880)] * 2, axis=1)
    samples = heard(first + encoded(stereo, kind, 48_000, second) + first, channels).reshape(-1, channels)
    assert len(samples) / RATE == pytest.approx(1.5, abs=0.001)
    pitches = [np.abs(np.fft.rfft(third)).argmax() * 2 for third in np.array_split(samples[:, 0], 3)]
    assert pitches == [440, 880, 440]


def test_too_many_streams_are_refused(heard):
    with pytest.raises(ContentError, match=r"too-large.*1,000 joined streams"):
        heard(encoded(tone()[:9], "WAV") * 1001)


@pytest.mark.parametrize("kind", ["WAV", "OGG", "FLAC", "MP3"])
def test_stereo_that_is_out_of_phase_is_as_loud_in_mono_and_is_kept_in_stereo(heard, kind):
    data = encoded(np.stack([tone(), -tone()], axis=1), kind)
    assert heard(data).std() == pytest.approx(tone().std(), rel=0.05)
    assert heard(data, 2).sum(axis=1).std() < 0.02


def test_a_passage_that_is_out_of_phase_is_heard(heard):
    both = np.stack([np.tile(tone(), 4), np.concatenate([tone(), -tone(), -tone(), tone()])], axis=1)
    assert heard(encoded(both, "WAV"))[RATE * 3 // 4 : RATE * 5 // 4].std() == pytest.approx(0.35, abs=0.01)


@pytest.mark.parametrize("right", [tone(), tone(hertz=660), tone() * 0, np.roll(tone(), 30)])
def test_ordinary_stereo_is_the_mean_of_its_channels(heard, right):
    assert (
        np.abs(heard(encoded(np.stack([tone(), right], axis=1), "WAV")) - (tone() + right) / 2).max() < 1e-4
    )


@pytest.mark.parametrize(("kind", "centre"), [("WAV", 2), ("OGG", 1)])
def test_the_centre_of_surround_sound_is_heard_in_the_middle(heard, kind, centre):
    data = encoded(np.outer(tone(), np.arange(6) == centre), kind)
    assert [*heard(data, 2).std(axis=0), heard(data).std()] == pytest.approx([0.177] * 3, abs=0.01)
