import pytest

from fabrik.game.verb_registry import verb_modules, vocabulary
from fabrik.problems import ContentError

GAME, REPAIR, PYLON = "machines/game.yaml", "machines/repair.yaml", "machines/missions/pylon.yaml"


@pytest.mark.parametrize(
    ("file", "old", "new", "words"),
    [
        (GAME, "say: first_job", "say: frist_job", "Did you mean 'first_job'?"),
        (GAME, "say: first_job", "say: Off you go", "Write its words in place"),
        (GAME, "zone: square", "zone: pylon", "so name a zone instead"),
        (GAME, "zone: square", "zone: sqare", "Did you mean 'square'?"),
        (GAME, "cinematic: drone", "cinematic: dron", "Did you mean 'drone'?"),
        (GAME, "music: tense", "music: tens", "Did you mean 'tense'?"),
        (GAME, "mission: ebike", "mission: ebke", "Did you mean 'ebike'?"),
        (GAME, "at: shed_door", "at: tree", 'Give one an "id"'),
        (GAME, "say: go_to_farm", "turntable", "a mission that has a `workpiece`"),
        (GAME, "say: go_to_farm", "grabbable", "interactions/part.yaml"),
        (GAME, "say: go_to_farm", "sound: press", "Move it to `entry`"),
        (PYLON, "node: panel,", "node: Panel,", "Its parts are: footing, mast,"),
        (PYLON, "fits: panel", "fits: pannel", "Did you mean 'panel'?"),
        (PYLON, "object: pylon", "object: pilon", "Did you mean 'pylon'?"),
        (PYLON, "scan_seconds: 0.4", "scan_seconds: slow", "a number"),
        (REPAIR, "sound: fault", "sound: falt", "Did you mean 'fault'?"),
        (REPAIR, "- sparkle", "- mission: pylon", "would start itself"),
    ],
)
def test_what_a_machine_refers_to_must_exist(copy, file, old, new, words):
    line = copy.line_of(file, old)
    copy.edit(file, old, new)
    with pytest.raises(ContentError) as caught:
        copy.load()
    found = [(problem.file, problem.line) for problem in caught.value.problems if words in problem.message]
    assert (copy.folder / file, line) in found, caught.value


def test_the_names_that_trace_knows_are_those_of_the_verbs():
    assert sorted(verb_modules()) == sorted(vocabulary().verbs)
