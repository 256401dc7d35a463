def logged(name):
    return f"entry: [log: +{name}], exit: [log: -{name}]"


NESTED = f"""
states:
  a: {{{logged("a")}, states: {{a1: {{{logged("a1")}, on: {{go: {{to: b.b2, do: [log: do]}}}}}}}}}}
  b: {{{logged("b")}, states: {{b1: {{{logged("b1")}}}, b2: {{{logged("b2")}}}}}}}
"""

REGIONS = f"""
states:
  p:
    parallel: true
    entry: [log: +p]
    exit: [log: -p]
    on: {{out: q, inner: .x.x2}}
    states:
      x:
        entry: [log: +x]
        exit: [log: -x]
        on: {{again: x, down: .x2}}
        states:
          x1: {{{logged("x1")}, on: {{both: {{to: x2, do: [log: do x]}}}}}}
          x2: {{{logged("x2")}}}
      y:
        entry: [log: +y]
        exit: [log: -y]
        states:
          y1: {{{logged("y1")}, on: {{both: {{to: y2, do: [log: do y]}}}}}}
          y2: {{{logged("y2")}}}
  q: {{{logged("q")}}}
"""


def test_exits_run_inside_out_then_the_actions_then_entries_outside_in(run):
    assert run(NESTED, "go").log == ("-a1", "-a", "do", "+b", "+b2")


def test_the_first_states_are_entered_depth_first(run):
    assert run(REGIONS).log == ("+p", "+x", "+x1", "+y", "+y1")


def test_regions_are_left_in_reverse_document_order(run):
    assert run(REGIONS, "out").log == ("-y1", "-y", "-x1", "-x", "-p", "+q")


def test_transitions_in_two_regions_share_one_round_of_exits_and_entries(run):
    assert run(REGIONS, "both").log == ("-y1", "-x1", "do x", "do y", "+x2", "+y2")


def test_a_dotted_target_leaves_its_source_active(run):
    assert run(REGIONS, "down").log == ("-x1", "+x2")


def test_a_region_takes_its_parallel_state_with_it(run):
    assert run(REGIONS, "again").log == ("-y1", "-y", "-x1", "-x", "-p", "+p", "+x", "+x1", "+y", "+y1")


def test_a_parallel_source_is_left_even_for_a_dotted_target(run):
    assert run(REGIONS, "inner").log == ("-y1", "-y", "-x1", "-x", "-p", "+p", "+x", "+x2", "+y", "+y1")


def test_a_transition_with_no_target_leaves_nothing(run):
    step = run(f"states: {{a: {{{logged('a')}, on: {{e: {{do: [log: do]}}}}}}}}", "e")
    assert step.log == ("do",)


def test_the_root_is_a_state_like_any_other(run):
    text = f"{{{logged('root')}, on: {{stay: .b, anew: b}}, states: {{a: , b: }}}}"
    assert run(text, "stay").log == ()
    assert run(text, "anew").log == ("-root", "+root")


def test_always_comes_before_raised_events_and_those_before_sent_ones(run):
    text = """
    states:
      a: {entry: [send: sent, raise: raised], always: {to: b, do: [log: always]}}
      b: {on: {sent: {do: [log: sent]}, raised: {do: [log: raised]}}}
    """
    assert run(text).log == ("always", "raised", "sent")
