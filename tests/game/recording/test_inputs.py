from fabrik.game.manager import GameManager
from tests.playing import Playing


def test_the_inputs_alone_reproduce_a_run(content):
    inputs, game = [], Playing(content)
    tick = game.tick
    game.tick = lambda controls: (inputs.append(controls), tick(controls))
    game.play_until("ebike:repairing")
    again = GameManager(content)
    for controls in inputs:
        again.tick(controls)
    assert again.digest() == game.digest()
