"""The radio in the close-up, worked with the inputs that a player has."""

import cmath

from fabrik.game.autoplay import mending
from fabrik.game.autoplay.fumbling import Fumbling
from fabrik.game.autoplay.luck import Luck
from fabrik.game.device.states import fresh_state
from fabrik.game.device_state import HotspotId


def whimsical(game, whim):
    """The careless player's next input, on that whim."""
    sight, tick = game.sight.close_up, game.world.tick
    fumbling = Fumbling(game.devices[sight.mission].layout, sight, Luck(1), tick, 0)
    return fumbling.controls(whim, lambda: mending.doing(fumbling.deed(whim), fumbling.layout, sight, tick))


class AtTheRadio:
    def __init__(self, radio, *deal, content=None):
        self.game = game = radio.at("radio:repairing", content)
        self.work = game.devices["radio"]
        game.world.devices["radio"] = fresh_state(self.work.device, deal or ("blown",))
        self.events = game.events_of("radio")
        self.rest()

    @property
    def sight(self):
        return self.game.sight.close_up

    def rest(self):
        self.game.wait(0.05)
        self.game.wait_until(lambda: not self.sight.active or (self.sight.steady and not self.sight.grasped))

    def stop(self, control):
        return self.work.state.controls[control].stop

    def value(self, control):
        return self.work.state.controls[control].value

    def hotspot(self, kind, name=""):
        return self.sight.hotspot(HotspotId(kind, name))

    def move_to(self, point, **controls):
        way = point - self.sight.pointer
        self.game.wait(0, yaw=-way.real, pitch=way.imag, **controls)

    def hop_to(self, kind, name=""):
        """By keys alone."""
        for _ in range(3):
            if self.hotspot(kind, name):
                break
            self.game.wait(0, turn=1.0)
            self.rest()
        for _ in range(40):
            if self.sight.aimed and self.sight.aimed.id == HotspotId(kind, name):
                return
            self.game.wait(0, hop=1)
        raise AssertionError([each.id for each in self.sight.hotspots])

    def press(self, kind, *names):
        for name in names or [""]:
            self.hop_to(kind, name)
            self.game.wait(0, use=True)
            self.rest()

    def click(self, button):
        self.move_to(self.hotspot(button).centre)
        self.game.wait(0, use=True)
        self.rest()

    def grasp(self, kind, name):
        self.hop_to(kind, name)
        self.game.wait(0.1, use=True)

    def drag(self, points):
        for point in points:
            self.move_to(point, use=True)

    def circle(self, turns, radius=0.1):
        centre, steps = self.sight.motion.centre, round(abs(turns) * 24)
        self.drag(centre + cmath.rect(radius, cmath.tau * turns * step / steps) for step in range(steps + 1))

    def carry(self, kind, name, point):
        self.grasp(kind, name)
        self.drag([self.sight.pointer + 0.2j, point])
        said = self.sight.drop
        self.rest()
        return said

    def open_up(self):
        self.press("control", "screw_1", "screw_2", "latch", "back")

    def close_up(self):
        self.press("control", "back", "latch")
        self.press("aside", "screw_1", "screw_2")
