"""Why hands cannot be tracked, in the words that the game uses."""

import os

from fabrik import defaults
from fabrik.cli import CommandError
from fabrik.content.texts import read_texts
from fabrik.devices.hands.cameras import source_of
from fabrik.devices.hands.protocol import Source


def tracking_error_text(trouble: str) -> str:
    return read_texts(defaults.text_file("en"))[f"trouble.{trouble}"]


def camera_source(word: str | None) -> Source | None:
    """What `--camera` names, if that is a number or is there."""
    source = None if word is None else source_of(word)
    if isinstance(source, str) and (os.path.isdir(source) or not os.path.exists(source)):  # noqa: PTH110, PTH112
        raise CommandError(f"--camera: there is no file {word}. Name a video, or a camera's number.")
    return source
