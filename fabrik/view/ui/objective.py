"""The objective: its words in the corner, a marker on it, and one on a vehicle that shortens the way."""

import math

from fabrik.content.texts import Texts
from fabrik.game.geometry import Spot, Vec, clamp, ease_out
from fabrik.game.input import TICK
from fabrik.game.narrative.jobs import job_title
from fabrik.game.narrative.marker_guide import Lead
from fabrik.game.narrative.tutorial import vehicle_worth_riding
from fabrik.game.sight import Sight
from fabrik.shell.settings import Settings
from fabrik.view import palette
from fabrik.view.camera import Camera
from fabrik.view.ui.area import Area
from fabrik.view.ui.canvas import MARGIN, PLATE_OPACITY, Canvas, StyledText, cached_drawing
from fabrik.view.ui.fitting import boxed, fitted
from fabrik.view.ui.indicators import draw_bearing
from fabrik.view.ui.screen_layout import ScreenLayout

_RIPPLE = 1.4  # seconds
_WIDEST = 520  # of the words in the corner, which leaves room for a toast or a choice
_MARK, _LABEL = 34, 26  # the heights of a marker, and of the words under it
_CLEARANCE = 0.08  # radians, which a marker keeps from what is aimed at
_NEAR = 8.0  # metres, within which no distance is given


def draw_objective(canvas: Canvas, texts: Texts, sight: Sight) -> list[Area]:
    if not sight.objective:
        return []
    scan = sight.scan if sight.scan and sight.scan.job == sight.followed else None
    heading, words = texts["hud.objective"], texts[sight.objective.text]
    if sight.seeking:
        heading = texts["hud.seeking"]
    elif job := sight.followed:
        heading = f"{texts['hud.job']} {sight.jobs.index(job) + 1} / {len(sight.jobs)}"
        if sight.objective.text in (job, f"title.{job}"):
            words = job_title(job, texts)
        else:
            heading += f"  ·  {job_title(job, texts)}"
    if scan:
        heading = f"{texts['hud.scan']}  {scan.number} / {scan.total}"
    title = StyledText(heading, 14, palette.SCANNER if scan else palette.USABLE, bold=True)
    # In steps, so that a new objective's flash fades through only a few cached drawings.
    flash = round(clamp(1.5 - sight.objective_seconds, 0, 1), 1)
    return [_draw_card(canvas, title, StyledText(words, 20, ragged=True), flash)]


def draw_follow_hint(canvas: Canvas, texts: Texts, sight: Sight, key: str, top: float) -> list[Area]:
    """Under the objective, or in its place: the key that follows a job, while any is open."""
    if not (sight.jobs or sight.seeking):
        return []
    if sight.seeking:
        text = texts["hud.follow_none"]
    elif sight.followed:
        text = texts["hud.follow_none" if sight.followed == sight.jobs[-1] else "hud.follow_next"]
    elif len(sight.jobs) == 1:
        text = texts["hud.follow_one"].replace("{}", job_title(sight.jobs[0], texts))
    else:
        text = texts["hud.follow_any"].replace("{}", str(len(sight.jobs)))
    return [_draw_hint(canvas, key, text, top - 14)]


@cached_drawing
def _draw_hint(canvas: Canvas, key: str, text: str, y: float) -> Area:
    cap, words = (
        StyledText(key, 13, palette.USABLE, bold=True),
        fitted(canvas, StyledText(text, 15), _widest(canvas)),
    )
    cap_width = max(canvas.measure(cap)[0] + 12, 20)
    width = cap_width + canvas.measure(words)[0] + 24
    canvas.box((MARGIN + width / 2, y), (width, 28), opacity=PLATE_OPACITY)
    with canvas.mirrored(MARGIN + width / 2):
        canvas.box((MARGIN + 5 + cap_width / 2, y), (cap_width, 20), palette.USABLE, corner=5, outline=1.5)
        canvas.write(cap, MARGIN + 5 + cap_width / 2, y, centred=True)
        canvas.write(words, MARGIN + cap_width + 13, y)
    return Area(MARGIN + width / 2, y, width, 28)


def _widest(canvas: Canvas) -> float:
    return min(_WIDEST, canvas.width / 2 - 2 * MARGIN)


@cached_drawing
def _draw_card(canvas: Canvas, title: StyledText, words: StyledText, flash: float) -> Area:
    title, words = fitted(canvas, title, _widest(canvas)), boxed(canvas, words, _widest(canvas), 84, 14)
    (width, height), top = canvas.measure(words), canvas.height - MARGIN
    width, whole = max(canvas.measure(title)[0], width) + 30, max(height + 34, 60)
    area = Area(MARGIN + width / 2, top - whole / 2, width, whole)
    canvas.box((area.x, area.y), (width, whole), opacity=PLATE_OPACITY)
    if flash:
        canvas.box((area.x, area.y), (width, whole), title.colour, flash, outline=2)
    with canvas.mirrored(area.x):
        canvas.write(title, MARGIN + 15, top - 16)
        canvas.write(words, MARGIN + 15, area.y - 8)
    return area


