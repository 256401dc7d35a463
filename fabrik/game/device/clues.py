"""What a player has found out about a device, and which faults that leaves. Hints and autoplay rest on it."""

from collections.abc import Iterable
from functools import lru_cache

from attrs import evolve, frozen

from fabrik.game.device.definition import Deal, Device
from fabrik.game.device.flow import blowing, defects, flow_of, reading, settled, was_killed
from fabrik.game.device.setup import Deed, after, closed_up, cover_over, dealt, in_socket, stop_of
from fabrik.game.device_state import OWN, UNSEEN, UNSEEN_STOP, Clue, ClueKind, Setup

_MANY = 60


@frozen(cache_hash=True)
class Knowledge:
    """It holds nothing that the player has not been shown."""

    device: Device
    shown: Setup  # with no faults, and with what has not been looked at left unseen
    clues: tuple[Clue, ...] = ()
    among: tuple[Deal, ...] | None = None  # by default, any of the device's

    @classmethod
    def at_first(cls, device: Device, among: tuple[Deal, ...] | None = None) -> "Knowledge":
        stops = (UNSEEN_STOP if name in device.doubtful else stop for name, stop in device.starts.items())
        sockets = (UNSEEN if name in device.doubtful else OWN for name in device.parts)
        return cls(device, Setup((), tuple(stops), tuple(sockets)), (), among)

    @property
    def suspects(self) -> tuple[Deal, ...]:
        return _suspects(self.device, self.clues, self.among)

    def is_unseen(self, name: str) -> bool:
        if name in self.device.controls:
            return stop_of(self.device, self.shown, name) == UNSEEN_STOP
        return in_socket(self.device, self.shown, name) == UNSEEN

    def noting(self, truth: Setup, kind: ClueKind, subject: str = "") -> "Knowledge":
        """A clue is kept if it rules something out, or is the first reading since a part was changed."""
        device = self.device
        result = result_of(device, closed_up(device, truth), kind, subject)
        is_news = _rules_out(device, self.suspects, closed_up(device, self.shown), kind, subject, result)
        is_news |= kind == "reading" and not self.has_read(subject)
        return evolve(self, clues=(*self.clues, Clue(kind, subject, self.shown, result))) if is_news else self

    def has_read(self, part: str) -> bool:
        """With the parts up to it as they are now. After very many clues, no more are kept for that alone."""
        count = self.device.part_numbers[part] + 1
        now = _as_dealt(self.shown.sockets[:count])
        reads = (each for each in self.clues if (each.kind, each.subject) == ("reading", part))
        return len(self.clues) > _MANY or any(_as_dealt(each.shown.sockets[:count]) == now for each in reads)

    def looking_at(self, truth: Setup, names: Iterable[str]) -> "Knowledge":
        """Those that no cover hides."""
        known, device = self, self.device
        for name in names:
            if known.is_unseen(name) and not cover_over(device, truth, name):
                known = known.noting(truth, "look", name)
                if name in device.controls:
                    seen = Deed("set", name, stop_of(device, truth, name))
                else:
                    seen = Deed(
                        "fit", name, spare=in_socket(device, truth, name), is_blown=name in truth.blown
                    )
                known = evolve(known, shown=after(device, known.shown, seen))
        return known


def _as_dealt(sockets: tuple[str, ...]) -> list[str]:
    return [OWN if each == UNSEEN else each for each in sockets]


def done(known: Knowledge, truth: Setup, deed: Deed) -> tuple[Knowledge, Setup]:
    """What the player knows, and how the device is, after a deed that nothing hinders."""
    device = known.device
    known = known.looking_at(truth, [deed.name, *(name for name, _ in device.holders.get(deed.name, ()))])
    if deed.kind in ("look", "probe"):
        return known.noting(truth, "reading", deed.name) if deed.kind == "probe" else known, truth
    if (
        deed.kind == "remove"
        and device.parts[deed.name].damage
        and in_socket(device, truth, deed.name) == OWN
    ):
        known = known.noting(truth, "damage", deed.name)
    truth = after(device, truth, deed)
    known = evolve(known, shown=after(device, known.shown, deed)).noting(truth, "blowing")
    truth = settled(device, truth)
    return evolve(known, shown=evolve(known.shown, blown=truth.blown)).noting(truth, "symptoms"), truth


@lru_cache(maxsize=8192)
def supposing(device: Device, deal: Deal, shown: Setup) -> Setup:
    """How the device is, if these are its faults."""
    first = dealt(device, deal)
    stops = (was if now == UNSEEN_STOP else now for was, now in zip(first.stops, shown.stops, strict=True))
    sockets = (was if now == UNSEEN else now for was, now in zip(first.sockets, shown.sockets, strict=True))
    return Setup(deal, tuple(stops), tuple(sockets), shown.blown)


@lru_cache(maxsize=8192)
def result_of(device: Device, setup: Setup, kind: ClueKind, subject: str) -> str:
    match kind:
        case "symptoms":
            flow = flow_of(device, setup)
            seen = (flow.status(name) for name, part in device.parts.items() if part.working)
            failing = (name for name, part in device.parts.items() if flow.is_failing(part))
            leaks = (_sign_of_leak(device, name) for name in flow.leaking)
            strains = (f"{name}:straining" for name in flow.straining)
            return " ".join((*seen, *failing, *sorted({*leaks, *strains})))
        case "reading":
            return f"{reading(device, setup, subject):g}"
        case "look" if subject in device.controls:
            return device.controls[subject].stops[stop_of(device, setup, subject)]
        case "look":
            return in_socket(device, setup, subject)
        case "damage":
            return "dead" if was_killed(device, setup, subject) else "sound"
        case "blowing":
            return " ".join(blowing(device, setup))
        case "assembly":  # the scan has pointed to the one that has these things
            return "here" if set(defects(device, setup)[:1]) & set(subject.split()) else "elsewhere"
        case "named":
            return " ".join(defects(device, setup))


def _sign_of_leak(device: Device, part: str) -> str:
    """Parts whose leaks look alike, as into one drain, are not told apart by that."""
    first = next(it for it in device.parts.values() if it.leaking == device.parts[part].leaking)
    return f"{first.name}:leaking"


@lru_cache(maxsize=1024)
def _rules_out(
    device: Device, suspects: tuple[Deal, ...], shown: Setup, kind: ClueKind, subject: str, result: str
) -> bool:
    return any(
        result_of(device, supposing(device, deal, shown), kind, subject) != result for deal in suspects
    )


def _agrees(device: Device, deal: Deal, clue: Clue) -> bool:
    return (
        result_of(device, supposing(device, deal, closed_up(device, clue.shown)), clue.kind, clue.subject)
        == clue.result
    )


@lru_cache(maxsize=256)
def _suspects(device: Device, clues: tuple[Clue, ...], among: tuple[Deal, ...] | None) -> tuple[Deal, ...]:
    if not clues:
        return among or device.deals
    return tuple(deal for deal in _suspects(device, clues[:-1], among) if _agrees(device, deal, clues[-1]))
