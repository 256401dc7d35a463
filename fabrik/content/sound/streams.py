"""A sound file's bytes as the streams that a decoder reads whole. Alone, it would stop at the first's end."""

import re
import struct
from collections.abc import Iterator
from itertools import chain, islice, pairwise

OGG = b"OggS"

_FIRST_PAGE = re.compile(rb"OggS\0\x02.{12}\0{4}.{5}", re.DOTALL)
_LENGTH_FRAME = re.compile(rb"\xff[\xe2-\xfb]..(..)?\0{7,32}(Xing|Info)\0{3}", re.DOTALL)
_WAV = re.compile(rb"RIFF....WAVE", re.DOTALL)
_CHUNK = re.compile(rb"[A-Za-z_][\w ]{3}....", re.DOTALL)
_NOTES = re.compile(rb"LIST|id3 |ID3 |cue |smpl")  # the chunks that editors put after the samples
_TAG = re.compile(rb"ID3[\2-\4]\0|APETAGEX|TAG.{125}\Z|\0{0,512}\Z", re.DOTALL)  # or padding, or the end
_MOST_CHUNKS = 1000


def streams_in(data: bytes) -> Iterator[bytes]:
    if _WAV.match(data):
        return _wavs(data)
    # An MP3 starts with a frame that states its length. A file of another kind has none, and stays whole.
    later_mp3s = (frame.start() for frame in islice(_LENGTH_FRAME.finditer(data), 1, None))
    cuts = _later_links(data) if data.startswith(OGG) else later_mp3s
    return (data[start:end] for start, end in pairwise(chain([0], cuts, [len(data)])))


def _later_links(ogg: bytes) -> Iterator[int]:
    """Where each starts. Streams whose first pages come together are played together, and so are one link."""
    heads_end = 0
    for page in _FIRST_PAGE.finditer(ogg):
        if page.start() > heads_end:
            yield page.start()
        segments = ogg[page.end() : page.end() + page[0][-1]]
        heads_end = page.end() + len(segments) + sum(segments)


def _wavs(data: bytes) -> Iterator[bytes]:
    """With true sizes. A recorder that streams or is cut off leaves them at 0, at the most, or behind."""
    start: int | None = 0
    while start is not None:
        if (first := _first_sample(data, start)) is None:
            yield data[start:]
            return
        following = _WAV.search(data, first)
        end = _samples_end(data, first, following.start() if following else len(data))
        sizes = (struct.pack("<I", end - at) for at in (start + 8, first))
        yield b"".join((b"RIFF", next(sizes), data[start + 8 : first - 4], next(sizes), data[first:end]))
        start = following.start() if following else None


def _first_sample(data: bytes, start: int) -> int | None:
    at = start + 12
    for _ in range(_MOST_CHUNKS):
        if at + 8 > len(data):
            break
        if data.startswith(b"data", at):
            return at + 8
        at += 8 + _size(data, at) + _size(data, at) % 2
    return None


def _samples_end(data: bytes, first: int, last: int) -> int:
    """Where the header says, if no samples follow there. Otherwise they run up to the notes at the end."""
    stated = first + _size(data, first - 8)
    if stated <= last and any(_is_trailer(data, at, last) for at in (stated, stated + (stated - first) % 2)):
        return stated
    notes = (each.start() for each in _NOTES.finditer(data, max(first, last - 2**16), last))
    return next((at for at in notes if _is_trailer(data, at, last)), last)


def _is_trailer(data: bytes, at: int, last: int) -> bool:
    """Whether a chunk or a tag starts here."""
    is_chunk = _CHUNK.match(data, at, last) and at + 8 + _size(data, at) <= last + 1
    return bool(is_chunk or _TAG.match(data, at, last))


def _size(data: bytes, chunk: int) -> int:
    return int.from_bytes(data[chunk + 4 : chunk + 8], "little")
