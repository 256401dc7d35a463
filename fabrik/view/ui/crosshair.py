"""The dot in the middle of the view, and one for each tracked hand, with what each is aimed at."""

from fabrik.content.texts import Texts
from fabrik.game.geometry import clamp
from fabrik.game.sight import Sight
from fabrik.shell.key_names import KeyNames
from fabrik.view import palette
from fabrik.view.camera import Camera
from fabrik.view.ui.canvas import Area, Canvas, StyledText
from fabrik.view.ui.key_prompts import draw_key_prompt
from fabrik.view.ui.part_labels import title_of


def draw_crosshair(canvas: Canvas, texts: Texts, sight: Sight, key_names: KeyNames) -> list[Area]:
    x, y, rows = canvas.width / 2, canvas.height / 2, []
    if not sight.led or sight.aim.prompt:
        canvas.disc((x, y), 3.6, palette.PLATE, 0.5)
        canvas.disc((x, y), 2.4, palette.PAPER)
    if prompt := sight.aim.prompt:
        canvas.disc((x, y), 9, palette.USABLE, outline=2)
        key = key_names.of_gesture(prompt.gesture, texts)
        rows.append(draw_key_prompt(canvas, key, texts[prompt.text], x, y - 84))
    return rows + _draw_names(canvas, texts, sight, (sight.aim.held, sight.aim.aimed), x, y - 119)


def draw_hand_pointers(canvas: Canvas, texts: Texts, sight: Sight, camera: Camera) -> list[Area]:
    """A hand's prompt is under its glove, or over it at the screen's foot."""
    focal, rows = camera.focal / canvas.scale, []
    for pointer in sight.aim.pointers.values():
        x, y = canvas.width / 2 + pointer.across * focal, canvas.height / 2 + pointer.up * focal
        canvas.disc((x, y), 4.5, palette.PLATE, 0.7)
        if pointer.ring:
            canvas.ring((x, y), 58, pointer.ring, palette.REPAIRED)
        x, y = clamp(x, 170, canvas.width - 170), y - 88 if y > 260 else y + 135
        if prompt := pointer.prompt:
            rows.append(
                draw_key_prompt(canvas, texts[f"hud.hand_{prompt.gesture}"], texts[prompt.text], x, y)
            )
        rows += _draw_names(canvas, texts, sight, (pointer.held, pointer.aimed), x, y - 35)
    return rows


def draw_two_fists(canvas: Canvas, texts: Texts, clench: float) -> Area:
    x, y = canvas.width / 2, canvas.height / 2
    if clench:
        canvas.ring((x, y), 52, clench, palette.REPAIRED)
    return draw_key_prompt(canvas, texts["hud.two_fists"], texts["hud.take_apart"], x, y + 92)


def _draw_names(
    canvas: Canvas, texts: Texts, sight: Sight, ids: tuple[str | None, ...], x: float, y: float
) -> list[Area]:
    titles = (title_of(label, texts) for label in sight.labels if label.id in ids)
    return [canvas.plate(StyledText(title, 17, bold=True), x, y, 10) for title in titles]
