import gc
import weakref

import pytest

from fabrik.charts import Machine, load_chart
from fabrik.problems import ContentError


@pytest.mark.parametrize(
    ("key", "event", "taken"),
    [
        ("audio", "audio.ended.hello", True),
        ("audio", "audiobook", False),
        ("audio.ended", "audio", False),
        ("audio.*", "audio.ended", True),
        ("one two", "two", True),
        ("*", "anything", True),
    ],
)
def test_events_match_by_whole_words(run, key, event, taken):
    assert run(f'states: {{a: {{on: {{"{key}": b}}}}, b: }}', event).active == (("b",) if taken else ("a",))


@pytest.mark.parametrize(
    ("guard", "holds"),
    [
        ("lit", True),
        ("{not: lit}", False),
        ("{is: {count: 1}}", True),
        ("{is: {count: true}}", False),
        ("{is: {word: no, count: 1.0}}", True),
        ("{in: a}", True),
        ("{all: [lit, {in: /b}]}", False),
        ("{any: [{in: b}, lit]}", True),
    ],
)
def test_guards(run, guard, holds):
    text = """
    vars: {lit: true, count: 1, word: no}
    states: {a: {on: {e: {to: b, if: GUARD}}}, b: }
    """.replace("GUARD", guard)
    assert run(text, "e").active == (("b",) if holds else ("a",))


def test_a_failed_guard_passes_the_event_to_later_keys_then_to_the_parent(run):
    text = """
    vars: {ok: false}
    states:
      outer:
        on: {e: up}
        states:
          inner: {on: {e: {to: never, if: ok}, e.special: later}}
      never:
      later:
      up:
    """
    assert run(text, "e.special").active == ("later",)
    assert run(text, "e").active == ("up",)


def test_the_earlier_region_wins_a_conflict(run):
    text = "states: {p: {parallel: true, states: {x: {on: {e: one}}, y: {on: {e: two}}}}, one: , two: }"
    assert run(text, "e").active == ("one",)


def test_always_is_taken_once_a_set_makes_its_guard_hold(run):
    text = (
        "{vars: {ok: false}, states: {a: {on: {e: {do: [set: {ok: true}]}}, always: {to: b, if: ok}}, b: }}"
    )
    step = run(text, "e")
    assert (step.active, step.vars) == (("b",), {"ok": True})


def test_initial_may_name_deep_states_in_different_regions(run):
    text = """
    initial: [p.x.x2, p.z.z2]
    states:
      other:
      p:
        parallel: true
        states:
          x: {states: {x1: , x2: }}
          y: {states: {y1: , y2: }}
          z: {states: {z1: , z2: }}
    """
    assert run(text).active == ("p.x.x2", "p.y.y1", "p.z.z2")


HISTORY = """
states:
  away: {on: {shallow: work.last, deep: work.exact}}
  work:
    on: {leave: away}
    states:
      last: {history: shallow, default: two}
      exact: {history: deep}
      one: {on: {next: two}}
      two: {states: {early: {on: {next: late}}, late: }}
"""


def test_an_empty_history_gives_its_default_or_the_usual_entry(run):
    assert run(HISTORY, "shallow").active == ("work.two.early",)
    assert run(HISTORY, "deep").active == ("work.one",)


def test_a_history_restores_what_was_last_active(run):
    there_and_back = ("deep", "next", "next", "leave")
    assert run(HISTORY, *there_and_back, "deep").active == ("work.two.late",)
    assert run(HISTORY, *there_and_back, "shallow").active == ("work.two.early",)


def test_completion_climbs_through_nested_parallel_states_and_on_never_sees_it(run):
    text = """
    states:
      outer:
        parallel: true
        done: over
        on: {done: wrong}
        states:
          inner:
            parallel: true
            done: {do: [log: inner]}
            states:
              x: {states: {busy: {on: {x: end}}, end: {final: true}}}
              y: {states: {busy: {on: {y: end}}, end: {final: true}}}
          z: {states: {end: {final: true}}}
      over:
      wrong:
    """
    assert run(text, "x").active == ("outer.inner.x.end", "outer.inner.y.busy", "outer.z.end")
    step = run(text, "x", "y")
    assert (step.active, step.log) == (("over",), ("inner",))


def test_regions_that_finish_together_complete_their_parent_once(run):
    text = """
    parallel: true
    done: {do: [log: all]}
    states:
      x: {states: {busy: {on: {e: end}}, end: {final: true}}}
      y: {states: {busy: {on: {e: end}}, end: {final: true}}}
    """
    assert run(text, "e").log == ("all",)


def test_a_machine_that_has_ended_ignores_events_and_timers(run):
    text = "{on: {back: .a}, after: {5: .a}, states: {a: {on: {e: end}}, end: {final: true}}}"
    assert run(text, "e", "back", "+9").active == ("end",)


@pytest.mark.parametrize("name", ["add", "on", "true", "1", "fermé", "खुला", "root", "a-b_c", "state"])
def test_any_name_can_be_a_state(run, name):
    assert run(f"states: {{a: {{on: {{e: {name}}}}}, {name}: {{states: {{{name}: }}}}}}", "e").active == (
        f"{name}.{name}",
    )


@pytest.mark.parametrize("loop", ["always: a", "entry: [raise: e], on: {e: a}", "after: {0: a}"])
def test_an_endless_loop_is_a_problem_with_a_line(run, loop):
    with pytest.raises(ContentError, match=r"machine.yaml:2: error\[endless-loop\]"):
        run(f"states:\n  a: {{{loop}}}", "+1")


def test_a_chart_is_freed_with_its_machines(write):
    machine = Machine(load_chart(write("states: {shut: {on: {push: open}}, open: {}}")), None)
    machine.start()
    machine.send("push")
    chart = weakref.ref(machine.chart)
    del machine
    gc.collect()
    assert chart() is None


def test_events_that_share_a_pattern_do_not_take_each_others_transitions(write):
    file = write(
        """
        states:
          quiet: {on: {bell.rang.twice: twice, bell: once, "*": other}}
          twice: {on: {hush: quiet}}
          once: {on: {hush: quiet}}
          other: {on: {hush: quiet}}
        """
    )
    machine = Machine(load_chart(file), None)
    machine.start()
    expected = {
        "bell.rang.twice.loudly": "twice",
        "bell.rang": "once",
        "bells": "other",
        "bell": "once",
        "bell.rang.twice": "twice",
        "knock": "other",
    }
    for event, state in expected.items():
        machine.send(event)
        assert machine.active == (state,)
        machine.send("hush")
