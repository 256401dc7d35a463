"""Adding a playable mission to a content folder."""

import json
import re
from pathlib import Path
from typing import Any

from attrs import asdict

from fabrik.charts.nodes import Place, Scalar
from fabrik.content.assets import map_in
from fabrik.decoding import composed, written_like
from fabrik.game.authoring.siting import free_ground
from fabrik.game.authoring.splicing import NEXT, with_nodes, with_states_after
from fabrik.game.checking import Findings
from fabrik.game.content import Content, load_content
from fabrik.game.folder import STORY, machine_files
from fabrik.game.geometry import Vec
from fabrik.game.references import references_of
from fabrik.game.stage import BENCH_PLACES
from fabrik.game.verbs.workpiece import Workpiece
from fabrik.paths import assets_in, found, is_installed, machines_in
from fabrik.problems import ContentError, refusal, suggestion
from fabrik.textfiles import read_bytes, write_atomically

NAME = re.compile(r"\w[\w-]{0,60}")

_MISSION = """\
# yaml-language-server: $schema=../schema.json
# It starts with the object and the parts of '{after}'. After each change, run `fabrik check`.
version: 1
description: {description}
use: repair  # the flow that repairs share, whose `params` list all that can be given here
with:
  # The id of a placement in assets/map.json. The "name" there is its model, in assets/models.
  object: {name}

  # Nodes of that model, which `fabrik inspect` lists. A `line` is the diagnosis, from dialogues.json.
  broken:{broken}

  # What the case holds. A spare that `fits` a broken node is right. A wrong one's `line` says why.
  spares:{spares}

  # A key of assets/text/en.json, or the words themselves.
  inspect_text: {inspect}
  fixed_line: {fixed_line}
  scan_seconds: 1.0  # for each piece

# To change the flow of this mission alone, lay states over the template's. For example:
# states:
#   waiting:
#     entry: [sound: fault]
"""

_STATES = """\
{walk}:
  while:
    - objective: {{text: {go}, at: {site}}}
    - zone: {yard}
  on: {{zone.entered: {name}}}

{name}:
  while: [mission: {name}]
  on: {{mission.done: {next}}}"""


def add_mission(folder: Path, name: str, after: str) -> tuple[list[Path], bool]:
    """Returns the files written, and whether the game is proven. If they bring an error, all are put back."""
    if is_installed(folder):
        message = "this is the installed game, which is never changed. Copy it with `fabrik new content DIR`."
        raise refusal("bad-value", folder, 1, message)
    texts, nodes = new_mission(load_content(folder), name, after)
    map_file = map_in(assets_in(folder))
    mission, story = texts.items()
    texts = dict([mission, (map_file, with_nodes(map_file, nodes)), story])
    return list(texts), _write_and_prove(folder, texts)


def new_mission(content: Content, name: str, after: str) -> tuple[dict[Path, str], list[dict[str, Any]]]:
    """The texts of the mission and of the story, and the nodes to add to the map."""
    folder, name, after = content.folder, composed(name), composed(after)
    story, map_file = content.story_and_missions[STORY], map_in(assets_in(folder))
    file = found(folder, "machines", "missions") / f"{name}.yaml"
    _check_names(content, name, after, file)
    model = content.benches[after if after in content.benches else next(iter(content.benches))]
    like = next(mission for mission, bench in content.benches.items() if bench is model)
    site = free_ground(content, model.origin)
    if site is None:
        raise refusal(
            "bad-value", map_file, 1, "there is no free, level ground for a repair. Clear 22 m of it."
        )

    title = name.replace("_", " ")
    names = {"name": name, "walk": f"to_{name}", "site": f"{name}_site", "yard": f"{name}_yard"}
    states = _STATES.format(
        go=f"Go to the {title}", next=NEXT, **{key: _word(each) for key, each in names.items()}
    )
    texts = {
        file: _mission_text(content, name, like),
        story.file: with_states_after(story, after, names["walk"], states),
    }
    return texts, _nodes(content, name, like, site)


def _check_names(content: Content, name: str, after: str, file: Path) -> None:
    story = content.story_and_missions[STORY]
    missions = [reference.name for reference in references_of(story, "mission")]
    if after not in missions or not content.benches:
        fix = suggestion(after, missions, "Write the first repair by hand.")
        raise refusal("missing-content", story.file, 1, f"the story has no repair '{after}'. {fix}")
    machines = {composed(each.stem).casefold() for each in machine_files(machines_in(content.folder))}
    states = {state.name for state in story.states.values()}
    ids = {node.id for node in content.assets.map.placements} | {
        node.name for node in content.assets.map.markers
    }
    used = {
        each.name
        for chart in content.story_and_missions.values()
        for each in references_of(chart, "placement")
    }
    taken = {name, f"to_{name}"} & states or {name, f"{name}_site", f"{name}_yard"} & {
        *ids,
        *used,
        *BENCH_PLACES,
    }
    if taken or name.casefold() in machines:
        raise refusal(
            "duplicate-key", file, 1, f"the name '{min(taken or {name})}' is taken. Choose another."
        )


def _word(text: str) -> str:
    """Quoted, if YAML would take it for anything but this text."""
    plain = re.fullmatch(r"\w[\w -]*", text) and Scalar(Place(Path(), 0), text).value == text
    return text if plain else json.dumps(text, ensure_ascii=False)


def _mission_text(content: Content, name: str, like: str) -> str:
    chart, title = content.story_and_missions[like], name.replace("_", " ")
    work = next(call.value for _, call in chart.calls() if isinstance(call.value, Workpiece))

    def items(parts: tuple[Any, ...]) -> str:
        rows = (
            ", ".join(f"{key}: {_word(value)}" for key, value in asdict(part).items() if value)
            for part in parts
        )
        return "".join(f"\n    - {{{row}}}" for row in rows) or " []"

    lines = list(content.assets.dialogues.lines)
    return _MISSION.format(
        name=_word(name),
        after=like,
        description=f"Mend the {title}.",
        broken=items(work.broken),
        spares=items(work.spares),
        inspect=f"Inspect the {title}",
        fixed_line=_word("all_fixed" if "all_fixed" in lines else lines[-1]),
    )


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


def _write_and_prove(folder: Path, texts: dict[Path, str]) -> bool:
    """The story is written last, so the folder is a working game after each file."""

    def errors() -> dict[tuple[str, Path, str], Any]:
        findings = Findings()
        findings.check_content(folder)
        return {
            (each.code, each.file, each.remark): each
            for each in findings.problems
            if each.severity == "error"
        }

    before, known = {file: read_bytes(file) for file in texts if file.exists()}, errors()
    try:
        for file, text in texts.items():
            write_atomically(file, written_like(text, before.get(file, b"")))
        if new := [problem for key, problem in errors().items() if key not in known]:
            undone = refusal(
                "bad-value", list(texts)[-1], 1, "the new mission did not fit, so nothing was changed."
            )
            raise ContentError([*new, *undone.problems])
    except BaseException:
        for file in reversed(texts):
            if file in before:
                write_atomically(file, before[file])
            else:
                file.unlink(missing_ok=True)
        raise
    return not known
