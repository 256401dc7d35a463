from pathlib import Path
from textwrap import dedent

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture
def write(tmp_path):
    """Writes a file under a fresh `machines` folder, and returns its path."""

    def write(text: str, name: str = "machine.yaml") -> Path:
        file = tmp_path / "machines" / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(dedent(text).lstrip("\n"), encoding="utf-8")
        return file

    return write
