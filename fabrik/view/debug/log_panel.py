"""The panel of the game's clock and of its events."""

from imgui_bundle import imgui

from fabrik.authoring.debugging.debugger import Debugger
from fabrik.charts.machine import Step
from fabrik.game.input import TICK
from fabrik.view import palette
from fabrik.view.debug import theme

_SPEEDS = (0.25, 0.5, 1.0, 2.0, 4.0, 8.0)
_SHOWN = 80
_COLOURS = {"moved": palette.PAPER, "ignored": palette.USABLE, "dropped": palette.BROKEN}


def described(step: Step) -> str:
    event = step.event or "always"
    if step.kind == "moved":
        targets = ", ".join(target.name for transition in step.transitions for target in transition.targets)
        return f"{step.machine}: {event} → {targets}"
    return (
        f"{step.machine}: log: {event}" if step.kind == "logged" else f"{step.machine}: {event}, {step.kind}"
    )


class LogPanel:
    def __init__(self, debugger: Debugger) -> None:
        self.outlines = False
        self._debugger = debugger
        self._everything = True

    def draw(self, machine: str) -> None:
        self._clock()
        self.outlines = imgui.checkbox("Zones, colliders", self.outlines)[1]
        imgui.same_line()
        self._everything = imgui.checkbox("All machines", self._everything)[1]
        imgui.same_line()
        if imgui.button("Go to objective"):
            self._debugger.go_to_objective()
        if self._debugger.game.sight.jobs:  # the game's own key for it is the panels'
            imgui.same_line()
            if imgui.button("Next job"):
                self._debugger.follow_next_job()
        imgui.begin_child("log")
        entries = [
            (tick, step) for tick, step in self._debugger.log if self._everything or step.machine == machine
        ]
        for tick, step in reversed(entries[-_SHOWN:]):
            theme.write(f"{tick * TICK:.2f}   {described(step)}", _COLOURS.get(step.kind, palette.FADED))
        imgui.end_child()

    def _clock(self) -> None:
        debugger = self._debugger
        if imgui.button("Go on###pause" if debugger.paused else "Pause###pause", (60, 0)):
            debugger.paused = not debugger.paused
        imgui.same_line()
        if imgui.button("Step"):
            debugger.paused, debugger.steps = True, debugger.steps + 1
        imgui.same_line()
        imgui.set_next_item_width(80)
        at = imgui.combo("##speed", _SPEEDS.index(debugger.speed), [f"× {speed:g}" for speed in _SPEEDS])[1]
        debugger.speed = _SPEEDS[at]
        imgui.same_line()
        theme.write(
            f"{debugger.game.world.tick * TICK:.2f} s, tick {debugger.game.world.tick}", palette.FADED
        )
