"""The file of a guessed device, as a designer would want to read it and go on from it."""

from collections import Counter
from collections.abc import Iterator
from itertools import count

from fabrik.authoring.scaffold.from_model.motions import DIAL_STOPS, Keys, motion_of
from fabrik.authoring.scaffold.from_model.node_names import fault_name, name_of
from fabrik.authoring.scaffold.from_model.stations import PlannedStation
from fabrik.authoring.scaffold.from_model.things import COVERS, SHOWN, SWAPPED, Thing, Things
from fabrik.authoring.scaffold.splicing import in_flow
from fabrik.content.models.model import Model
from fabrik.game.device.layout import SIDES

_HEAD = """\
# yaml-language-server: $schema=schema.json
# A first guess from the model's nodes, which `fabrik inspect assets/models/{name}/model.glb` lists.
# After each change, `fabrik check` proves that every fault can still be found and mended.
version: 1
model: {model}
isolator: {switch}  # nothing inside can be touched while this is on
"""
_COMMENTS = {
    "stations": "Where the close-up looks from. `size` is metres in view, and `turn` degrees from the front.",
    "controls": "What the player works. A gesture names each one's node: press, turn, slide, swing, plug\n"
    "# or rub. `axis` is in the model's space, and `travel` is in degrees or metres.",
    "covers": "A cover hides what it is `over`, and waits for the screws that it is `held_by`.",
    "parts": "The flow. Each part is fed `from` another, `through` some controls, and is measured at\n"
    "# its `probe`. `working` and `failing` are what the player sees and hears.",
    "spares": "What the case holds. One with too low a `rating` is a wrong choice.",
    "faults": "What can be wrong. Each game deals one, unless the mission lists its `faults`.",
}

Section = dict[str, Keys]


def name_things(things: Things) -> None:
    """Each gets a name for the file, and a label that no other has. A screw goes by its node."""
    taken, labels = {each.node for each in things.of("screw")} | {"supply", "works"}, Counter[str]()
    shared = Counter(each.label for each in things.all)
    for thing in things.all:
        labels[thing.label] += 1
        thing.label += f" {labels[thing.label]}" * (shared[thing.label] > 1)
        plain = name_of(thing.label)
        names = (f"{plain}_{at}" if at > 1 else plain for at in count(1))
        thing.name = thing.node if thing.role == "screw" else next(it for it in names if it not in taken)
        taken.add(thing.name)


def device_text(name: str, model: Model, things: Things, views: list[PlannedStation]) -> str:
    switch = things.switch
    assert switch
    controls = switch, *things.of("knob", "plug", "dirt")
    sections = {
        "stations": dict(_stations(views)),
        "controls": {each.name: motion_of(each, model) | {"label": each.label} for each in controls},
        "covers": {each.name: _cover(each, model, things) for each in things.of(*COVERS)},
        "parts": _flow(things, switch),
        "spares": dict(_spares(things)),
        "faults": dict(_faults(things)),
    }
    text = _HEAD.format(name=name, model=in_flow(name), switch=in_flow(switch.name))
    for key, entries in sections.items():
        if entries:
            text += f"\n# {_COMMENTS[key]}\n{key}:\n{''.join(_entry(*each) for each in entries.items())}"
    for knob in things.of("knob")[:1]:
        fault = fault_name(knob.name, "misadjusted")
        text += f"  # {fault}: {in_flow({'misadjusted': {knob.name: DIAL_STOPS[-1]}})}\n"
    return text


def _entry(name: str, keys: Keys) -> str:
    if len(line := f"  {in_flow(name)}: {in_flow(keys)}\n") <= 100:
        return line
    return f"  {in_flow(name)}:\n" + "".join(f"    {key}: {in_flow(value)}\n" for key, value in keys.items())


def _stations(views: list[PlannedStation]) -> Iterator[tuple[str, Keys]]:
    sides = Counter(view.side.name for view in views)
    for view in views:
        side, first = view.side.name, view.things[0]
        turn, tilt = SIDES[side]
        keys: Keys = {"at": view.at, "size": round(view.size, 2), "turn": turn, "tilt": tilt}
        nearest = {it: min(views, key=lambda v: (v.centre - it.extent.centre).length) for it in view.things}
        if any(each is not view for each in nearest.values()):
            keys["shows"] = [each.name for each in view.things]
        is_alone = sides[side] == 1
        label = f"device.side.{side}" if is_alone else first.label
        yield side if is_alone else f"{side}_{first.name}", keys | {"label": label}


def _cover(cover: Thing, model: Model, things: Things) -> Keys:
    screws = [each.name for each in things.screws_of(cover)]
    over = [each.name for each in things.behind(cover)]
    return (
        motion_of(cover, model)
        | ({"held_by": screws} if screws else {})
        | {"over": over, "label": cover.label}
    )


def _flow(things: Things, switch: Thing) -> Section:
    """One line from the battery, or from a supply that is not seen, to all that the device does."""
    line, flow = things.of(*SWAPPED), Section()
    if line[0].role != "battery":
        flow["supply"] = {"gives": "12 V", "through": switch.name}
    for part in line:
        keys: Keys = {"from": list(flow)[-1]} if flow else {"gives": "9 V", "through": switch.name}
        keys |= {"rating": "2 A"} if part.role == "fuse" else {}
        keys |= {"working": {"glow": part.node}} if part.role == "bulb" else {}
        flow[part.name] = {"node": part.node} | keys | {"probe": part.node, "label": part.label}
    through: list[object] = [each.name for each in things.of("plug", "dirt")]
    through += [{each.name: DIAL_STOPS[0]} for each in things.of("knob")]
    last, shown = list(flow)[-1], things.of(*SHOWN)
    does: dict[str, Keys] = {}
    for each in shown:
        spin = {"spin": each.node, "sound": "motor"}
        does[each.name] = {"fan": spin, "lamp": {"glow": each.node}}.get(each.role, {"text": "It plays"})
    if not things.of("lamp", "bulb", "fan"):
        does[next(iter(does), "works")] = {"glow": switch.node} | next(iter(does.values()), {})
    does = does or {"works": {}}
    for at, (name, working) in enumerate(does.items()):
        keys = {"from": last} | ({"through": through} if through else {})
        keys["working"] = (
            {} if at or "speaker" in (it.role for it in shown) else {"text": "It runs"}
        ) | working
        keys |= {} if at else {"failing": {"text": "It does not work"}}
        flow[name] = keys | {"label": shown[at].label if shown else "The works"}
    return flow


def _spares(things: Things) -> Iterator[tuple[str, Keys]]:
    for part in things.of(*SWAPPED):
        yield part.name, {"fits": part.name}
        if part.role == "fuse":
            yield f"weak_{part.name}", {"fits": part.name, "rating": "500 mA"}


def _faults(things: Things) -> Iterator[tuple[str, Keys]]:
    for each in things.of(*SWAPPED, "plug", "dirt"):
        cause = {"plug": "unplugged", "dirt": "clogged"}.get(each.role, "dead")
        yield fault_name(each.name, cause, each.role), {cause: each.name}
