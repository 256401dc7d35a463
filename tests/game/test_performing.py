import json

import pytest

from fabrik.game.bodies import step_of
from fabrik.game.content import load_content
from fabrik.game.debugging.debugger import Debugger
from fabrik.game.debugging.reloading import Reloader
from fabrik.game.geometry import Vec, shortest_turn
from tests.playing import Playing

VALVE, STEPS = (
    "assets/models/vertical_farm/vertical_farm.valve.interaction.json",
    "vertical_farm-valve[farmer]",
)


def heard_by(game, machine):
    events = []
    game.listeners.append(lambda step: events.append(step.event) if step.machine == machine else None)
    return events


@pytest.fixture
def told(copy):
    """The shipped town, with a story of one state that runs some verbs."""

    def told(verbs, more=""):
        (copy.folder / "machines/game.yaml").write_text(f"states:\n  one:\n    while: [{verbs}]\n    {more}")
        game = Playing(load_content(copy.folder))
        return game, heard_by(game, "game")

    return told


def test_a_machine_hears_of_each_step_and_of_the_end(at):
    game = at("farm:opening_the_valve")
    events, shown = heard_by(game, "farm"), []
    assert game.run.until(lambda: shown.extend(game.active.get(STEPS, [])) or game.is_in("farm:confirming"))
    steps = ["approach", "strain", "loosen", "turn", "stand"]
    assert events == [*(f"perform.step.{step}" for step in steps), "perform.done.valve"]
    assert (list(dict.fromkeys(shown)), STEPS in game.active) == (steps, False)


def test_the_haulers_begin_together_and_the_player_is_held_until_the_pylon_stands(at):
    game = at("game:hauling")
    player, helper = game.world.player, game.world.people["electrician"]
    assert game.run.until(lambda: step_of(player.body))
    feet = player.feet
    game.wait(3, forward=1, jump=True)
    assert (step_of(player.body), step_of(helper)) == ("heave_2", "heave_2")
    assert player.body.motion.seconds == pytest.approx(helper.motion.seconds, abs=0.02)
    assert ((player.feet - feet).length, player.velocity, player.grounded) == (
        pytest.approx(0, abs=0.01),
        Vec(),
        True,
    )
    game.play_until("game:pylon")
    game.wait(0.5, forward=-1)
    assert (player.feet - feet).length > 1


def test_a_rider_is_got_off_for_an_interaction(at):
    game = at("game:raising")
    assert game.world.vehicles["ebike"].speed > 5
    game.machines["game"].send("rope.taken")
    assert game.run.until(lambda: step_of(game.world.player.body) == "take")
    assert game.active["ride[ebike]"] == ["locked"]


def test_hiding_the_apparatus_ends_the_interaction(told):
    verb = "perform: {interaction: valve, at: vertical_farm, by: farmer}"
    game, events = told(verb, "on: {perform.step.strain: {do: [hide: vertical_farm]}}")
    assert game.run.until(lambda: "perform.done.valve" in events)
    assert (events[-2], step_of(game.world.people["farmer"])) == ("perform.step.strain", None)


def test_two_verbs_that_want_one_body_both_end(told):
    verbs = [
        f"perform: {{interaction: {name}, at: pylon, by: electrician}}" for name in ("fuse_box", "help_haul")
    ]
    game, events = told(", ".join([*verbs, "walk_to: {who: electrician, mark: pylon_aside}"]))
    assert game.run.until(lambda: "walk.arrived.electrician" in events)
    assert [each for each in events if "done" in each] == ["perform.done.help_haul", "perform.done.fuse_box"]


def test_a_person_walks_round_what_is_in_the_way_and_turns_to_face_the_player(told):
    game, events = told("walk_to: {who: farmer, mark: farm_aside}, act: farmer")
    farmer, town, player = game.world.people["farmer"], game.content.town, game.world.player
    while not events:
        before = farmer.feet
        game.wait(0)
        assert town.obstacles.is_clear(farmer.feet, 0.2)
        assert (farmer.feet - before).ground_length < 0.03
    assert (farmer.feet - Vec(*town.named["farm_aside"][0].position)).ground_length < 0.03
    game.wait(1)
    assert farmer.motion.name == "work"
    player.feet = farmer.feet + Vec(0.5, 0, 3)
    game.wait(2.5)
    assert (farmer.motion.name, shortest_turn(farmer.yaw - (player.feet - farmer.feet).yaw)) == (
        "idle",
        pytest.approx(0, abs=0.06),
    )


def test_a_person_talks_while_their_line_is_spoken(at):
    game = at("pylon:diagnosing")
    game.wait(2)
    assert [body.motion.name for body in game.world.people.values()] == ["talk", "work"]


def test_the_body_follows_a_jump_in_the_overlay_and_an_edit_to_its_file(at, copy):
    game = at(f"{STEPS}:strain", load_content(copy.folder))
    debugger, town = Debugger(game, Reloader(game, game.content)), game.content.town
    debugger.jump(STEPS, game.machines[STEPS].chart.states["turn"])
    game.wait(0.1)
    assert step_of(game.world.people["farmer"]) == "turn"

    good = json.loads((copy.folder / VALVE).read_text())
    copy.edit(VALVE, '"name": "stand"', '"name": ""')
    assert debugger.reloader.poll()
    (problem,) = debugger.reloader.problems
    assert debugger.reloader.refused
    assert "vertical_farm.valve, at steps[4]" in problem.message

    good["steps"][-1]["name"] = "rest"
    (copy.folder / VALVE).write_text(json.dumps(good))
    assert debugger.reloader.poll()
    assert (debugger.reloader.problems, game.content.town, game.active[STEPS]) == ([], town, ["turn"])
    game.wait(1.2)
    assert game.active[STEPS] == ["rest"]
    game.play_until("farm:confirming")


def test_the_story_ends_without_the_people_or_the_interactions(at, copy):
    for name in ("person", "farmer"):
        (copy.folder / f"assets/models/{name}/model.glb").write_bytes(b"not a model")
    (copy.folder / "assets/models/pylon/pylon.help_haul.interaction.json").unlink()
    content = load_content(copy.folder)
    at("game:to_pylon", content).play_until("pylon:waiting")
    at("farm:reassembling", content).play_until("game:outro")
