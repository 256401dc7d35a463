import json
from contextlib import suppress
from random import Random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fabrik.content.jsonfile import parse_json
from fabrik.content.townmap import map_of
from fabrik.editor.documents.mapping import new_node
from fabrik.editor.documents.maptree import walk
from fabrik.editor.documents.moving import Moving, rotations_of
from fabrik.editor.documents.survey import Survey, numbers_of, standing_for
from fabrik.game.geometry import Vec
from fabrik.problems import ContentError
from tests.editor.folders import LAYOUTS, NODES, fill, opened

WORDS = ["tree", "été", 'a "b" \\ ]}', "hello", "yard", "1.10", "deux\nlignes", "", "-->", "😀"]


def edits(project, survey, random):
    """One of every kind, with random arguments. Any may be refused."""
    town, script, flights, pick = project.map, project.script, project.flights, random.choice
    nodes = list(walk(town.roots)) or [town.add(new_node("rock", (0, 0, 0)))]
    some, word, time = random.sample(nodes, min(len(nodes), 2)), pick(WORDS), random.uniform(0, 6)
    placed, point = standing_for(some), Vec(*(random.uniform(-9, 9) for _ in range(3)))
    voice = pick(list(script.voices.values()))
    line = pick(list(script.lines)) if script.lines else script.add(voice)
    subtitles = script.subtitles(voice, pick(["fr", "en"]))
    cues = [block.cue for block in (subtitles.value or {}).values()]
    name = pick(list(flights.whole)) if flights.whole else flights.add(point, Vec())
    key, cued = random.randrange(len(flights.whole[name].keyframes)), flights.whole[name].cues

    def drag(how, *change):
        survey.refresh()
        how(moving := Moving(survey, placed, grounded=pick([True, False])), *change)
        moving.commit()

    def type_in(document):
        at = random.randrange(len(text := document.text or " "))
        document.rewrite("Type", text[:at] + word + text[at + 1 :])

    return {
        "move": lambda: placed and drag(Moving.shift, np.array(point.xyz), pick([0, 0.5])),
        "turn": lambda: placed and drag(Moving.turn, rotations_of(np.array([[0, 0, 0, *point.xyz]]))[0]),
        "scale": lambda: placed and drag(Moving.stretch, np.abs(point.xyz)),
        "drop": lambda: placed and drag(Moving.drop),
        "add": lambda: town.add(new_node(word or "rock", point.xyz, pick(["", "site", "zone"])), some[0]),
        "duplicate": lambda: town.duplicate(some),
        "delete": lambda: town.delete(some[:1]),
        "name": lambda: town.set(some[:1], pick(["name", "id"]), word or None),
        "tint": lambda: town.set(placed, "tint", pick(["#AA5500", None])),
        "flag": lambda: town.flag(some, **{pick(["hidden", "locked"]): pick([True, False])}),
        "reload": lambda: town.rewrite("Reload", json.dumps(json.loads(town.text), indent=1)),
        "add voice": lambda: script.add_voice(word or "aunt"),
        "add line": lambda: script.add(voice),
        "delete line": lambda: project.delete_line(line),
        "rename line": lambda: project.rename_line(line, word),
        "recast": lambda: script.recast(line, voice),
        "audio": lambda: script.use_clip(line, project.where.assets / "sounds/dialogue/hello.wav"),
        "timecode": lambda: script.set(line, "timecode", pick([time, None])),
        "cues": lambda: script.set_cues(line, random.choices(range(9), k=pick([0, 1, 3]))),
        "add cue": lambda: script.add_cue(line),
        "create cues": lambda: script.create_cues(line),
        "time": lambda: cues and subtitles.slide(cues, pick(cues), pick(["start", "end", "both"]), time),
        "reword": lambda: cues and subtitles.reword(pick(cues).index, word),
        "type subtitles": lambda: type_in(subtitles.document),
        "type machine": lambda: type_in(project.text(project.where.folder / "machines/game.yaml")),
        "add cinematic": lambda: flights.add(point, Vec()),
        "delete cinematic": lambda: flights.delete(name),
        "set cinematic": lambda: flights.set(name, *pick([("id", word), ("timecode", time)])),
        "film": lambda: flights.film(name, time, point, Vec()),
        "slide": lambda: flights.slide_keyframe(name, key, time),
        "aim": lambda: flights.set_keyframe(name, key, *pick([("target", point), ("through", True)])),
        "delete keyframe": lambda: flights.delete_keyframe(name, key),
        "cue": lambda: flights.add_cue(name, time, line),
        "move cue": lambda: cued and flights.set_cue(name, len(cued) - 1, "time", time),
        "delete cue": lambda: cued and flights.delete_cue(name, 0),
    }


def state_of(project, survey):
    """Also checks that the editor's picture of the map is what the game would read from its text."""
    survey.refresh()
    nodes = [node for node in walk(project.map.roots) if node.placed]
    read = map_of(parse_json(project.map.file, project.map.text))
    placements = [node for node in nodes if node.is_placement]
    assert [node.name for node in placements] == [each.name for each in read.placements]
    assert survey.transforms[numbers_of(placements)].tolist() == [
        [*each.position, *each.rotation, *each.scale] for each in read.placements
    ]
    assert set(np.flatnonzero(survey.shown)) == {node.number for node in nodes if not node.state.hidden}
    return project.drafts(), [(node.state.hidden, node.state.locked) for node in nodes]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_random_edits_of_every_kind_undo_to_the_original_and_redo_to_the_result(tmp_path, layout):
    fill(tmp_path, layout, NODES if layout in ("spread", "airy") else NODES["children"])
    effective = set()

    @settings(max_examples=5)
    @given(st.integers(0, 2**32))
    def check(seed):
        project, random = opened(tmp_path), Random(seed)
        survey, history = Survey(project.map, project.catalogue), project.history
        states = {0: state_of(project, survey)}
        kinds = list(edits(project, survey, random))
        for kind in random.sample(kinds * 2, 2 * len(kinds)):
            edit = edits(project, survey, random)[kind]
            steps = len(history.done)
            states[steps] = state_of(project, survey)
            with suppress(ContentError):
                edit()
            assert len(history.done) - steps in (0, 1)
            effective.update([kind] * (len(history.done) - steps))
            assert states.setdefault(len(history.done), now := state_of(project, survey)) == now
        for step in (history.undo, history.redo):
            while step():
                assert states.get(len(history.done), now := state_of(project, survey)) == now
            assert bool(project.unsaved) == (step == history.redo)

    check()
    assert len(effective) == 35


def test_like_edits_of_one_gesture_are_one_step(project):
    for gesture, times in ((1, (1.1, 1.2, 1.3)), (2, (1.4, 1.5))):
        project.history.hold(gesture)
        for time in times:
            project.flights.set_cue("tour", 0, "time", time)
    project.history.undo()
    assert (len(project.history.done), project.flights.whole["tour"].cues[0][0]) == (1, 1.3)
    project.flights.set_cue("tour", 0, "time", 2.0)
    assert (len(project.history.done), project.history.redo()) == (2, None)
