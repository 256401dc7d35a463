"""Sound files, decoded. Nothing here opens a device."""

from contextlib import suppress
from pathlib import Path

import miniaudio
from attrs import frozen

from fabrik.decoding import composed
from fabrik.paths import entries_of
from fabrik.problems import ContentError, refusal
from fabrik.textfiles import read_bytes

RATE = 44_100
MAX_SECONDS = 30 * 60
SUFFIXES = (".ogg", ".mp3", ".flac", ".wav")  # of two files with one name, the later here is played

_OTHERS = {b"OpusHead": "Opus", b"ftyp": "AAC in an MP4 file"}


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
    data, chunks, left = read_bytes(file), [], MAX_SECONDS * RATE * channels
    _stated_length(data, file)
    try:  # piece by piece, since a header may understate the length
        for chunk in miniaudio.stream_memory(data, miniaudio.SampleFormat.SIGNED16, channels, RATE, 2**16):
            chunks.append(chunk)
            if (left := left - len(chunk)) < 0:
                raise _too_long(file)
    except miniaudio.MiniaudioError:
        if not chunks:  # or else it was cut short, and what there is of it plays
            kinds = (f"is {kind}, which " for mark, kind in _OTHERS.items() if mark in data[:64])
            message = f"this sound {next(kinds, '')}cannot be decoded. Save it as Ogg Vorbis, wav or mp3."
            raise refusal("syntax", file, 1, message) from None
    if not chunks:
        raise refusal("syntax", file, 1, "this sound is empty. Save it again as ogg, wav or mp3.")
    return Clip(b"".join(chunks), channels)


def length_of(file: Path) -> float:
    return _stated_length(read_bytes(file), file) or read_clip(file).seconds


def _stated_length(data: bytes, file: Path) -> float:
    """Only an Ogg file's is exact enough to use. Any is enough to refuse a file by, without decoding it."""
    for kind in ("vorbis", "flac", "wav", "mp3"):
        with suppress(miniaudio.MiniaudioError, ZeroDivisionError):
            seconds = float(getattr(miniaudio, f"{kind}_get_info")(data).duration)
            if seconds > MAX_SECONDS:
                raise _too_long(file)
            return seconds if kind == "vorbis" else 0.0
    return 0.0


def _too_long(file: Path) -> ContentError:
    return refusal(
        "too-large", file, 1, f"this sound is over the limit of {MAX_SECONDS // 60} minutes. Cut it."
    )
