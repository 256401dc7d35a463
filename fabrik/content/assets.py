"""An assets folder, over the built-in defaults.

Models, sounds and subtitles load on first use, and a bad one costs only a warning.
"""

import re
from collections.abc import Callable
from pathlib import Path

from fabrik import defaults
from fabrik.content.cinematics import read_cinematics
from fabrik.content.fonts import Fonts
from fabrik.content.gltf.loader import read_model
from fabrik.content.map.reader import MapNode, TownMap, read_map
from fabrik.content.models.material_overrides import MOST
from fabrik.content.models.model import Model
from fabrik.content.models.rig import Rig
from fabrik.content.script import Script
from fabrik.content.sound import clips
from fabrik.content.sound.clips import Clip, read_clip
from fabrik.paths import find_path, folded
from fabrik.problems import Problem, refusal, suggestion
from fabrik.text_encoding import composed
from fabrik.textfiles import exists, folders_in

SOUND_FOLDERS = {"sound": "effects", "music": "music", "ambience": "ambience"}

_NO_RIG = Rig()


def map_in(assets: Path) -> Path:
    return find_path(assets, "map.json")


def model_file_in(folder: Path) -> Path:
    glb = find_path(folder, "model.glb")
    return gltf if not exists(glb) and exists(gltf := find_path(folder, "model.gltf")) else glb


def model_folders_in(assets: Path) -> dict[str, Path]:
    return {composed(path.name): path for path in folders_in(find_path(assets, "models"))}


def models_for(assets: Path) -> dict[str, Path]:
    """The folders of its own models, and then of the built-in ones that it does not replace."""
    own = model_folders_in(assets)
    replaced = set(map(folded, own))
    names = (name for name in defaults.NAMES["model"] if name not in replaced)
    return own | {name: defaults.ASSETS / "models" / name for name in names}


def sounds_for(assets: Path, kind: str) -> dict[str, Path]:
    folders = (find_path(top, "sounds", SOUND_FOLDERS[kind]) for top in (assets, defaults.ASSETS))
    own, shipped = map(clips.sounds_in, folders)
    return {name: file for name, file in shipped.items() if name in defaults.NAMES[kind]} | own


class Assets(Script):
    def __init__(self, folder: Path, warn: Callable[[Problem], None], map_name: str = "map.json") -> None:
        """Raises `ContentError` if the map or a manifest cannot be read."""
        map_file = find_path(folder, map_name)
        self.map = read_map(map_file) if exists(map_file) or map_file.is_symlink() else TownMap(0, (), ())
        super().__init__(folder, warn)
        timelines, lines = find_path(folder, "cinematics.json"), self.dialogues.lines
        self.cinematics = read_cinematics(timelines, lines, self._warn_of) if exists(timelines) else {}
        for problem in (*self.map.lint(), *self.dialogues.problems):
            self._warn_of(problem)
        self.model_folders = models_for(folder)
        self._folder_names = {folded(name): name for name in self.model_folders}
        self.sound_files = {kind: sounds_for(folder, kind) for kind in SOUND_FOLDERS}
        self.fonts = Fonts(folder, self._warn_of)
        self.unloadable: frozenset[str] = frozenset()  # models that fail on purpose
        self._overridden = 0

    def folder_name(self, model: str) -> str:
        """A model's name as its folder spells it."""
        return model if model in self.model_folders else self._folder_names.get(folded(model), model)

    def model_file(self, name: str) -> Path:
        if folder := self.model_folders.get(self.folder_name(name)):
            return model_file_in(folder)
        return self.folder / "models" / re.sub(r"^\.|^$|[/\\:\0]", "_", name[:100]) / "model.glb"

    def model(self, name: str) -> Model | None:
        def read() -> Model:
            file = self.model_file(name)
            if name in self.unloadable:
                raise refusal("syntax", file, 1, "the fault no-models keeps this from loading.")
            model = read_model(file, name)
            for problem in model.omissions:
                self.warn(problem)
            return model

        return self._once("model", name, read, "A box stands in for it.")

    def model_of(self, placement: MapNode) -> Model | None:
        """With the materials that the placement gives it."""
        name, overrides, plain = placement.name, placement.overrides, self.model(placement.name)
        if not (plain and overrides):
            return plain

        def read() -> Model:
            written, known = placement.source["materials"], [each.material for each in plain.material_values]
            self._overridden += 1
            if self._overridden > MOST:
                remark = f"the map is over the limit of {MOST} different sets of materials. Use a tint."
                raise written.refusal("too-large", remark)
            for unknown in (each.material for each in overrides if each.material not in known):
                remark = f"the model '{name}' has no material '{unknown}'. {suggestion(unknown, known)}"
                self.warn(written[unknown].problem("missing-content", remark, "warning"))
            return read_model(self.model_file(name), name, overrides)

        if self._overridden > MOST and ("overridden", (name, overrides)) not in self._loaded:
            return plain
        return self._once("overridden", (name, overrides), read, "The model's own are drawn.") or plain

    def models_read(self) -> list[Model]:
        return [model for (kind, _), model in self._loaded.items() if kind == "model" and model]

    def rig(self, name: str) -> Rig:
        """A model that fails to load has no nodes and no clips."""
        model = self.model(name)
        return model.rig if model else _NO_RIG

    def sound(self, kind: str, name: str) -> Clip | None:
        """An effect, which is mono, or a loop of music or ambience, which is stereo."""
        file, channels = self.sound_files[kind].get(name), 1 if kind == "sound" else 2
        return self._once(kind, name, lambda: read_clip(file, channels) if file else None, "It stays silent.")

    def loop_length(self, kind: str, name: str) -> float | None:
        file = self.sound_files[kind].get(name)
        return self._once("length", file, lambda: clips.length_of(file) if file else None, "It stays silent.")
