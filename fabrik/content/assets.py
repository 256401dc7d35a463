"""An assets folder. Models, sounds and subtitles load on first use, and a bad one costs only a warning."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from attrs import evolve

from fabrik.content import clips
from fabrik.content.cinematics import read_cinematics
from fabrik.content.clips import Clip, read_clip
from fabrik.content.dialogues import Dialogues, Line, read_dialogues
from fabrik.content.gltf import read_model
from fabrik.content.model import Model
from fabrik.content.rig import Rig
from fabrik.content.subtitles import Cue, read_subtitles
from fabrik.content.texts import Texts, read_texts
from fabrik.content.townmap import read_map
from fabrik.problems import ContentError, Problem
from fabrik.textfiles import composed

T = TypeVar("T")

FALLBACK_SUBTITLES = "fr"

_NO_RIG = Rig()


def model_file_in(folder: Path) -> Path:
    glb, gltf = folder / "model.glb", folder / "model.gltf"
    return gltf if gltf.exists() and not glb.exists() else glb


class Assets:
    def __init__(self, folder: Path, warn: Callable[[Problem], None]) -> None:
        """Raises `ContentError` if the map or a manifest cannot be read."""
        self.folder = folder
        self.map = read_map(folder / "map.json")
        manifest = folder / "sounds" / "dialogue" / "dialogues.json"
        self.dialogues = read_dialogues(manifest, folder) if manifest.exists() else Dialogues()
        flights = folder / "cinematics.json"
        self.cinematics = read_cinematics(flights, self.dialogues.lines) if flights.exists() else {}
        self.model_folders = {composed(path.name): path for path in sorted((folder / "models").glob("*/"))}
        effects = sorted((folder / "sounds" / "effects").glob("*"))
        self.effect_files = {composed(f.stem): f for f in effects if f.suffix.lower() in clips.SUFFIXES}
        self.warn = warn
        self._loaded: dict[tuple[str, object], Any] = {}

    def model_file(self, name: str) -> Path:
        return model_file_in(self.model_folders.get(name) or self.folder / "models" / Path(name).name)

    def model(self, name: str) -> Model | None:
        return self._once(
            "model", name, lambda: read_model(self.model_file(name), name), "A box stands in for it."
        )

    def rig(self, name: str) -> Rig:
        """A model that fails to load has no nodes and no clips."""
        model = self.model(name)
        return model.rig if model else _NO_RIG

    def length(self, line: str) -> float | None:
        """A line's seconds, without decoding its clip where its header says."""
        file = self.dialogues.lines[line].audio
        return self._once("length", line, lambda: clips.length_of(file), "Only its subtitle is shown.")

    def clip(self, line: str) -> Clip | None:
        known = self.dialogues.lines.get(line)
        return self._once(
            "line", line, lambda: read_clip(known.audio) if known else None, "Only its subtitle is shown."
        )

    def effect(self, name: str) -> Clip | None:
        file = self.effect_files.get(name)
        return self._once("effect", name, lambda: read_clip(file) if file else None, "It stays silent.")

    def cues(self, line: Line, language: str) -> list[Cue]:
        for tried in (language, FALLBACK_SUBTITLES):
            by_index = self.subtitles(line.voice.subtitles[tried]) if tried in line.voice.subtitles else {}
            if found := [by_index[index] for index in line.cues if index in by_index]:
                return found
        return []

    def subtitles(self, file: Path) -> dict[int, Cue]:
        return self._once("subtitles", file, lambda: read_subtitles(file), "Its cues are left out.") or {}

    def texts(self, language: str) -> Texts:
        """A language's words, over the English ones."""

        def words(name: str) -> dict[str, str]:
            file = self.folder / "text" / f"{name}.json"
            return (
                self._once("text", name, lambda: read_texts(file), "Its words are left out.") or Texts()
            ).by_key

        return Texts(words("en") | words(language))

    def _once(self, kind: str, name: object, read: Callable[[], T | None], otherwise: str) -> T | None:
        if (kind, name) not in self._loaded:
            self._loaded[kind, name] = None
            try:
                self._loaded[kind, name] = read()
            except ContentError as error:
                for problem in error.problems:
                    self.warn(evolve(problem, severity="warning", remark=f"{problem.remark} {otherwise}"))
        loaded: T | None = self._loaded[kind, name]
        return loaded
