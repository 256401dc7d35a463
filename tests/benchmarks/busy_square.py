"""The square on an afternoon after the story, with everything mended and the townsfolk about."""

import math

from attrs import evolve

from fabrik.authoring.debugging.jump_to_state import jump
from fabrik.game.environment import HOURS, Fade
from fabrik.game.geometry import facing
from fabrik.game.input import TICKS_PER_SECOND, Input

JOBS = ("radio", "mixer", "clock", "music_box", "fountain", "jetty_lamp")
FRAMES = 300
_GATHERING = 100  # seconds, by when those who have furthest to come are there


def mend_everything(game):
    for name, state in (("game", "roaming"), *((job, "complete") for job in JOBS)):
        game.tick(Input(skip=True))
        jump(game.machines[name], game.machines[name].chart.states[state])
    for job in JOBS:  # a jump leaves each in pieces
        game.world.repairs[job].spread = 0.0
    game.refresh()


def keep_the_hour(game, hour, seconds):
    for _ in range(round(seconds * TICKS_PER_SECOND)):
        game.world.town = evolve(game.world.town, hour=Fade(HOURS[hour], HOURS[hour]))
        game.tick(Input())


def stroll(game):
    """Towards the café, with the fountain to one side and the market to the other."""
    town, player = game.content.town, game.world.player
    middle = town.spot("ebike_site").centre
    for frame in range(FRAMES):
        share = frame / FRAMES
        feet = middle + facing(math.radians(100)) * (8 - 11 * share)
        player.feet = feet.at_height(town.surface(feet))
        player.yaw, player.pitch = math.radians(275 + 12 * math.sin(math.tau * share)), 0.0
        keep_the_hour(game, "afternoon", 1 / 30)
        yield


def busy_square(game):
    mend_everything(game)
    keep_the_hour(game, "afternoon", _GATHERING)
    yield from stroll(game)
