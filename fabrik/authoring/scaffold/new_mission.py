"""Adding a playable mission to a content folder."""

import re
from pathlib import Path
from typing import Any

from attrs import asdict

from fabrik.authoring.scaffold.free_ground import LEAST_CLEARING, free_ground
from fabrik.authoring.scaffold.proven_writing import check_is_ones_own, encoded, prove_and_write
from fabrik.authoring.scaffold.splicing import NEXT, in_flow, with_nodes, with_states_after
from fabrik.content.assets import map_in
from fabrik.game.content import Content, load_content
from fabrik.game.content_folder import machine_files
from fabrik.game.geometry import Vec
from fabrik.game.narrative.missions import Mission
from fabrik.game.repair.work import OWN_PLACES
from fabrik.game.repair.workpiece import Workpiece
from fabrik.game.running_machines import STORY
from fabrik.paths import assets_in, find_path, machines_in
from fabrik.problems import refusal, suggestion
from fabrik.text_encoding import composed

NAME = re.compile(r"\w[\w-]{0,60}")

_MISSION = """\
# yaml-language-server: $schema=../schema.json
# It starts with the object and the parts of '{after}'. After each change, run `fabrik check`.
version: 1
description: Mend the {title}.
use: repair  # the flow that repairs share, whose `params` list all that can be given here
with:
  # The id of a placement in assets/map.json. The "name" there is its model, in assets/models.
  object: {name}

  # Nodes of that model, which `fabrik inspect` lists. A `line` is the diagnosis, from dialogues.json.
  broken:{broken}

  # What the case holds. A spare that `fits` a broken node is right. A wrong one's `line` says why.
  spares:{spares}

  # A key of assets/text/en.json, or the words themselves.
  inspect_text: Inspect the {title}
  fixed_line: all_fixed
  scan_seconds: 1.0  # for each piece

# To change the flow of this mission alone, lay states over the template's. For example:
# states:
#   waiting:
#     entry: [$inherited, sound: fault]  # without $inherited, a list replaces the one in the template
"""

_DEVICE_MISSION = """\
# yaml-language-server: $schema=../schema.json
# It starts with the object and the device of '{after}'. After each change, run `fabrik check`.
version: 1
description: Mend the {title}.
use: device_repair  # the flow that such repairs share, whose `params` list all that can be given here
with:
  # The id of a placement in assets/map.json. The "name" there is its model, in assets/models.
  object: {name}

  # A file of machines/devices, and those of its faults from which the seed deals one.
  device: {device}
  faults: [{faults}]

  # A key of assets/text/en.json, or the words themselves.
  inspect_text: Inspect the {title}

  # What is said on the way. To give a line to someone, write {{Mara: It works again.}}
  found_line: {{text: Here is something else to mend.}}
  case_line: {{text: Time to open the case.}}
  fixed_line: {{text: It works again.}}
  wasteful_line: {{text: It works again. One of those parts was sound.}}

# To change the flow of this mission alone, lay states over the template's. For example:
# states:
#   waiting:
#     entry: [$inherited, sound: fault]  # without $inherited, a list replaces the one in the template
"""

_STATES = """\
{walk}:
  while:
    - objective: {{text: Go to the {title}, at: {site}}}
    - zone: {yard}
  on: {{zone.entered: {name}}}

{name}:
  while: [mission: {name}]
  on: {{mission.done: {next}}}"""


def add_mission(folder: Path, name: str, after: str) -> tuple[list[Path], bool]:
    """Returns the files written, and whether the game is proven. If they bring an error, none is written."""
    check_is_ones_own(folder)
    texts, nodes = new_mission(load_content(folder), name, after)
    map_file = map_in(assets_in(folder))
    mission, story = texts.items()
    texts = dict([mission, (map_file, with_nodes(map_file, nodes)), story])
    return list(texts), prove_and_write(folder, encoded(texts), "mission")


def new_mission(content: Content, name: str, after: str) -> tuple[dict[Path, str], list[dict[str, Any]]]:
    """The texts of the mission and of the story, and the nodes to add to the map."""
    folder, name, after = content.folder, composed(name), composed(after)
    story = content.story_and_missions[STORY]
    file = find_path(folder, "machines", "missions") / f"{name}.yaml"
    _check_names(content, name, after, file)
    repairs = [name for name in content.benches if name not in content.queues]
    like = after if after in repairs else repairs[0]
    site = free_ground(content, content.benches[like].origin)
    if site is None:
        message = f"there is no free, level ground for a repair. Clear {2 * LEAST_CLEARING:g} m of it."
        raise refusal("bad-value", map_in(assets_in(folder)), 1, message)

    names = {"name": name, "walk": f"to_{name}", "site": f"{name}_site", "yard": f"{name}_yard"}
    words = {key: in_flow(each) for key, each in names.items()}
    states = _STATES.format(title=name.replace("_", " "), next=NEXT, **words)
    texts = {file: _mission_text(content, name, like)}
    texts[story.file] = with_states_after(story, after, names["walk"], states)
    return texts, _nodes(content, name, like, site)


def _check_names(content: Content, name: str, after: str, file: Path) -> None:
    story = content.story_and_missions[STORY]
    missions = [each.name for each in story.verbs(Mission)]
    if after not in missions or not content.benches.keys() - content.queues.keys():
        fix = suggestion(after, missions, "Write the first repair by hand.")
        raise refusal("missing-content", story.file, 1, f"the story has no repair '{after}'. {fix}")
    machines = {composed(each.stem).casefold() for each in machine_files(machines_in(content.folder))}
    states = {state.name for state in story.states.values()}
    town, charts = content.assets.map, content.story_and_missions.values()
    places = {node.id for node in town.placements} | {node.name for node in town.markers}
    places.update(OWN_PLACES, (each.name for chart in charts for each in chart.references("placement")))
    taken = {name, f"to_{name}"} & states or {name, f"{name}_site", f"{name}_yard"} & places
    if taken or name.casefold() in machines:
        message = f"the name '{min(taken or {name})}' is taken. Choose another."
        raise refusal("duplicate-key", file, 1, message)


def _mission_text(content: Content, name: str, like: str) -> str:
    chart, title = content.story_and_missions[like], name.replace("_", " ")
    work = chart.verbs(Workpiece)[0]
    if layout := content.benches[like].layout:
        device, faults = in_flow(work.device), ", ".join(map(in_flow, layout.device.faults))
        return _DEVICE_MISSION.format(
            name=in_flow(name), title=title, after=like, device=device, faults=faults
        )
    broken, spares = _listed(work.broken), _listed(work.spares)
    return _MISSION.format(name=in_flow(name), title=title, after=like, broken=broken, spares=spares)


def _listed(parts: tuple[Any, ...]) -> str:
    rows = ([f"{key}: {in_flow(value)}" for key, value in asdict(part).items() if value] for part in parts)
    return "".join(f"\n    - {{{', '.join(row)}}}" for row in rows) or " []"


def _nodes(content: Content, name: str, like: str, site: Vec) -> list[dict[str, Any]]:
    bench = content.benches[like]

    def node(title: str, **more: Any) -> dict[str, Any]:
        placed = {"position": site.xyz, "rotation": [0, 0, 0], "scale": [1, 1, 1]}
        return {"name": title, "type": "Object3D"} | placed | more

    towards_the_player = [0, round((bench.origin - site).yaw, 3), 0]
    return [
        node(bench.placement.name, id=name, rotation=towards_the_player, scale=bench.placement.scale),
        node(f"{name}_site", role="site"),
        node(f"{name}_yard", role="zone", shape="cylinder", scale=[24, 12, 24]),
    ]
