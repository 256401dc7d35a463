import json
from itertools import pairwise

import pytest
from transitions.extensions import HierarchicalMachine

from fabrik.game.content import load_content
from fabrik.game.manager import GameManager
from tests.places import PROJECT
from tests.playing import Playing

STEPS = ["waiting", "inspected", "fragmented", "scanning", "repairing", "reassembling", "done"]


def visited(game, machine):
    changes = (change for change in game.run.changes if change.machine == machine)
    return list(
        dict.fromkeys(name for change in changes for path in change.active for name in path.split("."))
    )


@pytest.mark.parametrize("mission", ["ebike", "pylon", "farm"])
def test_each_mission_goes_through_every_step_in_order(whole_run, mission):
    assert [name for name in visited(whole_run[0], mission) if name in STEPS] == STEPS


def test_the_case_goes_through_its_own_states(whole_run):
    states = [name for name in visited(whole_run[0], "case[pylon]") if name not in ("lifted", "shutting")]
    assert states == ["popping", "closed", "open", "leaving", "hidden"]


def test_another_seed_plays_differently(content, at):
    game = Playing(content, 1)
    game.play_until("game:breakdown")
    assert game.world.player.feet != at("game:breakdown").world.player.feet


def test_the_inputs_alone_reproduce_a_run(content):
    inputs, game = [], Playing(content)
    tick = game.tick
    game.tick = lambda controls: (inputs.append(controls), tick(controls))
    game.play_until("game:outage")
    again = GameManager(content)
    for controls in inputs:
        again.tick(controls)
    assert again.digest() == game.digest()


def test_a_snapshot_at_any_transition_restores_to_the_same_digest_and_the_same_future(content, whole_run):
    """Each restored game is played to the next snapshot, so together they lead to the same end."""
    moments = whole_run[1]
    assert len(moments) > 100
    for (snapshot, digest, _), (following, next_digest, _) in pairwise(moments):
        game = Playing(content)
        game.restore(json.loads(json.dumps(snapshot, sort_keys=True)))
        assert game.digest() == digest
        while game.world.tick < following["world"]["tick"]:
            game.run.tick()
        assert game.digest() == next_digest
    assert game.finished


def test_a_save_of_version_1_opens_and_finishes(game):
    game.restore(json.loads((PROJECT / "tests/fixtures/save-v1.json").read_text()))
    assert game.is_in("pylon:repairing")
    assert game.sight.held
    game.play_to_the_end()


def test_every_change_of_state_is_made_by_transitions(at, monkeypatch):
    game = at("game:meeting")
    fired, trigger_event = [], HierarchicalMachine.trigger_event
    monkeypatch.setattr(
        HierarchicalMachine,
        "trigger_event",
        lambda self, *args: fired.append(self) or trigger_event(self, *args),
    )

    def flat(state):
        return [leaf for each in state for leaf in flat(each)] if isinstance(state, list) else [state]

    def check(step):
        hierarchy = game.machines[step.machine].hierarchy
        if step.kind == "moved":
            assert fired[-1] is hierarchy.library
            assert [path.removeprefix("root.") for path in flat(hierarchy.model.state)] == list(step.active)
            fired.clear()

    game.listeners.append(check)
    game.play_until("pylon:done")
    assert len(game.run.changes) > 40


def test_with_transitions_held_still_no_state_changes(game, monkeypatch):
    before = game.active
    monkeypatch.setattr(HierarchicalMachine, "trigger_event", lambda *_: False)
    game.machines["game"].send("zone.entered.square")
    assert game.active == before


def test_a_state_added_to_the_shared_flow_changes_the_game(copy, at):
    copy.edit(
        "machines/repair.yaml",
        "    on: {object.inspected: inspected}\n",
        """    on: {object.inspected: dusting}
  dusting:
    while: [prompt: {at: $object, text: Blow the dust off, event: dusted}]
    on: {dusted: inspected}
""",
    )
    edited = load_content(copy.folder)
    for mission in ("ebike", "pylon", "farm"):
        game = at(f"{mission}:waiting", edited)
        game.play_until(f"{mission}:inspected")
        assert visited(game, mission) == ["dusting", "inspected"]


def test_a_mission_can_be_added_in_yaml_alone(copy):
    (copy.folder / "machines/missions/again.yaml").write_text("""
use: repair
with:
  object: ebike
  broken: [{node: saddle}, {node: battery}]
  spares: [{model: pump_12v}, {model: pump_24v, fits: battery}, {model: pump_12v}]
  fixed_line: ebike_fixed
  case_at: {x: -3, z: 1}
""")
    copy.edit("machines/game.yaml", "{mission.done: to_gate}", "{mission.done: again}")
    copy.edit(
        "machines/game.yaml",
        "  to_gate:",
        "  again: {while: [mission: again], on: {mission.done: to_gate}}\n  to_gate:",
    )
    game = Playing(load_content(copy.folder))
    game.play_until("game:to_gate")
    assert [name for name in visited(game, "again") if name in STEPS] == STEPS


def test_a_snapshot_goes_on_under_edited_machines(copy, at):
    copy.edit(
        "machines/missions/pylon.yaml",
        "    - {model: cable_25a, label: cable, rating: 25 A, fits: relay}\n",
        "",
    )
    copy.edit("machines/repair.yaml", "text: install, event: install,", "text: install, event: install.now,")
    game = at("part[panel]:held", load_content(copy.folder))
    assert game.is_in("pylon:repairing")
    assert "part[cable_25a]" not in game.active
    game.play_until("game:to_farm")
