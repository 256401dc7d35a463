"""Sound files, decoded. Nothing here opens a device."""

from pathlib import Path

import miniaudio
from attrs import frozen

from fabrik.problems import refusal
from fabrik.textfiles import composed, read_bytes

RATE = 44_100
SUFFIXES = (".ogg", ".mp3", ".flac", ".wav")  # of two files with one name, the later here is played


@frozen(eq=False)
class Clip:
    samples: bytes  # signed 16 bits, at RATE
    channels: int = 1

    @property
    def seconds(self) -> float:
        return len(self.samples) / 2 / self.channels / RATE


def sounds_in(folder: Path) -> dict[str, Path]:
    """A folder's sound files, by their names without the suffix."""
    files = (file for file in sorted(folder.glob("*")) if file.suffix.lower() in SUFFIXES)
    return {composed(f.stem): f for f in sorted(files, key=lambda f: SUFFIXES.index(f.suffix.lower()))}


def read_clip(file: Path, channels: int = 1) -> Clip:
    try:
        decoded = miniaudio.decode(read_bytes(file), miniaudio.SampleFormat.SIGNED16, channels, RATE)
    except miniaudio.MiniaudioError:
        raise refusal(
            "syntax", file, 1, "this sound cannot be decoded. Save it as ogg, wav or mp3."
        ) from None
    if not decoded.samples:
        raise refusal("syntax", file, 1, "this sound is empty. Save it again as ogg, wav or mp3.")
    return Clip(decoded.samples.tobytes(), channels)


def length_of(file: Path) -> float:
    try:
        return float(miniaudio.vorbis_get_info(read_bytes(file)).duration) or read_clip(file).seconds
    except miniaudio.MiniaudioError:
        return read_clip(file).seconds
