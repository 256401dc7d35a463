"""The handwheel of the farm's valve, and where the farmer stands to turn it."""

from recipes.kit.clips import Move, Pose, cut, through, turn
from recipes.kit.nodes import Node, point

HUB, RIM = (-1.41, 1.25, -0.35), 0.17
REACH = 0.5  # from the farmer to the wheel
STEPS = {"approach": 1.1, "strain": 1.3, "loosen": 0.9, "turn": 1.0, "stand": 1.6}

# Degrees clockwise, as he sees them: of the wheel, and of his hands, which slide back round it between turns.
_TURNED = {
    1.2: (0, -40),
    1.5: (5, -35),
    1.65: (3, -37),
    1.95: (10, -30),
    2.25: (80, 40),
    2.45: (80, 40),
    2.8: (80, -45),
    3.25: (170, 45),
    3.35: (170, 45),
    3.7: (170, -50),
    4.2: (270, 50),
}


def hands_turned(seconds: float) -> float:
    return through(_TURNED, seconds)[1]


def _wheel(seconds: float) -> Pose:
    wheel, hands = through(_TURNED, seconds)
    return {"handwheel": Move(turn(x=wheel)), "grips": Move(turn(x=hands))}


POINTS = [
    point("at_handwheel", (HUB[0] - REACH, 0, HUB[2]), yaw=90),
    Node("grips", children=[point("grip.L", (0, 0, -RIM)), point("grip.R", (0, 0, RIM))], position=HUB),
]
CLIPS = cut("valve", STEPS, _wheel)[:-1]
