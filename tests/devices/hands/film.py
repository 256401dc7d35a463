"""Videos of hands, made for OpenCV and the real model to read."""

import os
import threading
import time
from contextlib import closing, suppress
from functools import cache
from io import BytesIO

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageOps

from fabrik.devices.hands.fist_detection import palm_of
from fabrik.devices.hands.model import HandModel
from tests.devices.hands.drawn import drawn_hand
from tests.places import OUTSIDE_DATA

RATE, SIZE, GREEN = 15, (640, 480), (52, 130, 62)


def _cut_out(name):
    photo = Image.open(OUTSIDE_DATA / "hands" / name).crop((160, 120, 480, 360))
    mask = Image.new("L", photo.size)
    ImageDraw.Draw(mask).rounded_rectangle((14, 22, 306, 218), 40, 255)
    photo.putalpha(mask.filter(ImageFilter.GaussianBlur(6)))
    return photo.rotate(-90, expand=True).resize((180, 240))


@cache
def _right_hand(source, fist):
    """Its picture, and where its palm is in that."""
    if source == "photos":
        picture = _cut_out("rock-1.jpg" if fist else "paper-3.jpg")
    else:
        picture = drawn_hand(fist).resize((210, 210))
    frame = Image.new("RGB", SIZE, GREEN)
    frame.paste(picture, (200, 100), picture)
    with closing(HandModel(moving=False)) as model:
        (hand,) = model.find(np.asarray(frame))
    assert (hand.side, hand.fist) == ("right", fist)
    return picture, np.multiply(palm_of(hand.points)[:2], SIZE) - (200, 100)


def frame_of(source, roll=0, **hands):
    """By side: whether it is a fist, its place on the player's screen from -1 to 1, and maybe its size.

    `roll` is the degrees by which the player has turned each, anticlockwise as they see it.
    """
    frame = Image.new("RGB", SIZE, GREEN)
    for side, (fist, x, y, *size) in hands.items():
        picture, palm = _right_hand(source, bool(fist))
        if side == "left":
            picture, palm = ImageOps.mirror(picture), np.array([picture.width - palm[0], palm[1]])
        for scale in size:
            picture, palm = ImageOps.scale(picture, scale), palm * scale
        if roll:
            padded = ImageOps.expand(picture, 60)
            picture, palm = padded.rotate(-roll, Image.BICUBIC, center=tuple(palm + 60)), palm + 60
        corner = np.multiply(((1 - x * 0.72) / 2, (1 - y * 0.62) / 2), SIZE) - palm
        frame.paste(picture, tuple(map(round, corner)), picture)
    return frame


class Film:
    def __init__(self, source, file, rate=RATE):
        self.file, self._source, self._rate, self._last = file, source, rate, {}
        self._writer = cv2.VideoWriter(str(file), cv2.VideoWriter_fourcc(*"MJPG"), rate, SIZE)

    def hold(self, seconds, **hands):
        self._last = hands
        self._write(frame_of(self._source, **hands), round(seconds * self._rate))
        return self

    def move(self, seconds, **hands):
        for share in np.linspace(0, 1, round(seconds * self._rate)):
            between = {
                side: np.add(self._last[side], np.subtract(hands[side], self._last[side]) * share)
                for side in hands
            }
            self._write(frame_of(self._source, **between), 1)
        self._last = hands
        return self

    def turn(self, seconds, degrees):
        for roll in np.linspace(0, degrees, round(seconds * self._rate)):
            self._write(frame_of(self._source, roll, **self._last), 1)
        return self

    def end(self):
        self._writer.release()
        return str(self.file)

    def _write(self, frame, times):
        for _ in range(times):
            self._writer.write(cv2.cvtColor(np.asarray(frame), cv2.COLOR_RGB2BGR))


class PipedCamera:
    """A named pipe that carries JPEGs at a camera's pace, which the tracker reads as it does a camera."""

    def __init__(self, path, frames, rate=30):
        self.path, self.frames, self._rate = path, frames, rate
        self.sent = []  # when each frame was
        self.plug_in()

    def plug_in(self):
        os.mkfifo(self.path)
        self.in_use, self._plugged = False, True
        self._thread = threading.Thread(target=self._stream, daemon=True)
        self._thread.start()

    def unplug(self):
        if self._plugged:
            self._plugged = False
            os.close(os.open(self.path, os.O_RDONLY | os.O_NONBLOCK))  # or it may wait for a reader
            self.path.unlink()
            self._thread.join(5)

    def _stream(self):
        jpegs = []
        for frame in self.frames:
            frame.save(data := BytesIO(), "JPEG")
            jpegs.append(data.getvalue())
        while self._plugged:
            with suppress(OSError), os.fdopen(os.open(self.path, os.O_WRONLY), "wb", buffering=0) as pipe:
                self.in_use = True
                pipe.write(jpegs[0] * (2**20 // len(jpegs[0]) + 1))  # FFmpeg reads this much before it starts
                while self._plugged:
                    self.sent.append(time.monotonic())
                    pipe.write(jpegs[(len(self.sent) - 1) % len(jpegs)])
                    time.sleep(1 / self._rate - time.monotonic() % (1 / self._rate))
            self.in_use = False
