"""Which missions, placements and parts have been renamed since a save, and the world in their new names."""

from collections.abc import Mapping
from typing import TypeVar

from attrs import evolve, frozen

from fabrik.charts.loading.templates import SUFFIXES
from fabrik.charts.resuming.outline import ChartOutline, parts_of
from fabrik.charts.resuming.renames import best_pairs, features_of, likeness
from fabrik.game.content import Content
from fabrik.game.repair.bench import Bench
from fabrik.game.repair.workpiece import Workpiece
from fabrik.game.running_machines import STORY
from fabrik.game.saving.resuming.outlines import ContentOutline, content_outline
from fabrik.game.verb import Role
from fabrik.game.world import Repair, Seat, World

T = TypeVar("T")

_ALIKE = 0.6  # the share that a mission must have in common with one of another name,
_SAME_NAME = 0.6  # and what its own name is worth


@frozen
class NewNames:
    """Each is by the old name. A mission that is not among them is gone."""

    missions: dict[str, str]  # the story too
    places: dict[str, str]
    parts: dict[str, dict[str, str]]  # by old mission

    @classmethod
    def since(cls, old: ContentOutline, world: World, content: Content) -> "NewNames":
        missions = _missions(old, world, content)
        benches = {name: content.benches.get(missions.get(name, "")) for name in world.repairs}
        parts = {name: _parts(world.repairs[name], bench) for name, bench in benches.items() if bench}
        return cls(missions, _places(old, content), parts)

    def role(self, role: Role, world: World, content: Content) -> Role | None:
        """None if its chart, its mission or what it is about is gone. `world` has the old names."""
        mission, subject = self.missions.get(role.mission), role.subject
        if mission is None or not role.owner:
            return Role(mission, mission, mission) if mission else None
        bench, repair = content.benches.get(mission), world.repairs.get(role.mission)
        stays = role.chart in content.interactions
        if role.chart in Workpiece.runs:
            subject, stays = mission, stays and bench is not None
        elif repair and subject in repair.parts:
            subject = self.parts.get(role.mission, {}).get(subject, subject)
            stays = stays and bench is not None and subject in bench.parts
        elif subject in world.vehicles:
            subject = self.places.get(subject, subject)
            stays = stays and subject in content.town.vehicles
        name = f"{role.chart}[{subject}]" if role.name == f"{role.chart}[{role.subject}]" else role.name
        return Role(name, role.chart, mission, subject, role.owner) if stays else None

    def outline(self, outline: ChartOutline) -> ChartOutline:
        """With the new names in what its activities refer to, so that they are known again."""
        new = {f"mission={old}": f"mission={name}" for old, name in self.missions.items() if old != name}
        for kind in ("place", "placement"):
            new |= {f"{kind}={old}": f"{kind}={name}" for old, name in self.places.items()}

        def renamed(call: str) -> str:
            verb, digest, names = parts_of(call)
            return f"{verb} {digest} {', '.join(new.get(each, each) for each in names.split(', '))}".rstrip()

        states = outline.states.items()
        calls = {path: evolve(each, activities=list(map(renamed, each.activities))) for path, each in states}
        return evolve(outline, states=calls)

    def apply(self, world: World) -> None:
        for mission, repair in world.repairs.items():
            _rename_parts(repair, self.parts.get(mission, {}))
        world.missions, world.repairs = self._by_mission(world.missions), self._by_mission(world.repairs)
        world.bubbles, world.devices = self._by_mission(world.bubbles), self._by_mission(world.devices)
        world.queues = self._by_mission(world.queues)
        if close_up := world.close_up:
            mission = self.missions.get(close_up.mission, "")
            world.close_up = evolve(close_up, mission=mission) if mission else None
        world.speech.said = self._by_mission(world.speech.said)
        world.finished_early = [self.missions.get(name, name) for name in world.finished_early]
        world.jobs = [self.missions[name] for name in world.jobs if name in self.missions]
        world.found_jobs = [self.missions[name] for name in world.found_jobs if name in self.missions]
        world.met = self._by_mission(world.met)
        if meeting := world.meeting:
            meeting.person = self.missions.get(meeting.person, "")
        world.followed = self.missions.get(world.followed, "")
        world.people = self._by_place(world.people)
        world.vehicles = self._by_place(world.vehicles)
        world.poses, world.controls = self._by_place(world.poses), self._by_place(world.controls)
        world.hidden = sorted(self.places.get(key, key) for key in world.hidden)
        world.opened = self._by_place(world.opened)
        for body in (world.player.body, *world.people.values()):
            for motion in body.motions:
                motion.apparatus = self.places.get(motion.apparatus, motion.apparatus)

    def _by_mission(self, values: Mapping[str, T]) -> dict[str, T]:
        return {self.missions[name]: value for name, value in values.items() if name in self.missions}

    def _by_place(self, values: Mapping[str, T]) -> dict[str, T]:
        return {self.places.get(key, key): value for key, value in values.items()}


