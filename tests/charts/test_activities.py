import pytest
from attrs import define

from fabrik.charts import Machine, load_chart
from fabrik.charts.verbs import BaseActivity, BaseVerb, Vocabulary, handed, progress

VERBS = Vocabulary()


@VERBS.activity("count", outcomes=["counted.{name}"], repeating=["beat"])
@define
class Count(BaseActivity):
    name: str
    to: float = 2
    so_far: int = progress(0)
    notes = handed(list)

    def start(self):
        self.notes.append(f"start {self.name}")

    def tick(self):
        self.so_far += 1
        return ["beat", f"counted.{self.name}"] if self.so_far >= self.to else None

    def stop(self):
        self.notes.append(f"stop {self.name}")


@VERBS.action("note")
@define
class Note(BaseVerb):
    text: str
    notes = handed(list)

    def run(self):
        self.notes.append(self.text)


@pytest.fixture
def build(write):
    def build(text, snapshot=None):
        steps, notes = [], []
        machine = Machine(load_chart(write(text), VERBS), {list: lambda: notes}, listener=steps.append)
        machine.restore(snapshot) if snapshot else machine.start()
        machine.steps, machine.notes = steps, notes
        return machine

    return build


def ticks(machine, count):
    for _ in range(count):
        machine.tick()


def test_activities_run_between_entry_and_exit(build):
    machine = build("states: {a: {entry: [note: in], exit: [note: out], while: [count: x], on: {e: b}}, b: }")
    machine.send("e")
    assert machine.notes == ["in", "start x", "stop x", "out"]


def test_an_outcome_comes_once_for_each_entry(build):
    machine = build("states: {a: {while: [count: x], on: {counted: {do: [note: heard]}, again: a}}}")
    ticks(machine, 9)
    assert machine.notes.count("heard") == 1
    machine.send("again")
    ticks(machine, 9)
    assert machine.notes.count("heard") == 2


def test_an_event_from_a_state_that_was_left_is_dropped(build):
    machine = build("states: {a: {while: [count: x], on: {beat: b}}, b: {on: {counted: late}}, late: }")
    ticks(machine, 2)
    assert machine.active == ("b",)
    assert (machine.steps[-1].kind, machine.steps[-1].event) == ("dropped", "counted.x")


def test_it_is_dropped_even_if_the_state_has_been_entered_again(build):
    machine = build("states: {a: {while: [count: x], on: {beat: a, counted: late}}, late: }")
    ticks(machine, 2)
    assert machine.active == ("a",)


def test_arguments_are_checked_against_the_class(problems):
    text = "states:\n  a:\n    while:\n    - count: {name: x, to: many}\n    - count: {name: x, so_far: 1}"
    assert [(problem.line, problem.code) for problem in problems(text, VERBS)] == [
        (4, "bad-value"),
        (5, "unknown-key"),
    ]


SAVED = """
vars: {seen: false}
states:
  work:
    entry: [note: entered, set: {seen: true}, send: {event: bell, after: 9}]
    after: {1: {do: [note: early]}, 5: {do: [note: late]}}
    on: {bell: rung}
    states:
      first: {entry: [note: first], on: {e: second}}
      second: {while: [count: {name: x, to: 3}], on: {counted: third}}
      third:
  rung:
"""


@pytest.fixture
def snapshot(build):
    machine = build(SAVED)
    machine.send("e")
    machine.advance(2)
    ticks(machine, 2)
    return machine.snapshot()


def test_a_restored_machine_goes_on_from_where_it_was(build, snapshot):
    machine = build(SAVED, snapshot)
    assert (machine.snapshot(), machine.notes, machine.vars) == (snapshot, [], {"seen": True})
    machine.tick()
    assert machine.active == ("work.third",)
    machine.advance(2.99)
    assert machine.notes == ["stop x"]
    machine.advance(0.01)
    assert machine.notes == ["stop x", "late"]
    machine.advance(4)
    assert machine.active == ("rung",)


def test_a_state_that_is_gone_gives_way_to_the_usual_entry_of_its_ancestor(build, snapshot):
    machine = build(SAVED.replace("second", "renamed"), snapshot)
    assert (machine.active, machine.notes) == (("work.first",), ["first"])


def test_a_history_survives_a_snapshot(build):
    text = (
        "states: {w: {on: {out: x}, states: {h: {history: deep}, a: {on: {e: b}}, b: }}, x: {on: {in: w.h}}}"
    )
    machine = build(text)
    machine.send("e")
    machine.send("out")
    restored = build(text, machine.snapshot())
    restored.send("in")
    assert restored.active == ("w.b",)
