import pytest

from tests.editor.folders import fill, opened


@pytest.fixture
def folder(tmp_path):
    return fill(tmp_path / "décor")


@pytest.fixture
def project(folder):
    return opened(folder)
