"""`fabrik inspect`"""

import json
from argparse import ArgumentParser, Namespace
from pathlib import Path

from fabrik.authoring.inspection import inspect
from fabrik.cli import tell


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "file", metavar="FILE", type=Path, help="a machine, device, map, model, sound or manifest"
    )
    parser.add_argument("--json", action="store_true", help="the output is JSON with or without this")


def run(arguments: Namespace) -> int:
    print(json.dumps(inspect(arguments.file, tell), indent=1))
    return 0
