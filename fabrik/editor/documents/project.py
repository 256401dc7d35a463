"""A folder that is open in the editor: its documents, and their one history."""

import os
from pathlib import Path

from attrs import frozen

from fabrik.content.assets import map_in, model_folders_in
from fabrik.content.dialogues import manifest_in
from fabrik.content.interactions import interaction_files
from fabrik.decoding import composed
from fabrik.editor.documents.catalogue import Catalogue
from fabrik.editor.documents.files import Document, TextDocument, stamp_of
from fabrik.editor.documents.flights import Flights
from fabrik.editor.documents.history import History
from fabrik.editor.documents.mapping import MapDocument
from fabrik.editor.documents.maptree import Node
from fabrik.editor.documents.script import Script
from fabrik.game.authoring.mission import NAME, new_mission
from fabrik.game.content import load_content
from fabrik.game.folder import machine_files
from fabrik.paths import assets_in, found, is_content, is_installed, machines_in
from fabrik.problems import ContentError, refusal
from fabrik.textfiles import drafted


@frozen
class Whereabouts:
    map: Path
    content: Path | None  # the folder of machines/ and assets/, if the map is in one

    @classmethod
    def of(cls, path: Path) -> "Whereabouts | None":
        """From a content folder, a folder with a map.json, or a map. None if there is no map."""
        path = Path(os.path.abspath(path))  # noqa: PTH100  # without `..`, and with its links
        choices = (path, map_in(assets_in(path)), map_in(path))
        if not (file := next((each for each in choices if os.path.isfile(each)), None)):  # noqa: PTH113
            return None
        top = file.parent.parent
        return cls(file, top if is_content(top) and file == map_in(assets_in(top)) else None)

    @property
    def assets(self) -> Path:
        return self.map.parent

    @property
    def folder(self) -> Path:
        return self.content or self.assets

    @property
    def is_installed(self) -> bool:
        return is_installed(self.map)


class Project:
    def __init__(self, where: Whereabouts) -> None:
        """Raises `ContentError` if the map cannot be read. Any other file opens, to be mended."""
        self.where, self.history = where, History()
        self.map = MapDocument(where.map, self.history)
        self.texts: dict[Path, TextDocument] = {}
        self.script = Script(self.text(manifest_in(where.assets)), where.assets, self.text)
        self.flights = Flights(self.text(found(where.assets, "cinematics.json")))
        self.catalogue = Catalogue(where.assets)
        self._others: dict[Path, object] | None = None

    def text(self, file: Path) -> TextDocument:
        if (key := file.resolve()) not in self.texts:
            self.texts[key] = TextDocument(file, self.history)
        return self.texts[key]

    def document(self, file: Path) -> Document:
        return self.map if file.resolve() == self.map.file.resolve() else self.text(file)

    @property
    def documents(self) -> list[Document]:
        return [self.map, *self.texts.values()]

    @property
    def unsaved(self) -> list[Document]:
        return [document for document in self.documents if document.is_unsaved]

    def drafts(self, *, with_map: bool = True) -> dict[Path, bytes | None]:
        """For the game's readers, through `drafted`."""
        documents = self.documents if with_map else self.texts.values()
        texts = {each.file: each.text for each in documents if each.is_unsaved}
        return {file: None if text is None else text.encode(errors="replace") for file, text in texts.items()}

    def shown(self, file: Path) -> str:
        return file.relative_to(self.where.folder).as_posix() if self.holds(file) else str(file)

    def holds(self, file: Path) -> bool:
        return file.is_relative_to(self.where.folder) and ".." not in file.parts

    def machine_files(self) -> list[Path]:
        if not self.where.content:
            return []
        with drafted(self.drafts(with_map=False)):
            machines = machine_files(machines_in(self.where.content))
        models = model_folders_in(self.where.assets).values()
        return [*machines, *(file for model in models for file in interaction_files(model))]

    def poll(self) -> list[Document]:
        """Take in what has changed on disk, or mark it as in conflict. Returns the former."""
        reloaded = []
        for document in self.documents:
            if document.stamp == (stamp := stamp_of(document.file)):
                continue
            document.stamp, document.in_conflict = stamp, document.is_stale()
            if document.in_conflict and not document.is_unsaved:
                try:
                    document.take_theirs()
                except ContentError:
                    continue
                reloaded.append(document)
        return reloaded

    def others_have_changed(self) -> bool:
        """Since it was last asked: the machines, sounds and texts, even those that are not open."""
        folders = (
            found(self.where.assets, "sounds"),
            found(self.where.assets, "text"),
            machines_in(self.where.folder),
        )
        files = (Path(top, name) for each in folders for top, _, names in os.walk(each) for name in names)
        before, self._others = self._others, {file: stamp_of(file) for file in files}
        return before is not None and before != self._others

    def rename_line(self, old: str, new: str) -> None:
        with self.history.step("Rename a line"):
            self.script.set(old, "id", new)
            self.flights.follow_line(old, composed(new))

    def delete_line(self, name: str) -> None:
        with self.history.step(f"Delete the line {name}"):
            self.script.delete(name)
            self.flights.follow_line(name, None)

    def add_mission(self, name: str, after: str) -> list[Node]:
        """What `fabrik new mission` does, as one step. Returns its object, its site and its zone."""
        assert self.where.content
        if not NAME.fullmatch(name := composed(name)):
            raise refusal(
                "bad-value", self.where.content, 1, "name the mission with letters, digits, _ and -."
            )
        with drafted(self.drafts()):
            texts, nodes = new_mission(load_content(self.where.content), name, after)
        with self.history.step(f"Add the mission {name}"):
            for file, text in texts.items():
                self.text(file).rewrite("", text)
            return [self.map.add(node) for node in nodes]
