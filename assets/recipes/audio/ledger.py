"""`synthesised.json`, which lists the clips that the speech recipe made. It touches no others."""

import hashlib
import json
from collections.abc import Container
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from .script import Reading, Script

if TYPE_CHECKING:  # the tests read the ledger without the synthesiser
    from .takes import Take

SOUND_FILES = (".wav", ".flac", ".mp3", ".ogg")


@dataclass(frozen=True)
class Entry:
    asked: str  # a digest of the words and the voice
    made: str  # a digest of the clip
    take: int
    times: list[int]
    heard_by: str
    heard: str
    words: int
    errors: int


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


class Ledger:
    def __init__(self, assets: Path, script: Script) -> None:
        self.folder, self._script = assets / "sounds/dialogue", script
        self._file = assets / "recipes/synthesised.json"
        stored = json.loads(self._file.read_bytes())["clips"] if self._file.exists() else {}
        self.entries = {clip: Entry(**fields) for clip, fields in stored.items()}  # by path, from the folder

    def is_ours(self, clip: str) -> bool:
        file, entry = self.folder / clip, self.entries.get(clip)
        return bool(entry and file.exists() and _digest(file.read_bytes()) == entry.made)

    def is_current(self, reading: Reading) -> bool:
        return self.is_ours(reading.clip) and self.entries[reading.clip].asked == self._asked(reading)

    def recording_for(self, clip: str) -> Path | None:
        """A sound file of that name which somebody else put there."""
        own = self.folder / clip
        files = (own.with_suffix(suffix) for suffix in SOUND_FILES)
        return next((it for it in files if it.exists() and not (it == own and self.is_ours(clip))), None)

    def note(self, reading: Reading, take: "Take") -> None:
        made, it = _digest((self.folder / reading.clip).read_bytes()), take.hearing
        self.entries[reading.clip] = Entry(
            self._asked(reading), made, take.number, take.times, it.model, it.transcript, it.words, it.errors
        )
        self._write()

    def remove(self, clip: str) -> None:
        if self.is_ours(clip):
            (self.folder / clip).unlink()
        if self.entries.pop(clip, None):
            self._write()

    def keep_only(self, clips: Container[str]) -> list[str]:
        """Returns those that were removed."""
        gone = [clip for clip in self.entries if clip not in clips]
        removed = list(filter(self.is_ours, gone))
        for clip in gone:
            self.remove(clip)
        return removed

    def _asked(self, reading: Reading) -> str:
        spelt = [self._script.spelt(text, reading.language) for text in reading.pieces]
        return _digest(json.dumps([spelt, asdict(reading.timbre), reading.radio], sort_keys=True).encode())

    def _write(self) -> None:
        """A clip a line, so that a change of one shows as one."""
        rows = (
            f"  {json.dumps(clip)}: {json.dumps(asdict(entry), ensure_ascii=False)}"
            for clip, entry in sorted(self.entries.items())
        )
        self._file.parent.mkdir(exist_ok=True)
        unfinished = self._file.with_suffix(".new")
        unfinished.write_text('{"version": 1, "clips": {\n' + ",\n".join(rows) + "\n}}\n", encoding="utf-8")
        unfinished.replace(self._file)
