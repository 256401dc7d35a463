"""SRT and WebVTT files. A cue is found by its number, and its times count from the start of its own clip."""

import re
from collections.abc import Collection, Iterator
from pathlib import Path

from attrs import evolve, frozen

from fabrik.content.subtitles.cue_times import EXAMPLE, is_times, read_times
from fabrik.content.subtitles.cue_words import unstyled
from fabrik.content.texts import MOST_LETTERS, TOO_LONG
from fabrik.invisible_characters import without_marks
from fabrik.problems import Problem, Severity, refusal
from fabrik.textfiles import read_text

SUFFIXES = (".srt", ".vtt")
MAX_BYTES = 16 * 2**20
UNWRITTEN = "…?"  # the words of a cue that the editor has just made

_HOUR = 3600
_NUMBER = re.compile(r"#?(\d{1,9})[.):]?")
_HEADER = re.compile(r"\s*WEBVTT")
_ASIDE = re.compile(r"NOTE(?:\s.*)?|STYLE|REGION")


@frozen
class Cue:
    index: int
    start: float
    end: float
    text: str


@frozen
class Block:
    """A cue, and where it is written. Lines count from 0."""

    cue: Cue
    first: int
    times: int
    end: int  # after its last words
    written: str  # its words, with their styling
    numbered: bool  # or else it counts on from the cue before


def is_webvtt(text: str) -> bool:
    return bool(_HEADER.match(without_marks(text[:200])))


def read_subtitles(file: Path) -> dict[int, Cue]:
    return {index: block.cue for index, block in read_blocks(file).items()}


def read_blocks(file: Path) -> dict[int, Block]:
    text = read_text(file, MAX_BYTES)
    as_written, webvtt = text.split("\n"), is_webvtt(text)
    lines = [without_marks(line).strip() for line in as_written]
    asides = _asides(lines) if webvtt else set()
    lines = ["" if at in asides else line for at, line in enumerate(lines)]
    timed = [at for at, line in enumerate(lines) if is_times(line)]
    numbered = bool(timed) and any(map(_NUMBER.fullmatch, lines[: timed[0]]))
    starts = [_start_of(lines, at, numbered=numbered, named=webvtt) for at in timed]
    for at, line in enumerate(lines[: starts[0] if starts else None]):
        if line:
            remark = f"a cue starts with its number, then times such as {EXAMPLE}."
            raise refusal("syntax", file, at + 1, remark)
    blocks: dict[int, Block] = {}
    index = 0
    for start, at, end in zip(starts, timed, [*starts[1:], len(lines)], strict=False):
        number, *times = read_times(lines[at], file, at + 1)
        if number is None and (above := _NUMBER.fullmatch(lines[start])):
            number = int(above[1])
        index = index + 1 if number is None else number
        if index in blocks:
            remark = f"there are two cues numbered {index}. Renumber one."
            raise refusal("duplicate-key", file, start + 1, remark)
        worded = [each for each in range(at + 1, end) if lines[each]]
        for before, each in zip([at, *worded], worded, strict=False):
            if each > before + 1 and (remark := _stray(lines, before, each, asides)):
                raise refusal("syntax", file, each + 1, remark)
        written = "\n".join(as_written[each].strip() for each in worded)
        cue = Cue(index, times[0], times[1], unstyled(written))
        blocks[index] = Block(cue, start, at, max(worded, default=at) + 1, written, number is not None)
    return blocks


def _asides(lines: list[str]) -> set[int]:
    """The lines of WebVTT's header, notes, styles and regions. Each runs to a blank line, or to a cue."""
    asides: set[int] = set()
    inside = False
    for at, line in enumerate(lines):
        if not line or ("-->" in line and is_times(line)):
            inside = False
            if line and at - 1 in asides and _NUMBER.fullmatch(lines[at - 1]):
                asides.remove(at - 1)
        elif inside or ((not at or not lines[at - 1]) and (_HEADER.match(line) or _ASIDE.fullmatch(line))):
            inside = True
            asides.add(at)
    return asides


