"""Where the part in hand goes if it is let go, or why it cannot go there."""

from attrs import frozen

from fabrik.game.close_up.hotspots import is_over_the_case
from fabrik.game.close_up.in_the_way import locked
from fabrik.game.close_up_sight import Hotspot
from fabrik.game.device.setup import hindrance
from fabrik.game.device.work import DeviceWork
from fabrik.game.device_state import EMPTY, OWN, CloseUp, HotspotId, InHand, Remark

_SNAP = 0.1  # beyond a socket's edge


@frozen
class Drop:
    text: str  # what letting go would do
    socket: str = ""  # or else it goes to the case
    refusal: Remark | None = None


def sockets_for(work: DeviceWork, in_hand: InHand) -> tuple[str, ...]:
    return (in_hand.part,) if in_hand.item == OWN else work.device.spares[in_hand.item].fits


def drop_into(work: DeviceWork, in_hand: InHand, part: str) -> Drop:
    device = work.device
    if part not in sockets_for(work, in_hand):
        refusal = Remark("device.refused.kind", device.label(part))
    elif work.state.sockets[part] != EMPTY:
        refusal = Remark("device.refused.full", device.label(part), HotspotId("part", part))
    elif hindrance(device, work.setup, part):
        refusal = locked(work, part)
    else:
        return Drop("device.drop.fit", part)
    return Drop(f"device.drop.{'full' if refusal.text.endswith('full') else 'not_here'}", refusal=refusal)


def drop_at(work: DeviceWork, close_up: CloseUp, hotspots: list[Hotspot]) -> Drop:
    """Of the sockets that the pointer is near, one that would take it wins."""
    pointer, in_hand = complex(close_up.x, close_up.y), close_up.in_hand
    sockets = (each for each in hotspots if each.id.kind in ("socket", "part"))
    near = [it for it in sockets if Hotspot(it.id, it.centre, it.reach + _SNAP * (1 + 1j)).holds(pointer)]
    if not in_hand or is_over_the_case(pointer):
        return Drop("device.drop.case")
    if not near:
        return Drop("device.drop.case" if in_hand.source.kind == "part" else "device.drop.not_yet")
    near.sort(key=lambda each: abs(each.centre - pointer))
    drops = [drop_into(work, in_hand, each.id.name) for each in near]
    is_on_its_way_out = in_hand.source.kind == "part"
    otherwise = Drop("device.drop.case") if is_on_its_way_out else drops[0]
    return next((each for each in drops if each.socket), otherwise)


def drop_by_itself(work: DeviceWork, in_hand: InHand) -> Drop:
    """With one press, what was in the device goes to the case, and what was in the case to its socket."""
    if in_hand.source.kind == "part":
        return Drop("device.drop.case")
    drops = [drop_into(work, in_hand, part) for part in sockets_for(work, in_hand)]
    return next((each for each in drops if each.socket), drops[0])
