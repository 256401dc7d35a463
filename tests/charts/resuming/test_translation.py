"""One machine alone, under an edited chart."""

import pytest

from fabrik.charts import Machine, load_chart
from fabrik.charts.proof.restored import RestoredProof
from fabrik.charts.proof.search import Limit
from fabrik.charts.resuming.outline import outline_of
from fabrik.charts.resuming.stepping_back import least_step_back
from fabrik.charts.resuming.translation import Translation
from fabrik.problems import ContentError


@pytest.fixture
def resumed(write):
    def resumed(before, steps, after):
        old = Machine(load_chart(write(f"inputs: [e, f]\n{before}")), None)
        old.start()
        for step in steps:
            old.send(step) if isinstance(step, str) else old.advance(step)
        chart = load_chart(write(f"inputs: [e, f]\n{after}"))
        outlines = outline_of(old.chart), outline_of(chart)
        position = Translation(old.snapshot(), *outlines, chart, ("m", "m"), sure=True).position()
        position = least_step_back(position, outlines[1], RestoredProof(chart, "m", Limit()))
        machine = Machine(chart, None)
        machine.restore(position.snapshot, position.entering) if position else machine.start()
        return machine

    return resumed


END = "z: {final: true}"
LINE = f"states: {{a: {{on: {{e: b}}}}, b: {{entry: [log: x], on: {{f: c}}}}, c: {{after: {{5: z}}}}, {END}}}"


@pytest.mark.parametrize(
    ("after", "now"),
    [
        (
            "{a: {on: {e: c}}, c: {entry: [log: x], on: {f: b}}, b: {after: {5: z}}, END}",
            "c",
        ),  # names swapped
        ("{a: {on: {e: w}}, w: {states: {b: {entry: [log: x], on: {f: z}}}}, END}", "w.b"),  # moved
        ("{a: {on: {e: b}}, b: {states: {i: {on: {f: z}}}}, END}", "b.i"),  # given children
        ("{a: {on: {e: c}}, c: {was: b, after: {5: z}}, END}", "c"),  # merged
        ("{a: {on: {e: n}}, n: {after: {1: c}}, c: {after: {5: z}}, END}", "n"),  # replaced
        ("{a: {on: {e: c}}, b: {entry: [log: x]}, c: {after: {5: z}}, END}", "a"),  # left as a dead end
    ],
)
def test_a_state_is_known_by_its_content_and_its_place(resumed, after, now):
    assert resumed(LINE, "e", f"states: {after.replace('END', END)}").active == (now,)


def test_was_does_not_claim_a_later_state_of_the_old_name(resumed):
    text = LINE.replace("c: {after", "c: {was: b, after")
    assert resumed(text, "e", text.replace("5", "6")).active == ("b",)


def test_two_states_cannot_have_been_the_same_one(write):
    with pytest.raises(ContentError, match=r"machine.yaml:3: .*'a' was 'x' too"):
        load_chart(write("states:\n  a: {was: x}\n  b: {was: [y, x]}"))


def test_a_renamed_var_and_a_renamed_value_keep_their_meaning(resumed):
    text = "vars: {door: shut}\nstates: {a: {on: {e: {do: [set: {door: open}]}, f: z}}, z: {final: true}}"
    assert resumed(text, "e", text.replace("door", "gate").replace("open", "ajar")).vars == {"gate": "ajar"}


def test_a_renamed_state_keeps_its_timer_and_its_history(resumed):
    text = (
        "states: {w: {on: {f: x}, states: {h: {history: deep}, a: {on: {e: b}}, b: }}, x: {after: {9: w.h}}}"
    )
    text = f"goal: x\n{text}"
    machine = resumed(text, ["e", "f", 4], text.replace("x", "y").replace("b", "c"))
    machine.advance(5)
    assert machine.active == ("w.c",)


def test_a_timer_that_has_fired_starts_again_if_it_has_become_the_way_on(resumed):
    text = f"states: {{a: {{on: {{e: b}}}}, b: {{after: {{1: {{do: [log: x]}}}}, on: {{f: z}}}}, {END}}}"
    machine = resumed(text, ["e", 2], text.replace("{do: [log: x]}}, on: {f: z}", "z}"))
    assert (machine.active, [left for left, _ in machine.timers]) == (("b",), [1])


def test_the_proof_is_told_which_timer_is_really_the_sooner(resumed):
    text = "states: {w: {after: {10: TO}, states: {a: {after: {5: b}}, b: {after: {WAIT: z}}}}, "
    before = text.replace("TO", "z").replace("WAIT", "8") + f"{END}}}"
    machine = resumed(before, [9.5], text.replace("TO", "trap").replace("WAIT", "3") + f"trap: , {END}}}")
    machine.advance(9)
    assert machine.finished
