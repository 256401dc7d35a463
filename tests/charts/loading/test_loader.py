import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from fabrik.charts import load_chart
from fabrik.charts.trace import trace
from fabrik.problems import ContentError


@pytest.mark.parametrize(
    ("state", "code", "words"),
    [
        ("{on: {e: opne}}", "unknown-target", "Did you mean 'open'?"),
        ("{on: {e: kid}, states: {kid: }}", "unknown-target", "write '.kid'"),
        ("{entyr: []}", "unknown-key", "Did you mean 'entry'?"),
        ("{vars: {a: 1}}", "unknown-key", "no key 'vars'"),
        ("{entry: [rase: e]}", "unknown-verb", "Did you mean 'raise'?"),
        ("{entry: [set: {lot: 1}]}", "unknown-var", "Did you mean 'lit'?"),
        ("{entry: [set: {lit: [1]}]}", "bad-value", "found a list"),
        ("{entry: [raise]}", "bad-value", "needs 'event'"),
        ("{entry: [{raise: a, log: b}]}", "bad-value", "one `verb: arguments`"),
        ("{while: [log: a]}", "bad-value", "Move it to `entry`"),
        ("{always: {to: open, if: dark}}", "unknown-var", "no var 'dark'"),
        ("{always: {to: open, if: {nor: lit}}}", "unknown-key", "Did you mean 'not'?"),
        ("{on: {e: {whither: open}}}", "unknown-key", "to, if, do"),
        ("{on: {e: {to: [open, a]}}}", "bad-value", "not in different regions"),
        ("{after: {soon: open}}", "bad-value", "a number"),
        ("{after: {-1: open}}", "bad-value", "from 0"),
        ("{after: {1: open, 1.0: a}}", "duplicate-key", "already written"),
        ("{final: true, on: {e: open}}", "bad-value", "takes no `on`"),
        ("{final: yes}", "bad-value", "true or false"),
        ("{history: wide}", "bad-value", "shallow or deep"),
        ("{history: deep, default: a}", "bad-value", "not a state inside"),
        ("{parallel: true}", "bad-value", "no state to enter"),
        ("{initial: /open, states: {x: }}", "bad-value", "not a state inside"),
        ("{states: {a.b: }}", "bad-value", "letters, digits"),
        ("{states: [x, y]}", "bad-value", "found a list"),
        ("open", "bad-value", "a state's keys"),
        ("!!python/object:os.system {}", "bad-value", "tag"),
        ("{on: {*: open}}", "syntax", '"*"'),
        ('{on: {"a, b": open}}', "bad-value", "spaces between"),
        ("{always: {to: open, if: }}", "bad-value", "a guard"),
        ("{entry: [log: ${n}]}", "syntax", "needs quotes"),
    ],
)
def test_a_problem_has_its_code_line_and_fix(problems, state, code, words):
    (problem,) = problems(f"vars: {{lit: true}}\nstates:\n  open:\n  a: {state}\n")
    assert (problem.code, problem.file.name, problem.line) == (code, "machine.yaml", 4)
    assert words in problem.message


def test_one_run_reports_every_problem(problems):
    found = problems("states:\n  a: {on: {e: x}}\n  b: {exti: []}\n  c: {use: y}\n  a:\n")
    assert [(problem.line, problem.code) for problem in found] == [
        (2, "unknown-target"),
        (3, "unknown-key"),
        (4, "unknown-template"),
        (5, "duplicate-key"),
    ]


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("states:\n\ta:\n", 2, "tab"),
        ("version: 2\nstates: {a: }", 1, "version 2"),
        ("states: {a: , h: {history: deep}}\ngoal: h", 2, "never active"),
        ("", 1, "Start it with `states:`"),
        ("states: {a: }\n---\nstates: {b: }", 3, "second YAML document"),
        ("states: &loop\n  a: {states: *loop}", 2, "*loop"),
    ],
)
def test_a_file_out_of_shape_is_refused(problems, text, line, words):
    (problem,) = problems(text)
    assert problem.line == line
    assert words in problem.message


def test_runaway_aliases_and_nesting_are_refused(problems):
    aliases = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40))
    assert problems(aliases)[0].code == "too-large"
    assert problems("{states: {a: " * 500 + "}}" * 500)[0].code == "too-large"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_files_saved_on_windows_read_the_same(tmp_path, encoding):
    file = tmp_path / "porte.yaml"
    file.write_bytes("states:\r\n  fermé:\r\n".encode(encoding))
    assert trace(load_chart(file), [])[0].active == ("fermé",)


WORDS = "states on after always done initial history default final parallel entry exit to if do in not is"
words = st.sampled_from(
    [*WORDS.split(), "a", "b", ".a", "/b", "/", "1", "true", "null", "deep", "raise", "vars"]
)
trees = st.recursive(
    words,
    lambda inner: (
        st.lists(inner, max_size=3).map(lambda items: f"[{', '.join(items)}]")
        | st.dictionaries(words, inner, max_size=4).map(
            lambda pairs: "{" + ", ".join(f"{key}: {value}" for key, value in pairs.items()) + "}"
        )
    ),
)


@given(trees, trees)
@settings(max_examples=150, suppress_health_check=[HealthCheck.function_scoped_fixture])
def test_any_jumble_of_keys_runs_or_is_refused_with_a_line(write, first, second):
    try:
        steps = trace(load_chart(write(f"states: {{a: {first}, b: {second}}}")), ["a", "+1", "b"])
    except ContentError as error:
        assert all(problem.line == 1 for problem in error.problems)
    else:
        assert all(step.active for step in steps)
