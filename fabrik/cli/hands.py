"""`fabrik hands`"""

import json
import math
import os
import sys
import threading
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from fabrik.cli import CommandError
from fabrik.cli.troubles import sentence_for, source_named
from fabrik.devices.hands import cameras, modelfile
from fabrik.devices.hands.capture import Camera
from fabrik.devices.hands.files import frames_of
from fabrik.devices.hands.model import Model
from fabrik.devices.hands.reports import SeenHand, Source, TroubleError
from fabrik.home import home
from fabrik.muffling import muffled
from fabrik.problems import ContentError
from fabrik.shell.settings import SettingsFile

_FROM_A_CAMERA = 90  # frames, with --json


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "files", nargs="*", metavar="IMAGE|VIDEO", help="by default, the camera, until Ctrl-C"
    )
    parser.add_argument("--json", action="store_true", help="print every frame's landmarks")
    parser.add_argument(
        "--camera", metavar="N", help="its number or its device, by default as in the settings"
    )
    parser.add_argument("--frames", type=int, metavar="N", help="stop after so many from the camera")
    parser.add_argument(
        "--get-model", action="store_true", help="offer to download the model, if it is missing"
    )


def run(arguments: Namespace) -> int:
    if arguments.frames is not None and arguments.frames < 1:
        raise CommandError("--frames needs a number above 0.", 2)
    problems: list[ContentError] = []
    try:
        if arguments.get_model:
            return _get_model()
        source = source_named(arguments.camera)
        filmed = isinstance(source, str) and os.path.isfile(source)  # noqa: PTH113  # which never raises
        files = arguments.files or ([arguments.camera] if filmed else [])
        frames = _from_files(files, problems) if files else _from_camera(source, arguments)
        with muffled():
            (_print_json if arguments.json else _print_changes)(frames)
    except TroubleError as trouble:
        raise CommandError(sentence_for(trouble.name)) from None
    if problems:
        raise ContentError(problem for error in problems for problem in error.problems)
    return 0


def _frame(file: str, number: int, hands: list[SeenHand]) -> dict[str, Any]:
    seen = [
        {"side": hand.side, "fist": hand.fist, "landmarks": [[round(n, 5) for n in at] for at in hand.points]}
        for hand in sorted(hands, key=lambda hand: hand.side)
    ]
    return {"file": file, "frame": number, "hands": seen}


def _from_files(names: list[str], problems: list[ContentError]) -> Iterator[dict[str, Any]]:
    """A file that cannot be read does not cost the others."""
    with closing(Model(moving=False)) as model:
        for name in names:
            try:
                for number, frame in enumerate(frames_of(Path(name))):
                    yield _frame(name, number, model.find(frame))
            except ContentError as error:
                problems.append(error)


def _from_camera(source: Source | None, arguments: Namespace) -> Iterator[dict[str, Any]]:
    if source is None:
        source = cameras.usual(SettingsFile(home() / "settings.json", lambda _: None).settings.camera)
    most = arguments.frames or (_FROM_A_CAMERA if arguments.json else math.inf)
    arrived, number = threading.Event(), 0
    with (
        suppress(KeyboardInterrupt),
        closing(Model(moving=True)) as model,
        closing(Camera(source, arrived)) as camera,
    ):
        while number < most:
            arrived.wait(0.25)
            arrived.clear()
            if shot := camera.shot(0):
                yield _frame(f"camera {source}", number, model.find(shot.frame))
                number += 1


def _print_json(frames: Iterator[dict[str, Any]]) -> None:
    print(json.dumps({"frames": list(frames)}))


def _print_changes(frames: Iterator[dict[str, Any]]) -> None:
    last = ""
    for frame in frames:
        words = ", ".join(
            f"{hand['side']} {'fist' if hand['fist'] else 'hand open'}" for hand in frame["hands"]
        )
        if words != last or not frame["frame"]:
            where = f", from frame {frame['frame']}" if frame["frame"] else ""
            print(f"{frame['file']}{where}: {words or 'no hands'}", flush=True)
        last = words


def _get_model() -> int:
    try:
        modelfile.model_bytes()
    except TroubleError as trouble:
        if trouble.name == "no_package":
            raise
    else:
        print("The hand model is in place.")
        return 0
    print(f"Hand tracking needs Google's model, {modelfile.ADDRESS}\nDownload it? [y/N] ", end="", flush=True)
    if sys.stdin.readline().strip().lower() not in ("y", "yes"):
        print("Nothing was downloaded.")
        return 1
    print(f"Saved as {modelfile.download()}")
    return 0
