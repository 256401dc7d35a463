"""Draw the manual's pictures of the game: `make pictures`."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import pyglet
from PIL import Image

from fabrik.cli import main
from fabrik.defaults import SHIPPED
from fabrik.editor.documents.devices.outline import Address
from fabrik.editor.documents.project import Project, ProjectPaths
from fabrik.game.autoplay.run import Run
from fabrik.game.content import load_content
from fabrik.game.manager import GameManager
from fabrik.shell.session import Session
from fabrik.shell.settings import SettingsFile
from fabrik.shell.shell import Shell
from fabrik.view.opengl_context import open_offscreen
from fabrik.view.scene.picture import Picture

PICTURES = {
    "start": "--at game:on_foot --after 1.2",
    "flight": "--after 5",
    "town": "--view=104,30,124:35,14,14",
    "street": "--at ebike:waiting --view=46,1.7,74.2:15,3,79",
    "lake": "--at game:to_gate --view=24,2.5,20:8,1,-20",
    "outage": "--at pylon:waiting --view=-42,24,30:40,14,30",
    "ride": "--at game:under_way --after 10.4",
    "haul": "--at pylon-haul[player]:heave_2 --after 0.9 --view=57,1.5,-62.4:63.8,2.1,-63.9",
    "scan": "--at ebike:scanning --after 2.2",
    "ebike": "--at ebike-device[ebike]:cooling_core.empty --after 0.9",
    "pylon": "--at pylon-device[pylon]:door.open --after 5",
    "farm": "--at farm-device[farm]:dial.70 --after 8.7",
    "workshop": "--view=69.3,1.75,121.5:66,1.6,120",
    "dusk": "--at game:outro --view=-42,24,30:40,14,30",
    "starter": "--content starter --at game:choosing --view=1.9,1.65,1.6:-1.2,1.3,-1.6",
}

DEVICES_TAB, NOTEBOOK, GUESTS = "editor-devices", "notebook", "guests"


def draw_notebook(file: Path) -> None:
    """Its map, once a thorough player has met some people and been given a job."""
    game = GameManager(load_content())
    Run(game, style="thorough").until(lambda: len(game.world.met) > 3 and bool(game.world.followed))
    offscreen = open_offscreen(game.content, (1280, 720), "en")
    with TemporaryDirectory() as home:
        shell = Shell(Session(game, None, print), SettingsFile(Path(home) / "settings.json", print))
        shell.settings.language = "en"
        shell.start(at_once=True)
        shell.push("key:n", 1)
    assert shell.notebook.spread
    offscreen.screen.draw_notebook(shell.notebook.spread, Picture.of(game), offscreen.frame)
    Image.fromarray(offscreen.frame.pixels()[::-1]).save(file, quality=90)
    offscreen.window.close()


def draw_guests(file: Path) -> None:
    """At the ending of a thorough game."""
    game = GameManager(load_content())
    shots = game.world.shots
    Run(game, style="thorough").until(
        lambda: any(it.cinematic.endswith("barn") and it.ticks > 150 for it in shots)
    )
    offscreen = open_offscreen(game.content, (1280, 720), "en")
    file.write_bytes(offscreen.encoded(Picture.of(game), "jpeg", hud=False))
    offscreen.window.close()


def draw_devices_tab(file: Path) -> None:
    """The pylon's door, part of the way open. The window is off screen."""
    pyglet.options.headless = True
    from fabrik.editor.panels.editor_state import Tab
    from fabrik.editor.panels.window import EditorWindow
    from fabrik.view.gpu.textures import RenderTarget

    window, paths = pyglet.window.Window(1280, 720), ProjectPaths.of(SHIPPED)
    editor = EditorWindow(window, Project(paths) if paths else None, SHIPPED, "high")
    view = editor.view
    assert view
    view.switch(Tab.DEVICES)
    view.devices.open(SHIPPED / "machines" / "devices" / "pylon.yaml")
    state = view.devices.state
    assert state
    state.choose(Address("covers", "door"))
    state.value, view.checker.is_current = 0.6, True
    for _ in range(4):
        editor.on_draw()
    Image.fromarray(RenderTarget(window.get_framebuffer_size()).pixels()[::-1]).save(file, quality=90)
    view.close()


if __name__ == "__main__":
    folder = Path(sys.argv[1] if sys.argv[1:] else "docs/pictures")
    for name in sys.argv[2:] or [*PICTURES, NOTEBOOK, GUESTS, DEVICES_TAB]:
        file = folder / f"{name}.jpg"
        if name == DEVICES_TAB:
            draw_devices_tab(file)
        elif name == NOTEBOOK:
            draw_notebook(file)
        elif name == GUESTS:
            draw_guests(file)
        elif main(["screenshot", *PICTURES[name].split(), "--force", "-o", str(file)]):
            sys.exit(1)
