"""Choosing a file or a folder, the same way on every system."""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from imgui_bundle import imgui

from fabrik.editor.panels import icons, widgets
from fabrik.editor.panels.dialogs import Form


class Browser:
    def __init__(
        self, title: str, path: Path, verb: str, job: Callable[[Path], object], suffixes: tuple[str, ...] = ()
    ) -> None:
        """It lists the folders, and the files that have one of the suffixes."""
        self.title, self._verb, self._job, self._suffixes = title, verb, job, suffixes
        self._typed, self._form = str(path), Form()
        self._listed: tuple[str, list[tuple[Path, bool]]] = "", []

    def draw(self) -> bool:
        imgui.set_next_item_width(-1)
        if imgui.is_window_appearing():
            imgui.set_keyboard_focus_here()
        self._typed = imgui.input_text("##path", self._typed)[1]
        now, entries = (
            imgui.is_key_pressed(imgui.Key.enter, False) and not imgui.is_window_appearing(),
            self._entries(),
        )
        with widgets.pane("entries", 0, 260):
            for index in widgets.visible(len(entries)):
                path, is_folder = entries[index]
                icon, name = icons.FOLDER if is_folder else icons.FILE, path.name if index else ".."
                title = f"{icon}  {widgets.plain(_legible(name))}##{index}"
                if imgui.selectable(title, path == self._path, imgui.SelectableFlags_.allow_double_click)[0]:
                    twice = imgui.is_mouse_double_clicked(0)
                    now = now or (twice and path == self._path)
                    self._typed = self._typed if twice else _legible(str(path))
        return self._form.finish(
            self._verb, lambda: self._job(self._path), now=now, usable=self._typed.strip()
        )

    @property
    def _path(self) -> Path:
        return Path(os.path.abspath(os.path.expanduser(self._typed.strip())))  # noqa: PTH100, PTH111  # these never raise

    def _entries(self) -> list[tuple[Path, bool]]:
        """Of the nearest folder that there is, after the way up."""
        if self._listed[0] != self._typed:
            folder = next(filter(os.path.isdir, (self._path, *self._path.parents)), self._path)
            found: list[tuple[Path, bool]] = []
            with suppress(OSError), os.scandir(folder) as entries:
                found = [
                    (Path(each.path), each.is_dir()) for each in entries if not each.name.startswith(".")
                ]
            found = [
                (path, is_folder)
                for path, is_folder in found
                if is_folder or path.suffix.lower() in self._suffixes
            ]
            found.sort(key=lambda each: (not each[1], each[0].name.casefold()))
            self._listed = self._typed, [(folder.parent, True), *found]
        return self._listed[1]


def _legible(name: str) -> str:
    return name.encode(errors="replace").decode()
