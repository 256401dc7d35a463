"""Nothing of the interface lies over anything else, whatever is shown at once, and nothing flits about."""

import math
from itertools import combinations, pairwise
from random import Random
from types import SimpleNamespace

import numpy as np
import pytest
from attrs import evolve

from fabrik.game.affordances import Aim, Objective, Pointer, Prompt, Target
from fabrik.game.geometry import Spot, Vec, through_view
from fabrik.game.sight import Label, Riding, Sign, Title
from fabrik.game.world import Notice
from fabrik.view.opengl_context import open_offscreen
from fabrik.view.scene.picture import Picture
from fabrik.view.scene.prop import Prop
from fabrik.view.ui.area import Area
from tests.view.ui.wordy import LONG, SILENT, assert_tidy, open_page

NOTICE = Notice("hud.new_mission", "title.repair", 5, ticks=60)
BALL = SimpleNamespace(bounds=((-0.26,) * 3, (0.26,) * 3))


def outdoors(chance, picture, choice):
    """Any mixture of what can be shown at once, with things anywhere in view or out of it."""
    sight = picture.sight

    def maybe(thing, odds=0.5):
        return thing if chance.random() < odds else None

    def somewhere(metres, spread=1.0):
        ray = through_view(sight.yaw, sight.pitch, *(chance.gauss(0, spread * it) for it in (0.7, 0.3)))
        return sight.eye + ray * metres

    use = Prompt("hud.take_apart", "press")
    targets = {"bike": Target(Spot(somewhere(9, 3)), use), "thing": Target(Spot(somewhere(3, 0.1), 0.3), use)}
    aim = Aim(sight.eye, 4, targets, rides=["bike"], aimed=maybe("thing"))
    aim.prompt = aim.aimed and use
    if maybe(True, 0.2):
        aim.pointers["left"] = Pointer(chance.uniform(-1, 1), chance.uniform(-0.6, 0.6), prompt=use)
    signs = [Sign("sign", somewhere(7)) for _ in range(chance.randrange(3))]
    riding = maybe(Riding(3, snagged=False))
    sight = evolve(
        sight,
        aim=aim,
        objective=maybe(Objective("device.go_on", Spot(somewhere(90, 3)), 0), 0.9),
        jobs=maybe(("title.repair",)) or (),
        choice=maybe(choice, 0.3),
        title=maybe(Title("title.repair", 1.0), 0.15),
        lesson=maybe("pedal"),
        labels=[Label(f"part/{at}", "broken", Spot(somewhere(3), 0.1), "title.repair") for at in range(2)],
        signs=signs,
        riding=riding,
    )
    return evolve(
        picture,
        sight=sight,
        props={f"sign/{at}/sign/": Prop(BALL, np.eye(4)[:3]) for at in range(len(signs))},
        gauge=riding and Spot(sight.eye + through_view(sight.yaw, sight.pitch, 0, -0.45) * 0.8, 0.07),
        line=maybe(SILENT),
        notice=maybe(NOTICE),
    )


def at_the_device(chance, picture, choice):
    close_up = picture.sight.close_up
    aimed = chance.choice(close_up.hotspots)
    near = evolve(close_up, aimed=aimed, pointer=aimed.centre, motion=None)
    sight = evolve(picture.sight, close_up=near, choice=chance.choice([choice, None, None]))
    return evolve(
        picture, sight=sight, line=chance.choice([SILENT, None]), notice=chance.choice([NOTICE, None])
    )


@pytest.mark.parametrize(
    ("language", "size", "subtitle_size"),
    [("en", (1280, 720), 100), ("fr", (720, 1000), 200), ("ar", (1680, 720), 140), ("ja", (960, 720), 170)],
)
def test_no_two_pieces_overlap_and_none_leaves_the_screen(
    watch, wordy, measured, monkeypatch, language, size, subtitle_size
):
    shell, screen, draw = watch(language, wordy, size, subtitle_size=subtitle_size)
    open_page(shell, "new")
    while not shell.game.sight.choice:
        shell.wait(2)
    chance, canvas, layout = Random(language), screen.canvas, screen.hud.layout
    bases = (outdoors, Picture.of(shell.game)), (at_the_device, Picture.of(measured.game))
    things = covered = 0
    for step in range(60):
        situation, base = bases[step % 3 == 2]
        picture = evolve(situation(chance, base, shell.game.sight.choice), seconds=step)
        noises = [
            SimpleNamespace(name=it[6:], at=Vec()) for it in screen.hud.texts.by_key if it[:6] == "sound."
        ]
        screen.hud.sound_captions.hear(noises[: chance.randrange(3)], step)
        monkeypatch.setattr(type(shell.tracking.webcam), "may_be_open", chance.random() < 0.3)
        shell.settings.hand_preview = chance.random() < 0.5
        toast = chance.choice(["", "", "device.go_on"])
        words = draw(picture, toast=toast, offer=chance.random() < 0.2)
        assert_tidy(words, canvas)
        assert [pair for pair in combinations(layout.taken, 2) if Area.overlaps(*pair)] == []
        whole = Area(canvas.width / 2, canvas.height / 2, canvas.width, canvas.height)
        assert Area.round([whole, *layout.taken]).width == pytest.approx(whole.width)
        assert Area.round([whole, *layout.taken]).height == pytest.approx(whole.height)
        assert not {"subtitle", "choice", "map", "prompt", "toast", "marker/objective"} & {*layout.left_out}
        if situation is outdoors and not picture.sight.choice:
            things += len(layout.in_the_world)
            covered += sum(not layout.is_free(each) for each in layout.in_the_world)
    assert things > 40
    assert covered <= things * (0.3 if language in LONG else 0), "only endless words find no way round"


def test_a_riders_lesson_and_subtitle_keep_off_the_gauge(at):
    game = at("ride[ebike]:riding")
    offscreen = open_offscreen(game.content, (320, 180), "en", "low")
    picture, layout = evolve(Picture.of(game), line=SILENT), offscreen.screen.hud.layout
    for step in range(4):
        sight = evolve(game.sight, lesson="pedal", pitch=-0.1 - 0.08 * step)
        offscreen.pixels(evolve(picture, sight=sight, seconds=step))
        (gauge,) = layout.in_the_world
        assert abs(gauge.x - 640) < 100
        assert (layout.is_free(gauge), layout.left_out) == (True, [])
    offscreen.window.close()


@pytest.fixture
def banner_beside():
    """Where a banner is in each frame, while a sign follows a path."""
    from fabrik.view.ui.screen_layout import ScreenLayout

    def banner_beside(path):
        layout, places = ScreenLayout(SimpleNamespace(width=1280, height=720)), []
        for frame, (x, y) in enumerate(path):
            layout.begin(frame / 60, [Area(x, y, 60, 60)])
            room = layout.room_for("banner", Area(640, 560, 340, 90))
            places.append(complex(room.x - 640, room.y - 560))
        return places

    return banner_beside


def test_a_sign_that_sweeps_by_moves_nothing(banner_beside):
    assert set(banner_beside((x, 560) for x in range(0, 1280, 40))) == {0}


def test_a_piece_glides_aside_once_for_a_sign_that_lingers_and_goes_home_later(banner_beside):
    wavering = [(640, 490 + 15 * math.sin(frame / 3)) for frame in range(30)]
    places = banner_beside([(0, 0)] + [(640, 505)] * 30 + wavering * 6 + [(0, 0)] * 90)
    assert len(set(places[30:210])) == 1
    assert (places[0], places[30].imag > 20, places[-1]) == (0, True, 0)
    assert max(abs(after - before) for before, after in pairwise(places)) <= 15.01
