import pytest

from fabrik.problems import ContentError


def test_a_control_whose_body_is_no_interaction_is_an_error_at_its_line(radio_copy):
    file = "machines/devices/radio.yaml"
    radio_copy.edit(file, "{slide: latch}", "{slide: latch, body: push}")
    with pytest.raises(ContentError) as error:
        radio_copy.load()
    (problem,) = error.value.problems
    assert problem.line == radio_copy.line_of(file, "body: push")
    assert problem.message.endswith("Write assets/models/radio/radio.push.interaction.json.")
