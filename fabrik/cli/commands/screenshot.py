"""`fabrik screenshot`"""

import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from contextlib import suppress
from pathlib import Path

from fabrik.cli import CommandError, game_options
from fabrik.cli.overwrite_guard import OutputFile, add_force, check_outputs
from fabrik.game.autoplay.run import Run
from fabrik.game.geometry import Vec
from fabrik.game.input import TICKS_PER_SECOND
from fabrik.game.manager import GameManager
from fabrik.view.opengl_context import open_offscreen
from fabrik.view.scene.picture import Picture

_FORMATS = {"": "png", ".png": "png", ".jpg": "jpeg", ".jpeg": "jpeg"}


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    game_options.add_at(parser)
    add("--after", type=game_options.seconds, default=0, metavar="SECONDS", help="play on this long first")
    add("--size", type=size, default=(1280, 720), metavar="WxH", help="1280x720 by default")
    about = "look from one point to another, with Y above the ground"
    add("--view", type=view, metavar="X,Y,Z:X,Y,Z", help=about)
    game_options.add_language(parser)
    game_options.add_graphics(parser, "high")
    add("-o", "--output", type=Path, required=True, metavar="FILE", help="the PNG or JPEG to write")
    add_force(parser)


def size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"([0-9]{1,4})[xX×]([0-9]{1,4})", text)
    if not found or not all(16 <= int(side) <= 8192 for side in found.groups()):
        raise ArgumentTypeError(f"'{text}' is not a size such as 1280x720, with sides from 16 to 8192")
    return int(found[1]), int(found[2])


def view(text: str) -> tuple[Vec, Vec]:
    with suppress(ValueError):
        eye, target = ([float(number) for number in point.split(",")] for point in text.split(":"))
        if len(eye) == len(target) == 3 and all(abs(number) < 1e6 for number in eye + target):
            return Vec(*eye), Vec(*target)
    raise ArgumentTypeError(f"'{text}' is not an eye and a target, such as 100,70,150:35,0,20")


def run(arguments: Namespace) -> int:
    file = arguments.output
    if not (kind := _FORMATS.get(file.suffix.lower())):
        raise CommandError(f"-o {file}: a screenshot cannot be {file.suffix}. End it in .png or .jpg.", 2)
    output = OutputFile(file, kind, "screenshot")
    check_outputs([output], force=arguments.force)
    game = GameManager(game_options.content_of(arguments))
    game_options.start_at(game, arguments.at)
    playing = game_options.heading_for(Run(game), arguments.at)
    moment = game.world.tick + arguments.after * TICKS_PER_SECOND
    playing.until(lambda: game.world.tick >= moment)
    picture, ground = Picture.of(game), game.content.town.ground
    if arguments.view:
        picture = picture.seen_from(*(point.raised(ground(point.at_height(0))) for point in arguments.view))
    screen = open_offscreen(game.content, arguments.size, arguments.lang, arguments.graphics)
    output.write(screen.encoded(picture, kind, hud=not arguments.view))
    return 0
