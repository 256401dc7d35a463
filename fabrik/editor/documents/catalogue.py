"""The models of an assets folder, read when they are first placed."""

from pathlib import Path
from weakref import WeakValueDictionary

from fabrik.content.assets import model_file_in, model_folders_in
from fabrik.content.finishes import MOST, Finishes
from fabrik.content.gltf import read_model
from fabrik.content.model import Model
from fabrik.editor.documents.files import stamp_of
from fabrik.game import standins
from fabrik.problems import ContentError

_LABELLED = 128  # cubes with their own names on them. Each costs a texture and a draw, so the rest share one


class Catalogue:
    def __init__(self, assets: Path) -> None:
        self._assets = assets
        self._stamps = self._look()
        self.names = tuple(self._stamps)  # and then those that are placed, and have no file
        self._models: dict[str, Model] = {}
        self._refinished: WeakValueDictionary[tuple[Model, Finishes], Model] = WeakValueDictionary()
        self._cubes, self._nameless = 0, standins.cube("no model")

    def model(self, name: str, finishes: Finishes = ()) -> Model:
        """One with a placement's own materials is kept for as long as something uses it."""
        plain = self._plain(name)
        if not finishes or plain.stand_in:
            return plain
        model = self._refinished.get((plain, finishes))
        if not model and len(self._refinished) <= MOST and (model := self._read(name, finishes)):
            self._refinished[plain, finishes] = model
        return model or plain

    def _plain(self, name: str) -> Model:
        if name not in self._models:
            self._models[name] = self._read(name) or self._cube(name)
            if name not in self._stamps and self._models[name] is not self._nameless:
                self.names += (name,)
        return self._models[name]

    def poll(self) -> bool:
        """Forget the models whose files have changed. Returns whether any had."""
        before, self._stamps = self._stamps, self._look()
        changed = {name for name, _ in before.items() ^ self._stamps.items()}
        for name in changed:
            self._models.pop(name, None)
        self.names = tuple(dict.fromkeys([*self._stamps, *self.names]))
        return bool(changed)

    def _look(self) -> dict[str, tuple[Path, object]]:
        files = {name: model_file_in(folder) for name, folder in model_folders_in(self._assets).items()}
        return {name: (file, stamp) for name, file in files.items() if (stamp := stamp_of(file))}

    def _read(self, name: str, finishes: Finishes = ()) -> Model | None:
        try:
            return read_model(self._stamps[name][0], name, finishes) if name in self._stamps else None
        except ContentError:
            return None

    def _cube(self, name: str) -> Model:
        self._cubes += 1
        return standins.cube(name) if self._cubes <= _LABELLED else self._nameless
