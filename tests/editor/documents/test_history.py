import json
from contextlib import suppress
from random import Random

import numpy as np
import pytest

from fabrik.content.json_file import parse_json
from fabrik.content.map.reader import map_of
from fabrik.editor.documents import reparenting, road_edits
from fabrik.editor.documents.gizmo_drag import GizmoDrag, rotations_of
from fabrik.editor.documents.map_edits import new_node
from fabrik.editor.documents.map_tree import walk
from fabrik.editor.documents.world_transforms import WorldTransforms, numbers_of, targets_of
from fabrik.game.geometry import Vec
from fabrik.problems import ContentError
from tests.editor.folders import LAYOUTS, NODES, fill, opened

WORDS = ["tree", "été", 'a "b" \\ ]}', "hello", "yard", "1.10", "deux\nlignes", "", "-->", "😀"]


def edits(project, world, random):
    """One of every kind, with random arguments. Any may be refused."""
    town, dialogue, cinematics, pick = project.map, project.dialogue, project.cinematics, random.choice
    nodes = list(walk(town.roots)) or [town.add(new_node("rock", (0, 0, 0)))]
    some, word, time = random.sample(nodes, min(len(nodes), 2)), pick(WORDS), random.uniform(0, 6)
    placed, point = targets_of(some), Vec(*(random.uniform(-9, 9) for _ in range(3)))
    voice = pick(list(dialogue.voices.values()))
    line = pick(list(dialogue.lines)) if dialogue.lines else dialogue.add(voice)
    subtitles = dialogue.subtitles(voice, pick(["fr", "en"]))
    cues = [block.cue for block in (subtitles.value or {}).values()]
    name = pick(list(cinematics.whole)) if cinematics.whole else cinematics.add(point, Vec())
    key, cued = random.randrange(len(cinematics.whole[name].keyframes)), cinematics.whole[name].cues

    road = next((node for node in nodes if node.kind == "road"), None)

    def drag(how, *change):
        world.refresh()
        how(moving := GizmoDrag(world, placed, grounded=pick([True, False])), *change)
        moving.commit()

    def type_in(document):
        at = random.randrange(len(text := document.text or " "))
        document.rewrite("Type", text[:at] + word + text[at + 1 :])

    return {
        "move": lambda: placed and drag(GizmoDrag.shift, np.array(point.xyz), pick([0, 0.5])),
        "turn": lambda: placed and drag(GizmoDrag.turn, rotations_of(np.array([[0, 0, 0, *point.xyz]]))[0]),
        "scale": lambda: placed and drag(GizmoDrag.stretch, np.abs(point.xyz)),
        "drop": lambda: placed and drag(GizmoDrag.drop),
        "add": lambda: town.add(new_node(word or "rock", point.xyz, pick(["", "site", "zone"])), some[0]),
        "duplicate": lambda: town.duplicate(some),
        "delete": lambda: town.delete(some[:1]),
        "reparent": lambda: reparenting.reparent(town, some, pick(nodes)),
        "reorder": lambda: reparenting.shift(town, some, pick([-1, 1])),
        "group": lambda: reparenting.group(town, some),
        "ungroup": lambda: reparenting.ungroup(town, [node for node in nodes if node.kind == "group"][-1:]),
        "draw road": lambda: road_edits.add_road(town, [point.xyz, (0, 0, 0), (time, 0, 1)], some[0]),
        "move point": lambda: road and road_edits.move_point(town, road, pick([0, 1]), point.xyz),
        "add point": lambda: road and road_edits.insert_point(town, road, pick([0, 1, 2]), point.xyz),
        "delete point": lambda: road and road_edits.delete_point(town, road, pick([0, 1])),
        "width": lambda: road and road_edits.set_width(town, road, time),
        "name": lambda: town.set(some[:1], pick(["name", "id"]), word or None),
        "tint": lambda: town.set(placed, "tint", pick(["#AA5500", None])),
        "flag": lambda: town.flag(some, **{pick(["hidden", "locked"]): pick([True, False])}),
        "reload": lambda: town.rewrite("Reload", json.dumps(json.loads(town.text), indent=1)),
        "add voice": lambda: dialogue.add_voice(word or "aunt", ["fr", "en"]),
        "add line": lambda: dialogue.add(voice),
        "delete line": lambda: project.delete_line(line),
        "rename line": lambda: project.rename_line(line, word),
        "recast": lambda: dialogue.change_voice(line, voice),
        "audio": lambda: dialogue.use_clip(line, project.paths.assets / "sounds/dialogue/hello.wav"),
        "timecode": lambda: dialogue.set(line, "timecode", pick([time, None])),
        "cues": lambda: dialogue.set_cues(line, random.choices(range(9), k=pick([0, 1, 3]))),
        "add cue": lambda: dialogue.add_cue(line),
        "create cues": lambda: dialogue.create_cues(line),
        "time": lambda: cues and subtitles.slide(cues, pick(cues), pick(["start", "end", "both"]), time),
        "reword": lambda: cues and subtitles.reword(pick(cues).index, word),
        "type subtitles": lambda: type_in(subtitles.document),
        "type machine": lambda: type_in(project.text(project.paths.folder / "machines/game.yaml")),
        "add cinematic": lambda: cinematics.add(point, Vec()),
        "delete cinematic": lambda: cinematics.delete(name),
        "set cinematic": lambda: cinematics.set(name, *pick([("id", word), ("timecode", time)])),
        "film": lambda: cinematics.keyframe_from_view(name, time, point, Vec()),
        "slide": lambda: cinematics.slide_keyframe(name, key, time),
        "aim": lambda: cinematics.set_keyframe(name, key, *pick([("target", point), ("through", True)])),
        "delete keyframe": lambda: cinematics.delete_keyframe(name, key),
        "cue": lambda: cinematics.add_cue(name, time, line),
        "move cue": lambda: cued and cinematics.set_cue(name, len(cued) - 1, "time", time),
        "delete cue": lambda: cued and cinematics.delete_cue(name, 0),
    }


