import json

import pytest

from fabrik.authoring.check import Findings
from fabrik.authoring.inspection import inspect
from fabrik.problems import ContentError

MOUNT, GAME = "assets/models/ebike/ebike.mount.interaction.json", "machines/game.yaml"
HAUL, PYLON = "assets/models/pylon/pylon.haul.interaction.json", "machines/missions/pylon.yaml"

# Each is in a place of its own, so that one run finds them all.
FAULTS = [
    (
        MOUNT,
        '"climb_on"',
        '"climb_onn"',
        "steps[1]: the model 'person' has no clip 'climb_onn'. Did you mean 'climb_on'?",
    ),
    (MOUNT, '"beside.R"', '"beside.Q"', "the model 'ebike' has no point 'beside.Q'"),
    (MOUNT, '"grip.L"', '"gripp.L"', "no point 'gripp.L'. Did you mean 'grip.L'?"),
    (MOUNT, '"forearm.R"', '"elbow.R"', "the model 'person' has no bone 'elbow.R'"),
    (MOUNT, '"thigh.L", "shin.L"', '"shin.L", "thigh.L"', "'bones' is no limb"),
    (HAUL, '"apparatus_clip": "rise"', '"apparatus_clip": "tug"', "the model 'pylon' has no clip 'tug'"),
    (
        GAME,
        "interaction: help_haul",
        "interaction: help_hall",
        "no interaction 'help_hall'. Did you mean 'help_haul'?",
    ),
    (GAME, "clip: fallen", "clip: falen", "no clip 'falen'. Did you mean 'fallen'?"),
    (GAME, "clip: work", "clip: dance", "the model 'person' has no clip 'dance'"),
    (GAME, "model: screwdriver", "model: screwdriver, bone: tail", "no bone 'tail'"),
    (GAME, "who: electrician, mark", "who: pylon, mark", "'pylon' is no person"),
    (GAME, "vehicle: ebike, home", "vehicle: electrician, home", "'electrician' is no vehicle"),
    (GAME, "target: ebike, at", "target: pylon, at", "neither a person nor a vehicle"),
    (PYLON, "perform.step.throw", "perform.step.thorw", "Did you mean 'perform.step.throw'?"),
]


def problems_of(path, how=Findings.check_content):
    findings = Findings()
    how(findings, path)
    return findings.problems


def test_check_finds_what_the_models_lack_on_the_line_that_names_it(copy):
    for name, old, new, _ in FAULTS:
        copy.edit(name, old, new)
    problems = problems_of(copy.folder)
    for name, _, new, words in FAULTS:
        (problem,) = (each for each in problems if words in each.message)
        assert (problem.file, problem.line) == (copy.folder / name, copy.line_of(name, new))
    assert len(problems) == len(FAULTS)
    assert len(problems_of(copy.folder / MOUNT, Findings.check_file)) == 5


def test_check_and_inspect_refuse_a_file_out_of_shape_alike_and_once(copy):
    copy.edit(MOUNT, '"travel": "to"}', '"travel": "too"}')
    with pytest.raises(ContentError) as refusal:
        inspect(copy.folder / MOUNT)
    (problem,) = problems_of(copy.folder)
    assert refusal.value.problems == [problem]
    assert problem.line == 2
    assert problem.message.startswith("in the interaction ebike.mount, at steps[0]: 'travel' holds \"too\".")


def test_a_file_is_named_after_its_model_and_for_a_body_that_exists(copy):
    steps = json.loads((copy.folder / MOUNT).read_text())
    (copy.folder / "assets/models/ebike/bike.sit.interaction.json").write_text(json.dumps(steps))
    (copy.folder / "assets/models/ebike/ebike.sit.interaction.json").write_text(
        json.dumps(steps | {"body": "persn"})
    )
    assert [each.message.rpartition(". ")[2] for each in problems_of(copy.folder)] == [
        "Name it ebike.sit.interaction.json.",
        "Did you mean 'person'?",
    ]


def test_a_story_cannot_depend_on_a_step_since_each_comes_only_once(copy):
    copy.edit(GAME, "perform.done.haul:", "perform.step.release:")
    (problem,) = problems_of(copy.folder)
    assert (problem.code, "raising.hauling" in problem.message) == ("soft-lock", True)
