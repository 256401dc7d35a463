from pathlib import Path

import pytest

PROJECT = Path(__file__).parent.parent
OUTSIDE_DATA = PROJECT.parent / "shared" / "data"

needs_outside_data = pytest.mark.skipif(
    not OUTSIDE_DATA.is_dir(), reason="the outside data is not beside the project"
)
