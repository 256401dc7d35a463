"""Whether the player can make a move in a situation: the way there, their gait, and what holds them."""

from collections.abc import Iterator, Sequence
from enum import IntEnum
from typing import Any

from attrs import evolve, frozen

from fabrik.charts.chart import typed
from fabrik.game.forecast import Where, hidden_note, place_note, pose_note
from fabrik.game.geometry import Spot, Vec
from fabrik.game.proof.causes import Causes
from fabrik.game.proof.cone import Need
from fabrik.game.proof.ground import NONE, Ground, Keys, destination
from fabrik.game.proof.layout import SituationLayout
from fabrik.game.proof.model import SPENT, GameMove, Scope, Use, Var
from fabrik.game.world import Gait

POCKET = Var("", "/pocket")  # the point of the one that the player is in, or False
STANDING = Var("", "/standing")  # while they cannot walk: where they last did something, or False if unknown
START = Where("the start")
SLOWEST = 0.05  # metres a second, under which the player cannot walk

Values = Sequence[Any]


class Can(IntEnum):
    NO, PERHAPS, YES = range(3)


@frozen
class _Way:
    """What decides whether one place can be reached."""

    always: bool
    hidden: Keys = NONE
    gates: Keys = NONE


class Access:
    def __init__(self, causes: Causes, ground: Ground) -> None:
        self._model, self.ground = causes.model, ground
        uses = self._model.uses.values()
        self._pens = [use for use in uses if use.forecast.pen and not self.family(use.scope.chart.name)]
        self._shows = [use for use in uses if use.forecast.holds_the_player]
        self._speeds = [use for use in ground.gait_uses if "speed" in use.forecast.gait]
        self._ways: dict[Where, _Way] = {}
        self._reads: dict[GameMove, list[Need]] = {}
        self.strays: dict[GameMove, Vec | None] = {}  # the moves into each pocket, and back
        if any(move.where for move in self._model.moves) and ground.pockets:
            for point in (None, *ground.pockets.values()):
                where = Where("there", Spot(point or ground.start, 0.0))
                story = self._model.story
                move = GameMove(
                    "player", Scope(story), story.root, story.root.location, where=where, act=("go",)
                )
                self.strays[self._model.add(move)] = point

    def family(self, machine: str) -> str:
        """The job that a machine is, or is a part of. Empty for the story and its missions."""
        starters = self._model.starters[machine]
        if not starters or self._model.is_job(machine):
            return machine * bool(starters)
        return self.family(self._model.chart(starters[0][0]).name)

    def reads(self, move: GameMove) -> list[Need]:
        if move not in self._reads:
            self._reads[move] = list(self._read_by(move, move.where)) if move.where else []
        return self._reads[move]

    def _read_by(self, move: GameMove, where: Where) -> Iterator[Need]:
        """What holds the player for a while in another job ends, or that job is not proven."""
        ground, family = self.ground, self.family(move.machine)

        def counts(use: Use) -> bool:
            lasts = use.scope.chart is self._model.story and (
                len(use.state.lineage) == 1
                or use.state.lineage[-2].kind == "final"
                or self._model.story.goal is not None
            )
            return lasts or self.family(use.scope.chart.name) == family

        speeds = list(filter(counts, self._speeds))
        if any(use.forecast.gait["speed"] < SLOWEST for use in speeds):
            yield STANDING
            yield from (use.state for use in speeds)
        yield from (use.state for use in self._pens if counts(use) and not self._is_in(use, where))
        places = ground.places_of(where).values()
        if self.strays or not all(self._way(each).always for each in places):
            yield from [POCKET] * bool(self.strays)
            yield from self.strays
            for each in self._model.moves if self.strays else ():
                yield from [each] * bool(each.puts)
            yield from [Var("", place_note(where.mover))] * (len(places) > 1)
            yield from (use.state for use in ground.gait_uses if self._changes_the_way(use))
            for place in places:
                yield from self._barriers_read(place)

    def _changes_the_way(self, use: Use) -> bool:
        return (
            evolve(self.ground.usual, **{**use.forecast.gait, "speed": self.ground.usual.speed})
            != self.ground.usual
        )

    def _barriers_read(self, where: Where) -> Iterator[Need]:
        way = self._way(where)
        for key in sorted(way.hidden):
            form = self.ground.poses.forms.get(key)
            yield Var("", hidden_note(form[0] if form else key))
            yield from [Var("", pose_note(form[0]))] if form else ()
        for use in self.ground.gate_uses:
            if (gate := use.forecast.gate) and gate.key in way.gates:
                yield Var("", gate.runs_with)
                yield from (each.state for each in (use, *self._wanting(gate.guards)))

    def _way(self, where: Where) -> _Way:
        if where not in self._ways:
            ground = self.ground
            gaits = {
                ground.usual,
                ground.worst,
                *(evolve(ground.usual, **use.forecast.gait) for use in ground.gait_uses),
            }
            found = [ground.deciding(where, gait) for gait in gaits]
            hidden, gates = NONE.union(*(each[1] for each in found)), NONE.union(*(each[2] for each in found))
            if self.strays:
                barriers = ground.ways(ground.usual).barriers
                hidden, gates = hidden | barriers & ground.movable, gates | barriers & ground.gates
            gates -= self._opened_for(where)
            if not hidden and not gates and not self.strays:
                always = all(
                    ground.arrivals(where, gait, None, NONE, self._opened_for(where)) for gait in gaits
                )
            else:
                always = False
            self._ways[where] = _Way(always, hidden, gates)
        return self._ways[where]

    def _opened_for(self, where: Where) -> Keys:
        """The gates that let in whoever is wanted there."""
        gates = [gate for use in self.ground.gate_uses if (gate := use.forecast.gate)]
        return self.ground.gates - {gate.key for gate in gates if not self._is_behind(gate.guards, where)}

    def _is_behind(self, zone: str, where: Where) -> bool:
        if where.name == "there" or not zone:
            return False
        return self.ground.town.obstacles.is_in(zone, where.spot.centre) if where.spot else where.name == zone

    def _wanting(self, zone: str) -> list[Use]:
        def places(use: Use) -> list[Where | None]:
            return [use.forecast.marks, *(e.where for e in use.forecast.happenings if e.by == "player")]

        uses = self._model.uses.values()
        return [use for use in uses if any(each and self._is_behind(zone, each) for each in places(use))]

    def _is_in(self, pen: Use, where: Where) -> bool:
        spot, ring = where.spot or Spot(self.ground.town.spot(where.name).centre, 0.0), pen.forecast.pen
        reach = self.ground.usual.reach if where.spot else 0.0
        return not ring or (spot.centre - ring.centre).ground_length - spot.radius - reach < ring.radius

    def holders(self, layout: SituationLayout, machine: str) -> list[Need]:
        """What else may hold up a machine's moves, if a cone knows of it anyway."""
        uses = (
            use for use in (*self._pens, *self._shows, *self.ground.gait_uses) if use.state in layout.known
        )
        own = [use for use in uses if self.family(use.scope.chart.name) in ("", self.family(machine))]
        return [need for use in own for need in (use.state, use.scope.var(SPENT))]

    def can(self, layout: SituationLayout, now: Values, move: GameMove) -> Can:
        if move.by != "player" and not move.where:
            return Can.YES
        can = Can.PERHAPS if any(self._running(layout, now, move, self._shows, unspent=True)) else Can.YES
        if not move.where:
            return can
        where, gait = self.place(layout, now, move.where), self.gait(layout, now, move)
        if gait.speed < SLOWEST and STANDING in layout.fields:
            return min(can, self._can_standing(now[layout.fields[STANDING]][0], where, gait))
        if not self._arrivals(layout, now, move, where, gait):
            return Can.NO
        penned = any(not self._is_in(use, where) for use in self._running(layout, now, move, self._pens))
        return Can.PERHAPS if penned or gait.speed < SLOWEST else can

    def _arrivals(
        self, layout: SituationLayout, now: Values, move: GameMove, where: Where, gait: Gait
    ) -> frozenset[int]:
        if self._way(where).always and not self.strays:
            return frozenset([0])
        feet, hidden, opened = self.surroundings(layout, now, where)
        if move not in self.strays:
            return self.ground.arrivals(where, gait, feet, hidden, opened)
        ways = self.ground.ways(gait)
        there = ways.area_at(self.strays[move] or self.ground.start)
        return ways.reachable(ways.area_at(feet or self.ground.start), hidden, opened) & {there}

    def surroundings(
        self, layout: SituationLayout, now: Values, where: Where
    ) -> tuple[Vec | None, Keys, Keys]:
        """The pocket that the player is in, what is hidden, and which gates open."""
        way, shut = self._way(where), set[str]()
        hidden = frozenset(key for key in way.hidden if self._is_gone(layout, now, key))
        for use in self.ground.gate_uses:
            if (gate := use.forecast.gate) and gate.key in way.gates and _is_active(layout, now, use):
                wanted = any(_is_active(layout, now, each) for each in self._wanting(gate.guards))
                shut |= set() if wanted or _is_true(layout, now, Var("", gate.runs_with)) else {gate.key}
        feet = now[layout.fields[POCKET]][0] if POCKET in layout.fields else None
        return feet or None, hidden, (way.gates | self._opened_for(where)) - shut

    def _is_gone(self, layout: SituationLayout, now: Values, key: str) -> bool:
        poses = self.ground.poses
        placement = poses.forms[key][0] if key in poses.forms else key
        if _is_true(layout, now, Var("", hidden_note(placement))):
            return True
        note = Var("", pose_note(placement))
        return key in poses.forms and poses.is_gone(key, note in layout.fields and layout.value(now, note))

    def place(self, layout: SituationLayout, now: Values, where: Where) -> Where:
        note = Var("", place_note(where.mover))
        return (
            self.ground.places_of(where).get(layout.value(now, note), where)
            if note in layout.fields
            else where
        )

    def gait(self, layout: SituationLayout, now: Values, move: GameMove | None = None) -> Gait:
        gait = Gait()
        for use in self._running(layout, now, move, self.ground.gait_uses):
            gait = evolve(gait, **use.forecast.gait)
        return gait

    def _running(
        self,
        layout: SituationLayout,
        now: Values,
        move: GameMove | None,
        uses: list[Use],
        *,
        unspent: bool = False,
    ) -> Iterator[Use]:
        family = self.family(move.machine) if move and uses else ""
        for use in uses:
            if not _is_active(layout, now, use) and use.state is not self._model.story.root:
                continue
            spent = use.scope.var(SPENT)
            if family and self.family(use.scope.chart.name) not in ("", family):
                continue
            if not unspent or (spent in layout.fields and not layout.value(now, spent)):
                yield use

    def _can_standing(self, standing: Where | bool, where: Where, gait: Gait) -> Can:
        town = self.ground.town
        if standing == START:
            eye = self.ground.start.raised(gait.eye_height)
            there = (
                where.spot.distance_from(eye) <= gait.reach
                if where.spot
                else town.obstacles.is_in(where.name, self.ground.start)
            )
            return Can.YES if there else Can.NO
        if not isinstance(standing, Where):
            return Can.PERHAPS
        reach = self.ground.usual.reach
        if standing.spot and where.spot:
            furthest = (standing.spot.centre - where.spot.centre).length + standing.spot.radius + reach
            return Can.YES if furthest - where.spot.radius <= gait.reach + 1e-6 else Can.PERHAPS
        if where.spot:
            node = town.named[standing.name][0]
            furthest = (
                where.spot.distance_from(town.footing(node).raised(gait.eye_height))
                + Vec(*node.scale).ground_length / 2
            )
            return Can.YES if furthest <= gait.reach else Can.PERHAPS
        return Can.YES if standing == where else Can.PERHAPS

    def follow(
        self, layout: SituationLayout, before: Values | None, move: GameMove | None, after: list[Any]
    ) -> None:
        """Note where a step leaves the player. The start has nothing `before` it."""
        went = before is not None and move is not None and move.by == "player" and move.where
        where = self.place(layout, before, went) if went and before else None
        if STANDING in layout.fields:
            index = layout.fields[STANDING]
            if self.gait(layout, after).speed >= SLOWEST:
                after[index] = typed(False)
            elif before is None or self.gait(layout, before).speed >= SLOWEST:
                after[index] = (START if before is None else where or False), before is not None and not where
        if POCKET in layout.fields and before and move and move.puts:
            pocket = self.ground.pocket_at(self.ground.feet_at(self.place(layout, before, move.puts)))
            after[layout.fields[POCKET]] = typed(False) if pocket is None else (pocket, False)
        elif POCKET in layout.fields and where and before and move:
            gait, index = self.gait(layout, before, move), layout.fields[POCKET]
            ways = self.ground.ways(gait)
            areas = self._arrivals(layout, before, move, where, gait)
            pockets = [self.ground.pocket_at(ways.point_in(area)) for area in sorted(areas)]
            if pockets and (before[index][0] or None) not in pockets:
                after[index] = typed(False) if None in pockets else (pockets[0], False)

    def why_not(self, layout: SituationLayout, now: Values, move: GameMove) -> str:
        """For a move that the player cannot count on making. It follows "cannot get to it"."""
        if not move.where or any(self._running(layout, now, move, self._shows, unspent=True)):
            return "while a cinematic holds them. Keep it on offer after the cinematic."
        where, gait = self.place(layout, now, move.where), self.gait(layout, now, move)
        if gait.speed < SLOWEST:
            cause = list(self._running(layout, now, move, self._speeds))[-1].call.location
            fix = "Let them walk, or bring it within reach."
            return f"while the `player` at {cause.file.name}:{cause.line} gives them no speed. {fix}"
        if self._arrivals(layout, now, move, where, gait):
            return "from inside the focus bubble. Widen that, or bring it inside."
        (feet, hidden, opened), ways = self.surroundings(layout, now, where), self.ground.ways(gait)
        bar = ways.what_bars(
            ways.area_at(feet or self.ground.start), destination(where, gait), hidden, opened
        )
        start = f"from ({feet.x:.0f}, {feet.z:.0f}), " if feet else ""
        for use in self._running(layout, now, move, self.ground.gait_uses):
            for name, figure in use.forecast.gait.items():
                usual = evolve(gait, **{name: getattr(Gait(), name)})
                if figure == getattr(gait, name) and self.ground.arrivals(where, usual, feet, hidden, opened):
                    at = use.call.location
                    figured = f"while the `player` at {at.file.name}:{at.line} sets {name} to {figure:g}"
                    return f"{start}because of {bar}, {figured}. Change that, or move it."
        nodes = self.ground.town.named.get(where.name, ())
        at_line = "".join(f" ({node.source.file.name}:{node.source.line})" for node in nodes[:1])
        if where.spot and self.ground.is_too_high(where.spot, gait):
            return f"{start}because of {bar}. Give `player` more `reach`, or move it{at_line}."
        return f"{start}because of {bar}. Open the way, or move it{at_line}."


def _is_active(layout: SituationLayout, now: Values, use: Use) -> bool:
    return (
        use.state in layout.known
        and layout.is_active(now, use.state)
        and not layout.is_paused(now, use.scope.chart.name)
    )


def _is_true(layout: SituationLayout, now: Values, var: Var) -> bool:
    return bool(layout.value(now, var) if var in layout.fields else layout.model.first.get(var))
