"""One of our own modules, run in another process that nothing waits for."""

import os
import subprocess
import sys
from tempfile import TemporaryFile

from attrs import frozen


@frozen
class Ended:
    failed: bool
    output: bytes
    complaint: str  # the last line of its standard error


class Errand:
    def __init__(self, words: list[str], given: bytes = b"") -> None:
        """Files, not pipes, so that neither side is ever held up by the other."""
        self._output, self._errors = TemporaryFile(), TemporaryFile()  # noqa: SIM115
        with TemporaryFile() as source:
            source.write(given)
            source.seek(0)
            self._child = subprocess.Popen(
                [sys.executable, "-P", "-m", *words],  # -P: a content folder's files are never imported
                stdin=source,
                stdout=self._output,
                stderr=self._errors,
                env=os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path))},
            )
        self.pid = self._child.pid

    def ended(self) -> Ended | None:
        """It answers once."""
        if self._child.poll() is None:
            return None
        with self._output, self._errors:
            self._output.seek(0)
            self._errors.seek(0)
            said = self._errors.read().decode(errors="replace").strip().splitlines()
            return Ended(self._child.returncode != 0, self._output.read(), "".join(said[-1:]))

    def stop(self) -> None:
        self._child.kill()
        self._child.wait()
        self.ended()
