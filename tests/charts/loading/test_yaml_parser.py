"""YAML that is valid, and does not say what its author meant."""

import pytest

from fabrik.charts import load_chart
from fabrik.game.verb_registry import vocabulary
from fabrik.problems import ContentError

VARS = "vars: {keys: 0, locked: true, mode: idle, last: idle, count: 0}"


def machine(body, first=VARS):
    """The body is that of the first state, and starts on line 4."""
    return (
        f"{first}\nstates:\n  shut:\n" + "".join(f"    {each}\n" for each in body.split("\n")) + "  open:\n"
    )


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("after: {1,5: open}", "Write 1.5."),
        ("after: {1: open,2,25: open}", "Write 2.25."),
        ("after: {0,5: open, 1,5: open}", "Write 0.5."),
        ("after: {1, 5: open}", "as in 1.5"),
        ("after: [1,5: open]", "Write 1.5."),
        ("after: {1，5: open}", "Write 1.5."),
        ("after:\n  1,5: open", "Write 1.5."),
        ("entry: [send: {event: go, after: 1,5}]", "Write 1.5."),
        ("entry: [send: {after: 1,500, event: go}]", "Write 1.500, or 1500"),
        ("entry: [send: {event: go, after: 1, 5}]", "as in 1.5"),
        ("while: [wait: 0,5]", "Write 0.5."),
        ("entry: [set: {keys: -1,5}]", "Write -1.5."),
        ("entry:\n  - set:\n      keys: 1.200,5", "Write 1200.5."),
        ("entry: [set: {keys: −1}]", "Write -1."),
        ("entry: [set: {keys: １２}]", "Write 12."),
        ("entry: [set: {mode: “busy”}]", 'Write "busy".'),
        ("entry: [set: {mode: Stop, thief}]", "quotes round text that holds a comma"),
        ("on: {push, pull: open}", "several events with spaces"),
        ("on: {push: open, shut}", "{to: [first, second]}"),
        ("on: {push open}", "has no colon"),
        ("on: {push:open}", "`push: open`"),
        ("on: {push：open}", "full-width colon"),
        ("on: {push，pull: open}", "full-width comma"),
        ("entry:\n  - raise: push,pull", "one event"),
        ("while:\n  - explode:\n      tint: #102030", '"#102030"'),
        ("final: yes", "true or false"),
        ("entry: [set: {keys: +1}]", "adds nothing"),
        ("entry: [set: {keys: count}]", "a var's name"),
        ("entry: [set: {last: mode}]", "a var's name"),
        ("always: {if: {is: {keys: count}}}", "a var's name"),
        ("always: {if: {is: {keys: < 3}}}", "expression"),
        ("always: {if: {is: {keys: >= 3}}}", "expression"),
        ("always: {if: keys > 3}", "expression"),
        ("always: {if: keys == 3}", "Write {is: {keys: 3}}."),
        ("always: {if: not locked}", "Write {not: locked}."),
        ("always: {if: !locked}", "{not: locked}"),
        ("always:\n  if: !locked", "{not: locked}"),
        ("entry: [set: {locked: !locked}]", "nothing is evaluated"),
        *(
            (f"entry: [set: {{{pair}}}]", "is an expression")
            for pair in (
                *(
                    "keys: keys + 1",
                    "keys: keys-1",
                    "keys: keys++",
                    "keys: key + 1",
                    "locked: toggle",
                    "keys: ++",
                    "keys: += 1",
                    "keys: -keys",
                ),
                *("keys: $keys", "keys: 2 * 3", "keys: max(keys)", "locked: not locked", "mode: mode + x"),
            )
        ),
    ],
)
def test_it_is_refused_once_with_its_line_and_its_cause(problems, body, words):
    (problem,) = problems(machine(body), vocabulary())
    assert words in problem.message
    assert problem.line == 4 + body.count("\n")


@pytest.mark.parametrize(
    ("written", "value"),
    [
        ('"keys + 1"', "keys + 1"),
        ("'1,5'", "1,5"),
        ("keys", "keys"),
        ("lost my keys!", "lost my keys!"),
        ("keys-found", "keys-found"),
        ("2024-01-02", "2024-01-02"),
        ("C++", "C++"),
        ("-1", -1),
        ("Note\xa0:\xa0oui\xa0!", "Note\xa0:\xa0oui\xa0!"),
        ("שלום!\u200f", "שלום!\u200f"),
    ],
)
def test_honest_values_stay(write, written, value):
    chart = load_chart(write(machine(f"entry: [set: {{mode: {written}}}]")))
    assert chart.states["shut"].entry[0].value.values == {"mode": value}


