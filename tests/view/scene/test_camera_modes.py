from fabrik.view.scene.camera_modes import with_reduced_motion
from fabrik.view.scene.picture import Picture


def test_with_reduced_motion_a_cinematic_holds_still_and_the_bike_rides_level(at):
    game = at("game:outro")
    game.wait(0.6)
    before = with_reduced_motion(Picture.of(game)).sight.camera
    game.wait(0.3)
    assert with_reduced_motion(Picture.of(game)).sight.camera == before != game.sight.camera
    game = at("ride[ebike]:riding")
    game.wait(1.5, forward=1, right=1)
    assert abs(game.world.vehicles["ebike"].lean) > 0.05
    assert with_reduced_motion(Picture.of(game)).things["ebike"].vehicle.lean == 0
