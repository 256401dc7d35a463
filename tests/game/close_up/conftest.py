import pytest

from tests.workbench import AtTheRadio


@pytest.fixture
def bench(radio):
    return lambda *deal: AtTheRadio(radio, *deal)
