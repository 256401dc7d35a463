"""One voice's subtitles in one language. An edit changes only its own cue's lines."""

from fabrik.content.subtitles.cue_times import TIMES, written_times
from fabrik.content.subtitles.reader import Block, Cue, faults_of, is_webvtt, read_blocks, reworded
from fabrik.editor.documents.files import ParsedDocument, TextDocument
from fabrik.game.geometry import clamp
from fabrik.invisible_characters import without_marks
from fabrik.problems import Problem

SHORTEST = 0.05  # seconds


class SubtitlesDocument(ParsedDocument[dict[int, Block]]):
    def __init__(self, document: TextDocument) -> None:
        super().__init__(document, read_blocks, "")

    def cues(self, indexes: tuple[int, ...]) -> list[Cue]:
        blocks = self.value or {}
        return [blocks[index].cue for index in indexes if index in blocks]

    def words(self, index: int) -> str:
        """As they are written, with any styling."""
        return self.whole[index].written

    @property
    def faults(self) -> list[Problem]:
        return list(faults_of(self.document.file, self.value.values())) if self.value else self.problems

    def retime(self, index: int, start: float, end: float) -> None:
        """Whatever follows the times on their line stays."""
        lines, at, start = self.text.split("\n"), self.whole[index].times, max(start, 0)
        times = self._times(start, max(end, start + SHORTEST))
        lines[at] = TIMES.sub(times, without_marks(lines[at]), count=1)
        self.edit(f"Time cue {index}", "\n".join(lines))

    def slide(self, cues: list[Cue], cue: Cue, part: str, time: float) -> None:
        """Move a cue's start, its end, or both. Of a line's `cues`, one that touches it keeps touching."""
        before = next((each for each in cues if each is not cue and each.end == cue.start), None)
        after = next((each for each in cues if each is not cue and each.start == cue.end), None)
        low, high = before.start + SHORTEST if before else 0, after.end - SHORTEST if after else 1e5
        start, end = cue.start, cue.end
        if part == "start":
            start = clamp(time, low, end - SHORTEST)
        elif part == "end":
            end = clamp(time, start + SHORTEST, high)
        else:
            start = clamp(time, low, high - (end - start))
            end += start - cue.start
        with self.document.history.step(f"Time cue {cue.index}"):
            self.retime(cue.index, start, end)
            if before:
                self.retime(before.index, before.start, start)
            if after:
                self.retime(after.index, end, after.end)

    def reword(self, index: int, words: str) -> None:
        self.edit(f"Reword cue {index}", reworded(self.text, self.document.file, self.whole[index], words))

    def create(self, cue: Cue) -> None:
        """At the end, since cues are never sorted."""
        text = self.text
        if not text.strip() and self.document.file.suffix.lower() == ".vtt":
            text = "WEBVTT\n"
        gap = "\n" * max(2 - (len(text) - len(text.rstrip("\n"))), 0) if text.strip() else ""
        new = f"{cue.index}\n{self._times(cue.start, cue.end)}\n{cue.text}\n"
        self.edit(f"Create cue {cue.index}", text + gap + new)

    def remove(self, index: int) -> None:
        """A cue that counts on from it is given its number, and a name that stood there becomes a note."""
        lines, block = self.text.split("\n"), self.whole[index]
        if (after := self.whole.get(index + 1)) and not after.numbered:
            name = [f"NOTE {lines[after.first]}", ""] if after.first < after.times else []
            lines[after.first : after.times] = [*name, str(after.cue.index)]
        del lines[block.first : block.end]
        if block.first and lines[block.first - 1].strip():  # or a number would join the words above it
            lines[block.first : block.first] = [""] * any(lines[block.first : block.first + 1])
        elif not any(map(str.strip, lines[block.first : block.first + 1])):
            del lines[block.first : block.first + 1]
        self.edit(f"Remove cue {index}", "\n".join(lines))

    def _times(self, start: float, end: float) -> str:
        webvtt = is_webvtt(self.text) or self.document.file.suffix.lower() == ".vtt"
        return written_times(start, end, "." if webvtt else ",")
