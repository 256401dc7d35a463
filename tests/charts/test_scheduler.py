CHAIN = "states: {a: {after: {0.3: b}, on: {again: a, out: c}}, b: {after: {1: c}}, c: }"


def test_small_waits_add_up_exactly(run):
    assert run(CHAIN, "+0.1", "+0.1").active == ("a",)
    assert run(CHAIN, "+0.1", "+0.1", "+0.1").active == ("b",)


def test_time_left_over_from_one_timer_goes_to_the_next(run):
    assert run(CHAIN, "+1.29").active == ("b",)
    assert run(CHAIN, "+1.3").active == ("c",)


def test_entering_again_starts_the_timer_again(run):
    assert run(CHAIN, "+0.2", "again", "+0.2").active == ("a",)


def test_leaving_cancels_the_timer(run):
    assert run(CHAIN, "out", "+0.5").active == ("c",)


def test_a_timer_fires_once_even_if_its_guard_fails(run):
    text = """
    vars: {ok: false}
    states: {a: {after: {1: {to: b, if: ok}}, on: {e: {do: [set: {ok: true}]}}}, b: }
    """
    assert run(text, "+1", "e", "+5").active == ("a",)


def test_a_star_does_not_catch_timers(run):
    assert run('states: {a: {after: {1: {do: [log: rang]}}, on: {"*": b}}, b: }', "+1").active == ("a",)


def test_a_delayed_send_outlives_its_state(run):
    text = "states: {a: {entry: [send: {event: bell, after: 2}], always: b}, b: {on: {bell: c}}, c: }"
    assert run(text, "+1.9").active == ("b",)
    assert run(text, "+2").active == ("c",)