@pytest.mark.parametrize("first", ["keys + 1", "keys", "1,5"])
def test_a_first_value_is_a_literal_too(problems, first):
    (problem,) = problems(machine("final: true", f"vars:\n  keys: 1\n  most: {first}"))
    assert (problem.line, "put it in quotes" in problem.message) == (3, True)


def test_numbers_with_no_space_after_their_commas_can_still_be_names(run):
    assert run("states: {1: {after: {1: 2,5: 3}}, 2: {states: {4,5}}, 3: }", "+1").active == ("2.4",)


@pytest.mark.parametrize(
    ("first", "body", "line"),
    [
        ("no", "always: {if: lamp, to: open}", 1),
        ("OFF", "always: {if: {not: lamp}, to: open}", 1),
        ('"false"', "always: {if: lamp, to: open}", 1),
        ("None", "always: {if: lamp, to: open}", 1),
        ("true", "always: {if: lamp, to: open}\non: {go: {do: [set: {lamp: No}]}}", 5),
        ("true", "entry: [set: {lamp: off}]\nalways: {if: lamp, to: open}", 4),
        ("no", "always: {if: {is: {lamp: false}}, to: open}", 1),
        ("true", "always: {if: {is: {lamp: yes}}, to: open}", 4),
        ("Off", "always: {if: {is: {lamp: off}}, to: open}", 1),
    ],
)
def test_a_word_for_false_or_true_never_meets_a_guard_that_would_misread_it(problems, first, body, line):
    (problem,) = problems(machine(body, f"vars: {{lamp: {first}}}"))
    assert "the word" in problem.message and "no quotes" in problem.message
    assert problem.line == line


@pytest.mark.parametrize("given", ["", ", with: {start: off}"])
def test_nor_does_it_through_a_template(problems, write, given):
    write(
        "params: {start: no}\nvars: {lit: $start}\nstates: {a: {always: {if: lit, to: b}}, b: }", "lamp.yaml"
    )
    (problem,) = problems(f"states:\n  hall: {{use: lamp{given}}}")
    assert "'lit' is given the word" in problem.message


def test_on_and_off_are_words_that_can_be_compared(run):
    text = machine(
        "on: {push: {do: [set: {lamp: on}]}}\nalways: {if: {is: {lamp: on}}, to: open}", "vars: {lamp: off}"
    )
    assert (run(text).active, run(text, "push").active) == (("shut",), ("open",))


CLEAN = """vars:
  locked: false # at first
states:
  shut:
    entry:
      - raise: go
    on: {go: {if: {not: locked}, to: "open"}}
  open:
"""


@pytest.mark.parametrize("character", "\u3000\xa0\u200b\u200f\u200d\ufeff")
def test_an_invisible_character_is_read_as_meant_or_is_named(run, character):
    """At each edge of a word and before each space. A space is also tried in place of each plain one."""
    edges = [at for at in range(1, len(CLEAN)) if not (CLEAN[at - 1] + CLEAN[at]).isalpha()]
    texts = [CLEAN[:at] + character + CLEAN[at:] for at in edges]
    if character.isspace():
        texts += [CLEAN[:at] + character + CLEAN[at + 1 :] for at, each in enumerate(CLEAN) if each == " "]
    meant, wrong = run(CLEAN), []
    for text in texts:
        try:
            wrong += [] if run(text) == meant else [text]
        except ContentError as error:
            wrong += [] if f"U+{ord(character):04X}" in str(error) else [(text, error.problems[0].remark)]
    assert not wrong


def test_joiners_spell_states_events_and_vars(run):
    lit, go, var = "روشن\u200cشده", "می\u200cرود", "അവന്\u200d"
    text = f"vars: {{{var}: true}}\nstates:\n  a: {{on: {{{go}: {{if: {var}, to: {lit}}}}}}}\n  {lit}:\n"
    assert run(text, go).active == (lit,)
