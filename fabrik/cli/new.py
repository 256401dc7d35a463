"""`fabrik new`"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from fabrik.cli import CommandError
from fabrik.cli.places import content_folder
from fabrik.decoding import composed
from fabrik.game.authoring.copying import copy_content
from fabrik.game.folder import content_around, shipped_folder
from fabrik.problems import shown


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("kind", choices=("content", "mission"))
    parser.add_argument("name", metavar="DIR|NAME", help="the folder to make, or the mission to add")
    parser.add_argument("--after", metavar="MISSION", help="the mission that the new one follows")


def run(arguments: Namespace) -> int:
    return _content(arguments) if arguments.kind == "content" else _mission(arguments)


def _content(arguments: Namespace) -> int:
    if arguments.after:
        raise CommandError("--after goes with `new mission`.", status=2)
    copy_content(content_folder(arguments) if arguments.content else shipped_folder(), Path(arguments.name))
    print(f"Copied the game to {arguments.name}. Go there, edit machines/, and run `fabrik play --debug`.")
    return 0


def _mission(arguments: Namespace) -> int:
    from fabrik.game.authoring.mission import NAME, add_mission

    name = composed(arguments.name)
    if not NAME.fullmatch(name):
        raise CommandError(f"'{name}' cannot name a mission. Use letters, digits, _ and -.", status=2)
    if not arguments.after:
        raise CommandError("say where the mission goes in the story, with --after MISSION.", status=2)
    if not arguments.content and not content_around(Path.cwd()):
        raise CommandError(
            "this is not a content folder. Make one with `fabrik new content DIR`, and go there."
        )
    files, proven = add_mission(content_folder(arguments), name, arguments.after)
    for file in files:
        print(f"Wrote {shown(file)}")
    print("It is proven." if proven else "The game had errors before this, which `fabrik check` lists.")
    print(f"To try it: fabrik play --debug --at {name}:waiting")
    return 0
