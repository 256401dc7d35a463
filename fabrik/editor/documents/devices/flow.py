"""Drawing the flow: feeding one part from another, the controls on the way, and where each part stands."""

from fabrik.editor.documents.devices import renaming
from fabrik.editor.documents.devices.document import DeviceDocument
from fabrik.editor.documents.devices.outline import DeviceOutline, gesture_of, names_in, positions_in
from fabrik.editor.documents.devices.values import renamed, set_items, set_positions


def link(device: DeviceDocument, source: str, part: str) -> None:
    with device.editing(f"Feed {part} from {source}") as outline:
        if why := why_no_link(outline, source, part):
            raise device.refusal(why)
        entry = outline.section("parts")[part]
        set_items(entry, "from", [*names_in(entry, "from"), source])


def why_no_link(outline: DeviceOutline, source: str, part: str) -> str:
    parts, upstream = outline.section("parts"), [source]
    for name in upstream:
        upstream += [each for each in names_in(parts.get(name, {}), "from") if each not in upstream]
    if part in upstream:
        return f"'{part}' feeds '{source}', so that would be a loop. Remove a link first."
    return f"'{source}' feeds '{part}' already." if source in names_in(parts[part], "from") else ""


def unlink(device: DeviceDocument, source: str, part: str) -> None:
    with device.editing(f"Stop feeding {part} from {source}") as outline:
        entry = outline.section("parts")[part]
        set_items(entry, "from", [each for each in names_in(entry, "from") if each != source])


def put_between(device: DeviceDocument, source: str, middle: str, part: str) -> None:
    with device.project.history.step(f"Put {middle} between {source} and {part}"):
        unlink(device, source, part)
        link(device, source, middle)
        link(device, middle, part)


def pass_through(device: DeviceDocument, part: str, control: str, stop: str | None = None) -> None:
    """Unless a `stop` is given, a dial with more than two is an adjustment, and anything else is bare."""
    with device.editing(f"Lead the flow to {part} through {control}") as outline:
        parts, stops = outline.section("parts"), outline.stops_of(control)
        others = [each for each in parts.values() if control in positions_in(each, "through")]
        if stop is None and others:
            stop = positions_in(others[0], "through")[control]
        elif stop is None:
            is_dial = len(stops) > 2 and gesture_of(outline.controls[control]) != "plug"
            stop = stops[len(stops) // 2] if is_dial else ""
        for entry in (parts[part], *others):  # since two parts cannot need it at two stops
            set_positions(entry, "through", positions_in(entry, "through") | {control: stop})
        if not stop:
            renaming.drop_causes(outline, control, "misadjusted")
        elif outline.data.get("isolator") == control:
            del outline.data["isolator"]


def take_off(device: DeviceDocument, part: str, control: str) -> None:
    with device.editing(f"Take {control} off the way to {part}") as outline:
        parts = outline.section("parts")
        set_positions(parts[part], "through", renamed(positions_in(parts[part], "through"), control, None))
        is_used = any(control in positions_in(each, "through") for each in parts.values())
        if outline.data.get("isolator") == control and not is_used:
            del outline.data["isolator"]


def places_of(outline: DeviceOutline) -> dict[str, tuple[int, int]]:
    """Each part's column and row. It stands to the right of all that feeds it, and if it can in their row."""
    parts, places = outline.section("parts"), dict[str, tuple[int, int]]()
    sources = {name: [it for it in names_in(entry, "from") if it in parts] for name, entry in parts.items()}
    feeding = {name for names in sources.values() for name in names}
    waiting = sorted(parts, key=lambda name: not (sources[name] or name in feeding))
    loose = 0
    while waiting:
        name = next(
            (it for it in waiting if places.keys() >= set(sources[it])), waiting[0]
        )  # or it is a loop
        waiting.remove(name)
        before = [places[each] for each in sources[name] if each in places]
        column = max((each[0] + 1 for each in before), default=0)
        row = before[0][1] if before else 0
        if not (sources[name] or name in feeding):
            linked = [each for other, each in places.items() if sources[other] or other in feeding]
            row, column = divmod(loose, max([4, *(each[0] + 1 for each in linked)]))
            row, loose = row + max((each[1] + 1 for each in linked), default=0), loose + 1
        while (column, row) in places.values():
            row += 1
        places[name] = column, row
    return places
