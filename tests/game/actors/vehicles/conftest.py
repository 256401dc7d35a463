import math

import pytest


@pytest.fixture
def track(scene, small):
    """A rider on the e-bike, whose seat is on the origin and faces +Z. A cube is (x, z, width, depth)."""

    def track(*cubes, more=(), verbs="", own=()):
        nodes = [{"name": "cube", "position": [x, 1, z], "scale": [w, 2, d]} for x, z, w, d in cubes]
        nodes.append({"name": "ebike", "position": [0, 0, 0.3], "rotation": [0, -math.pi / 2, 0]})
        nodes.append({"name": "start", "role": "spawn", "position": [0, 0, -2]})
        models = (file for name in ("ebike", "gate") for file in small.folder.glob(f"assets/models/{name}/*"))
        files = {file.relative_to(small.folder): file.read_bytes() for file in models} | dict(own)
        game = scene([*nodes, *more], f"while: [ride: ebike, {verbs}]\nstates: {{free: }}", files)
        game.mount()
        return game, game.world.vehicles["ebike"]

    return track
