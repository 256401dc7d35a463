"""Sound files, decoded. Nothing here opens a device."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from io import BytesIO
from itertools import islice
from pathlib import Path
from typing import Any

import miniaudio
import numpy as np
from attrs import frozen

from fabrik.content.sound.streams import OGG, streams_in
from fabrik.problems import ContentError, refusal
from fabrik.text_encoding import composed
from fabrik.textfiles import drafted_entries, read_bytes

RATE = 44_100
MAX_SECONDS = 30 * 60  # in stereo at 48 kHz, and less of more
MAX_STREAMS = 1000
SUFFIXES = (".ogg", ".mp3", ".flac", ".wav")  # of two files with one name, the later here is played

_FORMAT = miniaudio.SampleFormat.SIGNED16
_MOST_BYTES = MAX_SECONDS * 48_000 * 4
_FRAMES = 2**16  # are decoded at a time, since a header may understate the length
_BLOCK = 8192  # frames that are judged together, on the way to mono
_RAMP = 128  # frames over which the right channel is turned over
# How many times the power of the channels' sum their difference has, where they are out of phase.
_IN_ALL, _IN_A_BLOCK = 4, 16
# Ogg's channels in the order of a WAV file's, which is the one that miniaudio mixes down.
_SURROUND = {
    3: [0, 2, 1],
    5: [0, 2, 1, 3, 4],
    6: [0, 2, 1, 5, 3, 4],
    7: [0, 2, 1, 6, 5, 3, 4],
    8: [0, 2, 1, 7, 5, 6, 3, 4],
}


@frozen(eq=False)
class Clip:
    samples: bytes  # signed 16 bits, at RATE
    channels: int = 1

    @property
    def seconds(self) -> float:
        return len(self.samples) / 2 / self.channels / RATE


def sounds_in(folder: Path) -> dict[str, Path]:
    """A folder's sound files, by their names without the suffix."""
    files = (file for file in drafted_entries(folder) if file.suffix.lower() in SUFFIXES)
    return {composed(f.stem): f for f in sorted(files, key=lambda f: SUFFIXES.index(f.suffix.lower()))}


def read_clip(file: Path, channels: int = 1) -> Clip:
    streams = _streams(file)
    _stated_length(streams, file)
    pieces = ((_from_ogg if each.startswith(OGG) else _from_others)(each, file, channels) for each in streams)
    if not (samples := _joined(pieces, file, MAX_SECONDS * RATE * channels * 2)):
        raise refusal("syntax", file, 1, "this sound is empty. Save it again as ogg, wav or mp3.")
    return Clip(samples, channels)


def length_of(file: Path) -> float:
    """Without decoding it, if it is an Ogg file."""
    return _stated_length(_streams(file), file) or read_clip(file).seconds


def _streams(file: Path) -> list[bytes]:
    if len(streams := list(islice(streams_in(read_bytes(file)), MAX_STREAMS + 1))) > MAX_STREAMS:
        remark = f"this sound is over the limit of {MAX_STREAMS:,} joined streams. Save it again as one."
        raise refusal("too-large", file, 1, remark)
    return streams


def _stated_length(streams: list[bytes], file: Path) -> float:
    """Of those that are Ogg."""
    seconds = 0.0
    for stream in (each for each in streams if each.startswith(OGG)):
        with _opened(stream, file) as sound:
            # In single precision, on which the digests of recordings depend.
            seconds += float(np.float32(sound.frames) / np.float32(sound.samplerate))
        if seconds > MAX_SECONDS:
            raise _too_long(file)
    return seconds


def _from_ogg(data: bytes, file: Path, channels: int) -> bytes:
    """By libsndfile, because a damaged one can crash miniaudio."""
    with _opened(data, file) as sound:
        order = _SURROUND.get(sound.channels, slice(None))
        pieces = iter(lambda: _as_whole(sound.read(_FRAMES, "float32", always_2d=True)[:, order]), b"")
        samples = _joined(pieces, file, min(MAX_SECONDS * sound.samplerate * sound.channels * 2, _MOST_BYTES))
        had, rate, taken = sound.channels, sound.samplerate, max(channels, min(sound.channels, 2))
        if samples and (had, rate) != (taken, RATE):
            samples = bytes(miniaudio.convert_frames(_FORMAT, had, rate, samples, _FORMAT, taken, RATE))
        return _mono_of(samples) if taken > channels else samples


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
            if (header := stated(data)).duration > MAX_SECONDS:
                raise _too_long(file)
            taken = max(channels, min(header.nchannels, 2))
            pieces = miniaudio.stream_memory(data, _FORMAT, taken, RATE, _FRAMES)
            samples = _joined((piece.tobytes() for piece in pieces), file, MAX_SECONDS * RATE * taken * 2)
            return _mono_of(samples) if taken > channels else samples
    raise _undecodable(data, file)


def _mono_of(stereo: bytes) -> bytes:
    """The mean of two channels of 16 bits. Where they would cancel, the right is turned over first."""
    frames = np.frombuffer(stereo, np.int16).reshape(-1, 2)
    blocks = np.split(frames, range(_BLOCK, len(frames) - _BLOCK // 2, _BLOCK))
    sums, differences = np.array([np.square(block @ [[1.0, 1], [1, -1]]).sum(axis=0) for block in blocks]).T
    mostly = differences.sum() > _IN_ALL * sums.sum()
    signs = np.where(differences >= sums if mostly else differences > _IN_A_BLOCK * sums, -1, 1).tolist()
    pieces = []
    for block, before, sign in zip(blocks, signs[:1] + signs, signs, strict=False):
        gains = sign if sign == before else np.interp(np.arange(len(block)), (0, _RAMP), (before, sign))
        mean = (block[:, 0] + block[:, 1].astype(np.float32) * gains) / 2
        pieces.append(mean.astype(np.int16).tobytes())
    return b"".join(pieces)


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
    remark = f"this sound is over the limit of {MAX_SECONDS // 60} minutes. Cut it."
    return refusal("too-large", file, 1, remark)
