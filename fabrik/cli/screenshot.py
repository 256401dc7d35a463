"""`fabrik screenshot`"""

import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path

from fabrik.cli import starting
from fabrik.game.autoplay.run import Run
from fabrik.game.geometry import Vec
from fabrik.game.input import TICKS_PER_SECOND
from fabrik.game.manager import GameManager
from fabrik.view.display import open_offscreen
from fabrik.view.picture import Picture


def configure(parser: ArgumentParser) -> None:
    starting.add_at(parser)
    parser.add_argument(
        "--after", type=starting.seconds, default=0, metavar="SECONDS", help="play on this long first"
    )
    parser.add_argument("--size", type=size, default=(1280, 720), metavar="WxH", help="1280x720 by default")
    parser.add_argument(
        "--view",
        type=view,
        metavar="X,Y,Z:X,Y,Z",
        help="look from one point to another, with Y above the ground",
    )
    starting.add_language(parser)
    starting.add_graphics(parser, "high")
    parser.add_argument(
        "-o", "--output", type=Path, required=True, metavar="FILE", help="the PNG or JPEG to write"
    )


def size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"([0-9]{1,4})[xX×]([0-9]{1,4})", text)
    if not found or not all(16 <= int(side) <= 8192 for side in found.groups()):
        raise ArgumentTypeError(f"'{text}' is not a size such as 1280x720, with sides from 16 to 8192")
    return int(found[1]), int(found[2])


def view(text: str) -> tuple[Vec, Vec]:
    try:
        (x, y, z), (to_x, to_y, to_z) = (
            [float(number) for number in point.split(",")] for point in text.split(":")
        )
        if all(abs(number) < 1e6 for number in (x, y, z, to_x, to_y, to_z)):
            return Vec(x, y, z), Vec(to_x, to_y, to_z)
    except ValueError:
        pass
    raise ArgumentTypeError(f"'{text}' is not an eye and a target, such as 100,70,150:35,0,20")


def run(arguments: Namespace) -> int:
    game = GameManager(starting.content_of(arguments))
    playing = Run(game)
    starting.play_to(playing, arguments.at)
    moment = game.world.tick + arguments.after * TICKS_PER_SECOND
    playing.until(lambda: game.world.tick >= moment)
    picture, ground = Picture.of(game), game.content.town.ground
    if arguments.view:
        picture = picture.seen_from(*(point.raised(ground(point.at_height(0))) for point in arguments.view))
    screen = open_offscreen(game.content, arguments.size, arguments.lang, arguments.graphics)
    screen.save(picture, arguments.output, hud=not arguments.view)
    return 0
