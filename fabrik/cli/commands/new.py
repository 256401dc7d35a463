"""`fabrik new`"""

import shlex
from argparse import ArgumentParser, Namespace
from pathlib import Path

from fabrik.authoring.scaffold.new_game import copy_content, new_game
from fabrik.cli import CommandError, tell
from fabrik.cli.find_content import content_folder, own_content_folder
from fabrik.defaults import SHIPPED
from fabrik.problems import ContentError, short_path
from fabrik.text_encoding import composed


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("kind", choices=("game", "content", "mission", "device"))
    parser.add_argument(
        "name", metavar="DIR|NAME", help="the folder to make, or the mission or device to add"
    )
    parser.add_argument("--after", metavar="MISSION", help="the mission that the new one follows")
    parser.add_argument("--model", metavar="FILE", type=Path, help="the .glb or .gltf to make a device of")
    parser.add_argument("--size", metavar="METRES", type=float, help="of that model's longest side")


def run(arguments: Namespace) -> int:
    if arguments.kind == "device":
        return _device_or_nothing(arguments)
    if arguments.model or arguments.size is not None:
        raise CommandError("--model and --size go with `new device`.", status=2)
    if arguments.kind == "mission":
        return _mission(arguments)
    if arguments.after:
        raise CommandError("--after goes with `new mission`.", status=2)
    if arguments.kind == "game":
        return _game(Path(arguments.name))
    copy_content(content_folder(arguments) if arguments.content else SHIPPED, Path(arguments.name))
    print(f"Copied the game to {arguments.name}. Go there, edit machines/, and run `fabrik play --debug`.")
    return 0


def _game(folder: Path) -> int:
    new_game(folder)
    print(f"Wrote a small game in {folder}. Its story is machines/game.yaml. Next:")
    print(f"  cd {shlex.quote(str(folder))}")
    print("  fabrik play            to play it")
    print("  fabrik play --debug    to play it beside its diagram, and see each edit as you save")
    print("  fabrik check           to prove that it can still be finished")
    return 0


def _mission(arguments: Namespace) -> int:
    from fabrik.authoring.scaffold.new_mission import NAME, add_mission

    name = composed(arguments.name)
    if not NAME.fullmatch(name):
        raise CommandError(f"'{name}' cannot name a mission. Use letters, digits, _ and -.", status=2)
    if not arguments.after:
        raise CommandError("say where the mission goes in the story, with --after MISSION.", status=2)
    files, proven = add_mission(own_content_folder(arguments), name, arguments.after)
    for file in files:
        print(f"Wrote {short_path(file)}")
    print("It is proven." if proven else "The game had errors before this, which `fabrik check` lists.")
    print(f"To try it: fabrik play --debug --at {name}:waiting")
    return 0


def _device_or_nothing(arguments: Namespace) -> int:
    try:
        return _device(arguments)
    except CommandError as error:
        raise CommandError(f"{error} Nothing was written.", error.status) from None
    except ContentError as error:
        tell(error if "nothing was written" in str(error) else f"{error}\nNothing was written.")
        return 1


def _device(arguments: Namespace) -> int:
    from fabrik.authoring.scaffold.from_model.intake import SIZES
    from fabrik.authoring.scaffold.new_device import add_device
    from fabrik.authoring.scaffold.new_mission import NAME

    name = composed(arguments.name)
    if not NAME.fullmatch(name):
        raise CommandError(f"'{name}' cannot name a device. Use letters, digits, _ and -.", status=2)
    if arguments.after:
        raise CommandError("--after goes with `new mission`. A device's job runs beside the story.", status=2)
    if not arguments.model:
        raise CommandError("name the device's .glb or .gltf file, with --model FILE.", status=2)
    if arguments.size is not None and not SIZES[0] <= arguments.size <= SIZES[1]:
        raise CommandError(f"--size is in metres, from {SIZES[0]:g} to {SIZES[1]:g}.", status=2)
    made, proven = add_device(own_content_folder(arguments), name, arguments.model, arguments.size)
    for file in made.files:
        print(f"Wrote {short_path(file)}")
    if made.guesses:
        print("\nGuessed from its nodes:", *made.guesses, sep="\n  ")
    print("", *made.notes, sep="\n")
    print("It is proven." if proven else "The game had errors before this, which `fabrik check` lists.")
    content = f" --content {shlex.quote(arguments.content)}" if arguments.content else ""
    print(f"To try it: fabrik play{content} --debug --at {name}:inspected")
    return 0
