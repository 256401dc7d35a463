import pytest

DOOR = """
params: {key: null, seconds: 2, name: door}
vars: {used: false}
inputs: [knock]
states:
  shut:
    entry: [log: "the ${name} is shut"]
    on: {$key: /open, knock: {do: [log: who]}}
  open:
    entry: [set: {used: true}]
    after: {$seconds: shut}
"""


@pytest.fixture(autouse=True)
def door(write):
    write(DOOR, "door.yaml")


def test_parameters_fill_values_keys_and_text(run):
    text = "{use: door, with: {key: turn, name: gate}}"
    assert run(text).log == ("the gate is shut",)
    assert run(text, "turn", "+1.9").active == ("open",)
    assert run(text, "turn", "+2").active == ("shut",)


def test_a_nested_template_is_rooted_at_its_state_and_brings_its_vars(run):
    step = run("states: {open: , hall: {use: door, with: {key: turn}}}\ninitial: hall", "turn")
    assert (step.active, step.vars) == (("hall.open",), {"used": True})


def test_an_absolute_target_in_a_parameter_is_from_the_file_that_wrote_it(run, write):
    write("params: {next: null}\nstates: {wait: {on: {e: $next}}, end: }", "step.yaml")
    assert run("states: {one: {use: step, with: {next: /end}}, end: }", "e").active == ("end",)


def test_new_states_go_last_and_new_events_first(run):
    text = """
    use: door
    with: {key: turn}
    states:
      broken:
      shut: {on: {turn.hard: broken}}
    """
    assert run(text).active == ("shut",)
    assert run(text, "turn.hard").active == ("broken",)
    assert run(text, "turn").active == ("open",)


def test_null_removes_a_key_and_an_empty_value_keeps_it(run):
    text = "use: door\nwith: {key: turn}\nstates:\n  open:\n    after:%s"
    assert run(text % " null", "turn", "+5").active == ("open",)
    assert run(text % " {2.0: null}", "turn", "+5").active == ("open",)
    assert run(text % "", "turn", "+5").active == ("shut",)


def test_a_list_replaces_a_list(run):
    assert run("{use: door, with: {key: k}, states: {shut: {entry: [log: mine]}}}").log == ("mine",)


def test_a_state_named_on_is_not_taken_for_the_key(run, write):
    write("states: {on: {states: {first: }}}", "lamp.yaml")
    assert run("{use: lamp, states: {on: {states: {second: }}}}").active == ("on.first",)


def test_templates_use_templates_and_the_outermost_file_has_the_last_word(run, write):
    write("params: {key: push}\nstates: {front: {use: door, with: {key: $key}}}", "house.yaml")
    assert run("use: house", "push").active == ("front.open",)
    text = "{use: house, states: {front: {with: {seconds: 9}, states: {shut: {entry: null}}}}}"
    assert run(text).log == ()
    assert run(text, "push", "+8").active == ("front.open",)


def test_the_nearest_template_wins_and_the_search_stops_at_machines(write, tmp_path):
    from fabrik.charts import load_chart
    from fabrik.problems import ContentError

    write("states: {near: }", "town/door.yaml")
    assert "near" in load_chart(write("use: door", "town/street/a.yaml")).states
    (tmp_path / "outside.yaml").write_text("states: {a: }")
    for name in ("outside", "../outside"):
        with pytest.raises(ContentError, match="unknown-template"):
            load_chart(write(f"use: {name}"))


@pytest.mark.parametrize(
    ("text", "code", "words"),
    [
        ("use: dor", "unknown-template", "Did you mean 'door'?"),
        ("use: door", "bad-value", "needs a value for: key"),
        ("{use: door, with: {key: k, second: 1}}", "unknown-key", "Did you mean 'seconds'?"),
        ("{use: door, with: {key: knock}}", "duplicate-key", "'knock'"),
        ("{use: door, with: {key: k, name: [a]}}", "bad-value", "inside text"),
        ("use: machine", "bad-value", "using itself"),
        ("{with: {a: 1}, states: {a: }}", "bad-value", "Add `use`"),
        ("{params: {a: 1}, states: {x: {entry: [log: $b]}}}", "unknown-var", "no parameter 'b'"),
    ],
)
def test_a_mistake_in_using_a_template_is_named(problems, text, code, words):
    (problem,) = problems(text)
    assert problem.code == code
    assert words in problem.message


def test_a_problem_in_a_template_names_both_files(problems, write):
    write("states:\n  a: {on: {e: nowhere}}", "faulty.yaml")
    (problem,) = problems("description: mine\nuse: faulty")
    assert (problem.file.name, problem.line) == ("faulty.yaml", 2)
    assert "machine.yaml:2" in problem.message


def test_templates_that_use_each_other_are_refused(problems, write):
    write("states: {a: {use: two}}", "one.yaml")
    write("states: {b: {use: one}}", "two.yaml")
    assert "using itself" in problems("use: one")[0].message
