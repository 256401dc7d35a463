import pytest

from fabrik.typesetting.typesetter import Typesetter


@pytest.fixture
def setter(translated_radio):
    return lambda language: Typesetter(translated_radio.content.assets.fonts, language)
