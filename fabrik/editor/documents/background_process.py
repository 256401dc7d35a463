"""One of our own modules, run in another process that nothing waits for."""

import os
import subprocess
import sys
from tempfile import TemporaryFile


class BackgroundProcess:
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
        self.output = b""
        self.failure: str | None = None  # the last line of its standard error, if it has failed

    def has_ended(self) -> bool:
        """Once it has, it must not be asked again."""
        if self._child.poll() is None:
            return False
        with self._output, self._errors:
            self._output.seek(0)
            self._errors.seek(0)
            self.output, errors = self._output.read(), self._errors.read().decode(errors="replace")
        if self._child.returncode:
            self.failure = "".join(errors.strip().splitlines()[-1:])
        return True

    def stop(self) -> None:
        self._child.kill()
        self._child.wait()
        self.has_ended()
