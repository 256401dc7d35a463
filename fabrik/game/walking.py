"""Moving the player."""

import math

from fabrik.game.geometry import Vec, clamp, shortest_turn
from fabrik.game.input import TICK, Input
from fabrik.game.town import Town
from fabrik.game.world import Player

MAX_PITCH = math.radians(88)

_GRIP, _AIR_GRIP = 0.25, 0.08  # the share of the wished speed that is gained in a tick
_STAY_DOWN = 0.3  # a slope that falls less than this in a tick is walked down, not fallen off


def walk(player: Player, controls: Input, town: Town) -> None:
    gait = player.gait
    player.yaw = shortest_turn(player.yaw + controls.yaw)
    player.pitch = clamp(player.pitch + controls.pitch, -MAX_PITCH, MAX_PITCH)
    if (
        player.grounded
        and player.velocity.length < 1e-3
        and not (controls.forward or controls.right or controls.jump)
    ):
        player.velocity = Vec()
        return

    wish = Vec(-controls.right, 0.0, controls.forward).at_most(1).turned(player.yaw) * gait.speed
    velocity = player.velocity.at_height(0).towards(wish, _GRIP if player.grounded else _AIR_GRIP)
    rise = gait.jump if player.grounded and controls.jump else player.velocity.y

    feet = player.feet
    strides = math.ceil(velocity.length * TICK / (gait.radius / 2))  # so that no speed passes through a wall
    for _ in range(strides):
        free = town.obstacles.pushed_out(feet + velocity * (TICK / strides), gait.radius, gait.eye_height)
        if free and town.terrain.height(free.x, free.z) is not None:
            feet = free

    floor = town.obstacles.floor_under(feet, gait.radius, town.ground(feet))
    y = feet.y + (rise - gait.gravity * TICK / 2) * TICK
    player.grounded = y <= floor + (_STAY_DOWN if player.grounded and rise <= 0 else 0)
    player.feet = feet.at_height(floor if player.grounded else y)
    player.velocity = velocity.at_height(0.0 if player.grounded else rise - gait.gravity * TICK)
