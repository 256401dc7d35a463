"""Files that each release stored while it played the shipped game."""

import io
import json
import shutil
import subprocess
import typing
import zipfile
from itertools import pairwise

import attrs
import pytest

from fabrik.defaults import STARTER
from fabrik.game.aiming.prompts import ShowPrompt
from fabrik.game.device.flow import defects
from fabrik.game.device.setup import is_closed
from fabrik.game.geometry import Vec
from fabrik.game.input import unpacked
from fabrik.game.manager import GameManager
from fabrik.game.recording.recording_file import RECORDINGS, read_recording
from fabrik.game.recording.replay import Replay
from fabrik.game.running_machines import SavedMachine
from fabrik.game.saving.migrations import SAVES
from fabrik.game.world import World
from fabrik.shell.settings import SETTINGS, Settings, SettingsFile
from tests.game.saving.hurrying import Hurrying
from tests.places import OUTSIDE_DATA, PROJECT, needs_outside_data
from tests.playing import SharedGame
from tests.repair_queue import write_queue_game
from tests.sampling import mostly_slow
from tests.story.write_fixtures import FIXTURES, with_a_door

FIRST_RELEASE = "37d03b2"


def versions(form):
    return range(1, form.version + 1)


def read(name):
    return json.loads((FIXTURES / name).read_text())


def holds(now, stored):
    """All that was stored is there, beside whatever a later version adds."""
    if isinstance(stored, dict):
        return all(key in now and holds(now[key], value) for key, value in stored.items())
    return now == stored


def mended(game):
    return [name for name, work in game.devices.items() if not defects(work.device, work.setup)]


@pytest.fixture(scope="module")
def released(tmp_path_factory):
    """The content folder of the first release, from the project's history."""
    folder = tmp_path_factory.mktemp("released")
    if not shutil.which("git"):
        pytest.skip("there is no git")
    words = "git", "archive", "--format=zip", FIRST_RELEASE, "machines", "assets"
    if (done := subprocess.run(words, cwd=PROJECT, capture_output=True, check=False)).returncode:
        pytest.skip("the project's history is not here")
    with zipfile.ZipFile(io.BytesIO(done.stdout)) as archive:
        archive.extractall(folder)
    return SharedGame(folder)


@pytest.mark.parametrize("version", versions(SAVES))
def test_a_save_of_each_version_opens_whole_on_the_content_of_its_time(released, version):
    game = Hurrying(released.content, stored := read(f"save-v{version}.json"))
    now = game.snapshot()
    assert (stored["version"], now["world"], game.detours) == (version, SAVES.upgraded(stored)["world"], [])
    machines = {each["role"]["name"]: each for each in now["machines"]}
    assert all(holds(machines[each["role"]["name"]], each) for each in stored["machines"])
    assert game.run.until(lambda: game.is_in("pylon:done"))


@pytest.mark.parametrize("version", versions(SAVES))
def test_a_save_of_each_version_from_among_the_pylons_parts_goes_on_at_its_device(shipped, version):
    game = Hurrying(shipped.content, read(f"save-v{version}.json"))
    assert game.is_in("pylon:repairing") and mended(game) == ["ebike"]
    game.wait_until(lambda: game.sight.close_up and game.sight.close_up.hotspots)


def test_a_save_with_a_part_in_hand_or_a_hand_on_a_control_goes_on_with_it(radio, copy):
    game = Hurrying(radio.content, stored := read("save-v2-device.json"))
    assert holds(game.snapshot()["world"], stored["world"]) and game.sight.close_up.carrying
    assert game.finishes()
    game = Hurrying(with_a_door(copy), stored := read("save-v2-control.json"))
    assert holds(game.snapshot()["world"], stored["world"]) and game.sight.control.in_hand
    assert game.finishes()


def test_a_save_at_a_bench_has_its_device_and_its_count(radio_copy):
    game = Hurrying(write_queue_game(radio_copy).load(), stored := read("save-v2-queue.json"))
    assert holds(game.snapshot()["world"]["queues"], stored["world"]["queues"]) and game.is_in(
        "bench:waiting"
    )
    assert game.devices["bench"].device.name == stored["world"]["queues"]["bench"]["device"]


def test_a_save_on_the_way_to_someone_still_leads_there(acquainted):
    game = Hurrying(acquainted.content, read("save-v2-seeking.json"))
    assert (game.sight.seeking, game.sight.objective.text) == (True, "Ines")


def test_a_door_that_was_saved_open_is_open():
    game = Hurrying(SharedGame(STARTER).content, read("save-v2-door.json"))
    assert list(game.world.opened) == ["front_door"] and game.is_in("game:mending")


def test_a_save_of_version_1_keeps_its_outage_and_its_wilted_crops():
    power, crops = SAVES.upgraded(read("save-v1.json"))["world"]["town"]["values"].values()
    assert (power["start"], power["end"], power["origin"], power["speed"]) == (1, 0, [64, 1.2, -66], 22)
    assert (crops["start"], crops["end"]) == (1, 0)


