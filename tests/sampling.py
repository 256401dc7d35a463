"""`make test` runs a sample of the longest tests' cases, and `make test-all` every one."""

import pytest


def mostly_slow(cases, quick=1):
    """All but the first few are marked slow. A tuple is a case's several arguments."""
    rest = (each if isinstance(each, tuple) else (each,) for each in cases[quick:])
    return [*cases[:quick], *(pytest.param(*each, marks=pytest.mark.slow) for each in rest)]
