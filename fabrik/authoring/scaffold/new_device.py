"""Making a job out of any glTF: its model, its device, its mission, and its place on the map."""

import math
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
from attrs import frozen

from fabrik.authoring.scaffold.from_model.device_text import device_text, name_things
from fabrik.authoring.scaffold.from_model.fittings import ADDED, complete
from fabrik.authoring.scaffold.from_model.guessing import Guesser
from fabrik.authoring.scaffold.from_model.intake import taken_in
from fabrik.authoring.scaffold.from_model.sightlines import Sightlines
from fabrik.authoring.scaffold.from_model.site import Site, SiteFinder
from fabrik.authoring.scaffold.from_model.stations import stations_of
from fabrik.authoring.scaffold.from_model.things import Thing
from fabrik.authoring.scaffold.new_mission import NAME
from fabrik.authoring.scaffold.proven_writing import check_is_ones_own, encoded, prove_and_write
from fabrik.authoring.scaffold.root_job import with_job
from fabrik.authoring.scaffold.splicing import in_flow, with_nodes
from fabrik.content.assets import map_in
from fabrik.content.models.model import Model
from fabrik.game.content import Content, load_content
from fabrik.game.content_folder import machine_files
from fabrik.game.controls.mount import Extent
from fabrik.game.geometry import Vec, clamp
from fabrik.game.level.town import TERRAIN
from fabrik.game.repair.work import OWN_PLACES
from fabrik.game.running_machines import STORY
from fabrik.paths import assets_in, entries_of, find_path, folded, machines_in
from fabrik.problems import refusal
from fabrik.text_encoding import composed

TABLE = "work_table"

_LEAST = 0.35  # metres, to which a smaller thing is enlarged on the map
_ON_A_TABLE = 0.8, 1.5  # metres high and across, at most
_POOR = 20.0  # a site's cost, at which a smaller copy is tried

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
  inspect_text: {inspect}
  spread: {spread}  # metres by which it comes apart for the scan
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
    name_things(things)
    nodes, across, where = _placed(content, name, model, enlarge=not size)

    title = name.replace("_", " ").replace("-", " ")
    words = {"word": name, "description": f"Mend the {title}.", "inspect": f"Inspect the {title}"}
    spread = round(clamp(0.4 * across, 0.15, 1.2), 2)
    texts = {
        device_file: device_text(name, model, things, stations_of(model, things)),
        mission_file: _MISSION.format(name=name, spread=spread, **{k: in_flow(v) for k, v in words.items()}),
        map_in(assets): with_nodes(map_in(assets), nodes),
        story.file: story_text,
    }
    files = {find_path(assets, "models") / name / "model.glb": copy.glb()} | encoded(texts)
    return NewDevice(files, [_guess(each) for each in things.all if each.why != ADDED], [*copy.notes, where])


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


def _placed(
    content: Content, name: str, model: Model, *, enlarge: bool
) -> tuple[list[dict[str, Any]], float, str]:
    """The nodes for the map, the metres across that it has there, and a sentence that says where it is."""
    box, finder = Extent.of(model.mesh), SiteFinder(content)
    longest, reach = max(box.size.xyz), float(np.hypot(*model.mesh.positions[:, ::2].T).max())
    found: list[tuple[Site, float, float]] = []
    for scale in _scales(longest, enlarge):
        is_small = box.size.y * scale <= _ON_A_TABLE[0] and longest * scale <= _ON_A_TABLE[1]
        table = max(2.4 * reach * scale, 0.7) * is_small
        radius = max(reach * scale, table * 0.65)
        if site := finder.best(radius, max(radius + 1.8, min(2.4 * longest * scale, radius + 3))):
            found.append((site, scale, table))
            if site.cost < _POOR:
                break
    if not found:
        message = "there is no free ground in sight of the spawn. Clear 2 m of it, or move the spawn."
        raise refusal("bad-value", map_in(assets_in(content.folder)), 1, message)
    site, scale, table = min(found, key=lambda each: each[0].cost // _POOR)

    def node(title: str, feet: Vec, *sizes: float) -> dict[str, Any]:
        numbers = {"position": feet.xyz, "rotation": (0, site.yaw, 0), "scale": sizes}
        return {"name": title} | {key: [round(it, 3) for it in each] for key, each in numbers.items()}

    nodes, top = [], 0.0
    if table and (under := content.assets.model(TABLE)):
        own = Extent.of(under.mesh)
        top = clamp(1.25 - box.size.y * scale / 2, 0.75, 1.0)
        nodes.append(node(TABLE, site.feet, table / own.size.x, top / own.high.y, 0.8 * table / own.size.z))
    is_rooted = not table and -0.1 * box.size.y < box.low.y < 0  # modelled to go a little into the ground
    feet = site.feet.raised(top - box.low.y * scale * (not is_rooted))
    nodes.append({"id": name} | node(name, feet, scale, scale, scale))
    way = site.feet - content.town.start
    turn = math.degrees(way.turned(-(content.town.spawn.yaw if content.town.spawn else 0.0)).yaw)
    side = (
        "behind them"
        if abs(turn) > 120
        else f"{'ahead and ' * (abs(turn) < 60)}to their {'left' if turn > 0 else 'right'}"
    )
    size = f" The map gives it a scale of {scale:g}, {'to be seen' if scale > 1 else 'to fit'}." * (
        scale != 1
    )
    on = "on a table " * bool(top)
    where = f"It stands {on}{way.ground_length:.0f} m from where the player starts, {side}."
    return nodes, longest * scale, where + size


def _scales(longest: float, enlarge: bool) -> Iterator[float]:
    """Its own, and then smaller ones for a room that is too small."""
    yield round(max(_LEAST / longest, 1.0), 1) if enlarge else 1.0
    yield from (round(metres / longest, 3) for metres in (4.0, 2.0, 1.0, 0.5) if metres < 0.8 * longest)
