"""A model that was copied in for a new device. Until that is saved, the model comes and goes with it."""

from contextlib import suppress
from pathlib import Path

from attrs import define

from fabrik.editor.documents.files import TextDocument, on_disk
from fabrik.textfiles import remove, write_atomically


@define
class CopiedModel:
    file: Path
    data: bytes
    device: TextDocument
    is_written: bool = False

    def follow(self, *, closing: bool = False) -> None:
        """A file that has been exported over is left alone."""
        is_needed = self.device.text is not None and not closing
        if is_needed and not self.is_written and on_disk(self.file) is None:
            write_atomically(self.file, self.data)
        elif self.is_written and not is_needed and on_disk(self.file) == self.data:
            remove(self.file)
            with suppress(OSError):
                self.file.parent.rmdir()
        self.is_written = is_needed
