"""The interface over the world: a dot, a prompt, the objective, and the control to learn."""

from collections.abc import Callable, Hashable

from fabrik.game.content import Content
from fabrik.game.geometry import clamp
from fabrik.game.guidance import control_to_show
from fabrik.game.sight import Sight
from fabrik.shell.naming import Naming
from fabrik.shell.settings import Settings
from fabrik.view import palette
from fabrik.view.camera import Camera
from fabrik.view.canvas import MARGIN, Canvas, Words
from fabrik.view.captions import Captions
from fabrik.view.markers import PLATE_OPACITY, Markers, plate
from fabrik.view.minimap import Minimap
from fabrik.view.palette import Colour
from fabrik.view.picture import Picture
from fabrik.view.tags import Area, draw_tags, title_of

_LESSON_HEIGHT = 150  # at least


class Hud:
    def __init__(self, canvas: Canvas, content: Content, settings: Settings, naming: Naming) -> None:
        self._canvas, self._settings, self._naming = canvas, settings, naming
        self.texts = content.texts(settings.language)
        self.captions = Captions(canvas, content.assets, self.texts, settings)
        self._markers = Markers(canvas, self.texts, settings)
        self._map = Minimap(canvas, content.town)

    def draw(self, picture: Picture, camera: Camera, *, tracking: bool = False) -> None:
        """With `tracking`, the webcam is open."""
        canvas, sight, captions = self._canvas, picture.sight, self.captions
        if sight.framing:
            captions.letterbox(sight.framing.share)
        taken = captions.subtitle(picture)
        above = max([_LESSON_HEIGHT, *(area.y + area.height / 2 + 24 for area in taken)])
        waits = self._settings.patient_lines and picture.line is not None
        if waits and captions.has_been_said(picture):
            taken += self._kept(
                self._control_row, self._key("skip"), "hud.next", canvas.width / 2, above, 0.5
            )
            above += 40
        taken += [*captions.title(sight.title), *captions.sounds(picture.seconds, camera)]
        if not sight.framing:
            taken += [*self._dot(sight), *self._objective(sight), *self._lesson(sight, above)]
            taken += [*self._pointers(sight, camera), *self._fists(sight, tracking)]
            taken += [*captions.notice(picture.notice), *self._map.draw(sight)]
            taken += self._markers.draw(sight, camera, taken)
            draw_tags(canvas, camera, sight, self.texts, taken)
        elif sight.framing.skippable and not waits:
            corner = canvas.width - MARGIN, canvas.height - MARGIN - 17
            self._kept(self._control_row, self._key("skip"), "hud.skip", *corner, 1)
        canvas.flush()

    def _kept(self, draw: Callable[..., list[Area]], *what: Hashable) -> list[Area]:
        return self._canvas.panel((draw.__name__, what), lambda: draw(*what))

    def _dot(self, sight: Sight) -> list[Area]:
        canvas = self._canvas
        x, y = canvas.width / 2, canvas.height / 2
        if not sight.led or sight.prompt:
            canvas.disc((x, y), 3.6, palette.PLATE, 0.5)
            canvas.disc((x, y), 2.4, palette.PAPER)
        rows = []
        if sight.prompt:
            canvas.disc((x, y), 9, palette.USABLE, outline=2)
            rows.append(
                self._key_row(
                    self._naming.of_gesture(sight.prompt.gesture, self.texts),
                    sight.prompt.text,
                    x,
                    y - 84,
                    0.5,
                )
            )
        for label in sight.labels:
            if label.id in (sight.held, sight.aimed):
                rows.append(plate(canvas, Words(title_of(label, self.texts), 17, bold=True), x, y - 119, 10))
        return rows

    def _pointers(self, sight: Sight, camera: Camera) -> list[Area]:
        """Each hand has a dot of its own, and its prompt under the glove, or over it at the screen's foot."""
        canvas, focal, rows = self._canvas, camera.focal / self._canvas.scale, []
        for pointer in sight.pointers.values():
            x, y = canvas.width / 2 + pointer.across * focal, canvas.height / 2 + pointer.up * focal
            canvas.disc((x, y), 4.5, palette.PLATE, 0.7)
            if pointer.ring:
                canvas.ring((x, y), 58, pointer.ring, palette.REPAIRED)
            x, y = clamp(x, 170, canvas.width - 170), y - 88 if y > 260 else y + 135
            if prompt := pointer.prompt:
                rows.append(self._key_row(self.texts[f"hud.hand_{prompt.gesture}"], prompt.text, x, y, 0.5))
            for label in sight.labels:
                if label.id in (pointer.held, pointer.aimed):
                    rows.append(
                        plate(canvas, Words(title_of(label, self.texts), 17, bold=True), x, y - 35, 10)
                    )
        return rows

    def _fists(self, sight: Sight, tracking: bool) -> list[Area]:
        if sight.clench is None or not (tracking or sight.clench):
            return []
        x, y = self._canvas.width / 2, self._canvas.height / 2
        if sight.clench:
            self._canvas.ring((x, y), 52, sight.clench, palette.REPAIRED)
        return self._kept(self._control_row, self.texts["hud.two_fists"], "hud.take_apart", x, y + 92, 0.5)

    def offer(self) -> None:
        """Of hand tracking."""
        corner = self._canvas.width - MARGIN, self._canvas.height - MARGIN - 17
        self._kept(self._control_row, self._key("hands"), "hud.offer", *corner, 1)

    def _key_row(self, key: str, text: str, x: float, y: float, anchor: float) -> Area:
        """A key cap and what it does. `anchor` is 0.5 to centre it on `x`, and 1 to end it there."""
        canvas = self._canvas
        cap, words = Words(key, 15, palette.PLATE, bold=True), Words(self.texts[text], 18)
        cap_width = max(canvas.measure(cap)[0] + 14, 24)
        width = cap_width + canvas.measure(words)[0] + 26
        left = x - width * anchor
        canvas.box((left + width / 2, y), (width, 34), opacity=PLATE_OPACITY)
        canvas.box((left + 5 + cap_width / 2, y), (cap_width, 24), palette.USABLE, corner=5)
        canvas.write(cap, left + 5 + cap_width / 2, y, centred=True)
        canvas.write(words, left + cap_width + 14, y)
        return Area(left + width / 2, y, width, 34)

    def _objective(self, sight: Sight) -> list[Area]:
        if not sight.objective:
            return []
        texts, scan = self.texts, sight.scan
        heading = f"{texts['hud.scan']}  {scan.number} / {scan.total}" if scan else texts["hud.objective"]
        colour = palette.SCANNER if scan else palette.USABLE
        # In steps, so that a new objective's flash fades through only a few panels.
        flash = round(clamp(1.5 - sight.objective_seconds, 0, 1), 1)
        return self._kept(self._objective_plate, heading, colour, sight.objective.text, flash)

    def _objective_plate(self, heading: str, colour: Colour, text: str, flash: float) -> list[Area]:
        canvas = self._canvas
        title, words = Words(heading, 14, colour, bold=True), Words(self.texts[text], 20)
        width = max(canvas.measure(title)[0], canvas.measure(words)[0]) + 30
        area = Area(MARGIN + width / 2, canvas.height - MARGIN - 30, width, 60)
        canvas.box((area.x, area.y), (width, 60), opacity=PLATE_OPACITY)
        if flash:
            canvas.box((area.x, area.y), (width, 60), colour, flash, outline=2)
        canvas.write(title, MARGIN + 15, area.y + 14)
        canvas.write(words, MARGIN + 15, area.y - 8)
        return [area]

    def _lesson(self, sight: Sight, y: float) -> list[Area]:
        if name := control_to_show(sight):
            middle = self._canvas.width / 2
            return self._kept(self._control_row, self._key(name), f"control.{name}", middle, y, 0.5)
        return []

    def _key(self, control: str) -> str:
        return self._naming.of_control(control, self.texts)

    def _control_row(self, key: str, text: str, x: float, y: float, anchor: float) -> list[Area]:
        return [self._key_row(key, text, x, y, anchor)]
