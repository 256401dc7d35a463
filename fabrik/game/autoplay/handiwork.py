"""Which part autoplay takes, and where it puts it, going by the labels."""

from fabrik.game.sight import Label, Sight


def loose_parts(sight: Sight) -> list[Label]:
    """Those that can be taken."""
    return [label for label in sight.labels if label.id in sight.aim.targets]


def sockets_for(part: Label, sight: Sight) -> list[Label]:
    """The empty sockets that have not refused a spare, the likeliest first."""
    sockets = [
        each
        for each in sight.labels
        if each.kind == "socket" and each.id not in part.refused_by and _owner(each) == _owner(part)
    ]
    return sorted(sockets, key=lambda socket: -_likeness(part, socket)) if part.kind == "spare" else []


def _owner(label: Label) -> str:
    return label.id.partition("/")[0]


def _likeness(spare: Label, socket: Label) -> int:
    return 2 * (spare.rating == socket.rating) + (spare.text == socket.text)


def part_to_take(sight: Sight, mission: str | None = None, act: tuple[str, ...] = ()) -> str | None:
    """For an act of `parts`. With none: a broken part, or else the spare most like an empty socket."""
    parts = [part for part in loose_parts(sight) if mission in (None, _owner(part))]
    match act:
        case (("unstow" | "unfit" | "blocked" | "move") as verb,):
            kinds = {"unstow": ("stowed",), "unfit": ("fitted",), "blocked": ("spare", "fitted")}
            return next((part.id for part in parts if part.kind in kinds.get(verb, (part.kind,))), None)
        case "wrong", spare:
            return next((part.id for part in parts if part.id == spare), None)
    if broken := [part.id for part in parts if part.kind == "broken"]:
        return broken[0]
    pairs = [(part, socket) for part in parts for socket in sockets_for(part, sight)[:1]]
    return max(pairs, key=lambda pair: _likeness(*pair))[0].id if pairs else None


def seat_for(held: Label, sight: Sight, act: tuple[str, ...] = ()) -> Label | None:
    """For `blocked`, that is a broken part which is still in its socket."""
    own = [label for label in sight.labels if _owner(label) == _owner(held) and label is not held]
    kind = {"wrong": "socket", "blocked": "broken"}.get(act[0]) if act and held.kind == "spare" else None
    wished = [label for label in own if label.kind == kind] or sockets_for(held, sight)
    return next(iter(wished or (label for label in own if label.kind == "slot")), None)
