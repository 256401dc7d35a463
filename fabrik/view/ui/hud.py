"""The interface over the world: which of its parts are drawn, and in what order."""

from fabrik.game.content import Content
from fabrik.game.narrative.tutorial import control_to_show
from fabrik.shell.choosing import Choosing
from fabrik.shell.key_names import KeyNames
from fabrik.shell.page_turner import PageTurner
from fabrik.shell.settings import Settings
from fabrik.view.camera import Camera
from fabrik.view.scene.picture import Picture
from fabrik.view.ui.canvas import MARGIN, Area, Canvas, cached_drawing
from fabrik.view.ui.choice_list import ChoiceList
from fabrik.view.ui.close_up.overlay import CloseUpOverlay
from fabrik.view.ui.control_guide import draw_control_guide
from fabrik.view.ui.crosshair import draw_crosshair, draw_hand_pointers, draw_two_fists
from fabrik.view.ui.key_prompts import draw_key_prompt
from fabrik.view.ui.minimap import Minimap
from fabrik.view.ui.objective import ObjectiveMarkers, draw_follow_hint, draw_objective
from fabrik.view.ui.part_labels import draw_part_labels
from fabrik.view.ui.sound_captions import SoundCaptions
from fabrik.view.ui.subtitles import Subtitles
from fabrik.view.ui.titles import draw_letterbox, draw_notice, draw_title

_LESSON_HEIGHT = 150  # at least
_CAPTIONS_TOP = 109  # from the top, at least
_CHOICE_BOTTOM, _CHOICE_TOP = (
    120,
    68,
)  # kept clear even while no subtitle or toast is up, so that it stays still

_draw_fixed_prompt = cached_drawing(draw_key_prompt)


class Hud:
    def __init__(
        self,
        canvas: Canvas,
        content: Content,
        settings: Settings,
        key_names: KeyNames,
        choosing: Choosing,
        turner: PageTurner,
    ) -> None:
        self._canvas, self._settings, self._key_names = canvas, settings, key_names
        self.texts = content.assets.texts(settings.language)
        self.subtitles = Subtitles(canvas, content.assets, self.texts, settings, turner)
        self.sound_captions = SoundCaptions(canvas, self.texts)
        self.close_up = CloseUpOverlay(canvas, content.assets, self.texts, settings, key_names)
        self._markers = ObjectiveMarkers(canvas, self.texts, settings)
        self._minimap = Minimap(canvas, content.town)
        self._choices = ChoiceList(canvas, content.assets, self.texts, settings, key_names, choosing)

    def draw(self, picture: Picture, camera: Camera, corner: float, *, tracking: bool) -> None:
        """With `tracking`, the webcam is open, and its sign takes the height of `corner` at the top right.

        Markers and labels keep clear of what is drawn before them.
        """
        canvas, texts, sight = self._canvas, self.texts, picture.sight
        if sight.framing:
            draw_letterbox(canvas, sight.framing.share)
        taken = self.subtitles.draw(picture)
        above = max([_LESSON_HEIGHT, *(area.y + area.height / 2 + 24 for area in taken)])
        taken += [] if sight.framing else self._minimap.draw(sight)
        listed = None
        if sight.choice:
            bottom = max([_CHOICE_BOTTOM, *(area.y + area.height / 2 + 8 for area in taken)])
            listed = self._choices.lay_out(sight.choice, bottom, canvas.height - max(corner + 8, _CHOICE_TOP))
        if self.subtitles.is_waiting(picture):
            taken.append(self._draw_control("skip", "hud.next", canvas.width / 2, above))
            above += 40
        if sight.title:
            taken.append(draw_title(canvas, texts, sight.title))
        column = self._draw_column(picture, camera)
        taken += column
        if not (sight.close_up or sight.framing):  # on the way back, the player's aim is not yet the view's
            taken += draw_control_guide(canvas, texts, sight, camera, self._key_names)
            taken += draw_crosshair(canvas, texts, sight, camera, self._key_names)
            if lesson := control_to_show(sight):
                taken.append(self._draw_control(lesson, f"control.{lesson}", canvas.width / 2, above))
            taken += draw_hand_pointers(canvas, texts, sight, camera)
            if sight.clench is not None and (tracking or sight.clench):
                taken.append(draw_two_fists(canvas, texts, sight.clench))
            if picture.notice:
                right = listed.area.x - listed.area.width / 2 - 12 if listed else canvas.width
                taken.append(
                    draw_notice(
                        canvas, texts, picture.notice, right, column, still=self._settings.reduced_motion
                    )
                )
            self._markers.covered = listed.area if listed else None
            taken += [listed.area] if listed else []
            taken += self._markers.draw(sight, camera, taken)
            draw_part_labels(canvas, camera, sight, texts, taken)
        elif (
            sight.framing and sight.framing.skippable and not (self._settings.patient_lines and picture.line)
        ):
            self.draw_in_the_corner("skip", "hud.skip")
        canvas.flush()
        if sight.choice and listed:
            self._choices.draw(sight, sight.choice, listed)
            canvas.flush()

    def _draw_column(self, picture: Picture, camera: Camera) -> list[Area]:
        """At the top left: the objective, the key that follows a job, and the captions of sounds."""
        canvas, texts, sight = self._canvas, self.texts, picture.sight
        areas = [] if sight.framing else draw_objective(canvas, texts, sight)
        if not (sight.framing or sight.close_up):
            top = min([canvas.height - MARGIN, *(area.y - area.height / 2 - 5 for area in areas)])
            areas += draw_follow_hint(canvas, texts, sight, self._key_names.of_control("follow", texts), top)
        top = min([canvas.height - _CAPTIONS_TOP, *(area.y - area.height / 2 - 8 for area in areas)])
        return areas + self.sound_captions.draw(picture.seconds, camera, top)

    def draw_close_up(self, picture: Picture, beside: float, *, by_hand: bool, offer: bool) -> None:
        """`beside` is the width that is taken at the foot's right. The `offer` is of hand tracking."""
        canvas, sight = self._canvas, picture.sight
        skip = []
        if self.subtitles.is_waiting(picture):
            skip = [self._draw_control("skip", "hud.next", canvas.width - 8, 60 if beside else 22, 1)]
            beside = max(beside, skip[0].width + 14)
        foot, sounds = self.subtitles.draw(picture, beside), self.sound_captions.recent(picture.seconds)
        if offer:
            sounds.append(
                f"{self._key_names.of_control('hands', self.texts)}  ·  {self.texts['hud.offer_short']}"
            )
        self.close_up.draw(picture, foot + skip, sounds, max(beside, MARGIN), by_hand=by_hand)
        canvas.flush()
        if sight.choice:
            bottom = max([_CHOICE_BOTTOM, *(area.y + area.height / 2 + 8 for area in foot)])
            listed = self._choices.lay_out(sight.choice, bottom, canvas.height - _CHOICE_TOP)
            self._choices.draw(sight, sight.choice, listed)
            canvas.flush()

    def draw_in_the_corner(self, control: str, text: str) -> None:
        self._draw_control(control, text, self._canvas.width - MARGIN, self._canvas.height - MARGIN - 17, 1)

    def _draw_control(self, control: str, text: str, x: float, y: float, anchor: float = 0.5) -> Area:
        key = self._key_names.of_control(control, self.texts)
        return _draw_fixed_prompt(self._canvas, key, self.texts[text], x, y, anchor)
