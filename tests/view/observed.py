"""`fabrik`, a frame at a time: it prints what is on screen, and reads how many seconds the next frame takes.

Once its input is closed, it runs by itself.
"""

import json
import sys
import time

import pyglet

from fabrik.cli import main
from fabrik.view.platform import window

draw, frames = window.GameWindow.on_draw, [1.0]
window.perf_counter = lambda: sum(frames)


def draw_and_report(self):
    draw(self)
    sight = self.game.sight
    marker = sight.objective.marker if sight.objective else None
    seen = {
        "tick": sight.tick,
        "paused": not self.shell.playing,
        "menu": self.shell.menus.machine.active[0],
        "page": self.shell.menus.page and [self.shell.menus.page.heading, self.shell.menus.page.chosen],
        "keys": self.shell.key_names.of_control("walk", self.shell.texts),
        "size": self._window.get_size(),
        "samples": self._screen.preset.samples,
        "active": self.game.active,
        "eye": sight.eye.xyz,
        "yaw": sight.yaw,
        "pitch": sight.pitch,
        "marker": marker.centre.xyz if marker else None,
        "labels": {label.id: label.spot.centre.xyz for label in sight.labels},
        "prompt": sight.aim.prompt.text if sight.aim.prompt else None,
        "gloves": [glove.seen.side for glove in self.shell.tracking.gloves],
        "tracker": self.shell.tracking.webcam.pid,
        "boom": self.shown.boom,
        "filming": bool(sight.framing),
        "speaking": sight.speaking,
        "followed": sight.followed,
        "objective": sight.objective.text if sight.objective else None,
    }
    if close_up := sight.at_a_device:
        at, height = self._screen.hud.close_up.layout.at, self._window.get_size()[1]
        places = {f"{it.id.kind} {it.id.name}".strip(): at(it.centre) for it in close_up.hotspots}
        scale = self._screen.canvas.scale
        seen["hotspots"] = {
            name: (round(x * scale), round(height - y * scale)) for name, (x, y) in places.items()
        }
        seen["aimed"] = close_up.aimed and f"{close_up.aimed.id.kind} {close_up.aimed.id.name}".strip()
        seen["free"] = bool(close_up.hotspots) and close_up.rested > 0
        seen["readings"] = [each.text for each in close_up.readings]
    if debugger := getattr(self, "debugger", None):
        seen["problems"] = [str(problem) for problem in debugger.reloader.problems]
        seen["boxes"] = {}
        for diagram in self._machines._diagrams.values():
            left, top, zoom = diagram._placed[0]
            for state, ((x0, y0), (x1, y1)) in diagram.layout.boxes.items():
                seen["boxes"][state.path] = (
                    round(left + zoom * (x0 + x1) / 2),
                    round(top + zoom * (y0 + y1) / 2),
                )
    print(json.dumps(seen), flush=True)
    frames.append(float(sys.stdin.readline() or 0.05))


window.GameWindow.on_draw = draw_and_report
# As on a busy machine, the first frame is due before the window's first events have been read.
pyglet.app.event_loop.push_handlers(on_enter=lambda: time.sleep(0.02))
sys.exit(main())
