"""The interface over the world: which of its pieces are drawn, in the order in which they get their room."""

from functools import partial

from attrs import evolve

from fabrik.game.content import Content
from fabrik.game.narrative.marker_guide import MarkerGuide
from fabrik.game.narrative.tutorial import control_to_show
from fabrik.game.sight import Sight
from fabrik.shell.choosing import Choosing
from fabrik.shell.key_names import KeyNames
from fabrik.shell.page_turner import PageTurner
from fabrik.shell.settings import Settings
from fabrik.view.camera import Camera
from fabrik.view.scene.picture import Picture
from fabrik.view.ui.area import Area
from fabrik.view.ui.canvas import MARGIN, Canvas, cached_drawing
from fabrik.view.ui.choice_layout import ChoiceLayout
from fabrik.view.ui.choice_list import ChoiceList
from fabrik.view.ui.close_up.overlay import CloseUpOverlay
from fabrik.view.ui.control_guide import draw_control_guide
from fabrik.view.ui.crosshair import draw_crosshair, draw_hand_pointers, draw_two_fists
from fabrik.view.ui.key_prompts import draw_key_prompt
from fabrik.view.ui.minimap import Minimap
from fabrik.view.ui.objective import ObjectiveMarkers, draw_follow_hint, draw_objective
from fabrik.view.ui.part_labels import draw_part_labels
from fabrik.view.ui.screen_layout import ScreenLayout
from fabrik.view.ui.sound_captions import SoundCaptions
from fabrik.view.ui.subtitles import Subtitles
from fabrik.view.ui.titles import draw_letterbox, draw_notice, draw_title
from fabrik.view.ui.toast import draw_toast
from fabrik.view.ui.world_areas import area_of_spot, world_areas

