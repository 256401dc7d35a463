"""Slips in the small game: some by chance, and one of each kind that the proof or autoplay has got wrong."""

import json

import pytest
from ruamel.yaml import YAML

from fabrik.authoring.check import Findings
from tests.game.proof.judging import assert_proven_and_finished, assert_refused, errors_in
from tests.game.proof.slip_trial import FINISHED, trial
from tests.game.proof.slips import KINDS, MachineSlips, slip_in
from tests.game.saving.resuming.trial import with_its_own_interactions
from tests.walking import block

GAME, REPAIR, MAP = "machines/game.yaml", "machines/repair.yaml", "assets/map.json"
CASE, PART, RIDE, TRIGGER = (
    f"machines/interactions/{name}.yaml" for name in ("case", "part", "ride", "trigger")
)


@pytest.fixture
def draft(copy):
    with_its_own_interactions(copy.folder)
    return copy


@pytest.mark.slow
def test_whatever_is_proven_after_a_slip_autoplay_finishes(draft):
    content = draft.load()
    slips = (slip_in(content, seed) for seed in (2, 5, 17, 35, 43, 55, 77))
    results = {str(slip): trial(content, slip, with_evidence=False) for slip in slips}
    assert {result for result, _ in results.values()} == {FINISHED, "refused"}, results


def test_a_slip_in_a_machine_changes_it_and_leaves_it_readable(draft):
    content = draft.load()
    for slip in (slip_in(content, seed) for seed in range(len(KINDS)) if hasattr(MachineSlips, KINDS[seed])):
        before, after = map(YAML(typ="safe").load, ((draft.folder / slip.file).read_text("utf-8"), slip.text))
        assert after != before, slip


def only(draft, mission):
    """The rest of the story would only take time."""
    draft.write(
        GAME,
        f"states: {{work: {{while: [mission: {mission}], on: {{mission.done: end}}}}, end: {{final: true}}}}",
    )


def test_a_wish_that_the_case_no_longer_takes_is_refused_at_its_line(draft):
    draft.edit(CASE, "[want.away,", "[want.gone,")
    draft.edit(CASE, "  want.away:", "  want.gone:")
    assert_refused(draft.folder, "nothing in it takes want.away", at="want.gone:")


def without_focused(draft, target):
    draft.edit(TRIGGER, "  focused:\n    while: [offer]\n    on: {aim.off: idle, press: pressed}\n", "")
    draft.edit(TRIGGER, "aim.on: focused", f"aim.on: {target}")
    only(draft, "pylon")


def test_a_trigger_that_fires_at_a_glance_is_used(draft):
    without_focused(draft, "pressed")
    assert_proven_and_finished(draft.folder)


def test_a_trigger_that_never_fires_is_refused(draft):
    without_focused(draft, "idle")
    assert_refused(draft.folder, "may never come to `fire`", at="aim.on: idle")


@pytest.mark.slow
def test_parts_are_stowed_again_once_a_timer_has_made_the_mission_forget_them(draft):
    draft.edit(REPAIR, "after: {30: {to: hinting,", "after: {30: {to: old,")
    only(draft, "pylon")
    assert_proven_and_finished(draft.folder)


def fence_in(draft, x, z, half):
    sides = [
        (x + half, z, 0.2, 2 * half),
        (x - half, z, 0.2, 2 * half),
        (x, z + half, 2 * half, 0.2),
        (x, z - half, 2 * half, 0.2),
    ]
    nodes = "".join(json.dumps(block(x, z, width, 4, depth)) + "," for x, z, width, depth in sides)
    draft.edit(MAP, '{"name": "terrain"', nodes + '{"name": "terrain"')


def test_an_interaction_that_puts_the_player_behind_a_fence_is_refused(draft):
    fence_in(draft, 18, 4.6, 1.5)
    assert_refused(draft.folder, "The `perform` at game.yaml:80 puts them there", at="zone: farm_yard")


def test_a_vehicle_that_can_be_mounted_through_a_fence_is_refused(draft):
    fence_in(draft, 0, -23, 1.5)
    assert_refused(draft.folder, "the placement 'cube'", at="zone: square")


def test_a_vehicle_that_coasts_home_through_a_fence_is_refused(draft):
    fence_in(draft, 0, 0, 1.8)
    draft.edit(GAME, "on: {ride.parked: ebike}", "on: {ride.parked: to_farm}")
    draft.edit(GAME, "has_key: false", "has_key: true")
    assert_refused(draft.folder, "the placement 'cube'", at="zone: farm_yard")


def test_a_part_that_does_not_stay_in_its_socket_is_refused(draft):
    draft.edit(PART, "  snapped:\n", "  snapped:\n    after: {1: falling}\n")
    assert_refused(draft.folder, "the 1 s timer of snapped undoes that", at="after: {1: falling}")


def test_a_part_that_is_snapped_again_before_it_has_settled_is_refused(draft):
    draft.edit(PART, "  snapped:\n", "  snapped:\n    after: {0.2: snapped}\n")
    assert_refused(draft.folder, "the 0.2 s timer of snapped undoes that", at="after: {0.2: snapped}")


def test_a_vehicle_that_fetches_the_player_by_itself_is_refused(draft):
    draft.edit(RIDE, "  locked:\n", "  locked:\n    after: {1: getting_off}\n")
    assert_refused(draft.folder, "the 1 s timer of locked undoes that", at="after: {1: getting_off}")


