"""The radio's file, edited and checked as `fabrik check` does, but without the proof of the whole game."""

from fabrik.game.device.fairness import problems_of_device
from fabrik.game.device.model_check import problems_of_nodes
from fabrik.game.device.reader import read_device
from fabrik.problems import ContentError
from tests.places import PROJECT

RADIO = "machines/devices/radio.yaml"
TEXT = (PROJECT / "tests/small_game/radio" / RADIO).read_text("utf-8")


def problems_in(file, radio):
    try:
        device = read_device(file)
    except ContentError as error:
        return error.problems
    return [*problems_of_nodes(device, radio.content.assets.model("radio")), *problems_of_device(device, [])]


def only_problem(text, at, radio, write):
    """It is on the line that holds the words `at`."""
    (problem,) = problems_in(write(text, "devices/radio.yaml"), radio)
    assert at in text.splitlines()[problem.line - 1], problem
    return problem


def edited(old, new):
    assert old in TEXT
    return TEXT.replace(old, new, 1)
