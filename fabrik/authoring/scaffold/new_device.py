"""Making a job out of any glTF: its model, its device, its mission, and its place on the map."""

from pathlib import Path

from attrs import frozen

from fabrik.authoring.scaffold.from_model.device_text import device_text, name_things
from fabrik.authoring.scaffold.from_model.fittings import complete
from fabrik.authoring.scaffold.from_model.guessing import Guesser
from fabrik.authoring.scaffold.from_model.intake import taken_in
from fabrik.authoring.scaffold.from_model.placing import placed_already, placing_of
from fabrik.authoring.scaffold.from_model.stations import cameras_of, stations_of
from fabrik.authoring.scaffold.from_model.things import ADDED, Thing, Things
from fabrik.authoring.scaffold.new_mission import NAME
from fabrik.authoring.scaffold.proven_writing import check_is_ones_own, encoded, prove_and_write
from fabrik.authoring.scaffold.root_job import with_job
from fabrik.authoring.scaffold.splicing import in_flow, with_nodes
from fabrik.authoring.scaffold.unfinished_content import is_run, load_unfinished
from fabrik.authoring.sightlines import Sightlines
from fabrik.content.assets import map_in
from fabrik.content.map.reader import MapNode
from fabrik.content.models.model import Model
from fabrik.game.content import Content
from fabrik.game.content_folder import machine_files
from fabrik.game.geometry import clamp
from fabrik.game.level.town import TERRAIN
from fabrik.game.repair.work import OWN_PLACES
from fabrik.game.running_machines import STORY
from fabrik.paths import assets_in, entries_of, find_path, folded, machines_in
from fabrik.problems import refusal
from fabrik.text_encoding import composed
from fabrik.textfiles import exists, read_bytes

_NEW_JOB = """\
# A job, which the root of machines/game.yaml runs beside the story. When it is finished, the story
# is sent `job.done.{name}`. To have it wait its turn, move `job: {name}` into a state.
"""
_MOST_NAMED = 12  # nodes of which nothing was made
_MISSION = """\
# yaml-language-server: $schema=../schema.json
{comment}version: 1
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
    "knob": "is a knob that is right as it is modelled",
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
    made = new_device(load_unfinished(folder), name, file, size)
    return made, prove_and_write(folder, made.files, "device")


def new_device(content: Content, name: str, file: Path, size: float | None = None) -> NewDevice:
    """Writes nothing, and raises `ContentError`. `size` is the metres that its longest side is to have."""
    name, assets, machines = composed(name), assets_in(content.folder), machines_in(content.folder)
    device_file, mission_file = (find_path(machines, it) / f"{name}.yaml" for it in ("devices", "missions"))
    model_file = find_path(assets, "models") / name / "model.glb"
    placed = next((each for each in content.assets.map.placements if each.name == name), None)
    _check_name(content, name, device_file, placed, is_in_place=exists(model_file))
    story = content.story_and_missions[STORY]
    story_texts = {} if is_run(content, name) else {story.file: with_job(story, name)}

    copy = taken_in(file, size)
    model = copy.model()
    sightlines = Sightlines(model)
    things = Guesser(model, sightlines).things()
    complete(copy, model, sightlines, things)
    left_alone = _left_alone(model, things)
    model = copy.model()
    for thing in (each for each in things.all if content.assets.fonts.missing(each.label)):
        thing.label = thing.role.capitalize()
        copy.notes.append(f"No font in assets/fonts can draw '{thing.node}', so its label is in English.")
    name_things(things)
    stations = stations_of(model, things)
    model_files = _unless_there(model_file, copy.glb(), file)
    if placed:
        placing = placed_already(placed, model)
    else:
        placing = placing_of(content, name, model, cameras_of(model, things, stations), enlarge=not size)

    title = name.replace("_", " ").replace("-", " ")
    words = {"word": name, "description": f"Mend the {title}.", "inspect": f"Inspect the {title}"}
    spread = round(clamp(0.4 * placing.across, 0.15, 1.2), 2)
    texts = {
        device_file: device_text(name, model, things, stations),
        mission_file: _MISSION.format(
            comment=_NEW_JOB.format(name=name) * bool(story_texts),
            spread=spread,
            **{key: in_flow(word) for key, word in words.items()},
        ),
    }
    if placing.nodes:
        texts[map_in(assets)] = with_nodes(map_in(assets), placing.nodes)
    guesses = [_guess(each) for each in things.all if each.why != ADDED]
    notes = [*left_alone, *copy.notes, placing.note]
    notes += [] if story_texts else [f"Your story runs '{name}' already, so it is left as it is."]
    return NewDevice(model_files | encoded(texts | story_texts), guesses, notes)


def _unless_there(file: Path, data: bytes, source: Path) -> dict[Path, bytes]:
    """A model that is in the game already is used if it can be as it is, and is never written over."""
    if not exists(file):
        return {file: data}
    if read_bytes(file) == data:
        return {}
    message = f"the device needs a copy of {source.name} here, and this differs from that copy."
    fix = "Move this model's folder out of assets/models, or choose another name."
    raise refusal("duplicate-key", file, 1, f"{message} {fix}")


def _left_alone(model: Model, things: Things) -> list[str]:
    used = {it for thing in things.all if (node := model.node(thing.node)) for it in node.walk()}
    names = [f"'{node.name}'" for node in model.root.walk() if node.mesh and node not in used]
    more = f" and {len(names) - _MOST_NAMED} more" * (len(names) > _MOST_NAMED)
    return [f"Nothing was made of {', '.join(names[:_MOST_NAMED])}{more}, which will only be seen."] * bool(
        names
    )


def _check_name(
    content: Content, name: str, file: Path, placed: MapNode | None, *, is_in_place: bool
) -> None:
    """The device takes over a node of the map and a model that have just its name."""
    if not NAME.fullmatch(name):
        raise refusal(
            "bad-value", content.folder, 1, f"'{name}' cannot name a device. Use letters, digits, _ and -."
        )
    town, models = content.assets.map, entries_of(find_path(assets_in(content.folder), "models"))
    machines = [each.stem for each in machine_files(machines_in(content.folder))]
    takers = {
        "a model": [] if is_in_place else [*content.assets.model_folders, *(each.name for each in models)],
        "a machine": [
            *machines,
            *content.interactions,
            "menus",
            "settings",
            "notebook",
            "repair",
            "device_repair",
        ],
        "a node of the map": [
            it
            for node in (*town.placements, *town.markers)
            for it in (node.id, node.name)
            if node is not placed
        ],
        "a place that the game names": [TERRAIN, *OWN_PLACES],
    }
    for taker, names in takers.items():
        if folded(name) in map(folded, names):
            fix = f', or make that one node a placement whose "name" is "{name}"' * ("map" in taker)
            message = f"the name '{name}' is taken by {taker}. Choose another{fix}."
            raise refusal("duplicate-key", file, 1, message)


def _guess(thing: Thing) -> str:
    does = f"holds '{thing.cover.node}'" if thing.cover and thing.role == "screw" else _ROLES.get(thing.role)
    behind = f" behind '{thing.cover.node}'" if thing.cover and thing.role != "screw" else ""
    return f"'{thing.node}' {'switches it on' if thing.is_switch else does}{behind}, by {thing.why}."
