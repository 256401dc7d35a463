"""What the player is shown of the webcam: the sign that it is on, its picture, and the gloves."""

from functools import cached_property
from itertools import pairwise

import numpy as np

from fabrik.content.texts import Texts
from fabrik.devices.hands.fist_detection import FINGERS, PALM
from fabrik.devices.hands.protocol import Preview, TrackerReport
from fabrik.game.sight import Sight
from fabrik.shell.hand_tracking import HandTracking
from fabrik.view import palette
from fabrik.view.gpu.programs import Program
from fabrik.view.gpu.quads import one_quad
from fabrik.view.gpu.textures import GpuTexture
from fabrik.view.ui.area import Area
from fabrik.view.ui.canvas import MARGIN, Canvas, StyledText, cached_drawing
from fabrik.view.ui.fitting import boxed, fitted
from fabrik.view.ui.gloves import Gloves

_SIGN, _SMALL, _TINY = 30, (176, 132), (72, 54)
_SIGN_DOWN = 112  # from the top: clear of a toast, and of the letterbox
_BONES = np.array([bone for run in (*FINGERS, PALM[1:]) for bone in pairwise(run)])


class _Video:
    def __init__(self) -> None:
        self._program, self._quad, self._texture = Program("webcam"), one_quad(), GpuTexture((1, 1))
        self._loaded: Preview | None = None

    def draw(self, canvas: Canvas, preview: Preview, area: Area) -> None:
        if preview is not self._loaded:
            self._loaded = preview
            self._texture.show(preview.size, preview.pixels)
        box = tuple(each * canvas.scale for each in (area.x, area.y, area.width / 2, area.height / 2))
        self._program.use(screen=canvas.pixels, area=box)
        self._texture.bind("base_texture")
        self._quad.draw()


@cached_drawing
def _draw_sign(canvas: Canvas, words: StyledText, right: float, y: float) -> Area:
    width = canvas.measure(words)[0] + 44
    canvas.box((right - width / 2, y), (width, _SIGN), opacity=0.85, corner=_SIGN / 2)
    canvas.disc((right - width + 17, y), 6, palette.BROKEN)
    canvas.write(words, right - width + 30, y)
    return Area(right - width / 2, y, width, _SIGN)


class WebcamView:
    """Its shaders are built when they are first needed, which in most games is never."""

    def __init__(self, canvas: Canvas, tracking: HandTracking) -> None:
        self._canvas, self.tracking = canvas, tracking

    @cached_property
    def _gloves(self) -> Gloves:
        return Gloves(self._canvas)

    @cached_property
    def _video(self) -> _Video:
        return _Video()

    def gloves(self, sight: Sight) -> None:
        if self.tracking.gloves and not sight.framing:
            self._gloves.draw(self.tracking.gloves, sight)

    def sign(self, texts: Texts, *, with_picture: bool = False, at_the_foot: bool = False) -> list[Area]:
        """For as long as the camera may be open. It is left for the canvas's next flush.

        It is `at_the_foot` in the close-up, which has its buttons at the top.
        """
        canvas, webcam = self._canvas, self.tracking.webcam
        if not webcam.may_be_open:
            return []
        if at_the_foot:
            right, y = canvas.width - 8, 6 + _SIGN / 2
            frame = Area(right - _TINY[0] / 2, _SIGN + 10 + _TINY[1] / 2, *_TINY)
        else:
            right, y = canvas.width - MARGIN, canvas.height - _SIGN_DOWN
            frame = Area(right - _SMALL[0] / 2, y - _SIGN / 2 - 8 - _SMALL[1] / 2, *_SMALL)
        if with_picture:
            self._picture(webcam.report, frame, 1.0 if at_the_foot else 1.2)
        words = fitted(canvas, StyledText(texts["hud.camera_on"], 16, bold=True), _SMALL[0] - 30)
        return [_draw_sign(canvas, words, right, y), *[frame] * with_picture]

    def panel(self, area: Area, texts: Texts) -> None:
        """The picture of the settings' page, and beside it what is made of that."""
        canvas, tracking = self._canvas, self.tracking
        report, wide = tracking.webcam.report, (area.height - 12) * 4 / 3
        frame = Area(area.x - area.width / 2 + 14 + wide / 2, area.y, wide, area.height - 12)
        canvas.box((frame.x, frame.y), (frame.width, frame.height), palette.FADED, 0.12, corner=0)
        canvas.flush()
        self._picture(report, frame, 2)
        if tracking.trouble:
            text = texts[f"trouble.{tracking.trouble}"]
        elif not (tracking.is_wanted and report.taken):
            text = texts["webcam.starting" if tracking.is_wanted else "webcam.off"]
        else:
            hands = (f"webcam.{hand.side}_{'fist' if hand.fist else 'open'}" for hand in report.hands)
            text = "\n".join(texts[key] for key in hands) or texts["webcam.no_hands"]
        room = area.width - wide - 56
        words = boxed(canvas, StyledText(text, 20), room, area.height)
        canvas.write(words, frame.x + wide / 2 + 28 + room / 2, area.y, centred=True)
        canvas.flush()

    def _picture(self, report: TrackerReport, area: Area, line: float) -> None:
        if not report.preview:
            return
        height = min(area.height, area.width / report.aspect)
        area = Area(area.x, area.y, height * report.aspect, height)
        self._video.draw(self._canvas, report.preview, area)
        for hand in report.hands:
            half = np.array([area.width, area.height]) / 2
            offsets = np.frombuffer(hand.outline, np.float32).reshape(-1, 2) * hand.size * area.height
            points = (offsets + half * (hand.x, hand.y)).clip(-half, half) + np.array([area.x, area.y])
            colour = palette.REPAIRED if hand.fist else palette.USABLE
            self._canvas.lines(points[_BONES[:, 0]], points[_BONES[:, 1]], colour, line)
        self._canvas.box((area.x, area.y), (area.width + 4, area.height + 4), outline=3, corner=4)
