"""Sound files, decoded. Nothing here opens a device."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from io import BytesIO
from pathlib import Path
from typing import Any

import miniaudio
import numpy as np
from attrs import frozen

from fabrik.decoding import composed
from fabrik.paths import entries_of
from fabrik.problems import ContentError, refusal
from fabrik.textfiles import read_bytes

RATE = 44_100
MAX_SECONDS = 30 * 60  # in stereo at 48 kHz, and less of more
SUFFIXES = (".ogg", ".mp3", ".flac", ".wav")  # of two files with one name, the later here is played

_FORMAT = miniaudio.SampleFormat.SIGNED16
_MOST_BYTES = MAX_SECONDS * 48_000 * 4
_FRAMES = 2**16  # are decoded at a time, since a header may understate the length
_OGG = b"OggS"  # goes to libsndfile, because a damaged one can crash miniaudio


@frozen(eq=False)
class Clip:
    samples: bytes  # signed 16 bits, at RATE
    channels: int = 1

    @property
    def seconds(self) -> float:
        return len(self.samples) / 2 / self.channels / RATE


def sounds_in(folder: Path) -> dict[str, Path]:
    """A folder's sound files, by their names without the suffix."""
    files = (file for file in entries_of(folder) if file.suffix.lower() in SUFFIXES)
    return {composed(f.stem): f for f in sorted(files, key=lambda f: SUFFIXES.index(f.suffix.lower()))}


def read_clip(file: Path, channels: int = 1) -> Clip:
    data = read_bytes(file)
    if not (samples := (_from_ogg if data.startswith(_OGG) else _from_others)(data, file, channels)):
        raise refusal("syntax", file, 1, "this sound is empty. Save it again as ogg, wav or mp3.")
    return Clip(samples, channels)


def length_of(file: Path) -> float:
    """Without decoding it, if it is an Ogg file."""
    if (data := read_bytes(file)).startswith(_OGG):
        with _opened(data, file) as sound:
            if sound.frames:
                # In single precision, on which the digests of recordings depend.
                return float(np.float32(sound.frames) / np.float32(sound.samplerate))
    return read_clip(file).seconds


def _from_ogg(data: bytes, file: Path, channels: int) -> bytes:
    with _opened(data, file) as sound:
        pieces = iter(lambda: _as_whole(sound.read(_FRAMES, "float32")), b"")
        samples = _joined(pieces, file, min(MAX_SECONDS * sound.samplerate * sound.channels * 2, _MOST_BYTES))
        if not samples or (sound.channels, sound.samplerate) == (channels, RATE):
            return samples
        return bytes(
            miniaudio.convert_frames(
                _FORMAT, sound.channels, sound.samplerate, samples, _FORMAT, channels, RATE
            )
        )


def _as_whole(samples: Any) -> bytes:
    """A loud sound decodes to a little over full scale, which libsndfile's own conversion wraps round."""
    return bytes(np.rint(np.clip(np.nan_to_num(samples), -1, 1) * 32767).astype(np.int16).tobytes())


@contextmanager
def _opened(data: bytes, file: Path) -> Iterator[Any]:
    import soundfile  # here, since it loads a large library

    try:
        with soundfile.SoundFile(BytesIO(data)) as sound:
            if sound.frames >= 2**62:
                raise refusal("syntax", file, 1, "this sound is cut short. Copy or save it again.")
            if sound.frames > MAX_SECONDS * sound.samplerate:
                raise _too_long(file)
            yield sound
    except soundfile.SoundFileError:
        raise _undecodable(data, file) from None


def _from_others(data: bytes, file: Path, channels: int) -> bytes:
    for stated in (miniaudio.flac_get_info, miniaudio.wav_get_info, miniaudio.mp3_get_info):
        with suppress(miniaudio.MiniaudioError, ZeroDivisionError):
            if stated(data).duration > MAX_SECONDS:
                raise _too_long(file)
            pieces = miniaudio.stream_memory(data, _FORMAT, channels, RATE, _FRAMES)
            return _joined((piece.tobytes() for piece in pieces), file, MAX_SECONDS * RATE * channels * 2)
    raise _undecodable(data, file)


def _joined(pieces: Iterable[bytes], file: Path, most: int) -> bytes:
    whole = BytesIO()
    for piece in pieces:
        whole.write(piece)
        if whole.tell() > most:
            raise _too_long(file)
    return whole.getvalue()


def _undecodable(data: bytes, file: Path) -> ContentError:
    kind = "is an MP4 or M4A file, and " * (data[4:8] == b"ftyp")
    return refusal("syntax", file, 1, f"this sound {kind}cannot be decoded. Save it as ogg, wav or mp3.")


def _too_long(file: Path) -> ContentError:
    return refusal(
        "too-large", file, 1, f"this sound is over the limit of {MAX_SECONDS // 60} minutes. Cut it."
    )
