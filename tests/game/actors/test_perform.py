import json

import pytest

from fabrik.authoring.debugging.debugger import Debugger
from fabrik.authoring.hot_reload import Reloader
from fabrik.game.bodies import start_of, step_of
from fabrik.game.geometry import Vec, shortest_turn
from tests.playing import Playing

FUSE_BOX, STEPS = "assets/models/pylon/pylon.fuse_box.interaction.json", "pylon-fuse_box[electrician]"


@pytest.fixture
def told(copy):
    """The small game's village, with a story of one state that runs some verbs."""

    def told(verbs, more=""):
        copy.write("machines/game.yaml", f"states:\n  one:\n    while: [{verbs}]\n    {more}")
        game = Playing(copy.load())
        return game, game.events_of("game")

    return told


def test_a_machine_hears_of_each_step_and_of_the_end(at):
    game = at("pylon:switching_on")
    events, shown = game.events_of("pylon"), []
    assert game.run.until(lambda: shown.extend(game.active.get(STEPS, [])) or game.is_in("pylon:lighting_up"))
    steps = ["approach", "throw", "stand"]
    assert events == [*(f"perform.step.{step}" for step in steps), "perform.done.fuse_box"]
    assert (list(dict.fromkeys(shown)), STEPS in game.active) == (steps, False)


def test_a_pace_shortens_the_steps_and_leaves_the_body_and_the_view_as_they_would_have_been(told):
    def played(pace):
        game, events = told(f"perform: {{interaction: fuse_box, at: pylon, look: -40, pace: {pace}}}")
        player = game.world.player
        player.feet = start_of(game.scene, "pylon", "fuse_box").at
        game.wait_until(lambda: step_of(player.body))
        began = game.world.seconds
        game.wait(0.125 / pace)
        early = player.body.motion.seconds, player.body.motion.age
        game.wait_until(lambda: "perform.done.fuse_box" in events)
        return (game.world.seconds - began) * pace, *early, *player.feet.xyz, player.pitch

    assert played(4) == pytest.approx(played(1), rel=0.03, abs=0.04)


def test_the_haulers_begin_together_and_the_player_is_held_until_the_pylon_stands(at):
    game = at("game:hauling")
    player, helper = game.world.player, game.world.people["electrician"]
    assert game.run.until(lambda: step_of(player.body))
    feet = player.feet
    game.wait(1.8, forward=1, jump=True)
    assert (step_of(player.body), step_of(helper)) == ("heave", "heave")
    assert player.body.motion.seconds == pytest.approx(helper.motion.seconds, abs=0.02)
    assert ((player.feet - feet).length, player.velocity, player.grounded) == (
        pytest.approx(0, abs=0.01),
        Vec(),
        True,
    )
    game.play_until("game:pylon")
    game.wait(0.5, forward=-1)
    assert (player.feet - feet).length > 1


def test_a_rider_is_got_off_for_an_interaction(at, copy):
    copy.edit("machines/game.yaml", "ride.dismounted: on_foot", "haul: /raising.hauling")
    copy.edit("machines/game.yaml", "    while: [park: ebike]\n", "")
    game = at("ride[ebike]:riding", copy.load())
    game.wait(1.3, forward=1)
    assert game.sight.riding.speed > 5
    game.machines["game"].send("haul")
    assert game.run.until(lambda: step_of(game.world.player.body) == "take")
    assert game.active["ride[ebike]"] == ["locked"]


def test_hiding_the_apparatus_ends_the_interaction(told):
    verb = "perform: {interaction: fuse_box, at: pylon, by: electrician}"
    game, events = told(verb, "on: {perform.step.throw: {do: [hide: pylon]}}")
    assert game.run.until(lambda: "perform.done.fuse_box" in events)
    assert (events[-2], step_of(game.world.people["electrician"])) == ("perform.step.throw", None)


def test_two_verbs_that_want_one_body_both_end(told):
    verbs = [
        f"perform: {{interaction: {name}, at: pylon, by: electrician}}" for name in ("fuse_box", "help_haul")
    ]
    game, events = told(", ".join([*verbs, "walk_to: {who: electrician, mark: pylon_aside}"]))
    assert game.run.until(lambda: "walk.arrived.electrician" in events)
    assert [each for each in events if "done" in each] == ["perform.done.help_haul", "perform.done.fuse_box"]


def test_a_person_walks_round_what_is_in_the_way_and_turns_to_face_the_player(told, copy):
    mark = '{"name": "behind", "role": "site", "position": [16, 0, 10]}'
    copy.edit("assets/map.json", '{"name": "pylon_site"', f'{mark}, {{"name": "pylon_site"')
    game, events = told("walk_to: {who: electrician, mark: behind}, act: electrician")
    person, town, player = game.world.people["electrician"], game.content.town, game.world.player
    while not events:
        before = person.feet
        game.wait(0)
        assert town.obstacles.is_clear(person.feet, 0.2)
        assert (person.feet - before).ground_length < 0.03
    assert (person.feet - Vec(*town.named["behind"][0].position)).ground_length < 0.03
    game.wait(1)
    assert person.motion.name == "work"
    player.feet = person.feet + Vec(-3, 0, 0.5)
    game.wait(2.5)
    assert (person.motion.name, shortest_turn(person.yaw - (player.feet - person.feet).yaw)) == (
        "idle",
        pytest.approx(0, abs=0.06),
    )


@pytest.mark.parametrize(("line", "clip"), [("pylon_relay", "talk"), ("welcome", "idle")])
def test_a_person_talks_while_their_line_is_spoken(told, line, clip):
    game, _ = told(f"say: {line}")
    game.stand(Vec(11, 0, 5))
    game.wait(1)
    assert (game.lines, game.world.people["electrician"].motion.name) == ([line], clip)


def test_the_body_follows_a_jump_in_the_overlay_and_an_edit_to_its_file(at, copy):
    game = at("pylon:switching_on", copy.load())
    game.wait_until(lambda: game.active.get(STEPS) == ["approach"])
    debugger, town = Debugger(game, Reloader(game, game.content)), game.content.town
    debugger.jump(STEPS, game.machines[STEPS].chart.states["throw"])
    game.wait(0.1)
    assert step_of(game.world.people["electrician"]) == "throw"

    good = json.loads((copy.folder / FUSE_BOX).read_text())
    copy.edit(FUSE_BOX, '"name": "stand"', '"name": ""')
    assert debugger.reloader.poll()
    (problem,) = debugger.reloader.problems
    assert debugger.reloader.refused
    assert "pylon.fuse_box, at steps[2]" in problem.message

    good["steps"][-1]["name"] = "rest"
    (copy.folder / FUSE_BOX).write_text(json.dumps(good))
    assert debugger.reloader.poll()
    assert (debugger.reloader.problems, game.content.town, game.active[STEPS]) == ([], town, ["throw"])
    game.wait_until(lambda: game.active[STEPS] == ["rest"])
    game.play_until("pylon:confirming")


def test_the_story_ends_without_the_people_or_the_interactions(at, copy):
    copy.write("assets/models/person/model.glb", "not a model")
    (copy.folder / "assets/models/pylon/pylon.help_haul.interaction.json").unlink()
    content = copy.load()
    at("game:to_pylon", content).play_until("pylon:waiting")
    at("pylon:reassembling", content).play_to_the_end()
