from pyglet.window import key, mouse

from fabrik.view.controls import Controls


def test_taps_inside_one_frame_each_reach_the_rules():
    controls = Controls()
    for _ in range(2):
        controls.press(key.E)
        controls.release(key.E)
    controls.press(key.SPACE)
    controls.release(key.SPACE)
    ticks = [controls.take() for _ in range(5)]
    assert [tick.use for tick in ticks] == [True, False, True, False, False]
    assert [tick.jump for tick in ticks] == [True, False, False, False, False]


def test_a_part_stays_held_while_either_button_is_down():
    controls = Controls()
    controls.click(mouse.LEFT, down=True)
    controls.press(key.E)
    controls.click(mouse.LEFT, down=False)
    assert [controls.take().use for _ in range(3)] == [True] * 3
