"""`fabrik doctor`"""

import json
import time
from argparse import ArgumentParser, Namespace
from contextlib import closing
from importlib.util import find_spec
from typing import Literal

from attrs import asdict, frozen

from fabrik.cli.troubles import sentence_for
from fabrik.devices.hands import cameras
from fabrik.devices.hands.webcam import Webcam
from fabrik.devices.outputs import open_output
from fabrik.home import home
from fabrik.problems import DeviceError
from fabrik.shell.settings import Settings, SettingsFile
from fabrik.view import display

_FRAMES = 10  # that the camera is asked for
_PATIENCE = 40.0  # seconds


@frozen
class Finding:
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
    findings = [_display(), _graphics(), _sound(), _camera(settings, arguments.camera)]
    findings += [Finding("settings", "warning", str(problem)) for problem in unread]
    if arguments.json:
        print(json.dumps({"checks": [asdict(each) for each in findings]}))
    else:
        for each in findings:
            print(
                f"{each.name:9} {each.status:8} {each.found}" + (f"\n{'':19}{each.fix}" if each.fix else "")
            )
    return int(any(each.name == "graphics" and each.status == "error" for each in findings))


def _capitalised(text: object) -> str:
    return str(text)[:1].upper() + str(text)[1:]


def _display() -> Finding:
    if display.has_display():
        return Finding("display", "ok", "A window can be opened.")
    found, _, fix = display.NO_DISPLAY.partition(". ")
    return Finding("display", "warning", f"{_capitalised(found)}.", fix)


def _graphics() -> Finding:
    try:
        version, renderer = display.describe_graphics()
    except DeviceError as error:
        return Finding("graphics", "error", "OpenGL did not start.", str(error))
    from fabrik.view.presets import is_software, suited_to

    found = f"OpenGL {version} on {renderer}, which gets the {suited_to(renderer)} preset."
    if is_software(renderer):
        return Finding(
            "graphics", "warning", found, "This is slow. If there is a graphics card, install its driver."
        )
    return Finding("graphics", "ok", found)


def _sound() -> Finding:
    output = open_output()
    if output is None:
        fix = "Plug in speakers or headphones, or start the sound server. The game plays on with subtitles."
        return Finding("sound", "warning", "No sound device could be opened.", fix)
    with closing(output):
        if not output.mixes_voices:
            return Finding("sound", "ok", "simpleaudio plays the voices, and miniaudio the rest.")
    fix = (
        "" if find_spec("simpleaudio") else 'For simpleaudio, which is not needed: `pip install ".[sound]"`.'
    )
    return Finding("sound", "ok", "miniaudio plays everything.", fix)


def _camera(settings: Settings, named: str | None) -> Finding:
    """Through the tracker's process, as in play, so that a driver that hangs or crashes is found too."""
    source = cameras.usual(settings.camera) if named is None else cameras.source_of(named)
    name = cameras.cameras().get(source) if isinstance(source, int) else None
    frames, began = set[float](), time.monotonic()
    with closing(Webcam()) as webcam:
        while len(frames - {0.0}) < _FRAMES and not webcam.trouble and time.monotonic() - began < _PATIENCE:
            webcam.want(source)
            frames.add(webcam.report.taken)
            time.sleep(0.01)
        trouble = webcam.trouble or ("" if len(frames - {0.0}) == _FRAMES else "camera_busy")
    if trouble:
        return Finding("camera", "warning", "Hands cannot be tracked.", sentence_for(trouble))
    found = f"{name or f'Camera {source}'} gives frames, and the hand model reads them."
    return Finding(
        "camera", "ok", found, "" if settings.hands else "To play with it, turn it on in Settings, Hands."
    )
