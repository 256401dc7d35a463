"""Whether each name in a device's file is one of its own, and of the right kind."""

from fabrik.charts.verbs import Reference
from fabrik.charts.yaml.nodes import Location, ProblemReport
from fabrik.game.device.definition import place_in
from fabrik.game.device.entries import ControlEntry, DeviceEntry, PartEntry

_OF_ANOTHER_KIND = {
    "control": "'{0}' is a part, and this needs a control, such as a plug or a switch. Add one under "
    "`controls`, with a name of its own, and have the flow pass `through` it.",
    "part": "'{0}' is a control, and this needs a part. The flow passes `through` a control, and a fault "
    "leaves it `unplugged`, `reversed`, `clogged` or `misadjusted`.",
}


def check_names(
    entry: DeviceEntry, references: list[Reference], locations: dict[str, Location], report: ProblemReport
) -> None:
    """Each step waits for those before it to pass, since its problems would only follow from theirs."""
    controls = entry.controls | entry.covers
    for section in ("parts", "faults"):
        if not getattr(entry, section):
            place = locations.get(section, locations[""])
            report.add("bad-value", place, f"this device has no `{section}`. Add at least one.")
    for name, control in controls.items():
        place = locations[f"controls.{name}"]
        if name in entry.parts or (name in entry.controls and name in entry.covers):
            place = locations.get(f"parts.{name}", place)
            report.add("duplicate-key", place, f"two things of this device are named '{name}'. Rename one.")
        elif complaint := control.complaint():
            report.add("bad-value", place, complaint)
    if report.problems:
        return
    things: dict[str, ControlEntry | PartEntry] = {**controls, **entry.parts}
    holders = [each.name for thing in things.values() for each in thing.held_by]
    known = {"control": [*controls], "part": [*entry.parts], "spare": [*entry.spares]}
    known["thing"] = [*things, *holders]
    passed = [
        Reference("control", each.name, place_in(locations, "parts", name, "through"))
        for name, part in entry.parts.items()
        for each in part.through
    ]
    told = set[str]()
    for each in sorted([*references, *passed], key=lambda it: it.location.line):
        if each.kind in known and each.name not in known[each.kind] and each.name not in told:
            told.add(each.name)
            kind = "control or part" if each.kind == "thing" else each.kind
            if each.name in things and kind in _OF_ANOTHER_KIND:
                message = _OF_ANOTHER_KIND[kind].format(each.name)
            else:
                fix = report.suggestion(each.name, known[each.kind], f"Add it under `{kind.split()[-1]}s`.")
                message = f"this device has no {kind} '{each.name}'. {fix}"
            report.add("missing-content", each.location, message)
    for name, thing in things.items():
        for key in ("held_by", "through"):
            names = [each.name for each in getattr(thing, key, ())]
            if twice := next((each for each in names if names.count(each) > 1), ""):
                place = place_in(locations, "parts" if name in entry.parts else "controls", name, key)
                report.add("duplicate-key", place, f"'{twice}' is in this list twice. Remove one.")