def state_of(project, world):
    """Also checks that the editor's picture of the map is what the game would read from its text."""
    world.refresh()
    nodes = [node for node in walk(project.map.roots) if node.placed]
    read = map_of(parse_json(project.map.file, project.map.text))
    placements = [node for node in nodes if node.is_placement]
    assert [node.name for node in placements] == [each.name for each in read.placements]
    assert world.transforms[numbers_of(placements)].tolist() == [
        [*each.position, *each.rotation, *each.scale] for each in read.placements
    ]
    assert set(np.flatnonzero(world.shown)) == {node.number for node in nodes if not node.state.hidden}
    return project.drafts(), [(node.state.hidden, node.state.locked) for node in nodes]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_random_edits_of_every_kind_undo_to_the_original_and_redo_to_the_result(tmp_path, layout):
    fill(tmp_path, layout, NODES if layout in ("spread", "airy") else NODES["children"])
    effective = set()
    for seed in range(3):
        project, random = opened(tmp_path), Random(seed)
        world, history = WorldTransforms(project.map, project.model_cache), project.history
        states = {0: state_of(project, world)}
        kinds = list(edits(project, world, random))
        for kind in random.sample(kinds * 2, 2 * len(kinds)):
            edit = edits(project, world, random)[kind]
            steps = len(history.done)
            states[steps] = state_of(project, world)
            with suppress(ContentError):
                edit()
            assert len(history.done) - steps in (0, 1)
            effective.update([kind] * (len(history.done) - steps))
            assert states.setdefault(len(history.done), now := state_of(project, world)) == now
        for step in (history.undo, history.redo):
            while step():
                assert states.get(len(history.done), now := state_of(project, world)) == now
            assert bool(project.unsaved) == (step == history.redo)
    assert len(effective) == 44


def test_like_edits_of_one_gesture_are_one_step(project):
    for gesture, times in ((1, (1.1, 1.2, 1.3)), (2, (1.4, 1.5))):
        project.history.hold(gesture)
        for time in times:
            project.cinematics.set_cue("tour", 0, "time", time)
    project.history.undo()
    assert (len(project.history.done), project.cinematics.whole["tour"].cues[0][0]) == (1, 1.3)
    project.cinematics.set_cue("tour", 0, "time", 2.0)
    assert (len(project.history.done), project.history.redo()) == (2, None)
