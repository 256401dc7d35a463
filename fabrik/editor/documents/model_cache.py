"""The models of an assets folder, read when they are first placed."""

from contextlib import suppress
from pathlib import Path
from weakref import WeakValueDictionary

from fabrik.content.assets import model_file_in, models_for
from fabrik.content.gltf.loader import read_model
from fabrik.content.models.material_overrides import MOST, MaterialOverrides
from fabrik.content.models.model import Model
from fabrik.file_changes import signature_of
from fabrik.game.level import fallback_models
from fabrik.problems import ContentError

_LABELLED = 128  # cubes with their own names on them. Each costs a texture and a draw, so the rest share one


class ModelCache:
    def __init__(self, assets: Path) -> None:
        self._assets = assets
        self.sources: dict[str, tuple[Path, object]] = {}  # each folder's file, which may be missing
        self._signatures = self._look()
        self.names = tuple(self._signatures)  # and then those that are placed, and have no file
        self._models: dict[str, Model] = {}
        self._overridden: WeakValueDictionary[tuple[Model, MaterialOverrides], Model] = WeakValueDictionary()
        self._cubes, self._nameless = 0, fallback_models.cube("no model")

    def model(self, name: str, overrides: MaterialOverrides = ()) -> Model:
        """One with a placement's own materials is kept for as long as something uses it."""
        plain = self._plain(name)
        if not overrides or plain.stand_in:
            return plain
        model = self._overridden.get((plain, overrides))
        if not model and len(self._overridden) <= MOST and (model := self._read(name, overrides)):
            self._overridden[plain, overrides] = model
        return model or plain

    def read(self, name: str) -> Model:
        """Afresh, and it is not kept. Raises `ContentError` if it cannot be read."""
        return read_model(self.sources[name][0], name)

    def is_built_in(self, name: str) -> bool:
        return not self.sources[name][0].is_relative_to(self._assets)

    def _plain(self, name: str) -> Model:
        if name not in self._models:
            if not (model := self._read(name)):
                self._cubes += 1
                model = fallback_models.cube(name) if self._cubes <= _LABELLED else self._nameless
            self._models[name] = model
            if name not in self._signatures and model is not self._nameless:
                self.names = (*self._signatures, *sorted({*self.names, name} - self._signatures.keys()))
        return self._models[name]

    def poll(self) -> bool:
        """Forget the models whose files have changed. Returns whether any had."""
        before, self._signatures = self._signatures, self._look()
        changed = {name for name, _ in before.items() ^ self._signatures.items()}
        for name in changed:
            self._models.pop(name, None)
        self.names = tuple(dict.fromkeys([*self._signatures, *self.names]))
        return bool(changed)

    def _look(self) -> dict[str, tuple[Path, object]]:
        files = {name: model_file_in(folder) for name, folder in models_for(self._assets).items()}
        self.sources = {name: (file, signature_of(file)) for name, file in files.items()}
        return {name: source for name, source in self.sources.items() if source[1]}

    def _read(self, name: str, overrides: MaterialOverrides = ()) -> Model | None:
        if name in self._signatures:
            with suppress(ContentError):
                return read_model(self._signatures[name][0], name, overrides)
        return None
