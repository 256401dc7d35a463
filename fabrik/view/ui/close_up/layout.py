"""Where the close-up's stage lies on the canvas, and the room that is left round the device."""

from attrs import frozen

from fabrik.game.close_up import stage
from fabrik.game.close_up_sight import Hotspot
from fabrik.view.ui.area import Area

EDGE = 14  # kept clear at the window's sides
BACKING = 0.88  # its opacity, since a device is busier behind words than the town is
_WIDEST_COLUMN = 290


@frozen(cache_hash=True)
class StageLayout:
    width: float
    height: float
    unit: float  # half the stage's height

    def at(self, point: complex) -> tuple[float, float]:
        return self.width / 2 + point.real * self.unit, self.height / 2 + point.imag * self.unit

    def on_stage(self, x: float, y: float) -> complex:
        return complex(x - self.width / 2, y - self.height / 2) / self.unit

    def area(self, centre: complex, reach: complex) -> Area:
        return Area(*self.at(centre), 2 * reach.real * self.unit, 2 * reach.imag * self.unit)

    def area_of(self, hotspot: Hotspot) -> Area:
        return self.area(hotspot.centre, hotspot.reach)

    @property
    def left_column(self) -> Area:
        """Over the mat, for the objective and the flow."""
        right, bottom = self.at(complex(stage.MIDDLE.real - stage.SPAN / 2, stage.MAT.imag) + _OVER_THE_MAT)
        return Area.between(EDGE, bottom, min(right, EDGE + _WIDEST_COLUMN), self.height - EDGE)

    @property
    def messages(self) -> Area:
        """Between the tabs and the device, or over the tabs where a tall window has more room there."""
        left, top = self.at(complex(stage.MIDDLE.real - stage.SPAN / 2, stage.TABS.imag - 0.065))
        right, bottom = self.at(complex(stage.CASE.real - stage.CASE_WIDTH / 2, stage.HEAD))
        if self.height - self.at(1j)[1] - EDGE > top - bottom:
            return Area.between(left, self.at(1j)[1], self.at(stage.WIDE)[0] - EDGE, self.height - EDGE)
        return Area.between(left, bottom, right, top)

    @property
    def captions(self) -> Area:
        """Between the buttons and the case."""
        left, top = self.at(complex(stage.CASE.real - stage.CASE_WIDTH / 2 + 0.03, stage.HINT.imag - 0.065))
        right, bottom = self.at(complex(stage.LEAVE.real + stage.BUTTON_REACH.real, stage.OVER_THE_CASE))
        return Area.between(left, bottom, right, top)


_OVER_THE_MAT = complex(-0.05, stage.MAT_REACH.imag + 0.02)
