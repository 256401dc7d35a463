"""Files that each release stored while it played the shipped game."""

import json
import typing

import attrs
import pytest

from fabrik.game.geometry import Vec
from fabrik.game.manager import GameManager
from fabrik.game.recording.recording_file import RECORDINGS, read_recording
from fabrik.game.recording.replay import Replay
from fabrik.game.running_machines import SavedMachine
from fabrik.game.saving.migrations import SAVES
from fabrik.game.world import World
from fabrik.shell.settings import SETTINGS, Settings, SettingsFile
from tests.game.saving.hurrying import Hurrying
from tests.places import OUTSIDE_DATA, PROJECT, needs_outside_data

FIXTURES = PROJECT / "tests/fixtures"


def versions(form):
    return range(1, form.version + 1)


def read(name):
    return json.loads((FIXTURES / name).read_text())


def holds(now, stored):
    """All that was stored is there, beside whatever a later version adds."""
    if isinstance(stored, dict):
        return all(key in now and holds(now[key], value) for key, value in stored.items())
    return now == stored


@pytest.mark.parametrize("version", versions(SAVES))
def test_a_save_of_each_version_opens_whole_and_goes_on(shipped, version):
    game = Hurrying(shipped.content, stored := read(f"save-v{version}.json"))
    now = game.snapshot()
    assert (stored["version"], now["world"], game.detours) == (version, SAVES.upgraded(stored)["world"], [])
    machines = {each["role"]["name"]: each for each in now["machines"]}
    assert all(holds(machines[each["role"]["name"]], each) for each in stored["machines"])
    assert game.run.until(lambda: game.is_in("pylon:done"))


def test_a_save_of_version_1_keeps_its_outage_and_its_wilted_crops():
    power, crops = SAVES.upgraded(read("save-v1.json"))["world"]["town"]["values"].values()
    assert (power["start"], power["end"], power["origin"], power["speed"]) == (1, 0, [64, 1.2, -66], 22)
    assert (crops["start"], crops["end"]) == (1, 0)


def test_the_latest_saves_have_every_field():
    """The shipped game has no jobs, so a second save is of the game in tests/quests.py."""

    def fields(hint):
        if attrs.has(hint) and hint is not Vec:
            hints = typing.get_type_hints(hint)
            yield frozenset(field.name for field in attrs.fields(hint))
            yield from (each for field in attrs.fields(hint) for each in fields(hints[field.name]))
        yield from (each for inner in typing.get_args(hint) for each in fields(inner))

    found = set()
    for file in FIXTURES.glob(f"save-v{SAVES.version}*.json"):
        json.loads(file.read_text(), object_hook=lambda each: found.add(frozenset(each)))
    assert {*fields(World), *fields(SavedMachine)} - found == set()


@pytest.mark.parametrize("version", versions(SETTINGS))
def test_settings_of_each_version_open_whole(version):
    stored, usual = read(f"settings-v{version}.json"), attrs.asdict(Settings())
    settings = attrs.asdict(SettingsFile(FIXTURES / f"settings-v{version}.json", pytest.fail).settings)
    assert holds(settings | {"version": version}, stored)
    assert [name for name, value in settings.items() if value == usual[name]] == []


@pytest.mark.parametrize("version", versions(RECORDINGS))
def test_a_recording_of_each_version_replays_as_it_was_played(shipped, version):
    recording = read_recording(file := FIXTURES / f"recording-v{version}.replay")
    assert all(map(any, zip(*recording.inputs, strict=True))), "each field of an input is used"
    replay = Replay(game := GameManager(shipped.content), recording, file)
    while not replay.ended:
        replay.tick()
    assert (replay.differs_at, len(recording.digests)) == (None, 1)
    assert game.world.player.feet != shipped.content.town.start
    recording.inputs[-100] = (-100, *recording.inputs[-100][1:])
    replay = Replay(GameManager(shipped.content), recording, file)
    while not replay.ended:
        replay.tick()
    assert replay.differs_at


@needs_outside_data
def test_each_released_save_goes_on_to_where_the_next_was_made_and_the_last_to_the_end(shipped):
    saves = [json.loads(file.read_text()) for file in sorted((OUTSIDE_DATA / "released").glob("at-*.json"))]
    games = [Hurrying(shipped.content, save) for save in saves]
    assert [game.snapshot()["world"] for game in games] == [SAVES.upgraded(save)["world"] for save in saves]
    for game, following in zip(games, [*games[1:], None], strict=True):
        there = following and following.active["game"]
        assert game.run.until(lambda game=game, there=there: game.finished or game.active["game"] == there)
    assert len(read_recording(OUTSIDE_DATA / "released/whole.replay").inputs) > 26_000
