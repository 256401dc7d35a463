import numpy as np

from fabrik.view import palette
from fabrik.view.scene.picture import Picture


def up_of(game, part):
    matrix = Picture.of(game).props[f"pylon/{part}"].matrix
    return matrix[:, 1] / np.linalg.norm(matrix[:, 1])


def test_a_carried_part_leans_into_its_way_and_hangs_straight_at_rest(at):
    game = at("pylon:repairing")
    game.take("relay")
    game.wait(0.3, use=True, yaw=0.03)
    velocity = game.world.repairs["pylon"].parts["relay"].velocity.at_height(0)
    assert up_of(game, "relay") @ velocity.xyz / velocity.length > 0.2
    game.wait(2, use=True)
    assert up_of(game, "relay")[1] > 0.9999


def test_a_part_flashes_green_as_it_fits_and_red_as_it_is_refused(at):
    game = at("pylon:fitting")
    game.wait(0.5)
    for part, colour in (("cable_6a", palette.BROKEN), ("cable_16a", palette.REPAIRED)):
        game.take(part)
        game.look_at(game.label("socket/relay").spot.centre, use=True)
        game.wait(0.5, use=True)
        game.wait(0.18)
        prop = Picture.of(game).props[f"pylon/{part}"]
        assert (prop.tint, prop.glow > 0.6) == (colour, True)
        game.wait(0.5)
