import json

import pytest

from fabrik.view.opengl_context import open_offscreen
from fabrik.view.scene.picture import Picture
from fabrik.view.ui.area import Area
from tests.playing import Copy
from tests.view.ui.wordy import LONG, SILENT
from tests.workbench import AtTheRadio


@pytest.fixture(scope="session")
def wordy(translated_radio, tmp_path_factory):
    """Every text is several times as long as in English, and a line is as long as one may be."""
    copy = Copy(tmp_path_factory.mktemp("wordy") / "game", translated_radio.folder)
    english = translated_radio.content.assets.texts("en").by_key
    for language, words in LONG.items():
        texts = {
            key: (words.replace("{}", "") * 30)[: 12 + 2 * len(text) // (1 + (language == "ja"))]
            + "{}" * ("{}" in text)
            for key, text in (
                english | {"At once": "x" * 40, "After tea": "x" * 200, "Mara": "x" * 40}
            ).items()
        }
        texts |= dict.fromkeys((SILENT.text, "Shall we look at it?"), (words.replace("{}", "") * 300)[:2000])
        copy.write(f"assets/text/{language}.json", json.dumps({"version": 1, "texts": texts}))
    return copy.load()


@pytest.fixture(scope="session")
def measured(radio):
    """Its blown fuse has been measured, and a hint asked for."""
    at = AtTheRadio(radio)
    at.press("control", "power")
    at.open_up()
    at.press("probe", "fuse")
    at.game.wait(0, hint=True)
    at.game.wait(0.5)
    return at


@pytest.fixture
def watch(sit, translated_radio, monkeypatch):
    """A player, and a function that draws their interface and gives each text with its place."""
    offscreen = open_offscreen(translated_radio.content, (64, 64), "en", "low")
    from fabrik.view.gpu.textures import Framebuffer
    from fabrik.view.screen import Screen

    def watch(language, content=translated_radio.content, size=(640, 360), **settings):
        shell = sit(content=content)
        for name, value in {"graphics": "low", "language": language, **settings}.items():
            shell.change(name, value)
        screen = Screen(content, shell.settings, shell.key_names, None, shell.choosing, turner=shell.turner)
        frame, canvas, found = Framebuffer(size), screen.canvas, []
        monkeypatch.setattr(
            screen._renderer, "draw", lambda *_: None
        )  # the world, which is slow and no matter
        flush = canvas.flush

        def note_and_flush():
            for quads, _ in canvas._letters:
                if len(quads):
                    low, high = (quads[:, :2] - quads[:, 2:4]).min(0), (quads[:, :2] + quads[:, 2:4]).max(0)
                    found.append(Area(*(low + high) / 2 / canvas.scale, *(high - low) / canvas.scale - 5))
            flush()

        monkeypatch.setattr(canvas, "flush", note_and_flush)

        def draw(picture=None, **more):
            found.clear()
            shell.advance(0)
            if spread := shell.notebook.spread:
                screen.draw_notebook(spread, Picture.of(shell.game), frame)
            else:
                screen.draw(picture or Picture.of(shell.game), frame, hud=shell.playing, **more)
            screen.draw_over(shell.page, "")
            return list(found)

        return shell, screen, draw

    yield watch
    offscreen.window.close()