_LESSON_HEIGHT = 150  # at least
_MAP_WAITS = 2.0  # seconds, since the gauge passes under it in every sharp turn
_CAPTIONS_TOP = 109  # from the top, at least
# Kept clear of a choice even while no subtitle or toast is up, so that it stays still.
_CHOICE_BOTTOM, _CHOICE_TOP = 120, 76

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
        self.layout = ScreenLayout(canvas)
        self.close_up = CloseUpOverlay(canvas, self.layout, content.assets, self.texts, settings, key_names)
        self._markers = ObjectiveMarkers(canvas, self.layout, self.texts, settings)
        self._guide, self._town = MarkerGuide(content.town), content.town
        self._minimap = Minimap(canvas, content.town)
        self._choices = ChoiceList(canvas, content.assets, self.texts, settings, key_names, choosing)

    def draw(
        self,
        picture: Picture,
        camera: Camera,
        webcam: list[Area],
        toast: str,
        *,
        tracking: bool,
        offer: bool,
        notebook_key: bool = False,
    ) -> None:
        """The `webcam` has its room already, and is open if `tracking`. The `offer` is of hand tracking."""
        canvas, layout, texts, sight = self._canvas, self.layout, self.texts, picture.sight
        still, names = self._settings.reduced_motion, self._key_names
        is_own = not (sight.close_up or sight.framing)  # on the way back, the aim is not yet the view's
        world = world_areas(picture, canvas, camera) if is_own else []
        crosshair = [Area(canvas.width / 2, canvas.height / 2, 24, 24)] * is_own
        gauge = area_of_spot(picture.gauge, canvas, camera, partly=True) if is_own and picture.gauge else None
        # A choice is fitted over the map and the subtitle, so no passing sign may move those while it is up.
        layout.begin(
            picture.seconds, [*filter(None, [gauge])] if sight.choice else crosshair + world, still=still
        )
        lead = self._guide.lead(sight, picture.solid or self._town)
        if sight.framing:
            draw_letterbox(canvas, sight.framing.share)
        layout.claim(webcam)
        on_foot = self._settings.map_on_foot and is_own and not (picture.bubble or sight.listening)
        small_map = partial(self._minimap.draw, sight, on_foot=on_foot)
        foot = [] if sight.framing else layout.place("map", small_map, waits=_MAP_WAITS)
        foot += layout.place("subtitle", lambda: self.subtitles.draw(picture))
        listed = self._room_for_choice(sight, foot, webcam)
        layout.in_the_world = crosshair + world
        right = listed.area.x - listed.area.width / 2 - 12 if listed else canvas.width
        self._draw_toast(toast)
        if title := sight.title:
            layout.place("title", lambda: [draw_title(canvas, texts, title, right)])
        corner = [] if sight.framing else layout.place("objective", lambda: self._draw_objective(sight))
        listens = sight.listening is not None and sight.aim.aimed in (None, sight.listening.target)
        if is_own and not listens:
            draw_crosshair(canvas, layout, texts, sight, camera, names)
        if listens and not sight.choice:
            self._draw_control("use", "hud.next", canvas.width / 2, _LESSON_HEIGHT)
        elif self.subtitles.is_waiting(picture) and not sight.listening:
            self._draw_control("skip", "hud.next", canvas.width / 2, _LESSON_HEIGHT)
        if sight.framing and sight.framing.skippable and not (self._settings.patient_lines and picture.line):
            self._draw_in_the_corner("skip", "hud.skip")
        under = canvas.width / 2, _LESSON_HEIGHT + 0.0
        if is_own and (notice := picture.notice):
            for area in layout.place(
                "notice", lambda: [draw_notice(canvas, texts, notice, right, still=still)]
            ):
                under = area.x, area.bottom - 24
        if is_own and notebook_key:
            self._draw_control("notebook", "control.notebook", *under)
        if is_own and not sight.listening and (lesson := control_to_show(sight)):
            self._draw_control(lesson, f"control.{lesson}", canvas.width / 2, _LESSON_HEIGHT)
        if offer:
            self._draw_in_the_corner("hands", "hud.offer_short" if sight.choice else "hud.offer")
        top = min([canvas.height - _CAPTIONS_TOP, *(area.bottom - 8 for area in corner)])
        self.sound_captions.draw(layout, picture.seconds, camera, top)
        if is_own:
            if sight.clench is not None and (tracking or sight.clench):
                draw_two_fists(canvas, layout, texts, sight.clench)
            layout.in_the_world = world  # what follows a thing may pass behind the crosshair
            draw_control_guide(canvas, layout, texts, sight, camera, names)
            draw_hand_pointers(canvas, layout, texts, sight, camera)
            if not sight.listening:
                self._markers.draw(sight, lead, camera)
            draw_part_labels(canvas, layout, texts, sight, camera)
        self._finish(sight, listed)

    def draw_close_up(
        self, picture: Picture, webcam: list[Area], toast: str, *, by_hand: bool, offer: bool
    ) -> None:
        canvas, layout, sight = self._canvas, self.layout, picture.sight
        layout.begin(picture.seconds, [], still=self._settings.reduced_motion)
        buttons, foot = self.close_up.draw_buttons(picture, by_hand=by_hand), []
        layout.claim(webcam)
        if self.subtitles.is_waiting(picture):
            foot = self._draw_control("skip", "hud.next", canvas.width - 8, 22, 1)
        beside = max([0.0, *(canvas.width - it.x + it.width / 2 + 6 for it in (*webcam, *foot))])
        foot += layout.place("subtitle", lambda: self.subtitles.draw(picture, beside))
        listed = self._room_for_choice(sight, foot, buttons)
        self._draw_toast(toast)
        sounds = self.sound_captions.recent(picture.seconds)
        if offer:
            key = self._key_names.of_control("hands", self.texts)
            sounds.append(f"{key}  ·  {self.texts['hud.offer_short']}")
        self.close_up.draw(picture, sounds, None if foot else max(beside, MARGIN), by_hand=by_hand)
        self._finish(sight, listed)

    def _room_for_choice(self, sight: Sight, under: list[Area], over: list[Area]) -> ChoiceLayout | None:
        """It is fitted between those."""
        if not sight.choice:
            return None
        bottom = max([_CHOICE_BOTTOM, *(area.top + 8 for area in under)])
        top = min([self._canvas.height - _CHOICE_TOP, *(area.bottom - 8 for area in over)])
        listed = self._choices.lay_out(sight.choice, bottom, top)
        if not (room := self.layout.room_for("choice", listed.area)):
            return None
        self.layout.claim([room])
        return listed if room == listed.area else evolve(listed, area=room)

    def _finish(self, sight: Sight, listed: ChoiceLayout | None) -> None:
        self._canvas.flush()
        if sight.choice and listed:
            self._choices.draw(sight, sight.choice, listed)
            self._canvas.flush()

    def _draw_objective(self, sight: Sight) -> list[Area]:
        """With the key that follows a job under it."""
        canvas, texts = self._canvas, self.texts
        areas = draw_objective(canvas, texts, sight)
        if not sight.close_up:
            top = min([canvas.height - MARGIN, *(area.bottom - 5 for area in areas)])
            areas += draw_follow_hint(canvas, texts, sight, self._key_names.of_control("follow", texts), top)
        return areas

    def _draw_toast(self, toast: str) -> None:
        if toast:
            self.layout.place("toast", lambda: [draw_toast(self._canvas, self.texts[toast])])

    def _draw_in_the_corner(self, control: str, text: str) -> None:
        self._draw_control(control, text, self._canvas.width - MARGIN, self._canvas.height - MARGIN - 17, 1)

    def _draw_control(self, control: str, text: str, x: float, y: float, anchor: float = 0.5) -> list[Area]:
        key, words = self._key_names.of_control(control, self.texts), self.texts[text]
        return self.layout.place(text, lambda: [_draw_fixed_prompt(self._canvas, key, words, x, y, anchor)])
