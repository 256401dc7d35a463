"""The path that every frame benchmark flies: the story's three roads at eye level, then up over the town."""

import math

import numpy as np

from fabrik.game.geometry import Vec

SIZE = (1280, 720)
STEP = 0.3  # metres a frame, which is the bike's speed at 30 frames a second
ROADS = ("workshop_lane", "pylon_road", "farm_road")
ALOFT = 300  # frames


def flight(content):
    """An (eye, yaw, pitch) for each frame."""
    roads = [content.assets.map.named[name][0].source["points"].value for name in ROADS]
    points = np.concatenate(roads)
    along = np.concatenate([[0], np.cumsum(np.linalg.norm(np.diff(points, axis=0), axis=1))])

    def eye_at(metres):
        point = Vec(*(float(np.interp(metres, along, axis)) for axis in points.T))
        return point.at_height(content.town.ground(point) + 1.75)

    looks = [(eye_at(metres), eye_at(metres + 14)) for metres in np.arange(10, along[-1] - 14, STEP)]
    last, ahead = looks[-1]
    centre = Vec(*points.mean(axis=0).tolist())
    for frame in range(1, ALOFT + 1):
        share = frame / ALOFT
        eye = (centre + ((last - centre) * (1 + share)).turned(share * math.pi / 3)).raised(60 * share)
        looks.append((eye, ahead.towards(centre, min(share * 3, 1))))
    return [(eye, (target - eye).yaw, (target - eye).pitch) for eye, target in looks]
