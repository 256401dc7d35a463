"""How far what spins has turned: round and round, to and fro, along a scale, or with the town's hour."""

import math

from fabrik.game.device.definition import Device, Symptom
from fabrik.game.geometry import blend, clamp, shortest_turn
from fabrik.game.input import TICK
from fabrik.game.world import World

_SPIN, _INERTIA = 14.0, 0.04  # radians a second, and the share of a change of speed that a tick makes
_JUDDER = (2.6,) * 6 + (-2.4,) * 6  # shares of that speed, tick by tick
_CATCHING_UP = 0.08  # the share of the way to where it should be that a hand or a pendulum goes in a tick
_STRETCH, _STRETCHED = 0.3, 0.25  # a power of the flow, and its share of what a needle shows
_PLAIN = Symptom()

Drive = tuple[Symptom, float, bool]  # with its strength, and whether it is one of failing


def steady_angle(symptom: Symptom, strength: float, world: World) -> float:
    """Of what has been running all along."""
    if symptom.hours:
        return world.town.hour.at(world.seconds) / symptom.hours % 1 * math.tau
    if symptom.needle:
        flow = max(strength, 0.0)  # the faintest stirs it, and one that is weak stays short of the mark
        return math.radians(symptom.needle) * blend(flow, math.pow(flow, _STRETCH), _STRETCHED)
    if symptom.sweep:
        reach = math.radians(symptom.sweep) * math.sqrt(clamp(abs(strength), 0.0, 1.0))
        return reach * math.sin(world.seconds * _speed_of(symptom))
    return world.seconds * _speed_of(symptom) * strength % math.tau


def spun_on(spins: dict[str, list[float]], driven: dict[str, Drive], device: Device, world: World) -> None:
    """Take each node's angle and speed on by a tick. What is no longer driven slows down, or hangs still."""
    for node in {**spins, **driven}:
        angle, speed = spins.get(node) or (0.0, 0.0)
        symptom, strength, failing = driven.get(node) or (device.spins.get(node, _PLAIN), 0.0, False)
        if symptom.sweep or symptom.needle or (symptom.hours and strength):
            astray = steady_angle(symptom, strength, world) - angle
            astray = astray if symptom.needle else shortest_turn(astray)  # a needle never goes round the back
            spins[node] = [(angle + astray * _CATCHING_UP) % math.tau if abs(astray) > 1e-4 else angle, 0.0]
            continue
        share = _JUDDER[world.tick % len(_JUDDER)] if failing and not symptom.speed else strength
        speed = blend(speed, share * _speed_of(symptom), _INERTIA)
        is_still = abs(speed) <= 0.01 and not (strength and symptom.speed)
        spins[node] = [(angle + speed * TICK) % math.tau, 0.0 if is_still else speed]


def _speed_of(symptom: Symptom) -> float:
    return symptom.speed * math.tau / 60 if symptom.speed else _SPIN
