from fabrik.game.geometry import facing
from fabrik.view.camera import FIELD_OF_VIEW, Camera
from fabrik.view.scene.scan_view import field_for, slopes_of


def test_the_view_widens_to_hold_a_device_that_has_come_apart_close_by(radio):
    work = radio.at("radio:scanning").works["radio"]
    middle, places = work.whole().centre, [work.piece_pose(each).position for each in work.bench.pieces]
    eye = middle - facing(work.bench.yaw) * 1.5 * max((each - middle).length for each in places)

    def holds_all(field):
        camera = Camera.at(eye, work.bench.yaw, 0.0, (100, 100), field)
        return all(0 < at < 100 for each in places for at in camera.project(each)[:2])

    assert holds_all(field_for(slopes_of(work, eye), 1)) and not holds_all(FIELD_OF_VIEW)
    assert field_for(slopes_of(work, eye - facing(work.bench.yaw) * 10), 1) < FIELD_OF_VIEW
