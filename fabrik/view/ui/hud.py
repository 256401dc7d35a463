"""The interface over the world: which of its parts are drawn, and in what order."""

from fabrik.game.content import Content
from fabrik.game.narrative.tutorial import control_to_show
from fabrik.shell.key_names import KeyNames
from fabrik.shell.settings import Settings
from fabrik.view.camera import Camera
from fabrik.view.scene.picture import Picture
from fabrik.view.ui.canvas import MARGIN, Area, Canvas, cached_drawing
from fabrik.view.ui.crosshair import draw_crosshair, draw_hand_pointers, draw_two_fists
from fabrik.view.ui.key_prompts import draw_key_prompt
from fabrik.view.ui.minimap import Minimap
from fabrik.view.ui.objective import ObjectiveMarkers, draw_objective
from fabrik.view.ui.part_labels import draw_part_labels
from fabrik.view.ui.sound_captions import SoundCaptions
from fabrik.view.ui.subtitles import Subtitles
from fabrik.view.ui.titles import draw_letterbox, draw_notice, draw_title

_LESSON_HEIGHT = 150  # at least

_draw_fixed_prompt = cached_drawing(draw_key_prompt)


class Hud:
    def __init__(self, canvas: Canvas, content: Content, settings: Settings, key_names: KeyNames) -> None:
        self._canvas, self._settings, self._key_names = canvas, settings, key_names
        self.texts = content.assets.texts(settings.language)
        self.subtitles = Subtitles(canvas, content.assets, self.texts, settings)
        self.sound_captions = SoundCaptions(canvas, self.texts)
        self._markers = ObjectiveMarkers(canvas, self.texts, settings)
        self._minimap = Minimap(canvas, content.town)

    def draw(self, picture: Picture, camera: Camera, *, tracking: bool = False) -> None:
        """With `tracking`, the webcam is open. Markers and labels keep clear of what is drawn before them."""
        canvas, texts, sight = self._canvas, self.texts, picture.sight
        if sight.framing:
            draw_letterbox(canvas, sight.framing.share)
        taken = self.subtitles.draw(picture)
        above = max([_LESSON_HEIGHT, *(area.y + area.height / 2 + 24 for area in taken)])
        if self.subtitles.is_waiting(picture):
            taken.append(self._draw_control("skip", "hud.next", canvas.width / 2, above))
            above += 40
        if sight.title:
            taken.append(draw_title(canvas, texts, sight.title))
        taken += self.sound_captions.draw(picture.seconds, camera)
        if not sight.framing:
            taken += draw_crosshair(canvas, texts, sight, self._key_names)
            taken += draw_objective(canvas, texts, sight)
            if lesson := control_to_show(sight):
                taken.append(self._draw_control(lesson, f"control.{lesson}", canvas.width / 2, above))
            taken += draw_hand_pointers(canvas, texts, sight, camera)
            if sight.clench is not None and (tracking or sight.clench):
                taken.append(draw_two_fists(canvas, texts, sight.clench))
            if picture.notice:
                taken.append(draw_notice(canvas, texts, picture.notice, still=self._settings.reduced_motion))
            taken += self._minimap.draw(sight)
            taken += self._markers.draw(sight, camera, taken)
            draw_part_labels(canvas, camera, sight, texts, taken)
        elif sight.framing.skippable and not (self._settings.patient_lines and picture.line):
            self.draw_in_the_corner("skip", "hud.skip")
        canvas.flush()

    def draw_in_the_corner(self, control: str, text: str) -> None:
        self._draw_control(control, text, self._canvas.width - MARGIN, self._canvas.height - MARGIN - 17, 1)

    def _draw_control(self, control: str, text: str, x: float, y: float, anchor: float = 0.5) -> Area:
        key = self._key_names.of_control(control, self.texts)
        return _draw_fixed_prompt(self._canvas, key, self.texts[text], x, y, anchor)
