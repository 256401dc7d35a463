"""What shows how a control is worked outside the close-up: an arrow along its way, the hand, and the key."""

import cmath
from itertools import takewhile

from fabrik.content.texts import Texts
from fabrik.game.close_up_sight import GesturePath
from fabrik.game.control_state import HALF_VIEW
from fabrik.game.sight import Sight
from fabrik.shell.key_names import KeyNames
from fabrik.view import palette
from fabrik.view.camera import Camera
from fabrik.view.ui.area import Area
from fabrik.view.ui.canvas import Canvas, StyledText
from fabrik.view.ui.close_up.gesture_arrow import draw_arrow
from fabrik.view.ui.key_prompts import draw_key_prompt, draw_plate
from fabrik.view.ui.screen_layout import ScreenLayout

_LONGEST = 0.7  # of an arrow, so that its head is in view
_RING = 0.14  # the radius of the arrow round what turns


def draw_control_guide(
    canvas: Canvas, layout: ScreenLayout, texts: Texts, sight: Sight, camera: Camera, key_names: KeyNames
) -> None:
    control = sight.control
    if not (control and (control.in_hand or control.key in sight.aim.all_aimed)):
        return

    def placed(point: complex) -> tuple[float, float]:
        point *= HALF_VIEW * camera.focal / canvas.scale
        return canvas.width / 2 + point.real, canvas.height / 2 + point.imag

    motion = control.motion
    if motion.gesture not in ("press", "rub") and motion.towards != motion.value:
        way = [_at(motion, motion.value + (motion.towards - motion.value) * leg / 16) for leg in range(17)]
        if not (control.in_hand or motion.gesture == "turn"):  # it will be taken where it is aimed at
            way = [each - way[0] for each in way]
        near = takewhile(lambda each: abs(each - way[0]) <= _LONGEST, way[2:])
        draw_arrow(canvas, [complex(*placed(each)) for each in (*way[:2], *near)])
    if control.pointer is not None or control.ready:
        at = placed(_at(motion, motion.value) if control.pointer is None else control.pointer)
        canvas.disc(at, 13, palette.PLATE, 0.7)
        canvas.disc(at, 10, palette.PAPER, outline=3 if control.ready else 0)
    if not (control.ready or control.spent):
        return
    x, y = placed(complex(motion.centre.real, min(each.imag for each in motion.path)))

    def draw() -> list[Area]:
        if control.spent:
            return [draw_plate(canvas, StyledText(texts["hud.let_go"], 18), x, y - 36, 12)]
        key = texts["hud.hand_hold"] if sight.aim.pointers else key_names.of_control("use", texts)
        prompt = draw_key_prompt(canvas, key, texts[control.label], x, max(y - 36, 160))
        return [
            prompt,
            draw_plate(canvas, StyledText(texts["hud.drag_or_press"], 15), x, prompt.bottom - 17, 10),
        ]

    layout.place("control", draw, follows=True)


def _at(motion: GesturePath, value: float) -> complex:
    if motion.gesture == "turn":
        return motion.centre + _RING * 1j * cmath.rect(1, motion.sweep * value)
    legs = len(motion.path) - 1
    leg = min(int(value * legs), legs - 1)
    return motion.path[leg] + (motion.path[leg + 1] - motion.path[leg]) * (value * legs - leg)
