"""The dot in the middle of the view, and one for each tracked hand, with what each is aimed at."""

from functools import partial

from fabrik.content.texts import Texts
from fabrik.game.affordances import Pointer
from fabrik.game.aiming.too_far import aims_too_far
from fabrik.game.geometry import clamp
from fabrik.game.sight import Sight
from fabrik.shell.key_names import KeyNames
from fabrik.view import palette
from fabrik.view.camera import Camera
from fabrik.view.ui.area import Area
from fabrik.view.ui.canvas import Canvas, StyledText
from fabrik.view.ui.indicators import draw_ring
from fabrik.view.ui.key_prompts import draw_key_prompt, draw_plate
from fabrik.view.ui.part_labels import title_of
from fabrik.view.ui.screen_layout import ScreenLayout
from fabrik.view.ui.world_areas import area_of_spot

_ROW = 35
_FOOT = 130  # kept for subtitles


def draw_crosshair(
    canvas: Canvas, layout: ScreenLayout, texts: Texts, sight: Sight, camera: Camera, key_names: KeyNames
) -> None:
    x, y, prompt = canvas.width / 2, canvas.height / 2, sight.aim.prompt
    if not sight.led or prompt:
        canvas.disc((x, y), 3.6, palette.PLATE, 0.5)
        canvas.disc((x, y), 2.4, palette.PAPER)
    key = key_names.of_gesture(prompt.gesture, texts) if prompt and prompt.gesture != "none" else ""
    if key:
        canvas.disc((x, y), 9, palette.USABLE, outline=2)
    layout.place("prompt", partial(_draw_rows, canvas, texts, sight, camera, None, key, (x, y)))


def draw_hand_pointers(
    canvas: Canvas, layout: ScreenLayout, texts: Texts, sight: Sight, camera: Camera
) -> None:
    focal = camera.focal / canvas.scale
    for side, pointer in sight.aim.pointers.items():
        x, y = canvas.width / 2 + pointer.across * focal, canvas.height / 2 + pointer.up * focal
        canvas.disc((x, y), 4.5, palette.PLATE, 0.7)
        if pointer.ring:
            draw_ring(canvas, (x, y), 58, pointer.ring, palette.REPAIRED)
        prompt = pointer.prompt
        key = texts[f"hud.hand_{prompt.gesture}"] if prompt and prompt.gesture != "none" else ""
        at = clamp(x, 170, canvas.width - 170), y
        layout.place(side, partial(_draw_rows, canvas, texts, sight, camera, pointer, key, at), follows=True)


def draw_two_fists(canvas: Canvas, layout: ScreenLayout, texts: Texts, clench: float) -> None:
    x, y = canvas.width / 2, canvas.height / 2
    if clench:
        draw_ring(canvas, (x, y), 52, clench, palette.REPAIRED)
    key, words = texts["hud.two_fists"], texts["hud.take_apart"]
    layout.place("fists", lambda: [draw_key_prompt(canvas, key, words, x, y + 92)])


def _draw_rows(
    canvas: Canvas,
    texts: Texts,
    sight: Sight,
    camera: Camera,
    hand: Pointer | None,
    key: str,
    at: tuple[float, float],
) -> list[Area]:
    """The prompt and the part's name. They are under the part, or over it at the screen's foot."""
    aimer, (x, y) = hand or sight.aim, at
    named = [label for label in sight.labels if label.id in (aimer.held, aimer.aimed)]
    parts = [area for label in named if (area := area_of_spot(label.spot, canvas, camera))]
    under = min([y - 84, *(part.y - part.height / 2 - 20 for part in parts)])
    over = max([y + 135, *(part.y + part.height / 2 + 20 + _ROW for part in parts)])
    y = under if under - _ROW > _FOOT or over > canvas.height - _ROW else over
    y, rows = max(y, 4 * _ROW), []
    if aimer.prompt and key:
        words, about = texts[aimer.prompt.text], aimer.prompt.about
        rows.append(draw_key_prompt(canvas, key, words.replace("{}", texts[about]) if about else words, x, y))
    elif aimer.prompt or aims_too_far(sight, hand):
        why_not = texts[aimer.prompt.text if aimer.prompt else "hud.too_far"]
        rows.append(draw_plate(canvas, StyledText(why_not, 18), x, y, 12))
    titles = (StyledText(title_of(label, texts), 17, bold=True) for label in named)
    y = min([y, *(row.y - row.height / 2 - 18 for row in rows)])
    return rows + [draw_plate(canvas, title, x, y, 10) for title in titles]
