import json
import random
from copy import deepcopy

import pytest

from fabrik.game import save_file
from fabrik.game.autoplay.run import Run
from fabrik.game.input import unpacked
from fabrik.game.manager import GameManager
from fabrik.game.recording.recording_file import read_recording
from fabrik.game.recording.replay import Recorder, Replay
from fabrik.problems import ContentError
from tests.playing import Playing
from tests.sampling import mostly_slow
from tests.workbench import AtTheRadio, whimsical

GESTURES = {"near.working", "near.carrying", "near.landing", "near.pointing"}


def through_json(game):
    return json.loads(json.dumps(game.snapshot(), sort_keys=True))


@pytest.mark.parametrize(("style", "seed"), mostly_slow([("direct", 0), ("sloppy", 3)]))
def test_a_save_in_the_middle_of_a_gesture_goes_on_tick_for_tick(radio, style, seed):
    game, twin, saved_in = Playing(radio.content, seed), GameManager(radio.content), set()
    run, chance = Run(game, style=style), random.Random(seed)
    run.recorder = Recorder(game)
    while not game.finished:
        assert twin.restore(through_json(game)) == []
        saved_in.update(game.active.get("close_up[radio]", ()))
        for _ in range(4):
            run.tick()
            twin.tick(unpacked(run.recorder.recording.inputs[-1]))
            assert twin.digest() == game.digest()
        for _ in range(chance.randrange(80)):
            run.tick()
    assert saved_in >= GESTURES


def test_a_recording_of_a_repair_by_fist_keys_and_hints_replays(radio, tmp_path):
    game, file = radio.at("radio:repairing"), tmp_path / "a.replay"
    game.wait_until(lambda: game.sight.close_up)
    recorder = Recorder(game)
    for whim in ["hint"] * 100 + ["keys"] * 300 + ["fist"] * 300:
        recorder.tick(whimsical(game, whim))
    recorder.write(file)
    inputs = list(map(unpacked, (recording := read_recording(file)).inputs))
    assert any(each.hint for each in inputs) and any(each.hop for each in inputs)
    assert any(hand.fist and hand.roll for each in inputs for hand in each.hands)
    replay = Replay(again := GameManager(radio.content), recording, file)
    while not replay.ended:
        replay.tick()
    assert (replay.differs_at, again.digest()) == (None, game.digest())


def with_everything_in_use(radio):
    bench = AtTheRadio(radio, "shorted", "dusty")
    bench.open_up()
    bench.press("probe", "fuse")
    bench.grasp("part", "fuse")
    assert bench.work.state.clues and bench.game.world.close_up.in_hand
    return through_json(bench.game)


def damaged(data):
    """Each way to spoil one value."""
    if isinstance(data, dict | list):
        keys = list(data) if isinstance(data, dict) else range(min(len(data), 2))
        for key in keys:
            del (fewer := deepcopy(data))[key]
            yield fewer
            for value in damaged(data[key]):
                (other := deepcopy(data))[key] = value
                yield other
        yield {**data, "stray": next(iter(data.values()), 1)} if isinstance(data, dict) else [*data, "stray"]
    elif isinstance(data, str):
        yield from ("stray", "", "back", "fuse")
    else:
        yield from (-7, 0, 1e9)


@pytest.mark.parametrize("key", ["devices", "close_up"])
def test_a_damaged_device_or_close_up_is_refused_or_put_right(radio, tmp_path, key):
    save, loaded = with_everything_in_use(radio), 0
    spoilt = list(damaged(save["world"][key]))
    for value in random.Random(0).sample(spoilt, min(len(spoilt), 30)):
        try:
            sound = save_file.tried(radio.content, save | {"world": save["world"] | {key: value}}, tmp_path)
        except ContentError as error:
            assert "this save is damaged" in str(error) and "do not agree" not in str(error)
            continue
        (game := Playing(radio.content)).restore(sound)
        loaded += 1
        for _ in range(30):
            game.run.tick()
    assert loaded > 10
