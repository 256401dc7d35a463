"""An assets folder. Models, sounds and subtitles load on first use, and a bad one costs only a warning."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from attrs import evolve

from fabrik.content import clips
from fabrik.content.cinematics import read_cinematics
from fabrik.content.clips import Clip, read_clip
from fabrik.content.dialogues import Dialogues, Line, manifest_in, read_dialogues
from fabrik.content.finishes import MOST
from fabrik.content.gltf import read_model
from fabrik.content.model import Model
from fabrik.content.rig import Rig
from fabrik.content.subtitles import Cue, read_subtitles
from fabrik.content.texts import Texts, read_texts
from fabrik.content.townmap import MapNode, read_map
from fabrik.decoding import composed
from fabrik.paths import entries_of, folded, found
from fabrik.problems import ContentError, Problem, refusal, suggestion
from fabrik.textfiles import exists

T = TypeVar("T")

FALLBACK_SUBTITLES = "fr"

SOUND_FOLDERS = {"sound": "effects", "music": "music", "ambience": "ambience"}

_NOT_KEPT = "line", "music", "ambience"  # decoded, a minute is 10 MB. Whoever plays one holds it.
_NO_RIG = Rig()
_MISTIMED = 0.2  # cues whose end is further than this share from their clip's were timed for another


def map_in(assets: Path) -> Path:
    return found(assets, "map.json")


def model_file_in(folder: Path) -> Path:
    glb = found(folder, "model.glb")
    return gltf if not exists(glb) and exists(gltf := found(folder, "model.gltf")) else glb


def model_folders_in(assets: Path) -> dict[str, Path]:
    return {composed(path.name): path for path in entries_of(found(assets, "models")) if path.is_dir()}


def cue_among(cues: list[Cue], length: float | None, seconds: float) -> Cue | None:
    """A cue stays up until the next begins. They are stretched over a clip of quite another length."""
    timed_for = max((cue.end for cue in cues), default=0.0)
    if length and abs(timed_for - length) > _MISTIMED * length:
        seconds *= timed_for / length
    return next((cue for cue in reversed(cues) if cue.start <= seconds), cues[0] if cues else None)


class Assets:
    def __init__(self, folder: Path, warn: Callable[[Problem], None], map_name: str = "map.json") -> None:
        """Raises `ContentError` if the map or a manifest cannot be read."""
        self.folder, self.warn = folder, warn
        self.map = read_map(found(folder, map_name))
        manifest = manifest_in(folder)
        self.dialogues = read_dialogues(manifest, folder) if exists(manifest) else Dialogues()
        flights = found(folder, "cinematics.json")
        self.cinematics = (
            read_cinematics(flights, self.dialogues.lines, self._doubt) if exists(flights) else {}
        )
        for problem in (*self.map.doubts(), *self.dialogues.doubts):
            self._doubt(problem)
        self.model_folders = model_folders_in(folder)
        self._folder_names = {folded(name): name for name in self.model_folders}
        self.sound_files = {
            kind: clips.sounds_in(found(folder, "sounds", name)) for kind, name in SOUND_FOLDERS.items()
        }
        self.unloadable: frozenset[str] = frozenset()  # models that fail on purpose
        self._refinished = 0
        self._loaded: dict[tuple[str, object], Any] = {}

    def folder_name(self, model: str) -> str:
        """A model's name as its folder spells it."""
        return model if model in self.model_folders else self._folder_names.get(folded(model), model)

    def model_file(self, name: str) -> Path:
        if folder := self.model_folders.get(self.folder_name(name)):
            return model_file_in(folder)
        return self.folder / "models" / re.sub(r"^\.|^$|[/\\:\0]", "_", name[:100]) / "model.glb"

    def model(self, name: str) -> Model | None:
        def read() -> Model:
            if name in self.unloadable:
                raise refusal(
                    "syntax", self.model_file(name), 1, "the fault no-models keeps this from loading."
                )
            return read_model(self.model_file(name), name)

        return self._once("model", name, read, "A box stands in for it.")

    def model_of(self, placement: MapNode) -> Model | None:
        """With the materials that the placement gives it."""
        name, finishes, plain = placement.name, placement.finishes, self.model(placement.name)
        if not (plain and finishes):
            return plain

        def read() -> Model:
            written, known = placement.source["materials"], [each.material for each in plain.finishes]
            self._refinished += 1
            if self._refinished > MOST:
                remark = f"the map is over the limit of {MOST} different sets of materials. Use a tint."
                raise written.problem("too-large", remark)
            for unknown in (each.material for each in finishes if each.material not in known):
                remark = f"the model '{name}' has no material '{unknown}'. {suggestion(unknown, known)}"
                self._doubt(Problem("missing-content", written.file, written[unknown].line, remark))
            return read_model(self.model_file(name), name, finishes)

        if self._refinished > MOST and ("finished", (name, finishes)) not in self._loaded:
            return plain
        return self._once("finished", (name, finishes), read, "The model's own are drawn.") or plain

    def models_read(self) -> list[Model]:
        return [model for (kind, _), model in self._loaded.items() if kind == "model" and model]

    def rig(self, name: str) -> Rig:
        """A model that fails to load has no nodes and no clips."""
        model = self.model(name)
        return model.rig if model else _NO_RIG

    def length(self, line: str) -> float | None:
        """A line's seconds, without decoding its clip where its header says."""
        return self._of_line("length", line, clips.length_of)

    def clip(self, line: str) -> Clip | None:
        return self._of_line("line", line, read_clip) if self.length(line) else None

    def _of_line(self, kind: str, line: str, read: Callable[[Path], T]) -> T | None:
        known = self.dialogues.lines.get(line)
        return (
            self._once(kind, line, lambda: read(known.audio), "Only its subtitle is shown.")
            if known
            else None
        )

    def sound(self, kind: str, name: str) -> Clip | None:
        """An effect, which is mono, or a loop of music or ambience, which is stereo."""
        file, channels = self.sound_files[kind].get(name), 1 if kind == "sound" else 2
        return self._once(kind, name, lambda: read_clip(file, channels) if file else None, "It stays silent.")

    def loop_length(self, kind: str, name: str) -> float | None:
        file = self.sound_files[kind].get(name)
        return self._once("length", file, lambda: clips.length_of(file) if file else None, "It stays silent.")

    def cues(self, line: Line, language: str) -> list[Cue]:
        for tried in (language, FALLBACK_SUBTITLES):
            file = line.voice.subtitles.get(tried)
            by_index = (self.subtitles(file) if file else None) or {}
            if cues := [by_index[index] for index in line.cues if index in by_index]:
                return cues
        return []

    def cue_at(self, line: Line, language: str, seconds: float) -> Cue | None:
        return cue_among(self.cues(line, language), self.length(line.id), seconds)

    def subtitles(self, file: Path) -> dict[int, Cue] | None:
        return self._once("subtitles", file, lambda: read_subtitles(file), "Its cues are left out.")

    def words(self, language: str, folder: Path) -> dict[str, str]:
        """Those of an assets folder, by their keys."""
        file = found(folder, "text", f"{language}.json")

        def read() -> dict[str, str]:
            texts = read_texts(file) if exists(file) else Texts()
            for problem in texts.doubts:
                self._doubt(problem)
            return texts.by_key

        return self._once("text", file, read, "Its words are left out.") or {}

    def _doubt(self, problem: Problem) -> None:
        self.warn(evolve(problem, severity="warning"))

    def _once(self, kind: str, name: object, read: Callable[[], T | None], otherwise: str) -> T | None:
        if (kind, name) not in self._loaded:
            self._loaded[kind, name] = None
            try:
                self._loaded[kind, name] = read()
            except ContentError as error:
                for problem in error.problems:
                    self.warn(evolve(problem, severity="warning", remark=f"{problem.remark} {otherwise}"))
        loaded: T | None = self._loaded[kind, name]
        if loaded is not None and kind in _NOT_KEPT:
            del self._loaded[kind, name]
        return loaded
