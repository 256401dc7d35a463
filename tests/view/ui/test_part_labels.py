"""The words that are written by the crosshair, the hands and the parts."""

from itertools import combinations

import pytest

from fabrik.game.geometry import Vec, in_view
from fabrik.game.input import Hand
from fabrik.shell.key_names import KeyNames
from fabrik.shell.settings import Settings
from fabrik.view.camera import Camera
from fabrik.view.opengl_context import open_offscreen
from fabrik.view.ui.area import Area
from fabrik.view.ui.crosshair import draw_crosshair, draw_hand_pointers
from fabrik.view.ui.part_labels import draw_part_labels
from fabrik.view.ui.world_areas import area_of_spot


@pytest.fixture
def written(content, monkeypatch):
    """Each text, having seen that none is over another or over the part that is aimed at."""
    offscreen = open_offscreen(content, (320, 180), "en", "low")
    screen = offscreen.screen
    canvas, texts = screen.canvas, screen.hud.texts

    def written(game):
        sight, found = game.sight, []
        camera = Camera.at(sight.eye, sight.yaw, sight.pitch, (1280, 720))
        canvas.begin(camera.size, canvas.typesetter)

        def write(words, x, y, centred=False):
            width, height = canvas.measure(words)
            found.append((words.text, Area(x if centred else x + width / 2, y, width, height * 0.7)))

        monkeypatch.setattr(canvas, "write", write)
        (layout := screen.hud.layout).begin(0, [])
        draw_crosshair(canvas, layout, texts, sight, camera, KeyNames(Settings()))
        draw_hand_pointers(canvas, layout, texts, sight, camera)
        draw_part_labels(canvas, layout, texts, sight, camera)
        aimed = [
            area_of_spot(each.spot, canvas, camera) for each in sight.labels if each.id in sight.aim.all_aimed
        ]
        assert not any(a.overlaps(b) for a, b in combinations([*aimed, *(area for _, area in found)], 2))
        return [text for text, _ in found]

    yield written
    offscreen.window.close()


@pytest.mark.parametrize("metres", [1.2, 5])
def test_only_the_part_that_is_aimed_at_is_named_and_never_over_itself(at, written, metres):
    game = at("pylon:repairing")
    game.wait(3)
    spare = game.label("cable_6a").spot.centre
    game.stand(spare + (game.sight.eye - spare).at_height(0).at_most(metres))
    game.wait(2)  # the case turns to the player
    game.look_at(game.label("cable_6a").spot.centre)
    assert [text for text in written(game) if text[-2:] in (" A", " V")] == ["Cable · 6 A"]


def test_a_broken_part_and_an_empty_socket_are_marked_and_the_socket_is_named_when_aimed_at(at, written):
    game = at("pylon:repairing")
    game.wait(3)
    game.stow("relay")
    socket = game.label("socket/relay").spot.centre
    game.stand(socket + (game.sight.eye - socket).at_height(0) * 1.5)
    game.look_at(socket.raised(1.2) + Vec(1.5, 0, 1.5))
    assert sorted(written(game)) == ["broken", "empty"]
    game.look_at(socket)
    assert sorted(written(game)) == ["Relay · 16 A · empty", "broken"]


def test_a_full_socket_says_so_and_does_not_offer_to_fit(at, written):
    game = at("pylon:repairing")
    game.wait(3)

    def over(socket, spare):
        game.take(spare)
        game.look_at(game.label(socket).spot.centre, use=True)
        words = written(game)
        game.wait(0.5)
        return {"Fit here", "Release", "Take the old one out first", "A part is already fitted here"} & {
            *words
        }

    assert over("relay", "cable_16a") == {"Take the old one out first"}
    game.stow("relay")
    assert over("socket/relay", "cable_16a") == {"Release", "Fit here"}
    assert over("cable_16a", "cable_25a") == {"A part is already fitted here"}


@pytest.mark.parametrize(("metres", "words"), [(2, "Inspect"), (8, "Come closer"), (45, None)])
def test_a_prompt_that_is_out_of_reach_says_to_come_closer(at, written, metres, words):
    game = at("ebike:waiting")
    spot = game.sight.aim.targets["trigger[object.inspected]"].spot
    game.wait(3)
    game.stand(spot.centre + Vec(0, 0, metres))
    game.look_at(spot.centre)
    assert written(game)[-1:] == ([words] if words else [])
    game.look_at(spot.centre.raised(20))
    assert written(game) == []


def test_a_hand_or_a_carried_part_that_is_too_far_is_told_so(at, written, copy):
    copy.edit("machines/repair.yaml", "player: {reach: 20}", "player: {reach: 3}")
    copy.edit("machines/repair.yaml", "radius: 10", "radius: 30")
    game = at("pylon:repairing", copy.load())
    game.wait(3)
    relay, spare = (game.label(name).spot.centre for name in ("relay", "cable_6a"))
    game.stand(spare + (spare - relay).at_height(0).at_most(2))
    game.wait(2)
    game.take("cable_6a")
    game.look_at(relay, use=True)
    assert "Come closer" in written(game)
    game.wait(0.5)
    game.stand(relay + Vec(0, 0, 16))
    game.look_at(relay.raised(6))
    assert "Come closer" not in written(game)
    sight = game.sight
    game.wait(0.1, hands=(Hand("left", *in_view(sight.yaw, sight.pitch, relay - sight.eye)),))
    assert "Come closer" in written(game)


def test_what_the_scan_of_a_device_finds_is_named_without_being_aimed_at(radio, written):
    game = radio.at("radio:scanning")
    game.wait_until(lambda: game.sight.labels)
    game.look_at(game.sight.labels[0].spot.centre.raised(1.2))
    assert any(text.endswith(" · the fault is in here") for text in written(game))
