"""Making a job out of any glTF: its model, its device, its mission, and its place on the map."""

from pathlib import Path

from attrs import frozen

from fabrik.authoring.scaffold.from_model.device_text import device_text, name_things
from fabrik.authoring.scaffold.from_model.fittings import complete
from fabrik.authoring.scaffold.from_model.guessing import Guesser
from fabrik.authoring.scaffold.from_model.intake import taken_in
from fabrik.authoring.scaffold.from_model.placing import placing_of
from fabrik.authoring.scaffold.from_model.stations import cameras_of, stations_of
from fabrik.authoring.scaffold.from_model.things import ADDED, Thing
from fabrik.authoring.scaffold.new_mission import NAME
from fabrik.authoring.scaffold.proven_writing import check_is_ones_own, encoded, prove_and_write
from fabrik.authoring.scaffold.root_job import with_job
from fabrik.authoring.scaffold.splicing import in_flow, with_nodes
from fabrik.authoring.sightlines import Sightlines
from fabrik.content.assets import map_in
from fabrik.game.content import Content, load_content
from fabrik.game.content_folder import machine_files
from fabrik.game.geometry import clamp
from fabrik.game.level.town import TERRAIN
from fabrik.game.repair.work import OWN_PLACES
from fabrik.game.running_machines import STORY
from fabrik.paths import assets_in, entries_of, find_path, folded, machines_in
from fabrik.problems import refusal
from fabrik.text_encoding import composed

_MISSION = """\
# yaml-language-server: $schema=../schema.json
# A job, which the root of machines/game.yaml runs beside the story. When it is finished, the story
# is sent `job.done.{name}`. To have it wait its turn, move `job: {name}` into a state.
version: 1
description: {description}
use: device_repair  # the flow that such repairs share, whose `params` list all that can be given here
with:
  object: {word}  # the id of a placement in assets/map.json
  device: {word}  # a file of machines/devices. To choose among its faults, add `faults: [...]`.
  spread: {spread}  # metres by which it comes apart for the scan

  # What is said on the way. To give a line to someone, write {{Mara: It works again.}}
  case_line: {{text: Time to open the case.}}
  fixed_line: {{text: It works again.}}
  wasteful_line: {{text: It works again. One of those parts was sound.}}

states:
  waiting:  # quietly: the template's notice and line would come over the story's first words
    entry: []
    while:
      - symptoms
      - objective: {{text: {inspect}, at: {word}}}
      - prompt: {{at: {word}, text: inspect, event: object.inspected, sign: sign_mission}}
"""
_ROLES = {
    "door": "is a cover that opens",
    "cover": "is a cover that comes off",
    "knob": "is a knob that must be in the middle",
    "plug": "is a plug that can come loose",
    "dirt": "is dirt to rub off",
    "battery": "is the battery",
    "fuse": "is a fuse",
    "part": "is a part to swap",
    "bulb": "is a bulb that glows",
    "lamp": "glows",
    "fan": "spins",
    "speaker": "plays",
}


@frozen
class NewDevice:
    files: dict[Path, bytes]  # in the order in which to write them
    guesses: list[str]  # what each node was taken for
    notes: list[str]  # what was done to the copy of the model, and where it stands


def add_device(folder: Path, name: str, file: Path, size: float | None = None) -> tuple[NewDevice, bool]:
    """Also returns whether the game is proven. If the files bring an error, none is written."""
    check_is_ones_own(folder)
    made = new_device(load_content(folder), name, file, size)
    return made, prove_and_write(folder, made.files, "device")


def new_device(content: Content, name: str, file: Path, size: float | None = None) -> NewDevice:
    """Writes nothing, and raises `ContentError`. `size` is the metres that its longest side is to have."""
    name, assets, machines = composed(name), assets_in(content.folder), machines_in(content.folder)
    device_file, mission_file = (find_path(machines, it) / f"{name}.yaml" for it in ("devices", "missions"))
    _check_name(content, name, device_file)
    story = content.story_and_missions[STORY]
    story_text = with_job(story, name)

    copy = taken_in(file, size)
    model = copy.model()
    sightlines = Sightlines(model)
    things = Guesser(model, sightlines).things()
    complete(copy, model, sightlines, things)
    model = copy.model()
    for thing in (each for each in things.all if content.assets.fonts.missing(each.label)):
        thing.label = thing.role.capitalize()
        copy.notes.append(f"No font in assets/fonts can draw '{thing.node}', so its label is in English.")
    name_things(things)
    stations = stations_of(model, things)
    placing = placing_of(content, name, model, cameras_of(model, things, stations), enlarge=not size)

    title = name.replace("_", " ").replace("-", " ")
    words = {"word": name, "description": f"Mend the {title}.", "inspect": f"Inspect the {title}"}
    spread = round(clamp(0.4 * placing.across, 0.15, 1.2), 2)
    texts = {
        device_file: device_text(name, model, things, stations),
        mission_file: _MISSION.format(name=name, spread=spread, **{k: in_flow(v) for k, v in words.items()}),
        map_in(assets): with_nodes(map_in(assets), placing.nodes),
        story.file: story_text,
    }
    files = {find_path(assets, "models") / name / "model.glb": copy.glb()} | encoded(texts)
    return NewDevice(
        files, [_guess(each) for each in things.all if each.why != ADDED], [*copy.notes, placing.note]
    )


def _check_name(content: Content, name: str, file: Path) -> None:
    if not NAME.fullmatch(name):
        raise refusal(
            "bad-value", content.folder, 1, f"'{name}' cannot name a device. Use letters, digits, _ and -."
        )
    town, models = content.assets.map, entries_of(find_path(assets_in(content.folder), "models"))
    machines = [each.stem for each in machine_files(machines_in(content.folder))]
    takers = {
        "a model": [*content.assets.model_folders, *(each.name for each in models)],
        "a machine": [*machines, *content.interactions, "menus", "settings", "repair", "device_repair"],
        "a node of the map": [
            it for node in (*town.placements, *town.markers) for it in (node.id, node.name)
        ],
        "a place that the game names": [TERRAIN, *OWN_PLACES],
    }
    for taker, names in takers.items():
        if folded(name) in map(folded, names):
            raise refusal("duplicate-key", file, 1, f"the name '{name}' is taken by {taker}. Choose another.")


def _guess(thing: Thing) -> str:
    does = f"holds '{thing.cover.node}'" if thing.cover and thing.role == "screw" else _ROLES.get(thing.role)
    behind = f" behind '{thing.cover.node}'" if thing.cover and thing.role != "screw" else ""
    return f"'{thing.node}' {'switches it on' if thing.is_switch else does}{behind}, by {thing.why}."
