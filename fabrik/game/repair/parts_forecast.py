"""What the proof knows of `parts`: whether the old ones are stowed and the new ones fitted, and no more."""

from collections.abc import Iterator

from attrs import evolve

from fabrik.charts.chart import AllOf, Is, IsTrue, Not, Transition
from fabrik.charts.event_index import matches
from fabrik.game.check_context import CheckContext
from fabrik.game.forecast import Forecast, Happening, Notes, Promise, Where
from fabrik.game.geometry import Spot
from fabrik.game.repair.carrying import LANDING, SEATED
from fabrik.game.repair.case_promises import case_opens
from fabrik.game.repair.exploded_view import Explode
from fabrik.game.repair.work import RepairWork

_HANDLING = 2.5  # seconds for one part, in a hurry
_MOVED = "parts.moved"
_GRABS = ("move",), ("unstow",), ("unfit",)  # the acts that are done once a part is picked up
_STOWED, _FITTED = IsTrue("@stowed"), IsTrue("@fitted")
_STOWS, _FITS = (
    Promise(
        "part",
        AllOf((IsTrue(SEATED), Is(LANDING, seat))),
        f"`snap` a part that is let go at a {seat}",
        lasts=True,
    )
    for seat in ("slot", "socket")
)


def parts_forecast(work: RepairWork, content: CheckContext, starts: Notes) -> Forecast:
    handling = _handling(work, _hardest_to_reach(work, content), case_opens(content.chart))
    if any(dropping(content)):
        handling = (each if each.act[1:2] in _GRABS else evolve(each, by="chance") for each in handling)
    return Forecast((*_news(), *handling), starts)


def dropping(content: CheckContext) -> Iterator[Transition]:
    """Those that end the activity as soon as a part is picked up, so that it is never put anywhere."""
    state = content.state
    for source in filter(state.goes_with, content.chart.states.values()):
        ways = (each for keys, choice in source.on if matches(keys, _MOVED) for each in choice)
        yield from (each for each in ways if each.targets and not each.guard and state.is_inside(each.domain))


def _news() -> Iterator[Happening]:
    """`@name` is what is so, and `#name` what the machine has been told."""
    for name in ("stowed", "fitted"):
        is_so, was_told = IsTrue(f"@{name}"), IsTrue(f"#{name}")
        yield Happening(
            (f"parts.{name}",), "time", when=AllOf((is_so, Not(was_told))), sets={f"#{name}": True}
        )
        yield Happening(
            (f"parts.un{name}",), "time", when=AllOf((Not(is_so), was_told)), sets={f"#{name}": False}
        )


def _handling(work: RepairWork, where: Where, opens: Promise) -> Iterator[Happening]:
    bench = work.bench
    wrong = [work.id_of(name) for name, kind in bench.parts.items() if not kind.broken and not kind.fits]

    def by_hand(act: str, parts: int, when: AllOf, sets: Notes, *more: str) -> Happening:
        needs = (_STOWS, _FITS, opens) if act == "fit" else (_STOWS, opens)
        return Happening(
            (_MOVED, *more),
            "player",
            _HANDLING * parts,
            when,
            sets,
            where=where,
            act=("parts", act, *wrong[: act == "wrong"]),
            needs=needs,
        )

    anything, room = AllOf(()), AllOf((_STOWED, Not(_FITTED)))
    if bench.broken:
        yield by_hand("stow", len(bench.broken), AllOf((Not(_STOWED),)), {"@stowed": True})
        yield by_hand("unstow", 1, AllOf((_STOWED,)), {"@stowed": False})
    if bench.sockets:
        yield by_hand("fit", len(bench.sockets), room, {"@fitted": True})
        yield Happening(
            (_MOVED,), "chance", when=Not(_FITTED), sets={"@fitted": True}
        )  # the old are on the ground
        yield by_hand("unfit", 1, AllOf((_FITTED,)), {"@fitted": False})
    spares = [kind for kind in bench.parts.values() if not kind.broken]
    if bench.parts:
        yield by_hand("move", 1, anything, {})
    if bench.sockets and wrong:
        yield by_hand("wrong", 1, room, {}, "parts.wrong")
    if bench.broken and spares:
        yield by_hand("blocked", 1, AllOf((Not(_STOWED),)), {}, "parts.blocked")
        yield from (Happening((_MOVED, event), "chance") for event in ("parts.wrong", "parts.blocked"))


def _hardest_to_reach(work: RepairWork, content: CheckContext) -> Where:
    """The highest socket, with the object as far apart as it comes."""
    bench, spread = work.bench, max((each.distance for each in content.chart.verbs(Explode)), default=0.0)
    pieces = [bench.parts[name].piece for name in bench.broken]
    points = (
        bench.origin + (each.centre + each.direction * spread).raised(bench.rise * spread) for each in pieces
    )
    highest = max(points, key=lambda point: point.y, default=None)
    return Where(f"the parts of {bench.placement.name}", Spot(highest, 0.0) if highest else work.whole())
