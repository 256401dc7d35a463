"""What missions ask of devices: that the object is the device's model, and that the faults can be dealt."""

from collections.abc import Iterator

from fabrik.charts.verbs import Call
from fabrik.charts.yaml.nodes import Location
from fabrik.content.assets import Assets
from fabrik.content.interactions import SUFFIX
from fabrik.game.content_folder import MachineFiles
from fabrik.game.device.dealing import puzzles_of
from fabrik.game.device.definition import Deal, Device
from fabrik.game.repair.workpiece import Workpiece
from fabrik.problems import Problem, suggestion
from fabrik.textfiles import exists

Locations = dict[tuple[str, str], Location]  # by the kind and the name of a reference

_LEAST_SCALE = 1e-4


def problems_of_a_deal(call: Call, machines: MachineFiles, assets: Assets) -> Iterator[Problem]:
    """Of one use of `workpiece`."""
    work: Workpiece = call.value
    places = {(each.kind, each.name): each.location for each in call.references}
    if work.devices:
        yield from _problems_of_a_queue(call, places, machines)
        return
    if not (device := machines.devices.get(work.device)):
        if work.faults and not work.device:
            yield call.location.problem("bad-value", "only a device has `faults`. Name its `device`.")
        return
    place = places["device", work.device]
    if work.broken or work.spares:
        yield place.problem(
            "bad-value", "a device has its own parts and spares. Remove `broken` and `spares`."
        )
    for node in assets.map.named.get(work.object, [])[:1]:
        if min(map(abs, node.scale)) < _LEAST_SCALE:
            message = f"'{work.object}' is scaled to nothing, so its device cannot be worked. Make it larger."
            yield node.source.problem("bad-value", message)
        if assets.folder_name(node.name) == assets.folder_name(device.model):
            continue
        if not exists(assets.model_file(device.model)):
            message = f"there is no model '{device.model}'. Did you mean '{node.name}'?"
            yield device.locations["model"].problem("missing-content", message)
        else:
            message = (
                f"the device '{device.name}' is for the model '{device.model}', and '{work.object}' is a "
                f"'{node.name}'. Name a placement of that model, or another device."
            )
            yield place.problem("bad-value", message)
    yield from _problems_of_faults(device, work.faults, places)


def _problems_of_a_queue(call: Call, places: Locations, machines: MachineFiles) -> Iterator[Problem]:
    work: Workpiece = call.value
    if work.device or work.faults or work.broken or work.spares:
        message = "`devices` says all that is mended here. Remove `device`, `faults`, `broken` and `spares`."
        yield call.location.problem("bad-value", message)
    for number, each in enumerate(work.devices):
        place = places["device", each.device]
        if any(other.device == each.device for other in work.devices[:number]):
            yield place.problem("duplicate-key", f"the device '{each.device}' is listed twice. Remove one.")
        elif device := machines.devices.get(each.device):
            yield from _problems_of_faults(device, each.faults, places)


def _problems_of_faults(device: Device, deals: tuple[Deal, ...], places: Locations) -> Iterator[Problem]:
    place = places["device", device.name]
    for deal in deals:
        if unknown := [name for name in deal if name not in device.faults]:
            fix = suggestion(unknown[0], device.faults)
            message = f"the device '{device.name}' has no fault '{unknown[0]}'. {fix}"
            yield places["fault", unknown[0]].problem("missing-content", message)
        elif why := why_impossible(device, deal):
            yield (places["fault", deal[0]] if deal else place).problem("bad-value", why)


def why_impossible(device: Device, deal: Deal) -> str:
    if not deal or len(set(deal)) < len(deal):
        return "a deal names at least one fault, and each only once. Change it."
    if len(deal) > device.at_once:
        fix = "Raise its `at_once`, to 3 at most, or deal fewer."
        return f"the device '{device.name}' has at most {device.at_once} faults at once. {fix}"
    if not device.can_be_together(deal):
        return f"{' and '.join(deal)} do different things to the same part or control. Deal one of them."
    return ""


def deals_of(device: Device, machines: MachineFiles) -> list[Deal]:
    """Those that its missions can make, each in the order of its faults."""
    works = [work for chart in machines.story_and_missions.values() for work in chart.verbs(Workpiece)]
    deals = [deal for work in works if work.device == device.name for deal in work.faults]
    for queued in (each for work in works for each in work.devices if each.device == device.name):
        deals += queued.faults or [each.faults for each in puzzles_of(device, ())]
    known = (deal for deal in deals if device.faults.keys() >= set(deal) and not why_impossible(device, deal))
    return [tuple(name for name in device.faults if name in deal) for deal in known]


def problems_of_arms(device: Device, machines: MachineFiles, assets: Assets) -> Iterator[Problem]:
    """A file that cannot be read is reported for that."""
    model = assets.folder_name(device.model)
    names = [name for its_model, name in machines.performances if its_model == model]
    for each in (each for each in device.references if each.kind == "interaction" and each.name not in names):
        file = f"{model}.{each.name}{SUFFIX}"
        if not any(problem.file.name == file for problem in machines.problems):
            fix = suggestion(each.name, names, f"Write assets/models/{model}/{file}.")
            message = f"the model '{model}' has no interaction '{each.name}'. {fix}"
            yield each.location.problem("missing-content", message)