def _missions(old: ContentOutline, world: World, content: Content) -> dict[str, str]:
    """By a root's `was`, or else by their states and their parts."""
    charts, new = content.story_and_missions, content_outline(content).machines
    pairs = {
        name: name for name, outline in old.machines.items() if name == STORY or outline == new.get(name)
    }
    for name, chart in charts.items():
        formers = (_without_suffix(each) for each in chart.root.was if name not in pairs.values())
        free = [each for each in formers if each in old.machines and each not in pairs]
        if free and (name not in old.machines or free[0] not in charts):
            pairs[free[0]] = name

    def score(former: str, name: str) -> float:
        had, repair, bench = old.machines[former], world.repairs.get(former), content.benches.get(name)
        if had.whole:
            shares = [likeness(_features(had), _features(new[name]))]
        else:
            shares = [float(had.states.keys() <= new[name].states.keys())]
        if repair or bench:  # most states come from a template, so these say more
            shares += [likeness(_saved_pieces(former, world), _pieces(bench))] * 2
        return sum(shares) / len(shares) + (former == name) * (_SAME_NAME if had.whole else 2)

    olds, news = old.machines.keys() - pairs.keys(), charts.keys() - set(pairs.values())
    return pairs | best_pairs(sorted(olds), sorted(news), score, _ALIKE)


def _saved_pieces(mission: str, world: World) -> set[str]:
    repair, device = world.repairs.get(mission), world.devices.get(mission)
    return {*device.controls, *device.sockets} if device else set(repair.parts if repair else ())


def _pieces(bench: Bench | None) -> set[str]:
    device = bench.layout.device if bench and bench.layout else None
    return {*device.controls, *device.parts} if device else set(bench.parts if bench else ())


def _without_suffix(name: str) -> str:
    return next((name.removesuffix(each) for each in SUFFIXES if name.endswith(each)), name)


def _features(outline: ChartOutline) -> set[str]:
    return {feature for path in outline.states for feature in features_of(outline, path)}


def _places(old: ContentOutline, content: Content) -> dict[str, str]:
    """One that has come where another has gone, or else with its model."""
    new = content_outline(content).places
    gone = [key for key in old.places if not content.town.placement(key)]

    def score(former: str, key: str) -> float:
        (was_at, _, was), (at, _, model) = old.places[former].partition(" "), new[key].partition(" ")
        return 2.0 * (was_at == at) + (was == model)

    return best_pairs(gone, (key for key in new if key not in old.places), score, 1.0)


def _parts(repair: Repair, bench: Bench) -> dict[str, str]:
    """Where as many broken parts have come as have gone, they are the same. So with spares."""
    pairs: dict[str, str] = {}
    for broken in (True, False):
        gone = [
            name for name in repair.parts if name not in bench.parts and was_broken(repair, name) == broken
        ]
        come = [
            name for name, kind in bench.parts.items() if name not in repair.parts and kind.broken == broken
        ]
        pairs |= zip(gone, come, strict=True) if len(gone) == len(come) else ()
    return pairs


def was_broken(repair: Repair, name: str) -> bool:
    """A socket is named after the part that broke there."""
    return repair.parts[name].marked or any(
        each.seat == Seat("socket", name) for each in repair.parts.values()
    )


def _rename_parts(repair: Repair, names: dict[str, str]) -> None:
    def renamed(seat: Seat | None) -> Seat | None:
        return Seat("socket", names.get(seat.name, seat.name)) if seat and seat.kind == "socket" else seat

    repair.parts = {names.get(name, name): part for name, part in repair.parts.items()}
    repair.refused = names.get(repair.refused, repair.refused)
    for part in repair.parts.values():
        part.seat, part.landing = renamed(part.seat), renamed(part.landing)
        part.refused_by = [names.get(name, name) for name in part.refused_by]
