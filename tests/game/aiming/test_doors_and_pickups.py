import pytest

from fabrik.authoring.debugging.jump_to_state import jump
from fabrik.game.state_address import split_state
from fabrik.view.scene.picture import Picture
from tests.places import PROJECT
from tests.playing import Playing

ROOM = [
    {"name": "doorway", "position": [0, 0, 2]},
    {"name": "door", "position": [0, 0, 2]},
    {"name": "key", "position": [1, 1, 0]},
    {"name": "yard", "role": "zone", "shape": "box", "position": [0, 0, 6], "scale": [5, 1, 4]},
    {"name": "limit", "role": "zone", "shape": "box", "confines": True, "scale": [5, 1, 20]},
]
STORY = """
    facts: {keys: {max: 2}}
    while: [door: {at: door, if: keys}]
    states:
      inside:
        while: [pick_up: key, zone: yard]
        on: {picked_up: {to: inside, do: [add: {keys: 1}]}, zone.entered: outside}
      outside: {final: true}
"""


@pytest.fixture
def room(scene):
    def room(story=STORY):
        models = {f"assets/models/{name}/model.glb" for name in ("door", "doorway", "key")}
        return scene(ROOM, story, {name: (PROJECT / "starter" / name).read_bytes() for name in models})

    return room


def swing(game):
    thing = Picture.of(game).things.get("door")
    return thing and thing.layers[-1].seconds


def test_a_door_bars_the_way_until_its_key_is_taken_and_then_swings_aside(room):
    game = room()
    events = game.events_of("game")
    game.press("door")
    game.wait(1, forward=1)
    assert (events, game.sight.aim.prompt.text) == (["door.locked.door"], "door_locked")
    assert game.world.player.feet.z < 2

    game.press("key")
    game.wait(0, use=True)
    assert (game.world.facts, list(game.sight.aim.targets)) == ({"keys": 1}, ["trigger[door]"])
    game.press("door")
    assert events[1:] == ["picked_up.key", "door.opened.door"]
    assert 0 < swing(game) < 0.5

    (loaded := Playing(game.content)).restore(game.snapshot())
    loaded.wait(2, forward=1)
    assert loaded.finished
    assert swing(loaded) == pytest.approx(0.9)


def test_the_proof_knows_that_a_door_needs_its_key(room, command):
    def problems(story):
        return command("check", cwd=room(story).content.folder)

    assert problems(STORY).returncode == 0
    assert "soft-lock" in problems(STORY.replace("keys: 1", "keys: 0")).stderr
    assert "no clip 'open'" in problems(STORY.replace("at: door", "at: doorway")).stderr


@pytest.mark.parametrize(("verb", "passes"), [("reveal", False), ("hide", True)])
def test_an_open_door_can_be_shut_or_taken_away(room, verb, passes):
    story = "states: {a: {while: [door: door], on: {door.opened: b}}, b: {entry: [VERB: door]}}"
    game = room(story.replace("VERB", verb))
    game.press("door")
    game.wait(1, forward=1)
    assert (swing(game), game.world.player.feet.z > 2) == (None, passes)


def test_a_jump_past_them_takes_and_opens_and_a_jump_back_undoes_that(room):
    game = room("states: {a: {while: [door: door, pick_up: key], on: {door.opened: b}}, b: }")
    for state, hidden, opened in (("b", ["door", "key"], ["door"]), ("a", [], [])):
        jump(game.machines["game"], split_state(game.content, f"game:{state}")[1])
        assert (game.world.hidden, list(game.world.opened)) == (hidden, opened)
