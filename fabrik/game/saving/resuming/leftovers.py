"""What the world still holds for activities, machines and parts that do not go on."""

from collections.abc import Collection

from fabrik.game.content import Content
from fabrik.game.device.soundness import is_sound
from fabrik.game.narrative import cinematics
from fabrik.game.repair.starting_parts import fitted_repair
from fabrik.game.repair.work import RepairWork
from fabrik.game.saving.resuming.devices import make_a_device
from fabrik.game.saving.resuming.plan import Plan
from fabrik.game.saving.resuming.renames import was_broken
from fabrik.game.world import Shot, Utterance, World


def clear(
    plan: Plan, keys: dict[str, str], finished: Collection[str], world: World, content: Content
) -> None:
    """`keys` has the new key of each activity and machine that goes on, by the old."""
    owned: list[Utterance | Shot] = [*world.speech.queue, *world.shots]
    for owner in {each.owner for each in owned} - {"", *keys}:
        cinematics.cut(world, content.assets, owner)
    for each in owned:
        each.owner = keys.get(each.owner, each.owner)
    world.speech.queue = [each for each in world.speech.queue if each.line in content.assets.lines]
    for name in filter(world.repairs.__contains__, content.benches):
        _fit_the_device(plan, name, world, content)
        _fit_the_parts(plan, name, name in finished, world, content)
    roles = [each.role for each in plan.machines]
    world.fired = [name for name in world.fired if any(role.name == name for role in roles)]
    world.grips = {side: grip for side, grip in world.grips.items() if any(r.subject == side for r in roles)}


def _fit_the_device(plan: Plan, mission: str, world: World, content: Content) -> None:
    bench, saved = content.benches_in(world)[mission], world.devices.get(mission)
    if bench.layout and saved:
        if is_sound(bench.layout.device, saved):
            return
    elif bench.layout or saved:
        plan.of_another_kind.append(mission)
        if bench.layout and make_a_device(mission, bench, world):
            plan.mended.append(mission)
    else:
        return
    plan.refitted.append(mission)
    if world.close_up and world.close_up.mission == mission:
        world.close_up.let_go()
        world.close_up.chosen = world.close_up.remark = None


def _fit_the_parts(plan: Plan, mission: str, finished: bool, world: World, content: Content) -> None:
    """A loose part goes to the case if nothing can pick it up, or its object has been moved away."""
    bench, repair = content.benches[mission], world.repairs[mission]
    seats = {name: part.seat for name, part in repair.parts.items()}
    broken = [seat for name, seat in seats.items() if was_broken(repair, name)]
    swapped = bool(broken) and all(seat and seat.kind == "slot" for seat in broken)
    fitted_repair(bench, repair, world.seed)
    work = RepairWork(mission, bench, world, content.town)
    machines = {each.role.subject: each for each in plan.machines if each.role.mission == mission}
    for name, part in repair.parts.items():
        astray = mission in plan.edited and (part.position - bench.origin).ground_length > bench.room
        if part.seat is None and (astray or name not in machines):
            work.move(name, work.free_slots()[0], 0.0)
        if part.seat != seats.get(name, part.seat) and name in machines:
            plan.machines.remove(machines[name])
    if ((swapped and not bench.layout) or finished) and seats != {
        name: part.seat for name, part in repair.parts.items()
    }:
        plan.mended.append(mission)
