"""Flies La Fabrik's own window, and prints each frame's seconds: CONTENT PRESET [STATE]

With a state, the camera is autoplay's from there on, in place of the flight. `square` is the busy square.
"""

import json
import resource
import sys
from pathlib import Path
from time import perf_counter

from fabrik.devices.sound.playback import SoundPlayer
from fabrik.game.autoplay.run import Run
from fabrik.game.content import load_content
from fabrik.game.input import Input
from fabrik.game.manager import GameManager
from fabrik.shell.settings import Settings
from fabrik.view.opengl_context import open_context
from fabrik.view.scene.picture import Picture
from tests.benchmarks.busy_square import busy_square
from tests.benchmarks.flight import SIZE, flight


def flown(game):
    game.tick(Input(skip=True))
    game.world.shots.clear()
    player = game.world.player
    for eye, player.yaw, player.pitch in flight(game.content):
        player.feet = eye.raised(-player.gait.eye_height)
        game.world.tick += 2
        game.refresh()
        yield


def played(game, state):
    run = Run(game)
    run.until(lambda: game.is_in(state))
    while game.is_in(state):
        for _ in range(6):
            run.tick()
        yield


def main(folder, preset, state=None):
    game, window = GameManager(load_content(Path(folder))), open_context(SIZE, visible=True)
    from pyglet import gl

    from fabrik.view.gpu.textures import RenderTarget
    from fabrik.view.screen import Screen

    window.set_vsync(False)
    screen, before, times = Screen(game.content, Settings(graphics=preset), live=True), Picture.of(game), []
    sound_player = SoundPlayer(game, sys.exit)
    sound_player.open()
    scene = {None: flown, "square": busy_square}.get(state)
    for _ in scene(game) if scene else played(game, state):
        began = perf_counter()
        sound_player.follow()
        latest = Picture.of(game)
        screen.draw(latest.after(before, 0.5), RenderTarget(SIZE))
        window.flip()
        gl.glFinish()
        times.append(perf_counter() - began)
        before = latest
    sound_player.close()
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    print(json.dumps({"times": times[1:], "megabytes": megabytes, "renderer": gl.gl_info.get_renderer()}))


if __name__ == "__main__":
    main(*sys.argv[1:])
