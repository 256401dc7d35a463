"""MediaPipe's HandLandmarker."""

import numpy as np
from numpy.typing import NDArray

from fabrik.devices.hands.anatomy import is_fist
from fabrik.devices.hands.modelfile import model_bytes
from fabrik.devices.hands.reports import SeenHand, TroubleError

Frame = NDArray[np.uint8]  # RGB, as a camera sees it: not mirrored


def aspect_of(frame: Frame) -> float:
    return float(frame.shape[1] / frame.shape[0])


class Model:
    """It writes to standard error, from threads of its own."""

    def __init__(self, *, moving: bool) -> None:
        """If `moving`, each frame follows the last, and a hand is looked for first where it was."""
        data = model_bytes()
        try:
            import mediapipe
            from mediapipe.tasks.python import BaseOptions, vision
        except Exception:  # a missing system library, or a numpy of the wrong age
            raise TroubleError("bad_package") from None
        options = vision.HandLandmarkerOptions(
            BaseOptions(model_asset_buffer=data),
            running_mode=vision.RunningMode.VIDEO if moving else vision.RunningMode.IMAGE,
            num_hands=2,
        )
        try:
            self._landmarker = vision.HandLandmarker.create_from_options(options)
        except (RuntimeError, ValueError):
            raise TroubleError("bad_model") from None
        except OSError:
            raise TroubleError("bad_package") from None
        self._library, self._moving, self._stamp = mediapipe, moving, 0

    def find(self, frame: Frame) -> list[SeenHand]:
        image = self._library.Image(self._library.ImageFormat.SRGB, np.ascontiguousarray(frame))
        self._stamp += 33  # it must only rise
        landmarker = self._landmarker
        found = landmarker.detect_for_video(image, self._stamp) if self._moving else landmarker.detect(image)
        hands = []
        for landmarks, (label, *_) in zip(found.hand_landmarks, found.handedness, strict=True):
            points = tuple((each.x, each.y, each.z) for each in landmarks)
            fist = is_fist(points, aspect_of(frame))
            hands.append(SeenHand("left" if label.category_name == "Left" else "right", fist, points))
        return hands

    def close(self) -> None:
        self._landmarker.close()
