from fabrik.authoring.debugging.playground import Playground
from tests.playing import Playing
from tests.quests import Questing


def test_the_playground_is_flat_and_every_mission_can_be_played_in_it(copy):
    copy.edit("assets/map.json", '"pylon", "position": [18, 0, 8]', '"pylon", "position": [18, 5, 8]')
    game = Playing(Playground()(copy.load()))
    assert {name: bench.origin.y for name, bench in game.content.benches.items()} == {"ebike": 0, "pylon": 0}
    assert game.run.until(lambda: game.is_in("ebike:complete") and game.is_in("pylon:complete"))


def test_the_playground_has_the_facts_of_the_story_and_its_jobs_are_jobs(quests):
    game = Questing(Playground()(quests.load())).go("radio:fix", "+3")
    assert (game.world.facts, game.sight.jobs) == ({"mended": 3, "dark": False}, ("clock",))


def test_a_device_is_mended_there(radio):
    game = Playing(Playground()(radio.content))
    game.play_until("radio:complete")
    assert game.devices["radio"].is_fixed
