from pathlib import Path

import pytest

PROJECT = Path(__file__).parent.parent
OUTSIDE_DATA = PROJECT.parent / "shared" / "data"

needs_outside_data = pytest.mark.skipif(
    not OUTSIDE_DATA.is_dir(), reason="the outside data is not beside the project"
)

# From the packages that scripts/bootstrap.py installs.
DEJAVU = Path("/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf")  # has Arabic and Hebrew
DEJAVU_BOLD = DEJAVU.with_stem("DejaVuSans-Bold")
JAPANESE = Path("/usr/share/fonts/truetype/motoya-l-cedar/MTLc3m.ttf")
