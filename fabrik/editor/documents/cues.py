"""One voice's subtitles in one language. An edit changes only its own cue's lines."""

from fabrik.content.subtitles import TIMES, Block, Cue, faults_of, is_times, read_blocks
from fabrik.editor.documents.files import Reading, TextDocument
from fabrik.game.geometry import clamp
from fabrik.problems import Problem, refusal

SHORTEST = 0.05  # seconds


class Subtitles(Reading[dict[int, Block]]):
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
        return self.problems or list(faults_of(self.document.file, (self.value or {}).values()))

    def retime(self, index: int, start: float, end: float) -> None:
        """Whatever follows the times on their line stays."""
        lines, at, start = self.text.split("\n"), self.whole[index].times, max(start, 0)
        times = _times(start, max(end, start + SHORTEST))
        lines[at] = TIMES.sub(times, lines[at], count=1)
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
        lines, block = self.text.split("\n"), self.whole[index]
        if any(is_times(line.strip()) for line in words.split("\n")):
            message = "this would be read as the times of another cue. Write a word before it."
            raise refusal("bad-value", self.document.file, block.times + 2, message)
        lines[block.times + 1 : block.end] = [line for line in words.split("\n") if line.strip()]
        self.edit(f"Reword cue {index}", "\n".join(lines))

    def create(self, cue: Cue) -> None:
        """At the end, since cues are never sorted."""
        text = self.text
        gap = "\n" * max(2 - (len(text) - len(text.rstrip("\n"))), 0) if text.strip() else ""
        new = f"{cue.index}\n{_times(cue.start, cue.end)}\n{cue.text}\n"
        self.edit(f"Create cue {cue.index}", text + gap + new)

    def remove(self, index: int) -> None:
        lines, block = self.text.split("\n"), self.whole[index]
        del lines[block.first : block.end + (block.end < len(lines) and not lines[block.end].strip())]
        self.edit(f"Remove cue {index}", "\n".join(lines))


def _times(start: float, end: float) -> str:
    def clock(seconds: float) -> str:
        whole, thousandths = divmod(round(seconds * 1000), 1000)
        return f"{whole // 3600:02}:{whole // 60 % 60:02}:{whole % 60:02},{thousandths:03}"

    return f"{clock(start)} --> {clock(end)}"
