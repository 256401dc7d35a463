import pytest

from tests.game.townsfolk.village import write_village
from tests.playing import Copy, Playing


@pytest.fixture
def village(copy):
    return write_village(copy)


@pytest.fixture(scope="module")
def village_content(small, tmp_path_factory):
    return write_village(Copy(tmp_path_factory.mktemp("village") / "game", small.folder)).load()


@pytest.fixture
def town(village_content):
    return Playing(village_content)
