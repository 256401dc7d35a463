"""Sound files, decoded. Nothing here opens a device."""

from pathlib import Path

import miniaudio
from attrs import frozen

from fabrik.problems import refusal
from fabrik.textfiles import read_bytes

RATE = 44_100
SUFFIXES = (".ogg", ".wav", ".mp3", ".flac")


@frozen(eq=False)
class Clip:
    samples: bytes  # mono, signed 16 bits, at RATE

    @property
    def seconds(self) -> float:
        return len(self.samples) / 2 / RATE

    def after(self, seconds: float) -> bytes:
        return self.samples[2 * round(seconds * RATE) :]


def read_clip(file: Path) -> Clip:
    try:
        decoded = miniaudio.decode(read_bytes(file), miniaudio.SampleFormat.SIGNED16, 1, RATE)
    except miniaudio.MiniaudioError:
        raise refusal(
            "syntax", file, 1, "this sound cannot be decoded. Save it as ogg, wav or mp3."
        ) from None
    return Clip(decoded.samples.tobytes())


def length_of(file: Path) -> float:
    try:
        return float(miniaudio.vorbis_get_info(read_bytes(file)).duration)
    except miniaudio.MiniaudioError:
        return read_clip(file).seconds
