"""MediaPipe's HandLandmarker."""

import math

import numpy as np
from numpy.typing import NDArray

from fabrik.devices.hands.fist_detection import is_fist, palm_of, size_of
from fabrik.devices.hands.model_file import model_bytes
from fabrik.devices.hands.protocol import SeenHand, TrackingError

Frame = NDArray[np.uint8]  # RGB, as a camera sees it: not mirrored

_HALVES = (0.0, 0.55), (0.45, 1.0)  # shares of the width
_TURNS = 4  # of so many frames, one has a closer look at a half where there was no hand


def aspect_of(frame: Frame) -> float:
    return float(frame.shape[1] / frame.shape[0])


class _Finder:
    """Looks at one stretch of each frame's width."""

    def __init__(self, data: bytes, stretch: tuple[float, float], most: int, moving: bool) -> None:
        try:
            import mediapipe
            from mediapipe.tasks.python import BaseOptions, vision
        except Exception:  # a missing system library, or a numpy of the wrong age
            raise TrackingError("bad_package") from None
        mode = vision.RunningMode.VIDEO if moving else vision.RunningMode.IMAGE
        model = BaseOptions(model_asset_buffer=data)
        options = vision.HandLandmarkerOptions(model, running_mode=mode, num_hands=most)
        try:
            self.landmarker = vision.HandLandmarker.create_from_options(options)
        except (RuntimeError, ValueError):
            raise TrackingError("bad_model") from None
        except OSError:
            raise TrackingError("bad_package") from None
        self._library, self._stretch, self._moving = mediapipe, stretch, moving
        self.follows = False  # a hand that the whole frame did not show

    def find(self, frame: Frame, number: int) -> list[SeenHand]:
        width, landmarker = frame.shape[1], self.landmarker
        left, right = math.floor(self._stretch[0] * width), math.ceil(self._stretch[1] * width)
        pixels = np.ascontiguousarray(frame[:, left:right])
        image = self._library.Image(self._library.ImageFormat.SRGB, pixels)
        found = landmarker.detect_for_video(image, number * 33) if self._moving else landmarker.detect(image)
        share, hands = (right - left) / width, []
        for landmarks, (label, *_) in zip(found.hand_landmarks, found.handedness, strict=True):
            points = tuple((left / width + each.x * share, each.y, each.z * share) for each in landmarks)
            fist = is_fist(points, aspect_of(frame))
            hands.append(SeenHand("left" if label.category_name == "Left" else "right", fist, points))
        return hands


class HandModel:
    """It writes to standard error, from threads of its own.

    The palm detector shrinks a frame to 192 pixels, where a far fist is lost. So while fewer than two hands
    are found, each half of the frame gets a closer look.
    """

    def __init__(self, *, moving: bool) -> None:
        """If `moving`, each frame follows the last, and a hand is looked for first where it was."""
        data = model_bytes()
        self._whole = _Finder(data, (0.0, 1.0), 2, moving)
        self._halves = [_Finder(data, half, 1, moving) for half in _HALVES]
        self._moving, self._number = moving, 0

    def find(self, frame: Frame) -> list[SeenHand]:
        self._number += 1
        hands, aspect = _distinct(self._whole.find(frame, self._number), aspect_of(frame)), aspect_of(frame)
        for side, half in enumerate(self._halves):
            has_one = any((palm_of(hand.points)[0] > 0.5) == side for hand in hands)
            its_turn = not self._moving or self._number % (2 * _TURNS) == side * _TURNS
            known = len(hands)
            if known < 2 and (half.follows or (its_turn and not has_one)):
                hands = _distinct([*hands, *half.find(frame, self._number)], aspect)
            half.follows = self._moving and len(hands) > known
        return hands

    def close(self) -> None:
        for finder in (self._whole, *self._halves):
            finder.landmarker.close()


def _distinct(hands: list[SeenHand], aspect: float) -> list[SeenHand]:
    """Of two that overlap, the first."""
    if len(hands) < 2:
        return hands
    (x0, y0, _), (x1, y1, _) = (palm_of(hand.points) for hand in hands)
    return hands[: 1 + (math.hypot((x1 - x0) * aspect, y1 - y0) > 0.8 * size_of(hands[0].points, aspect))]
