"""Standard output and error, which print what content holds and never obey it."""

import io
import sys
from typing import Any, TextIO

from fabrik.problems import inert


class _Plain:
    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def write(self, text: str) -> int:
        return self._stream.write("\n".join(map(inert, text.split("\n"))))

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)


def keep_plain() -> None:
    """From here on. A progress bar, which must move the cursor, writes to `sys.__stderr__`."""
    for name in ("stdout", "stderr"):
        if isinstance(stream := getattr(sys, name), io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
            setattr(sys, name, _Plain(stream))
