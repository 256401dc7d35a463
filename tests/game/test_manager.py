from transitions.extensions import HierarchicalMachine

from tests.playing import Playing


def test_another_seed_plays_differently(content, at):
    game = Playing(content, 1)
    game.play_until("game:breakdown")
    assert game.world.player.feet != at("game:breakdown").world.player.feet


def test_every_change_of_state_is_made_by_transitions(at, monkeypatch):
    game = at("pylon:waiting")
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
    game.play_until("pylon:reassembling")
    assert len(game.run.changes) > 30


def test_with_transitions_held_still_no_state_changes(game, monkeypatch):
    before = game.active
    monkeypatch.setattr(HierarchicalMachine, "trigger_event", lambda *_: False)
    game.machines["game"].send("zone.entered.square")
    assert game.active == before
