"""Where MediaPipe's hand model comes from."""

import io
import os
import zipfile
from importlib.util import find_spec
from pathlib import Path

from fabrik.devices.hands.protocol import TrackingError
from fabrik.problems import DeviceError
from fabrik.textfiles import write_atomically
from fabrik.user_folder import home

ADDRESS = "https://storage.googleapis.com/mediapipe-models/hand_landmarker/hand_landmarker/float16/1/hand_landmarker.task"

_LARGEST = 50_000_000  # bytes
# The two networks of a .task file, and where MediaPipe up to 0.10.21 has them.
_NETWORKS = {
    "hand_detector.tflite": "modules/palm_detection/palm_detection_full.tflite",
    "hand_landmarks_detector.tflite": "modules/hand_landmark/hand_landmark_full.tflite",
}


def own_file() -> Path:
    return home() / "hand_landmarker.task"


def model_bytes() -> bytes:
    """The file that FABRIK_HAND_MODEL names, or else MediaPipe's own networks, or else the one downloaded."""
    package = find_spec("mediapipe")
    if not (package and package.origin and find_spec("cv2")):
        raise TrackingError("no_package")
    named = os.environ.get("FABRIK_HAND_MODEL")
    bundled = {name: Path(package.origin).parent / place for name, place in _NETWORKS.items()}
    if not named and all(file.is_file() for file in bundled.values()):
        with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
            for name, file in bundled.items():
                archive.writestr(name, file.read_bytes())
        return packed.getvalue()
    try:
        with (Path(named).expanduser() if named else own_file()).open("rb") as stream:
            data = stream.read(_LARGEST)
    except OSError:
        raise TrackingError("bad_model" if named else "no_model") from None
    if not _is_model(data):
        raise TrackingError("bad_model")
    return data


def download(address: str = ADDRESS) -> Path:
    from http.client import HTTPException
    from urllib.request import urlopen

    fix = f"Try again, or get {address} another way and save it as {own_file()}."
    try:
        with urlopen(address, timeout=30) as answer:
            data = answer.read(_LARGEST)
    except (OSError, HTTPException) as error:
        raise DeviceError(f"the hand model could not be downloaded ({error}). {fix}") from None
    if not _is_model(data):
        raise DeviceError(f"what was downloaded is not the hand model. {fix}")
    write_atomically(own_file(), data)
    return own_file()


def _is_model(data: bytes) -> bool:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            return set(_NETWORKS) <= set(archive.namelist())
    except zipfile.BadZipFile:
        return False
