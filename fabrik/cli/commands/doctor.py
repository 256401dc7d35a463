"""`fabrik doctor`"""

import json
import time
from argparse import ArgumentParser, Namespace
from contextlib import closing
from importlib.util import find_spec
from typing import Literal

from attrs import asdict, frozen

from fabrik.cli.webcam_errors import tracking_error_text
from fabrik.devices.hands import cameras
from fabrik.devices.hands.webcam import TrackerClient
from fabrik.devices.sound.device import open_output
from fabrik.problems import DeviceError
from fabrik.shell.settings import Settings, SettingsFile
from fabrik.user_folder import home
from fabrik.view import opengl_context

_FRAMES = 10  # that the camera is asked for
_PATIENCE = 40.0  # seconds


@frozen
class CheckResult:
    name: str
    status: Literal["ok", "warning", "error"]  # with an error, the game cannot be played
    found: str
    fix: str = ""


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print the report as JSON")
    parser.add_argument("--camera", metavar="N", help="the one to try, by default as in the settings")


def run(arguments: Namespace) -> int:
    unread: list[object] = []
    settings = SettingsFile(home() / "settings.json", unread.append).settings
    results = [_display(), _graphics(), _sound(), _camera(settings, arguments.camera)]
    results += [CheckResult("settings", "warning", str(problem)) for problem in unread]
    if arguments.json:
        print(json.dumps({"checks": [asdict(each) for each in results]}))
    else:
        for each in results:
            fix = f"\n{'':19}{each.fix}" if each.fix else ""
            print(f"{each.name:9} {each.status:8} {each.found}{fix}")
    return int(any(each.name == "graphics" and each.status == "error" for each in results))


def _display() -> CheckResult:
    if opengl_context.has_display():
        return CheckResult("display", "ok", "A window can be opened.")
    found, _, fix = opengl_context.NO_DISPLAY.partition(". ")
    return CheckResult("display", "warning", f"{found.capitalize()}.", fix)


def _graphics() -> CheckResult:
    try:
        version, renderer = opengl_context.describe_graphics()
    except DeviceError as error:
        return CheckResult("graphics", "error", "OpenGL did not start.", str(error))
    from fabrik.view.graphics_presets import is_software, preset_for

    found = f"OpenGL {version} on {renderer}, which gets the {preset_for(renderer)} preset."
    if is_software(renderer):
        fix = "This is slow. If there is a graphics card, install its driver."
        return CheckResult("graphics", "warning", found, fix)
    return CheckResult("graphics", "ok", found)


def _sound() -> CheckResult:
    output = open_output()
    if output is None:
        fix = "Plug in speakers or headphones, or start the sound server. The game plays on with subtitles."
        return CheckResult("sound", "warning", "No sound device could be opened.", fix)
    with closing(output):
        if not output.mixes_voices:
            return CheckResult("sound", "ok", "simpleaudio plays the voices, and miniaudio the rest.")
    fix = 'For simpleaudio, which is not needed: `pip install ".[sound]"`.'
    return CheckResult("sound", "ok", "miniaudio plays everything.", "" if find_spec("simpleaudio") else fix)


def _camera(settings: Settings, named: str | None) -> CheckResult:
    """Through the tracker's process, as in play, so that a driver that hangs or crashes is found too."""
    source = cameras.chosen_or_first(settings.camera) if named is None else cameras.source_of(named)
    name = cameras.cameras().get(source) if isinstance(source, int) else None
    frames, began = set[float](), time.monotonic()
    with closing(TrackerClient()) as webcam:
        while len(frames - {0.0}) < _FRAMES and not webcam.trouble and time.monotonic() - began < _PATIENCE:
            webcam.want(source)
            frames.add(webcam.report.taken)
            time.sleep(0.01)
        trouble = webcam.trouble or ("" if len(frames - {0.0}) == _FRAMES else "camera_busy")
    if trouble:
        return CheckResult("camera", "warning", "Hands cannot be tracked.", tracking_error_text(trouble))
    found = f"{name or f'Camera {source}'} gives frames, and the hand model reads them."
    fix = "" if settings.hands else "To play with it, turn it on in Settings, Hands."
    return CheckResult("camera", "ok", found, fix)
