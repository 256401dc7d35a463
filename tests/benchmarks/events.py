"""The cost of one event, and the SCION cases, beside three other libraries. Run by hand: make benchmarks"""

import json
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time

from fabrik.charts import load_chart
from tests.benchmarks.peers import BareTransitions, PythonStatemachine, Sismic, ours
from tests.places import OUTSIDE_DATA

LIBRARIES = {
    "La Fabrik": ours,
    "transitions": BareTransitions,
    "sismic": Sismic,
    "python-statemachine": PythonStatemachine,
}
SIZES = 30, 300, 3000
ROUNDS, EVENTS = 9, 300


def ring(size):
    """States side by side, each left by an event of its own."""
    states = {f"s{at}": {"on": {f"e{at}": f"s{(at + 1) % size}"}} for at in range(size)}
    return {"states": states}, [f"e{at}" for at in range(size)]


def nested(size):
    """A ring of groups, each a ring of nine states. One event in five leaves the group."""
    count, inside = size // 10, {f"s{at}": {"on": {"step": f"s{(at + 1) % 9}"}} for at in range(9)}
    groups = {f"g{at}": {"states": inside, "on": {"leave": f"g{(at + 1) % count}"}} for at in range(count)}
    return {"states": groups}, [*["step"] * 4, "leave"] * count


def regions(size):
    """Three rings in parallel, of which each event moves one."""
    count = size // 3 - 1
    rings = {
        name: {"states": {f"s{at}": {"on": {name: f"s{(at + 1) % count}"}} for at in range(count)}}
        for name in "abc"
    }
    return {"parallel": True, "states": rings}, list("abc") * count


def microseconds(machine, events):
    began = process_time()
    for event in events:
        machine.send(event)
    return (process_time() - began) / len(events) * 1e6


def events(folder):
    """The libraries take turns. The first lap, in which nothing is cached yet, is timed apart."""
    for shape in (ring, nested, regions):
        for size in SIZES:
            document, lap = shape(size)
            (file := folder / "timed.yaml").write_text(json.dumps(document))
            chart, script = load_chart(file), lap * (ROUNDS * EVENTS // len(lap) + 1)
            machines = {name: build(chart) for name, build in LIBRARIES.items()}
            times = {name: [microseconds(machine, lap)] for name, machine in machines.items()}
            for start in range(0, ROUNDS * EVENTS, EVENTS):
                for name, machine in machines.items():
                    times[name].append(microseconds(machine, script[start : start + EVENTS]))
                assert len({tuple(sorted(machine.active)) for machine in machines.values()}) == 1
            figures = (
                f"{name} {median(each[1:]):.0f} µs (first lap {each[0]:.0f})" for name, each in times.items()
            )
            print(f"{shape.__name__}, {size} states: {', '.join(figures)}", flush=True)


def passes(build, chart, case):
    try:
        machine = build(chart)
        seen = [sorted(machine.active)]
        for event in case["steps"]:
            machine.send(event)
            seen.append(sorted(machine.active))
    except Exception:  # a library that refuses a case, or crashes on it, has not passed it
        return False
    return all(want is None or got == sorted(want) for got, want in zip(seen, case["active"], strict=True))


def conformance(folder=OUTSIDE_DATA / "statecharts"):
    if not folder.is_dir():
        print(f"The SCION cases are not run, since {folder} is absent.")
        return
    cases = json.loads((folder / "expected.json").read_text())
    charts = {name: load_chart(folder / name) for name in cases}
    for title in ("La Fabrik", "transitions", "python-statemachine"):
        failed = [name for name, case in cases.items() if not passes(LIBRARIES[title], charts[name], case)]
        print(f"SCION, {title}: {len(cases) - len(failed)} of {len(cases)}", *failed[:12], sep="\n  ")


if __name__ == "__main__":
    sys.setrecursionlimit(20_000)  # python-statemachine walks a ring by recursion
    conformance()
    with TemporaryDirectory() as temporary:
        events(Path(temporary))
