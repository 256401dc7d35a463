"""The interface of the close-up: which of its parts are drawn, and in what order."""

from collections.abc import Iterator

from fabrik.content.assets import Assets
from fabrik.content.texts import Texts
from fabrik.game.close_up_sight import CloseUpSight
from fabrik.shell.key_names import UNBOUND, KeyNames
from fabrik.shell.settings import Settings
from fabrik.shell.stage_fit import stage_share
from fabrik.view import palette
from fabrik.view.palette import Colour
from fabrik.view.scene.picture import Picture
from fabrik.view.ui.area import Area
from fabrik.view.ui.canvas import Canvas
from fabrik.view.ui.close_up.bursts import draw_bursts
from fabrik.view.ui.close_up.buttons import draw_bar, draw_buttons
from fabrik.view.ui.close_up.flow_strip import draw_flow
from fabrik.view.ui.close_up.gesture_arrow import arrow_of, draw_arrow
from fabrik.view.ui.close_up.label import draw_label
from fabrik.view.ui.close_up.layout import StageLayout
from fabrik.view.ui.close_up.legend import Legend, draw_legend, legend_for
from fabrik.view.ui.close_up.marks import draw_marks, draw_test_points
from fabrik.view.ui.close_up.messages import draw_captions, draw_card, draw_message, under
from fabrik.view.ui.close_up.meter import draw_meter
from fabrik.view.ui.close_up.pointer import draw_pointer
from fabrik.view.ui.screen_layout import ScreenLayout
from fabrik.view.ui.titles import words_of

_BEAT = 1.2  # seconds
_ACTIONS = {"hint": "hint", "leave": "jump", "close": "close", "switch": "view"}  # by the kind of button


class CloseUpOverlay:
    def __init__(
        self,
        canvas: Canvas,
        screen: ScreenLayout,
        assets: Assets,
        texts: Texts,
        settings: Settings,
        key_names: KeyNames,
    ) -> None:
        self._canvas, self._texts, self._settings, self._key_names = canvas, texts, settings, key_names
        self._screen, self._assets = screen, assets
        self._legend: tuple[object, Legend, dict[str, str]] = None, (), {}

    @property
    def layout(self) -> StageLayout:
        width, height = self._canvas.width, self._canvas.height
        return StageLayout(
            width, height, height / 2 * stage_share(width / height, self._settings.subtitle_size)
        )

    def draw_buttons(self, picture: Picture, *, by_hand: bool) -> list[Area]:
        """The rules say where they are, so they come first."""
        canvas, layout, close_up = self._canvas, self.layout, picture.sight.close_up
        assert close_up
        draw_bar(canvas, layout)
        keys = self._keys(close_up, by_hand=by_hand)[1]
        return self._screen.claim(
            draw_buttons(canvas, layout, self._texts, close_up, keys, self._beat(picture))
        )

    def draw(self, picture: Picture, sounds: list[str], beside: float | None, *, by_hand: bool) -> None:
        """The legend leaves `beside` clear at each side. With none, the foot is in use."""
        canvas, texts, layout, close_up = self._canvas, self._texts, self.layout, picture.sight.close_up
        assert close_up
        screen, beat, legend = self._screen, self._beat(picture), self._keys(close_up, by_hand=by_hand)[0]
        draw_bursts(canvas, layout, close_up)
        screen.place("message", lambda: draw_message(canvas, texts, close_up, layout.messages))
        self._draw_column(picture, close_up, layout.left_column)
        draw_meter(canvas, layout, screen, texts, self._assets, close_up)
        captions = self._captions(picture, close_up, sounds)
        screen.place("symptoms", lambda: draw_captions(canvas, captions, layout.captions))
        if beside is not None and close_up.hotspots:
            screen.place("legend", lambda: draw_legend(canvas, legend, beside))
        draw_test_points(canvas, layout, close_up, screen)
        draw_marks(canvas, layout, close_up, beat)
        canvas.flush()
        aimed, motion = close_up.aimed, close_up.motion
        is_free = aimed and not aimed.hindered and (close_up.down or not close_up.grasped)
        arrow = draw_arrow(canvas, arrow_of(layout, motion, aimed)) if aimed and motion and is_free else []
        draw_label(canvas, layout, texts, close_up, legend[0][0], arrow, screen)
        if close_up.hotspots:
            draw_pointer(canvas, close_up, complex(*layout.at(close_up.pointer)))

    def _beat(self, picture: Picture) -> float:
        return 0.3 if self._settings.reduced_motion else picture.seconds / _BEAT % 1

    def _keys(self, close_up: CloseUpSight, *, by_hand: bool) -> tuple[Legend, dict[str, str]]:
        names, texts = self._key_names, self._texts
        stations = any(each.id.kind == "station" for each in close_up.hotspots[-3:])
        case = names.on_pad, names.on_mouse, by_hand, stations, self._settings.bindings
        if case != self._legend[0]:
            keys = {kind: names.of_control(action, texts) for kind, action in _ACTIONS.items()}
            keys = {kind: name for kind, name in keys.items() if name != UNBOUND and not by_hand}
            self._legend = case, legend_for(texts, names, by_hand=by_hand, stations=stations), keys
        return self._legend[1:]

    def _draw_column(self, picture: Picture, close_up: CloseUpSight, column: Area) -> None:
        canvas, texts, sight = self._canvas, self._texts, picture.sight
        cards = [(picture.notice.heading, words_of(picture.notice, texts), True)] if picture.notice else []
        cards += (
            [("hud.objective", texts[sight.objective.text], sight.objective_seconds < 1.5)]
            if sight.objective
            else []
        )

        def draw() -> Iterator[Area]:
            room = column
            for heading, text, is_new in cards:
                yield (card := draw_card(canvas, texts[heading], text, room, framed=is_new))
                room = under(room, card)

        drawn = self._screen.place("cards", draw)
        room = under(column, drawn[-1]) if drawn else column
        if close_up.hotspots:
            self._screen.place("flow", lambda: draw_flow(canvas, texts, close_up, room))

    def _captions(
        self, picture: Picture, close_up: CloseUpSight, sounds: list[str]
    ) -> tuple[tuple[str, Colour | None], ...]:
        """What is failing comes first, since it is what the player is here for."""
        effects = (it for it in picture.sight.effects if (it.kind, it.mission) == ("text", close_up.mission))
        symptoms = {
            self._texts[it.name]: palette.BROKEN if it.failing else palette.REPAIRED
            for it in sorted(effects, key=lambda it: not it.failing)
        }
        return *symptoms.items(), *((each, None) for each in reversed(sounds))