def _is_behind(point: Vec, spot: Spot, eye: Vec) -> bool:
    way = point - eye
    depth, miss = spot.seen_along(eye, way * (1 / max(way.length, 0.01)))
    return 0 < depth < way.length - spot.radius and miss < spot.radius + _CLEARANCE * depth


class ObjectiveMarkers:
    def __init__(self, canvas: Canvas, layout: ScreenLayout, texts: Texts, settings: Settings) -> None:
        self._canvas, self._layout, self._texts, self._settings = canvas, layout, texts, settings

    def draw(self, sight: Sight, lead: Lead | None, camera: Camera) -> None:
        spot = sight.objective.marker if sight.objective else None
        if spot is None or (sight.led and not sight.riding):
            return
        if lead:
            self._objective(sight, spot, lead, camera)
        self._vehicle(sight, camera)

    def _objective(self, sight: Sight, spot: Spot, lead: Lead, camera: Camera) -> None:
        aimed = [sight.aim.targets[each].spot for each in sight.aim.all_aimed]
        if any(each == spot or _is_behind(lead.point, each, sight.eye) for each in aimed):
            return
        canvas, (dx, dy) = self._canvas, self._from_the_middle(lead.point, camera)
        if sight.aim.pointers and abs(dx) < canvas.width / 2 and abs(dy) < canvas.height / 2:
            return  # a hand can reach it, and an arrow would hide what it reaches for
        distance = lead.metres
        near = distance < _NEAR or bool(sight.focus and sight.aim.within_reach(spot))
        is_usable = near and any(target.spot == spot for target in sight.aim.targets.values())
        if is_usable:
            is_plain = any((sign.position - spot.centre).length < 0.3 for sign in sight.signs)
        else:
            is_plain = near and bool(sight.focus)
        if self._on_screen(dx, dy)[2] or not is_plain:  # a marker would only hide a sign, or a thing's parts
            self._mark("objective", dx, dy, "" if near else f"{distance:.0f} m", sight, ring=is_usable)

    def _vehicle(self, sight: Sight, camera: Camera) -> None:
        name = vehicle_worth_riding(sight)
        if name is not None and name not in sight.aim.all_aimed:
            target = sight.aim.targets[name]
            dx, dy = self._from_the_middle(target.spot.centre, camera)
            self._mark("vehicle", dx, dy, self._texts[target.prompt.text], sight, ring=True)

    def _mark(self, name: str, dx: float, dy: float, text: str, sight: Sight, *, ring: bool) -> None:
        """A diamond or a ring on the place, or an arrow towards it if that is out of view or taken."""
        canvas, (x, y, beyond) = self._canvas, self._on_screen(dx, dy)
        words = fitted(canvas, StyledText(text, 15, bold=True), _WIDEST / 2)
        under = _LABEL * bool(text)
        wanted = Area(x, y - under / 2, max(canvas.measure(words)[0] + 14, _MARK), _MARK + under)
        if not (room := self._layout.room_for(f"marker/{name}", wanted, follows=True)):
            return
        self._layout.claim([room])
        at = room.x, room.y + under / 2
        if beyond or math.dist(at, (x, y)) > _MARK / 2:
            self._arrow(*at, math.atan2(canvas.height / 2 + dy - at[1], canvas.width / 2 + dx - at[0]))
        elif ring:
            self._beacon(*at, sight.tick * TICK)
        else:
            canvas.box(at, (20, 20), palette.PLATE, 0.6, corner=4, angle=math.pi / 4)
            canvas.box(at, (14, 14), palette.USABLE, corner=2, angle=math.pi / 4)
        if text:
            canvas.box((room.x, room.bottom + 12), (room.width, 24), opacity=PLATE_OPACITY)
            canvas.write(words, room.x, room.bottom + 12, centred=True)

    def _from_the_middle(self, point: Vec, camera: Camera) -> tuple[float, float]:
        canvas, (x, y, depth) = self._canvas, camera.project(point)
        dx, dy = x / canvas.scale - canvas.width / 2, y / canvas.scale - canvas.height / 2
        return (dx, dy) if depth > 0 else (math.copysign(canvas.width, dx), 0.0)

    def _on_screen(self, dx: float, dy: float) -> tuple[float, float, bool]:
        """Held inside the margins, and whether it had to be."""
        across, up = self._canvas.width / 2, self._canvas.height / 2
        beyond = max(abs(dx) / (across - 2 * MARGIN), abs(dy) / (up - 5 * MARGIN), 1)
        return across + dx / beyond, up + dy / beyond, beyond > 1

    def _arrow(self, x: float, y: float, angle: float) -> None:
        self._canvas.disc((x, y), 17, palette.PLATE, PLATE_OPACITY)
        draw_bearing(self._canvas, (x, y), angle, 7, ((2.4, 13), (-2.4, 13)), 4)

    def _beacon(self, x: float, y: float, seconds: float) -> None:
        """A ring that ripples, so that it is found on a thing of its own colour."""
        canvas, share = self._canvas, 0.3 if self._settings.reduced_motion else seconds / _RIPPLE % 1
        canvas.disc((x, y), 17 + 30 * ease_out(share), palette.PAPER, 1 - share, outline=3)
        canvas.disc((x, y), 16, palette.PLATE, 0.75, outline=8)
        canvas.disc((x, y), 14, palette.USABLE, outline=4)