def test_the_timer_that_is_blamed_is_the_one_that_sets_the_story_back(draft):
    draft.edit(GAME, "  outro:\n", "  outro:\n    after: {0.2: outro}\n")
    assert_refused(draft.folder, "cinematic.ended.drone takes", at="after: {0.2: outro}")


def test_a_bike_that_starts_to_coast_again_and_again_is_refused(draft):
    draft.edit(RIDE, "      coasting:\n", "      coasting:\n        after: {1: coasting}\n")
    assert_refused(draft.folder, "ride.stopped takes 4.5 s", at="after: {1: coasting}")


@pytest.mark.parametrize(
    ("file", "old", "new", "words", "at"),
    [
        (REPAIR, "pack_case, ", "", "such as `pack_case`", "case.gone"),
        (REPAIR, "event: case.opened", "event: case.opned", "Did you mean 'case.opned'?", "case.opened:"),
        (GAME, "{animate.ended: to_pylon}", "{}", "nothing takes animate.ended.fall", "animate:"),
        (GAME, "done: to_farm", "done: fetching", "pylon leads back to fetching", "done: fetching"),
        (CASE, "    while: [resize: {to: 0, seconds: 0.5}]\n", "", "in pylon:done.packing", "leaving:"),
        (GAME, "haul: /pylon", "haul: hauling", "leads back to raising.hauling", "haul: hauling"),
        (REPAIR, "  waiting:\n", "  waiting:\n    after: {8: locked}\n", "The 8 s timer of", "locked:"),
        (TRIGGER, "[fire, ", "[", "no state of it runs the verb", "version:"),
        (
            GAME,
            "{ride.dismounted: on_foot}",
            "{ride.dismounted: on_foot, zone.entered: under_way}",
            "comes only once",
            "zone.entered: under_way",
        ),
        (TRIGGER, ", press: pressed", "", "press can come in place of aim.off", "[offer]"),
        (GAME, "reach: 3", "reach: 3, eye_height: 5", "at game.yaml:7 sets eye_height to 5", "prompt:"),
        (MAP, "[16, 0, -17]", "[16, 0, -900]", "or move it (map.json:", "at: shed_door"),
    ],
    ids=[
        "verb",
        "prompt",
        "handler",
        "target",
        "case",
        "inner",
        "timer",
        "action",
        "spent",
        "outcome",
        "figure",
        "place",
    ],
)
def test_the_error_points_at_the_slip(draft, file, old, new, words, at):
    draft.edit(file, old, new)
    assert_refused(draft.folder, words, at)


def test_an_interaction_machine_that_gets_stuck_and_traps_nobody_is_only_warned_of(draft):
    draft.edit("machines/interactions/ride_permit.yaml", "review: free", "review: home")
    findings = Findings()
    findings.check_content(draft.folder)
    assert {each.severity for each in findings.problems if each.code == "soft-lock"} == {"warning"}


def test_a_case_that_cannot_come_back_is_refused_only_if_a_mission_calls_it_back(draft):
    draft.edit(CASE, "{case.resized: hidden}", "{case.resized: open}")
    assert not errors_in(draft.folder)
    draft.edit(REPAIR, "{case.gone: complete}", "{case.gone: complete}\n        after: {1: inspected}")
    assert_refused(draft.folder, "may never bring the case", at="to: shutting")


def test_a_start_inside_a_solid_thing_counts_from_where_the_player_is_put(draft):
    draft.edit(MAP, '{"name": "terrain"', json.dumps(block(0, -26, 12, 4, 12)) + ', {"name": "terrain"')
    draft.edit(MAP, "[0, 0, -23]", "[0, 0, -18]")
    draft.write(GAME, "states: {going: {while: [zone: square], on: {zone.entered: end}}, end: {final: true}}")
    assert_proven_and_finished(draft.folder)


@pytest.mark.slow
def test_a_prompt_that_flickers_can_still_be_pressed(draft):
    states = (
        "{while: [prompt: {at: box, text: Take, event: taken}], on: {taken: end}, after: {0.2: fetching}}"
    )
    draft.write(GAME, f"states: {{fetching: {states}, end: {{final: true}}}}")
    assert_proven_and_finished(draft.folder)


def test_a_grab_that_starts_the_repair_step_again_is_refused_and_named(draft):
    draft.edit(REPAIR, "parts.moved: patient", "parts.moved: target")
    only(draft, "pylon")
    (findings := Findings()).check_content(draft.folder)
    told = {each.code: each.message for each in findings.problems}
    assert ("soft-lock" in told, "ends `parts`, which drops it" in told["cut-short"]) == (True, True)


def test_a_repair_is_done_over_a_wall_whose_way_round_leads_out_of_the_bubble(draft):
    draft.edit(MAP, '{"name": "terrain"', json.dumps(block(18, 6, 26, 4, 0.2)) + ', {"name": "terrain"')
    only(draft, "pylon")
    assert_proven_and_finished(draft.folder)


def test_a_timer_that_starts_the_scan_again_takes_nothing_away(draft):
    draft.edit(REPAIR, "      scanning:\n", "      scanning:\n        after: {60: scanning}\n")
    only(draft, "pylon")
    assert errors_in(draft.folder) == []
