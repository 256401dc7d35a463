"""What it takes to key a whole interaction on one timeline."""

from collections.abc import Mapping

from mathutils import Vector

from recipes.people.posing import STANDING, Stance, moved

Stances = Mapping[float, Stance]
Footprint = tuple[float, float, float]  # x, z and yaw

_ANKLE = STANDING["foot.L"][1]


def merged(*tracks: Stances) -> Stances:
    keys: dict[float, Stance] = {}
    for track in tracks:
        for time, key in track.items():
            keys[round(time, 4)] = {**keys.get(round(time, 4), {}), **key}
    return keys


def footprint(side: str, z: float = 0) -> Footprint:
    """Of a body that stands so far ahead."""
    x, _, ahead = moved(STANDING, z=z)[f"foot.{side}"]
    return x, ahead, 0


def stepped(side: str, lifts: float, lands: float, start: Footprint, end: Footprint) -> Stances:
    """The foot is off the ground before it sets out, and has arrived before it is down."""

    def key(way: float, height: float, pitch: float) -> Stance:
        x, z, yaw = Vector(start).lerp(end, way)
        return {f"foot.{side}": (x, _ANKLE + height, z), f"foot_turn.{side}": (pitch, yaw, 0)}

    keys = {0: key(0, 0, 0), 0.12: key(0, 0.015, 3), 0.5: key(0.5, 0.07, 10), 0.88: key(1, 0.015, 0)}
    return {lifts + (lands - lifts) * share: each for share, each in {**keys, 1: key(1, 0, 0)}.items()}
