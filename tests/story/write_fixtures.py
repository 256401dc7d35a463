"""Writes the stored files of the small games again, while their version is not yet released:

python -m tests.story.write_fixtures
"""

import tempfile
from pathlib import Path

from attrs import evolve

from fabrik.defaults import STARTER
from fabrik.game import save_file
from fabrik.game.device_state import HotspotId, Remark
from fabrik.game.geometry import Vec
from fabrik.game.recording.recording_file import write_recording
from fabrik.game.recording.replay import Recorder
from fabrik.game.saving.migrations import SAVES
from tests.game.townsfolk.village import after_a_first_talk, greet, press, write_village
from tests.places import PROJECT
from tests.playing import Copy, Playing, SharedGame
from tests.repair_queue import AtTheBench, write_queue_game
from tests.small_game import write_radio_game, write_small_game
from tests.workbench import AtTheRadio, whimsical

FIXTURES = PROJECT / "tests/fixtures"
DOOR = """
    states:
      shut:
        while: [control: {name: door, at: farm_gate, swing: leaf}]
        on: {control.door.open: through}
      through: {final: true}
"""


def with_a_door(copy):
    copy.write("machines/game.yaml", DOOR)
    for mission in (copy.folder / "machines/missions").iterdir():
        mission.unlink()
    return copy.load()


def _save_at_a_device(radio):
    bench = AtTheRadio(radio, "shorted")
    bench.open_up()
    bench.press("probe", "fuse")
    bench.hop_to("control", "lead")
    bench.game.wait(0, use=True)
    bench.game.wait_until(lambda: bench.game.world.close_up.jolts)
    jolts = bench.game.world.close_up.jolts
    bench.rest()
    bench.grasp("part", "fuse")
    bench.game.world.close_up.jolts = jolts
    bench.game.world.close_up.remark = Remark("device.blown", "fuse", HotspotId("part", "fuse"))
    save_file.save(bench.game, FIXTURES / f"save-v{SAVES.version}-device.json")


def _save_at_a_door(copy):
    game = Playing(with_a_door(copy))
    game.stand(Vec(16, 0, -7))
    game.wait(0.1)
    game.look_at(Vec(16.5, 1.5, -10))
    game.wait(0.2, use=True, yaw=0.002)
    save_file.save(game, FIXTURES / f"save-v{SAVES.version}-control.json")


def _save_past_an_open_door():
    game = Playing(SharedGame(STARTER).content)
    game.play_until("game:mending")
    save_file.save(game, FIXTURES / f"save-v{SAVES.version}-door.json")


def _save_in_conversation(copy):
    game = Playing(write_village(copy).load())
    greet(game)
    press(game)
    save_file.save(game, FIXTURES / f"save-v{SAVES.version}-people.json")


def _save_on_the_way_to_someone(copy):
    game = after_a_first_talk(copy)
    game.wait(0, seek=1)
    save_file.save(game, FIXTURES / f"save-v{SAVES.version}-seeking.json")


def _save_at_a_bench(copy):
    game = Playing(write_queue_game(copy).load())
    AtTheBench(game).mend_the_next()
    AtTheBench(game).take_the_next()
    save_file.save(game, FIXTURES / f"save-v{SAVES.version}-queue.json")


def _record_at_a_device(radio):
    """With no digests, which a new field of the world would change."""
    recorder = Recorder(game := AtTheRadio(radio, "shorted").game)
    for whim in ["hint"] * 60 + ["keys"] * 200 + ["fist"] * 200:
        recorder.tick(evolve(whimsical(game, whim), name_faults=True))
    write_recording(recorder.recording, FIXTURES / "recording-v2-device.replay", radio.folder)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        radio = SharedGame(write_radio_game(folder / "radio"))
        _save_at_a_device(radio)
        _record_at_a_device(radio)
        _save_at_a_bench(Copy(folder / "queue", radio.folder))
        _save_past_an_open_door()
        _save_at_a_door(Copy(folder / "door", write_small_game(folder / "small")))
        _save_in_conversation(Copy(folder / "village", folder / "small"))
        _save_on_the_way_to_someone(Copy(folder / "seeking", folder / "small"))
