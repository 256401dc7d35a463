"""pyglet's own Controller, on a device that the test moves."""

from pyglet.input import base, controller

from fabrik.view.gamepads import Gamepads

MAPPING = "0,Pad,a:b0,start:b1,leftx:a0,lefty:a1,righttrigger:a2,dpdown:b2,"


class Device(base.Device):
    def __init__(self):
        super().__init__(None, "Pad")
        self.buttons = [base.Button(name) for name in ("a", "start", "down")]
        self.axes = [
            base.AbsoluteAxis("x", -100, 100),
            base.AbsoluteAxis("y", -100, 100),
            base.AbsoluteAxis("z", 0, 255),
        ]

    def get_controls(self):
        return self.buttons + self.axes


def test_buttons_sticks_and_triggers_have_names_and_unplugging_lets_go():
    pushed, unplugged, device = {}, [], Device()
    pads = Gamepads(pushed.__setitem__, lambda: unplugged.append(True))
    pads.on_connect(pad := base.Controller(device, controller._parse_mapping(MAPPING)))
    device.buttons[0].value = device.buttons[2].value = True
    for axis, value in zip(device.axes, (10, -100, 255), strict=True):
        axis.value = value
    assert pushed == {"pad:a": 1, "pad:dpdown": 1, "pad:leftstick_up": 1, "pad:righttrigger": 1}
    pads.on_disconnect(pad)
    assert (set(pushed.values()), unplugged) == ({0}, [True])
