"""What the panels of the Devices tab share."""

from collections.abc import Callable
from functools import partial

from fabrik.content.assets import sounds_for
from fabrik.editor.documents.devices.document import DeviceDocument
from fabrik.editor.documents.devices.outline import CONTROLS, SECTIONS, Address, DeviceOutline
from fabrik.editor.documents.devices.selection import DeviceSelection
from fabrik.editor.documents.model_pose import NodeRow
from fabrik.editor.panels.editor_state import EditorState, Playhead
from fabrik.view import palette

# By section, or by the key that uses a node.
LOOKS = {
    "controls": ("\uf205", palette.SCANNER),
    "covers": ("\uf52b", palette.rgb("#C3A6FF")),
    "screws": ("\uf54a", palette.rgb("#C3A6FF")),
    "parts": ("\uf2db", palette.REPAIRED),
    "probe": ("\uf624", palette.rgb("#FF8FD0")),
    "spares": ("\uf552", palette.FADED),
    "faults": ("\uf0e7", palette.USABLE),
    "stations": ("\uf03d", palette.FADED),
}
OTHER_LOOK = "\uf0c1", palette.FADED


class DeviceTabState(DeviceSelection):
    def __init__(self, editor: EditorState, device: DeviceDocument) -> None:
        super().__init__(device)
        self.editor = editor
        self.wants_framing = True
        self.playhead = Playhead()  # while it runs, the chosen control moves to and fro
        self.dragged_control = ""  # from a list, towards the flow
        self.sounds: dict[str, list[str]] = {}  # by kind
        self.speakers: dict[Address, str] = {}  # that were typed before their lines had any words
        self._edits: list[Callable[[], object]] = []
        self.look_for_sounds()

    def edit(self, job: Callable[..., object], *values: object) -> None:
        """`job` is given the device first. It waits for the frame's end, so that all panels draw the same."""
        self._edits.append(partial(job, self.device, *values))

    def look_for_sounds(self) -> None:
        assets = self.editor.project.paths.assets
        self.sounds = {kind: sorted(sounds_for(assets, kind)) for kind in ("sound", "ambience")}

    def choose_row(self, row: NodeRow | None) -> None:
        name = row.node.name if row else ""
        self.choose_node(name)
        if row and not name:
            self.editor.refuse("That node has no name, so a device cannot use it. Name it in the model.")
        elif row and self.named[name] is not row:
            self.editor.refuse(
                f"Several nodes are named {name}, and the game takes this one. Rename the others."
            )

    def finish_frame(self) -> None:
        """An entry that an edit returns is chosen."""
        edits, self._edits = self._edits, []
        for job in edits:
            before = self.device.reading.outline
            with self.editor.editing():
                if isinstance(made := job(), Address):
                    self.choose(made)
                else:
                    self._tell_of_losses(before)
            self.editor.animated = True
        was = self.address
        self.refresh()
        if edits and self.address and self.address != was:  # a new role may have put it under a cover
            self.choose(self.address)

    def _tell_of_losses(self, before: DeviceOutline) -> None:
        now = self.device.reading.outline
        gone = (
            it
            for it, _ in before.entries(*SECTIONS)
            if not now.has(it) and not (it.section in CONTROLS and it.name in now.controls)
        )
        if names := ", ".join(f"the {each.section[:-1]} {each.name}" for each in gone):
            self.editor.notify(f"Removed {names}. Ctrl+Z undoes that.")
