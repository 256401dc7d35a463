"""A folder that is open in the editor: its documents, and their one history."""

import os
from contextlib import suppress
from pathlib import Path

from attrs import frozen

from fabrik.authoring.scaffold.new_device import NewDevice, new_device
from fabrik.authoring.scaffold.new_mission import NAME, new_mission
from fabrik.authoring.scaffold.unfinished_content import load_unfinished
from fabrik.content.assets import map_in, model_folders_in
from fabrik.content.dialogues import manifest_in
from fabrik.content.interactions import interaction_files
from fabrik.content.sound import clips
from fabrik.editor.documents.cinematics import CinematicsDocument
from fabrik.editor.documents.copied_model import CopiedModel
from fabrik.editor.documents.dialogue import DialogueDocument
from fabrik.editor.documents.edited_script import EditedScript, ScriptCache
from fabrik.editor.documents.files import ClipDocument, Document, TextDocument, drafts_of
from fabrik.editor.documents.history import History
from fabrik.editor.documents.map_edits import MapDocument
from fabrik.editor.documents.map_tree import Node
from fabrik.editor.documents.model_cache import ModelCache
from fabrik.editor.documents.recordings import Recordings
from fabrik.file_changes import Signature, signature_of, signatures_under
from fabrik.game.content import load_content
from fabrik.game.content_folder import machine_files
from fabrik.paths import assets_in, find_path, is_content, is_installed, machines_in
from fabrik.problems import ContentError, refusal
from fabrik.text_encoding import composed, text_of
from fabrik.textfiles import drafted


