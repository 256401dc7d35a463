"""`fabrik hands`"""

import json
import math
import sys
import threading
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from fabrik.cli import CommandError
from fabrik.cli.overwrite_guard import OutputFile, add_force, check_outputs
from fabrik.cli.webcam_errors import camera_source, tracking_error_text
from fabrik.devices.hands import cameras, model_file
from fabrik.devices.hands.capture import CameraFeed, frames_of
from fabrik.devices.hands.model import HandModel
from fabrik.devices.hands.protocol import SeenHand, Source, TrackingError
from fabrik.problems import ContentError, Problem
from fabrik.shell.settings import SettingsFile
from fabrik.stderr import silenced_stderr
from fabrik.user_folder import home

_FROM_A_CAMERA = 90  # frames, with --json


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("files", nargs="*", metavar="IMAGE|VIDEO", help="by default, the camera, until Ctrl-C")
    add("--json", action="store_true", help="print every frame's landmarks")
    add("--camera", metavar="N", help="its number or its device, by default as in the settings")
    add("--frames", type=int, metavar="N", help="stop after so many from the camera")
    add("--get-model", action="store_true", help="offer to download the model, if it is missing")
    add_force(parser)


def run(arguments: Namespace) -> int:
    if arguments.frames is not None and arguments.frames < 1:
        raise CommandError("--frames needs a number above 0.", 2)
    problems: list[Problem] = []
    try:
        if arguments.get_model:
            return _get_model(force=arguments.force)
        source = camera_source(arguments.camera)
        files = arguments.files or ([arguments.camera] if cameras.is_video(source) else [])
        frames = _from_files(files, problems) if files else _from_camera(source, arguments)
        with silenced_stderr():
            if arguments.json:
                print(json.dumps({"frames": list(frames)}))
            else:
                _print_changes(frames)
    except TrackingError as trouble:
        raise CommandError(tracking_error_text(str(trouble))) from None
    if problems:
        raise ContentError(problems)
    return 0


def _frame(file: str, number: int, hands: list[SeenHand]) -> dict[str, Any]:
    seen = [
        {"side": hand.side, "fist": hand.fist, "landmarks": [[round(n, 5) for n in at] for at in hand.points]}
        for hand in sorted(hands, key=lambda hand: hand.side)
    ]
    return {"file": file, "frame": number, "hands": seen}


def _from_files(names: list[str], problems: list[Problem]) -> Iterator[dict[str, Any]]:
    """A file that cannot be read does not cost the others."""
    with closing(HandModel(moving=False)) as model:
        for name in names:
            try:
                for number, frame in enumerate(frames_of(Path(name))):
                    yield _frame(name, number, model.find(frame))
            except ContentError as error:
                problems += error.problems


def _from_camera(source: Source | None, arguments: Namespace) -> Iterator[dict[str, Any]]:
    if source is None:
        settings = SettingsFile(home() / "settings.json", lambda _: None).settings
        source = cameras.chosen_or_first(settings.camera)
    most = arguments.frames or (_FROM_A_CAMERA if arguments.json else math.inf)
    arrived, number = threading.Event(), 0
    with (
        suppress(KeyboardInterrupt),
        closing(HandModel(moving=True)) as model,
        closing(CameraFeed(source, arrived)) as camera,
    ):
        while number < most:
            arrived.wait(0.25)
            arrived.clear()
            if shot := camera.shot(0):
                yield _frame(f"camera {source}", number, model.find(shot.frame))
                number += 1


def _print_changes(frames: Iterator[dict[str, Any]]) -> None:
    last = ""
    for frame in frames:
        hands = (f"{hand['side']} {'fist' if hand['fist'] else 'hand open'}" for hand in frame["hands"])
        words = ", ".join(hands)
        if words != last or not frame["frame"]:
            where = f", from frame {frame['frame']}" if frame["frame"] else ""
            print(f"{frame['file']}{where}: {words or 'no hands'}", flush=True)
        last = words


def _get_model(*, force: bool) -> int:
    try:
        model_file.model_bytes()
    except TrackingError as trouble:
        if str(trouble) == "no_package":
            raise
    else:
        print("The hand model is in place.")
        return 0
    check_outputs([OutputFile(model_file.own_file(), "task", "hands")], force=force)
    print(f"Hand tracking needs Google's model, {model_file.ADDRESS}")
    print("Download it? [y/N] ", end="", flush=True)
    if sys.stdin.readline().strip().lower() not in ("y", "yes"):
        print("Nothing was downloaded.")
        return 1
    print(f"Saved as {model_file.download()}")
    return 0
