"""Reading `vars` and `facts`: plain values, and counters."""

from attrs import Factory, define

from fabrik.charts.arguments import MAX_COUNT, ArgumentReader
from fabrik.charts.chart import CounterRange
from fabrik.charts.yaml.nodes import Location, Mapping, Node, ProblemReport, Value

_COUNTER_KEYS = ("start", "min", "max")


@define
class Declarations:
    first: dict[str, Value] = Factory(dict)
    counters: dict[str, CounterRange] = Factory(dict)
    locations: dict[str, Location] = Factory(dict)

    @classmethod
    def read(cls, report: ProblemReport, nodes: list[Node]) -> "Declarations":
        """Of two with one name, the first counts."""
        self = cls()
        for key, value in (
            each for node in nodes for each in report.entries(node, "`name: first value` pairs")
        ):
            first, counter = (
                _counter(report, value)
                if isinstance(value, Mapping)
                else (ArgumentReader(report).literal(value), None)
            )
            if key.text not in self.first:
                self.first[key.text], self.locations[key.text] = first, key.location
                self.counters |= {key.text: counter} if counter else {}
        return self


def _counter(report: ProblemReport, node: Mapping) -> tuple[int, CounterRange]:
    before = len(report.problems)
    report.only_keys(node, _COUNTER_KEYS, "a counter")
    written = {key: value for key in _COUNTER_KEYS if (value := node.get(key))}
    numbers = {
        key: ArgumentReader(report).whole_number(value, f"'{key}'") or 0 for key, value in written.items()
    }
    low, high = numbers.get("min", 0), numbers.get("max", 0)
    counter = CounterRange(low, high)
    start = numbers.get("start", counter.clamped(0))
    fault = _fault(numbers, counter, start) if len(report.problems) == before else ""
    if fault:
        report.bad_value(node, fault)
    # A faulty counter takes any count, so that its uses are not reported too.
    return start, counter if len(report.problems) == before else CounterRange(-MAX_COUNT, MAX_COUNT)


def _fault(numbers: dict[str, int], counter: CounterRange, start: int) -> str:
    low, high = counter.low, counter.high
    if "max" not in numbers:
        return "a counter needs an end, so that it can be proven. Write {start: 0, max: 6}."
    if low > high and "min" not in numbers:
        return (
            f"this counter's `max`, {high}, is below 0, where it begins. Give it a `min` of {high} or less."
        )
    if low > high:
        return f"this counter's `min`, {low}, is above its `max`, {high}. Swap them."
    if start != counter.clamped(start):
        return f"this counter starts at {start}. Start it from {low} to {high}, or widen it."
    return ""
