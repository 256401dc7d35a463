"""What the mouse does on the notebook's pages. Places are in the canvas's units."""

from fabrik.game.geometry import clamp
from fabrik.shell.shell import Shell
from fabrik.view.notebook.paper import NotebookHit


class NotebookMouse:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._held: NotebookHit | None = None
        self._at = 0j

    def press(self, hit: NotebookHit | None, at: complex) -> None:
        shell, notebook = self._shell, self._shell.notebook
        self._held, self._at, shell.key_names.on_pad = hit, at, False
        if hit is None or notebook.spread is None:
            return
        if hit.kind == "tab":
            notebook.turn_to(hit.index)
        elif hit.kind == "close":
            shell.menus.send("back")
        elif hit.kind == "row":
            notebook.point(hit.index)
        if hit.kind == "deed" or (hit.kind, notebook.spread.page) == ("row", "jobs"):
            notebook.choose()
        self.move(at)
        shell.settle()

    def move(self, at: complex) -> None:
        hit, spread, by, self._at = self._held, self._shell.notebook.spread, at - self._at, at
        if hit and spread and hit.kind == "picture":
            spread.viewing.drag(by / hit.area.height)
        elif hit and spread and hit.kind == "slider":
            along = (
                (at.real - hit.area.x)
                / (hit.area.width - 24)
                * (-1 if self._shell.texts.right_to_left else 1)
            )
            spread.viewing.apart = spread.viewing.wanted = clamp(along + 0.5, 0, 1)

    def release(self) -> None:
        self._held = None
