import pytest

from fabrik.charts import load_chart
from fabrik.charts.trace import trace
from fabrik.problems import ContentError


@pytest.fixture
def run(write):
    """Traces a machine, and returns the last step."""
    return lambda text, *steps: trace(load_chart(write(text)), list(steps))[-1]


@pytest.fixture
def problems(write):
    def problems(text, *vocabulary):
        with pytest.raises(ContentError) as caught:
            load_chart(write(text), *vocabulary)
        return caught.value.problems

    return problems
