import json
from itertools import pairwise

from tests.playing import Playing


def test_a_snapshot_at_any_transition_restores_to_the_same_digest_and_the_same_future(content, whole_run):
    """Each restored game is played to the next snapshot, so together they lead to the same end."""
    moments = whole_run[1]
    assert len(moments) > 80
    for (snapshot, digest, _), (following, next_digest, _) in pairwise(moments):
        game = Playing(content)
        game.restore(json.loads(json.dumps(snapshot, sort_keys=True)))
        assert game.digest() == digest
        while game.world.tick < following["world"]["tick"]:
            game.run.tick()
        assert game.digest() == next_digest
    assert game.finished


def test_a_snapshot_goes_on_under_edited_machines(copy, at):
    spare = "    - {model: cable_25a, label: cable, rating: 25 A, fits: relay}\n"
    copy.edit("machines/missions/pylon.yaml", spare, "")
    copy.edit("machines/repair.yaml", "text: install, event: install,", "text: install, event: install.now,")
    game = at("part[panel]:held", copy.load())
    assert game.is_in("pylon:repairing")
    assert "part[cable_25a]" not in game.active
    game.play_until("pylon:reassembling")
