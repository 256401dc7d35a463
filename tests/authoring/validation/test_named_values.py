from fabrik.authoring.check import Findings
from tests.gltf import Gltf


def told(scene, verbs, *names, **node):
    model = Gltf().pane({"name": "lens"})
    for name in names:
        model.pane({"extras": {"glows_with": name}})
    game = scene([{"name": "thing", **node}], f"goal: a\nstates:\n  a:\n    {verbs}", thing=model)
    (findings := Findings()).check_content(game.content.folder)
    return [(each.severity, each.file.name, each.remark) for each in findings.problems]


def test_a_value_that_is_set_and_responded_to_is_sound(scene):
    assert told(scene, "entry: [set_value: {name: beacon, to: 1}]", "beacon", "power") == []


def test_a_misspelt_value_is_told_at_both_ends(scene):
    assert told(scene, "entry: [set_value: {name: becon, to: 1}]", "beacon") == [
        (
            "warning",
            "model.gltf",
            "no machine sets the value 'beacon', so it stays at 0. Did you mean 'becon'?",
        ),
        ("warning", "game.yaml", "nothing responds to the value 'becon'. Did you mean 'beacon'?"),
    ]


def test_a_placement_is_told_of_in_the_map(scene):
    ((_, file, remark),) = told(scene, "entry: [power: on]", materials={"lens": {"wilts_without": "rain"}})
    assert (file, "Add `set_value: {name: rain, to: 1}`" in remark) == ("map.json", True)


def test_a_verb_that_waits_for_a_value_which_never_comes_is_an_error(scene):
    problem = (
        "error",
        "game.yaml",
        "no machine sets the value 'powr', so it stays at 0. Did you mean 'power'?",
    )
    assert problem in told(scene, "while: [gate: {target: thing, runs_with: powr}]")


def test_models_respond_to_at_most_ten_values(scene):
    names = [f"v{number}" for number in range(9)]
    verbs = [f"set_value: {{name: {name}, to: 1}}" for name in names]
    assert told(scene, f"entry: [{', '.join(verbs[:8])}]", *names[:8]) == []
    ((severity, _, remark),) = told(scene, f"entry: [{', '.join(verbs)}]", *names)
    assert (severity, "with 'v8', models respond to over 10 values" in remark) == ("error", True)
