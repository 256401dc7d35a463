"""`fabrik edit`"""

import gc
import signal
from argparse import ArgumentParser, Namespace
from pathlib import Path

from fabrik.cli import CommandError, crash_report, game_options
from fabrik.editor.documents.project import Project, ProjectPaths
from fabrik.game.content_folder import content_around
from fabrik.view.opengl_context import open_visible, require_panels

SIZE = (1280, 720)

_NO_DISPLAY = "there is no display to open the editor on. Run this from a desktop (over SSH, with `ssh -X`)."


def configure(parser: ArgumentParser) -> None:
    about = "a content folder, a folder with a map.json, or a map"
    parser.add_argument("folder", metavar="DIR", nargs="?", type=Path, help=about)
    game_options.add_graphics(parser, "auto")


def run(arguments: Namespace) -> int:
    path = Path(arguments.folder or arguments.content or content_around(Path.cwd()) or Path.cwd())
    if not path.exists():
        raise CommandError(f"there is no folder {path}. To make one, run `fabrik new content {path}`.")
    paths = ProjectPaths.of(path)
    project = Project(paths) if paths and not paths.is_installed else None
    require_panels()
    window = open_visible(SIZE, _NO_DISPLAY)
    from fabrik.editor.panels.window import EditorWindow

    editor = EditorWindow(window, project, path, arguments.graphics)
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: editor.interrupt())
    gc.set_threshold(50_000)
    with crash_report.reporting():
        editor.run()
    return 0