def _start_of(lines: list[str], times: int, *, numbered: bool, named: bool) -> int:
    """The line of a cue's number or name, or else that of its times. A number may be the last cue's words."""
    above = next((at for at in range(times - 1, -1, -1) if lines[at]), None)
    if above is None or is_times(lines[above]):
        return times
    apart, touching = above == 0 or not lines[above - 1], above == times - 1
    if _NUMBER.fullmatch(lines[above]):
        return above if apart or (numbered and touching) else times
    return above if named and apart and touching else times


def _stray(lines: list[str], before: int, at: int, asides: set[int]) -> str:
    """Why a line after a blank one cannot be more of its cue's words, or nothing."""
    line, first = lines[at], is_times(lines[before])
    if line.isdecimal() and not first:
        return f"cue {line} has no times that can be read. Write them under it, as {EXAMPLE}."
    if not asides.isdisjoint(range(before, at)):
        return f"these words follow a note, and have no times. Write them above, as {EXAMPLE}."
    if not first and (_ASIDE.fullmatch(line) or any(map(is_times, lines[at + 1 : at + 2]))):
        fix = "Write the number here. For cues with names and notes, start the file with WEBVTT."
        return f"'{line[:60]}' stands where a cue's number should. {fix}"
    return ""


def reworded(text: str, file: Path, block: Block, words: str) -> str:
    """A file's text, with other words for one of its cues."""
    lines, new = text.split("\n"), [line for line in words.split("\n") if without_marks(line).strip()]
    if any(is_times(without_marks(line).strip()) for line in new):
        message = "this would be read as the times of another cue. Write a word before it."
        raise refusal("bad-value", file, block.times + 2, message)
    lines[block.times + 1 : block.end] = new
    return "\n".join(lines)


def within_clip(cues: list[Cue], length: float | None) -> list[Cue]:
    """One line's cues, brought back from a timeline that starts at 01:00:00, or that holds other lines."""
    first = min((cue.start for cue in cues), default=0.0)
    if length and first % _HOUR >= length:
        return [_earlier(cue, first) for cue in cues]
    return [_earlier(cue, cue.start // _HOUR * _HOUR) for cue in cues]  # no clip lasts an hour


def _earlier(cue: Cue, seconds: float) -> Cue:
    return evolve(cue, start=cue.start - seconds, end=cue.end - seconds) if seconds else cue


def faults_of_line(file: Path, blocks: list[Block], name: str, length: float | None) -> Iterator[Problem]:
    """The first of a line's cues that is not timed from the start of its clip."""
    cues = [block.cue for block in blocks]
    moved = (block for block, cue in zip(blocks, within_clip(cues, length), strict=True) if cue != block.cue)
    if length and (block := next(moved, None)):
        remark = (
            f"cue {block.cue.index} starts at {block.cue.start:g} s, outside the clip of '{name}', which "
            f"lasts {length:.1f} s. The game shows it earlier. Count its times from the start of its clip."
        )
        yield Problem("bad-value", file, block.times + 1, remark, "warning")


def faults_of(file: Path, blocks: Collection[Block], *, if_empty: Severity = "error") -> Iterator[Problem]:
    """What the game reads without complaint, and shows badly."""
    if not blocks:
        remark = f"the file is empty of cues. Export it again, or write a number, {EXAMPLE} and the words."
        yield Problem("missing-content", file, 1, remark, if_empty)
    for block in blocks:
        cue = block.cue
        if cue.end <= cue.start:
            remark = f"cue {cue.index} does not end after it starts. Change its times."
            yield Problem("bad-value", file, block.times + 1, remark, "warning")
        if len(cue.text) > MOST_LETTERS:
            yield Problem("too-large", file, block.times + 1, TOO_LONG)
        if not cue.text or cue.text == UNWRITTEN:
            remark = f"cue {cue.index} has no words yet. Write them under its times."
            yield Problem("missing-content", file, block.times + 1, remark, "warning")