def test_the_latest_saves_have_every_field():
    """The shipped game has no jobs, so the other saves are of tests/quests.py and the small game."""

    def fields(hint):
        if attrs.has(hint) and hint is not Vec:
            hints = typing.get_type_hints(hint)
            yield frozenset(field.name for field in attrs.fields(hint))
            yield from (each for field in attrs.fields(hint) for each in fields(hints[field.name]))
        yield from (each for inner in typing.get_args(hint) for each in fields(inner))

    found = set()
    for file in FIXTURES.glob(f"save-v{SAVES.version}*.json"):
        json.loads(file.read_text(), object_hook=lambda each: found.add(frozenset(each)))
    found.add(frozenset().union(*(each for each in found if "player" in each)))  # an empty field is left out
    assert {*fields(World), *fields(SavedMachine)} - found == set()


@pytest.mark.parametrize("version", versions(SETTINGS))
def test_settings_of_each_version_open_whole(version):
    stored, usual = read(f"settings-v{version}.json"), attrs.asdict(Settings())
    settings = attrs.asdict(SettingsFile(FIXTURES / f"settings-v{version}.json", pytest.fail).settings)
    assert holds(settings | {"version": version}, stored)
    assert [name for name, value in settings.items() if value == usual[name]] == []


@pytest.mark.parametrize("version", versions(RECORDINGS))
def test_a_recording_of_each_version_replays_as_it_was_played(released, version):
    recording = read_recording(file := FIXTURES / f"recording-v{version}.replay")
    assert all(map(any, zip(*recording.inputs, strict=True))), "each field of an input is used"
    replay = Replay(game := GameManager(released.content), recording, file)
    while not replay.ended:
        replay.tick()
    assert (replay.differs_at, len(recording.digests)) == (None, 1)
    assert game.world.player.feet != released.content.town.start
    recording.inputs[-100] = (-100, *recording.inputs[-100][1:])
    replay = Replay(GameManager(released.content), recording, file)
    while not replay.ended:
        replay.tick()
    assert replay.differs_at


def test_a_recording_at_a_device_replays_as_it_was_played(radio):
    recording = read_recording(file := FIXTURES / "recording-v2-device.replay")
    inputs = list(map(unpacked, recording.inputs))
    assert all(any(getattr(each, name) for each in inputs) for name in ("hint", "hop", "name_faults"))
    assert any(hand.roll for each in inputs for hand in each.hands)
    replay = Replay(GameManager(radio.content), recording, file)
    while not replay.ended:
        replay.tick()
    assert replay.differs_at is None


SIDE_JOBS = "radio", "mixer", "fountain", "clock", "music_box", "jetty_lamp", "bench"
STORY_BY = {"122": 1, "160": 2, "192": 2, "241": 2, "255": 2, "295": 3, "356": 3, "375": 3, "420": 4}
# Where each released save goes on, and which devices are mended there.
RELEASED = {
    "030": ("game:on_foot", ""),
    "045": ("game:under_way", ""),
    "083": ("ebike:scanning", ""),
    "090": ("ebike:repairing", ""),
    "122": ("game:outage", "ebike"),
    "160": ("game:to_pylon", "ebike"),
    "192": ("game:hauling", "ebike"),
    "241": ("pylon:repairing", "ebike"),
    "255": ("pylon:done", "ebike pylon"),
    "295": ("game:to_farm", "ebike pylon"),
    "356": ("farm:repairing", "ebike pylon"),
    "375": ("farm:done", "ebike farm pylon"),
    "420": ("game:roaming", "ebike farm pylon"),
}


@needs_outside_data
@pytest.mark.parametrize("played", mostly_slow([{"083", "255", "375"}, set(RELEASED)]), ids=["some", "all"])
def test_each_released_save_goes_on_at_the_nearest_step_to_where_the_next_was_made(shipped, played):
    for (name, (state, devices)), (following, _) in pairwise([*RELEASED.items(), ("", 0)]):
        save = json.loads((OUTSIDE_DATA / f"released/at-{name}.json").read_text())
        game = Hurrying(shipped.content, save)
        assert (game.is_in(state), " ".join(sorted(mended(game)))) == (True, devices), name
        assert all(is_closed(game.devices[each].device, game.devices[each].setup) for each in mended(game))
        assert (game.world.facts["tools"], game.world.facts["story"]) == (
            name >= "122",
            STORY_BY.get(name, 0),
        )
        assert not [each for each in game.sight.effects if each.failing and each.mission in mended(game)]
        offered = {each.trigger for each in game.machines.running(ShowPrompt) if each.role.name in SIDE_JOBS}
        assert len(offered) == len(SIDE_JOBS) * (name >= "122")
        assert "market_wares" in game.world.hidden and "market_shutters" not in game.world.hidden
        if name not in played:
            continue
        there = RELEASED[following][0] if following else "game:roaming"
        assert game.run.until(lambda game=game, there=there: game.is_in(there)), name
        values = game.world.town.values
        assert values["power"].end == 1 or "pylon" not in devices
        assert values["crops"].end == ("farm" in mended(game) and not game.is_in("farm:at_work"))
