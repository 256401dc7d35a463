import json
from itertools import islice, pairwise

import pytest

from fabrik.authoring.debugging.jump_to_state import jump
from fabrik.authoring.debugging.playground import Playground
from fabrik.editor.documents.devices.missions import missions_of
from fabrik.game.device.dealing import Dealer, Puzzle, puzzles_of
from fabrik.game.device_state import QueueState
from fabrik.game.repair.repair_queue import mended_devices
from fabrik.game.state_address import split_state
from fabrik.problems import ContentError
from fabrik.shell.notebook.entries import thing_entries
from fabrik.view.scene.picture import Picture
from tests.editor.folders import opened
from tests.playing import Playing
from tests.repair_queue import AtTheBench, write_queue_game

JOB = "machines/missions/bench.yaml"


@pytest.fixture
def shop(radio_copy):
    return write_queue_game(radio_copy)


def dealt(sizes, count, seed=0):
    """From devices with so many problems each, of which a third are at each level."""
    puzzles = [Puzzle(name, (str(n),), n % 3) for name, size in sizes.items() for n in range(size)]
    return list(islice(Dealer(tuple(puzzles), (2, 5)).to_come(QueueState(), seed), count))


def on_the_table(game):
    return any(key.startswith("bench/") for key in Picture.of(game).props)


@pytest.mark.parametrize("seed", range(5))
def test_problems_get_harder_and_none_comes_again_until_all_have(seed):
    puzzles = dealt({"a": 12, "b": 9, "c": 6}, 54, seed)
    assert [each.level for each in puzzles[:8]] == [0, 0, 1, 1, 1, 2, 2, 2]
    assert len(set(puzzles[:27])) == len(set(puzzles[27:])) == 27
    assert all(one.device != other.device for one, other in pairwise(puzzles))
    assert len({each.device for each in puzzles[:3]}) == 3
    assert puzzles != dealt({"a": 12, "b": 9, "c": 6}, 54, seed + 1)


def test_a_device_with_most_of_the_problems_has_every_other_turn_and_one_alone_has_all():
    puzzles = dealt({"a": 9, "b": 2}, 18)
    assert "".join(each.device for each in puzzles) == "ab" * 9 and len(set(puzzles)) == 11
    assert len(set(dealt({"a": 9}, 9))) == 9


def test_a_devices_faults_are_graded_and_paired_unless_they_overlap(radio):
    levels = {it.faults: it.level for it in puzzles_of(radio.content.benches["radio"].layout.device, ())}
    assert [deal for deal, level in levels.items() if not level] == [("blown",), ("loose",), ("dusty",)]
    assert (levels["crossed",], levels["blown", "dusty"], len(levels)) == (1, 2, 24)
    assert ("blown", "shorted") not in levels


def test_devices_come_in_turn_with_their_tags_and_go_from_shelf_to_shelf(shop):
    bench = AtTheBench(game := Playing(shop.load()))
    waiting = [each.device for each in game.sight.shelved]
    assert sorted(waiting) == ["radio", "wireless"] and not on_the_table(game)
    tags = set()
    game.after_each_tick.append(lambda: tags.add(game.world.notice and game.world.notice.text))
    assert bench.mend_the_next() == (waiting[0], ("dusty",))
    assert not on_the_table(game) and not game.world.followed

    assert bench.take_the_next() == (waiting[1], ("dusty",)) and on_the_table(game)
    bench.play_until("repairing")
    digest = game.digest()
    assert game.restore(json.loads(json.dumps(game.snapshot()))) == [] and game.digest() == digest
    bench.play_until("rested")
    game.stand(game.content.town.spot("house").centre + game.content.town.start)
    game.wait(0)
    assert [each.device for each in game.sight.shelved if each.position.x > 0] == waiting
    assert [label.rating for label in game.sight.labels] == ["2"] and game.world.facts["bench_mended"] == 2
    assert "It only gets the weather." in tags
    assert [(it.device, it.count) for it in mended_devices(game.world, game.content.queues)] == [
        (name, 1) for name in waiting
    ]
    in_the_notebook = thing_entries(game, game.content.assets.texts("en"))
    assert [(it.key, len(it.notes)) for it in in_the_notebook] == [(name, 1) for name in waiting]


def test_the_job_is_proven_and_a_thorough_run_is_content_with_one_repair(shop, command):
    assert json.loads(command("check", shop.folder, "--json").stdout)["problems"] == []
    for style, repairs in (("thorough", 1), ("direct", 0)):
        report = json.loads(command("simulate", "--content", shop.folder, "--style", style, "--json").stdout)
        assert (report["finished"], report["jobs"]) == (True, {"bench": bool(repairs)})
        assert sum(each["active"] == ["rested"] for each in report["transitions"]) == repairs


def test_a_later_repair_that_cannot_be_finished_is_a_trap(shop, command):
    shop.edit(JOB, "states:\n", "states:\n  done: {on: {case.gone: {to: rested, if: {not: bench_mended}}}}\n")
    (problem,) = json.loads(command("check", shop.folder, "--json").stdout)["problems"]
    assert problem["code"] == "soft-lock" and "'rested' in the job 'bench'" in problem["message"]


def test_a_jump_deals_a_device_and_a_save_goes_on_when_that_one_is_taken_away(shop):
    game = Playing(shop.load())
    jump(game.machines["bench"], split_state(game.content, "bench:repairing")[1])
    game.wait(1)
    name = game.devices["bench"].device.name
    assert on_the_table(game) and Playing(Playground()(game.content)).is_in("bench:offered")

    other = {"radio": "wireless", "wireless": "radio"}[name]
    shop.write(JOB, f"use: repair_queue\nwith: {{table: work_table, shelf: crates, devices: [{other}]}}")
    edited = Playing(shop.load())
    edited.restore(game.snapshot())
    edited.wait(1)
    assert edited.is_in("bench:repairing") and edited.devices["bench"].device.name == other
    assert on_the_table(edited) and edited.sight.close_up.hotspots


def test_a_repair_that_is_given_devices_goes_on_with_the_first_in_view(shop):
    queue = shop.load()
    shop.write(JOB, "use: device_repair\nwith: {object: radio, device: radio}")
    shop.edit("assets/map.json", "[{", '[{"name": "radio", "position": [0, 0, 1]}, {')
    game, edited = Playing(shop.load()), Playing(queue)
    assert game.is_in("bench:waiting")
    edited.restore(game.snapshot())
    assert edited.is_in("bench:waiting") and on_the_table(edited)


def test_the_editor_finds_a_device_in_the_list_and_chooses_its_faults(shop):
    project = opened(shop.folder)
    assert missions_of(project, "radio")[0].deals == (("dusty",), ("detuned",), ("dusty", "detuned"))
    missions_of(project, "wireless")[0].deal([("dusty",)])
    shop.write(JOB, missions_of(project, "wireless")[0].document.text)
    puzzles = shop.load().queues["bench"].dealer.puzzles
    assert [each.name for each in puzzles if each.device == "wireless"] == ["wireless: dusty"]


def test_a_slip_in_the_list_is_told_at_its_line(shop):
    shop.edit(JOB, "    - wireless", "    - {device: wireless, faults: [dusy]}\n    - wireles\n    - radio")
    with pytest.raises(ContentError) as error:
        shop.load()
    told = {each.line: each.message for each in error.value.problems}
    assert "'dusty'" in told[shop.line_of(JOB, "dusy")]
    assert "'wireless'" in told[shop.line_of(JOB, "dusy") + 1]
    assert any("listed twice" in message for message in told.values())
