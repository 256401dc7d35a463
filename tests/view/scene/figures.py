"""Bodies as they are drawn."""

import numpy as np

from fabrik.game.bodies import step_of
from fabrik.view.scene.picture import Picture
from fabrik.view.scene.posing import drawn_figure, posed_placement


def drawn(picture, who):
    things = {key: posed_placement(thing) for key, thing in picture.things.items()}
    return drawn_figure(picture, who, things), things


def assert_smooth(game, who, until, pace=1):
    """Autoplay plays up to a state. On the way, no joint of that body pops and no knee bends backwards."""
    frames, steps = [], set()
    while not game.is_in(until):
        picture = Picture.of(game)
        if who in picture.figures:
            body = drawn(picture, who)[0]
            frames.append([body.bone(body.rig.names[bone])[:3, 3] for bone in sorted(body.rig.bones)[1:]])
            steps.add(step_of(picture.figures[who].body))
            for side in "LR":
                thigh, shin, foot = (body.bone(f"{name}.{side}") for name in ("thigh", "shin", "foot"))
                assert np.cross((shin - thigh)[:3, 3], (foot - shin)[:3, 3]) @ thigh[:3, 0] >= 0
        game.run.tick()
    assert len(steps - {None}) >= 2
    # A pop is a sudden change of a joint's speed. These are metres, from one tick to the next.
    # A clip that runs twice as fast changes speed four times as sharply.
    assert np.linalg.norm(np.diff(frames, 2, axis=0), axis=2).max() < 0.06 * pace**2
