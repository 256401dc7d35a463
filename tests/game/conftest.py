from itertools import count

import pytest

from tests.walking import Plot


@pytest.fixture
def plot(tmp_path):
    """A town to walk in, with no machines."""
    numbers = count()
    return lambda *arguments, **more: Plot(tmp_path / f"plot{next(numbers)}", *arguments, **more)
