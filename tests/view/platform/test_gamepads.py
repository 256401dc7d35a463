"""pyglet's own Controller, on a device that the test moves. pyglet's input needs a display."""

import json
import os
import subprocess
import sys

PLAYER = """
import json
import pyglet.window
from pyglet.input import base, controller
from fabrik.view.platform.gamepads import Gamepads

buttons = [base.Button(name) for name in ("a", "start", "down")]
axes = [base.AbsoluteAxis("x", -100, 100), base.AbsoluteAxis("y", -100, 100), base.AbsoluteAxis("z", 0, 255)]
device, pushed = base.Device(None, "Pad"), {}
device.get_controls = lambda: buttons + axes
mapping = controller._parse_mapping("0,Pad,a:b0,start:b1,leftx:a0,lefty:a1,righttrigger:a2,dpdown:b2,")
pads = Gamepads(pushed.__setitem__, lambda: print(json.dumps(pushed)))
pads.open()
pads.on_connect(pad := base.Controller(device, mapping))
buttons[0].value = buttons[2].value = True
for axis, value in zip(axes, (10, -100, 255)):
    axis.value = value
print(json.dumps(pushed))
pads.on_disconnect(pad)
"""


def test_buttons_sticks_and_triggers_have_names_and_unplugging_lets_go(display):
    env = os.environ | {"DISPLAY": display}
    done = subprocess.run([sys.executable, "-c", PLAYER], env=env, capture_output=True, text=True)
    assert done.stderr == ""
    pushed, unplugged = map(json.loads, done.stdout.splitlines())
    assert pushed == {"pad:a": 1, "pad:dpdown": 1, "pad:leftstick_up": 1, "pad:righttrigger": 1}
    assert unplugged == dict.fromkeys(pushed, 0)
