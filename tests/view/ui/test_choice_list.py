from types import SimpleNamespace

import numpy as np
import pytest
from attrs import evolve

from fabrik.shell.hand_pointing import Glove
from fabrik.view.opengl_context import open_offscreen
from fabrik.view.scene.picture import Picture
from fabrik.view.screen import Screen
from tests.view.pixels import share_near

LONG = "goes on for a good while, since its writer had a great deal to say about it"
AMBER = 255, 194, 60


@pytest.fixture
def listing(scene, sit):
    """A shell with a question up, and a function that draws its frame."""
    windows = []

    def listing(texts, size=(640, 360), **settings):
        options = ", ".join(f'o{at}: {{text: "{text}"}}' for at, text in enumerate(texts))
        game = scene([], f"states: {{a: {{while: [ask: {{line: how_to_swap, options: [{options}]}}]}}}}")
        shell = sit(game, game.content)
        for name, value in {"graphics": "low", **settings}.items():
            shell.change(name, value)
        shell.wait(1)
        plain = open_offscreen(game.content, size, "en", "low")
        windows.append(plain.window)
        screen = Screen(game.content, shell.settings, shell.key_names, shell.tracking, shell.choosing)
        return (
            shell,
            lambda picture=None: (
                evolve(plain, screen=screen).pixels(picture or Picture.of(shell.game)).astype(int)
            ),
        )

    yield listing
    for window in windows:
        window.close()


def names(shell):
    return [box.name for box in shell.choosing.hands.boxes]


@pytest.mark.parametrize("size", [(640, 360), (640, 480)])
def test_twelve_options_fit_at_the_right(listing, size):
    shell, draw = listing(["A sewing machine"] * 12, size)
    draw()
    boxes = shell.choosing.hands.boxes
    assert len(boxes) == 12
    assert all(box.left > 0.2 and -1 < box.bottom < box.top < 1 for box in boxes)


@pytest.mark.parametrize("subtitle_size", [100, 200])
def test_a_long_list_covers_no_subtitle_and_stays_in_its_half(listing, subtitle_size):
    shell, draw = listing([LONG] * 14 + ["x" * 1500], subtitle_size=subtitle_size, language="fr")
    whole = Picture.of(shell.game)
    no_list = evolve(whole, sight=evolve(whole.sight, choice=None))
    shell.tap("key:up")
    listed = (draw(whole) != draw(no_list)).any(axis=2)
    subtitled = (draw(no_list) != draw(evolve(no_list, line=None))).any(axis=2)
    assert np.nonzero(listed)[0].max() < np.nonzero(subtitled)[0].min()
    assert 330 < np.nonzero(listed)[1].min() < np.nonzero(listed)[1].max() < 635


def test_the_marked_option_is_lit_and_scrolled_to(listing):
    shell, draw = listing([LONG] * 20)
    unmarked = share_near(draw(), AMBER)
    assert names(shell)[0] == "o0"
    shell.tap("key:up")
    assert share_near(draw(), AMBER) > unmarked + 0.01
    assert names(shell)[-1] == "o19"


def test_a_hand_scrolls_to_an_option_and_picks_what_is_drawn_under_it(listing):
    shell, draw = listing([LONG] * 12)
    draw()
    last, events = shell.choosing.hands.boxes[-1], []
    shell.game.listeners.append(lambda step: events.append(step.event))
    assert last.name != "o11"
    for fist in [False] * 12 + [True] * 5:
        glove = Glove(SimpleNamespace(side="right", fist=fist), 0.8, (last.top + last.bottom) / 2)
        for _ in range(15):
            shell.session.tick(
                shell.choosing.added(shell.controls.take(shell.game.sight), shell.game.sight, [glove])
            )
        draw()
    assert events == ["chose.o11"]