@frozen
class ProjectPaths:
    map: Path
    content: Path | None  # the folder of machines/ and assets/, if the map is in one

    @classmethod
    def of(cls, path: Path) -> "ProjectPaths | None":
        """From a content folder, a folder with a map.json, or a map. None for anything else."""
        path = Path(os.path.abspath(path))  # noqa: PTH100  # without `..`, and with its links
        choices = (path, map_in(assets_in(path)), map_in(path))
        if not (file := next((each for each in choices if os.path.isfile(each)), None)):  # noqa: PTH113
            return cls(map_in(assets_in(path)), path) if is_content(path) else None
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
    def __init__(self, paths: ProjectPaths) -> None:
        """Raises `ContentError` if the map cannot be read. Any other file opens, to be mended."""
        self.paths, self.history = paths, History()
        self.map = MapDocument(paths.map, self.history)
        self.texts: dict[Path, TextDocument] = {}
        self.clips: dict[Path, ClipDocument] = {}
        self.dialogue = DialogueDocument(self.text(manifest_in(paths.assets)), paths.assets, self.text)
        self.cinematics = CinematicsDocument(self.text(find_path(paths.assets, "cinematics.json")))
        self.model_cache = ModelCache(paths.assets)
        self._copies: list[CopiedModel] = []
        self.recordings = Recordings(self.history, lambda: self.script, self.clip)
        self._scripts = ScriptCache(paths.content, paths.assets, self.dialogue)
        self._others: dict[Path, Signature] | None = None

    def text(self, file: Path) -> TextDocument:
        if (key := file.resolve()) not in self.texts:
            self.texts[key] = TextDocument(file, self.history)
        return self.texts[key]

    def clip(self, file: Path) -> ClipDocument:
        if file not in self.clips:
            self.clips[file] = ClipDocument(file, self.history)
        return self.clips[file]

    def document(self, file: Path) -> Document:
        if file.suffix.lower() in clips.SUFFIXES:
            return self.clip(file)
        return self.map if file.resolve() == self.map.file.resolve() else self.text(file)

    @property
    def documents(self) -> list[Document]:
        return [self.map, *self.texts.values(), *self.clips.values()]

    @property
    def script(self) -> EditedScript:
        return self._scripts.current(self.history.revision, lambda: self.documents[1:])

    def forget_script(self) -> None:
        """Something that it reads has changed on disk."""
        self.dialogue.forget()
        self._scripts = ScriptCache(self.paths.content, self.paths.assets, self.dialogue)

    @property
    def unsaved(self) -> list[Document]:
        return [document for document in self.documents if document.is_unsaved]

    def drafts(self, *, with_map: bool = True) -> dict[Path, bytes | None]:
        """For the game's readers, through `drafted`."""
        return drafts_of(self.documents if with_map else self.documents[1:])

    def shown(self, file: Path) -> str:
        return file.relative_to(self.paths.folder).as_posix() if self.holds(file) else str(file)

    def holds(self, file: Path) -> bool:
        """The built-in files are not its own, even if the game is installed inside its folder."""
        return file.is_relative_to(self.paths.folder) and ".." not in file.parts and not is_installed(file)

    def machine_files(self) -> list[Path]:
        if not self.paths.content:
            return []
        with drafted(self.drafts(with_map=False)):
            machines = machine_files(machines_in(self.paths.content))
        models = model_folders_in(self.paths.assets).values()
        return [*machines, *(file for model in models for file in interaction_files(model))]

    def poll(self) -> list[Document]:
        """Take in what has changed on disk, or mark it as in conflict. Returns the former."""
        reloaded = []
        for document in self.documents:
            if document.signature == (signature := signature_of(document.file)):
                continue
            document.signature, document.in_conflict = signature, document.is_stale()
            if document.in_conflict and not document.is_unsaved:
                with suppress(ContentError):
                    document.take_theirs()
                    reloaded.append(document)
        return reloaded

    def others_have_changed(self) -> bool:
        """Since it was last asked: the machines, sounds, texts and fonts, even those that are not open."""
        assets = (find_path(self.paths.assets, name) for name in ("sounds", "text", "fonts"))
        before, self._others = self._others, signatures_under(machines_in(self.paths.folder), *assets)
        return before is not None and before != self._others

    def rename_line(self, old: str, new: str) -> None:
        with self.history.step("Rename a line"):
            self.dialogue.set(old, "id", new)
            self.cinematics.follow_line(old, composed(new))
            self.recordings.follow_line(old, composed(new))

    def delete_line(self, name: str) -> None:
        with self.history.step(f"Delete the line {name}"):
            self.dialogue.delete(name)
            self.cinematics.follow_line(name, None)

    def add_device(self, name: str, model: Path) -> tuple[Path, NewDevice]:
        """What `fabrik new device` does, as one step. Also returns the device's file."""
        assert self.paths.content
        with drafted(self.drafts()):
            made = new_device(load_unfinished(self.paths.content), name, model)
        models = [(file, data) for file, data in made.files.items() if file.suffix == ".glb"]
        texts = [each for each in made.files.items() if each not in models]
        with self.history.step(f"Add the device {name}"):
            for file, written in texts:
                self.document(file).rewrite("", text_of(written, file))
            for model_file, data in models:
                (copy := CopiedModel(model_file, data, self.text(texts[0][0]))).follow()
                self._copies = [*(each for each in self._copies if each.file != copy.file), copy]
        return self.text(texts[0][0]).file, made

    def follow_copies(self, *, closing: bool = False) -> None:
        """After an undo, a redo or a save. If a model cannot be written, the check says it is missing."""
        self._copies = [copy for copy in self._copies if copy.device.saved is None]
        for copy in self._copies:
            with suppress(ContentError):
                copy.follow(closing=closing)

    def add_mission(self, name: str, after: str) -> list[Node]:
        """What `fabrik new mission` does, as one step. Returns its object, its site and its zone."""
        assert self.paths.content
        if not NAME.fullmatch(name := composed(name)):
            message = "name the mission with letters, digits, _ and -."
            raise refusal("bad-value", self.paths.content, 1, message)
        with drafted(self.drafts()):
            texts, nodes = new_mission(load_content(self.paths.content), name, after)
        with self.history.step(f"Add the mission {name}"):
            for file, text in texts.items():
                self.text(file).rewrite("", text)
            return [self.map.add(node) for node in nodes]
