from fabrik.game.device_state import CHORE_BUTTONS, HotspotId


def test_hints_go_from_the_symptom_to_the_next_deed_to_the_part(bench):
    at = bench("loose")
    at.press("control", "power")
    assert at.sight.hint is None
    at.game.wait(0, hint=True)
    assert (at.sight.hint.why, at.sight.hint.why_about, at.sight.hint.marks) == (
        "device.hint.off",
        "speaker",
        None,
    )
    at.press("hint")
    assert at.sight.hint.why in ("device.hint.look", "device.hint.measure")
    assert at.sight.hint.marks == HotspotId("station", "back")
    at.game.wait(0, hint=True)
    at.game.wait(0, turn=1.0)
    at.rest()
    at.open_up()
    assert (at.sight.hint.why, at.sight.hint.why_about) == ("device.hint.part", "lead")


def test_following_the_marks_alone_mends_it(bench):
    at = bench("shorted")
    for _ in range(60):
        if not at.sight.hotspots:
            break
        while at.sight.hints < 2:
            at.game.wait(0, hint=True)
        marks = at.sight.hint.marks
        at.click(marks.kind) if marks.kind in CHORE_BUTTONS else at.press(marks.kind, marks.name)
    at.game.wait_until(lambda: at.game.finished)
    assert "device.fixed.cleanly" in at.events


def test_a_hint_is_offered_after_a_while_with_no_progress(bench):
    at = bench()
    at.work.state.idle = 39 * 60
    at.game.wait(0.5)
    assert not at.sight.offers_hint
    at.game.wait(1)
    assert at.sight.offers_hint
    assert at.events.count("device.stuck") == 1
    at.press("control", "power")
    assert not at.sight.offers_hint


def test_the_scan_points_to_a_station_and_names_the_parts_only_when_asked(radio):
    for asked, named in ((False, []), (True, ["amplifier", "fuse"])):
        game = radio.at("radio:scanning")
        game.wait(2.2, name_faults=asked)
        assert [label.text for label in game.sight.labels] == ["amplifier" if asked else "device.side.back"]
        game.wait(2)
        assert game.sight.close_up.pointed_to == game.sight.close_up.station == 1
        assert sorted(each.name for each in game.sight.close_up.flow if each.suspected) == named


def test_what_the_scan_and_a_hint_have_marked_is_unmarked_once_it_is_mended(bench):
    at = bench()
    at.work.state.pointed_to = "back"
    for _ in range(3):
        at.game.wait(0, hint=True)
    assert [each.name for each in at.sight.flow if each.suspected] == ["fuse"]
    at.open_up()
    at.press("part", "fuse")
    at.press("spare", "fuse")
    assert (at.sight.pointed_to, any(each.suspected for each in at.sight.flow)) == (None, False)
