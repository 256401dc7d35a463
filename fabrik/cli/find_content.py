"""Which content folder a command works on."""

from argparse import Namespace
from pathlib import Path

from fabrik.cli import CommandError
from fabrik.defaults import SHIPPED
from fabrik.game.content_folder import content_around
from fabrik.paths import is_content


def content_folder(arguments: Namespace) -> Path:
    """That of `--content`, or else the one that we are in, or else the shipped game."""
    if arguments.content is None:
        return content_around(Path.cwd()) or SHIPPED
    folder = Path(arguments.content)
    if not is_content(folder):
        raise CommandError(f"{folder} is not a content folder. Name one that holds machines/game.yaml.")
    return folder.absolute()


def own_content_folder(arguments: Namespace) -> Path:
    """For a command that changes it, which the installed game never is."""
    if not arguments.content and not content_around(Path.cwd()):
        fix = "Make one with `fabrik new game DIR` or `fabrik new content DIR`, and go there."
        raise CommandError(f"this is not a content folder. {fix}")
    return content_folder(arguments)
