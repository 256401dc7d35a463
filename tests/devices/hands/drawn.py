"""A right palm, modelled from balls. It is lifelike enough for the real model to find."""

from functools import cache

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

SIDE = 300
# Each finger's knuckle, its lean, the length of each bone, and its radius.
_FINGERS = [
    ((33, 8), 0.16, (40, 25, 20), 11.0),
    ((10, 14), 0.02, (45, 28, 21), 11.2),
    ((-12, 9), -0.13, (41, 26, 20), 10.5),
    ((-32, -2), -0.32, (32, 19, 18), 9.3),
]
# They tell the palm from the back, and so the right hand from the left.
_CREASES = [
    [(-44, -22), (-20, -18), (5, -10), (20, 0)],
    [(44, -16), (20, -24), (-5, -36), (-26, -48)],
    [(42, -20), (18, -36), (6, -58), (4, -84)],
    [(-22, -90), (0, -93), (22, -90)],
]


def _bones(fist):
    """Each as two ends and their radii. X is right, Y up, and Z towards the camera."""
    yield (0, -170, -6), (0, -86, -4), 33, 28
    for (x, y), lean, lengths, radius in _FINGERS:
        yield (x * 0.4, -70, -3), (x * 0.85, y - 6, -5), 22, radius + 8
        at, bend, lean = np.array([x, y, 0.0]), 0.0, lean * (0.15 if fist else 1)
        for number, length in enumerate(lengths):
            bend += (1.5, 1.7, 1.0)[number] if fist else 0.08
            end = at + length * np.array(
                [np.sin(lean) * np.cos(bend), np.cos(lean) * np.cos(bend), np.sin(bend)]
            )
            yield at, end, radius * (1 - 0.07 * number), radius * (0.93 - 0.07 * number)
            at = end
    thumb = (
        [(46, -42, 22), (42, -16, 46), (14, -10, 58)]
        if fist
        else [(48, -46, 10), (70, -22, 14), (88, -2, 14)]
    )
    yield (16, -68, 4), thumb[0], 22, 16
    yield thumb[0], thumb[1], 15, 12.5
    yield thumb[1], thumb[2], 12.5, 10.5


@cache
def drawn_hand(fist):
    y, x = np.mgrid[SIDE / 2 : -SIDE / 2 : -1, -SIDE / 2 : SIDE / 2]
    heights = np.full((SIDE, SIDE), -60.0)
    for start, end, wide, narrow in _bones(fist):
        for share in np.linspace(0, 1, 24):
            cx, cy, cz = np.add(start, np.subtract(end, start) * share)
            inside = (wide + (narrow - wide) * share) ** 2 - (x - cx) ** 2 - (y - cy) ** 2
            heights = np.where(inside > 0, np.maximum(heights, cz + np.sqrt(np.abs(inside))), heights)

    def blurred(radius):
        image = Image.fromarray((heights + 60).astype(np.uint8)).filter(ImageFilter.GaussianBlur(radius))
        return np.asarray(image, float) - 60

    down, right = np.gradient(blurred(2.5))
    light = (0.35 * right + 0.45 * down + 0.82) / np.sqrt(right**2 + down**2 + 1)
    shade = (0.5 + 0.5 * light.clip(0, 1)) * (1 - (blurred(6) - heights).clip(0, 12) / 30)
    pen = ImageDraw.Draw(lines := Image.new("L", (SIDE, SIDE)))
    for crease in () if fist else _CREASES:
        pen.line([(SIDE / 2 + across, SIDE / 2 - up) for across, up in crease], 255, 2)
    shade *= 1 - np.asarray(lines.filter(ImageFilter.GaussianBlur(1))) / 500
    colours = np.array([232, 178, 152]) * shade[..., None] ** np.array([0.8, 1.1, 1.2])
    image = Image.fromarray(np.dstack([colours, (heights > -60) * 255]).astype(np.uint8))
    return image.filter(ImageFilter.GaussianBlur(0.8))
