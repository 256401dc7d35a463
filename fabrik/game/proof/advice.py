"""Saying where a player is stuck in a game, why, and what a designer can do about it."""

from collections.abc import Callable, Iterator
from itertools import chain

from fabrik.charts.chart import Guard, In, State, Transition, atoms_of
from fabrik.charts.drawing.labels import guard_text, plain
from fabrik.charts.event_index import matches
from fabrik.game.narrative.missions import UNLOCK
from fabrik.game.proof.access import POCKET, Can
from fabrik.game.proof.causes import Causes
from fabrik.game.proof.event_hints import meant_by, untaken, verbs_causing
from fabrik.game.proof.goals import Goal
from fabrik.game.proof.layout import Situation
from fabrik.game.proof.model import GameMove, Scope, completion
from fabrik.game.proof.questions import SpaceInTurn
from fabrik.game.proof.space import StateSpace, loop_in
from fabrik.game.proof.traps import Trap
from fabrik.game.proof.wording import Reason, move_name, place_name, race_lost, state_name

_SAMPLE = 100  # situations of a dead end that are looked at
_SEARCHED = 2000
_LOSABLE = "leads on, and it may never come. Add a prompt or an `after` too."


class Advice:
    def __init__(
        self,
        space: StateSpace,
        causes: Causes,
        goal: Goal,
        trap: Trap,
        broken: Callable[[GameMove], Reason | None],
    ) -> None:
        """`broken` says why an interaction machine fails a move."""
        self._space, self._layout, self._model = space, space.layout, causes.model
        self._causes, self._goal, self._trap, self._broken = causes, goal, trap, broken
        self._sample = trap.dead_end[:_SAMPLE] or [trap.rehearsal.situation]
        self._race = race_lost(space, trap.race) if trap.race else None
        self.state = self._race[0] if self._race else self._stuck_state(goal.machine)

    def why(self) -> Reason:
        if self._race:
            return self._race[1]
        if self._trap.race:
            return None, f"No order of its timers leads to {self._goal.words}. Change one, or add a way out."
        reasons = chain(
            self._misspelt(),
            self._lost_outcome(),
            self._hidden_question(),
            self._barred(),
            self._unsent(),
            self._guarded(),
        )
        if reason := next(reasons, None):
            return reason
        if self.state.kind == "final":
            fix = "Give it or its parent a way out."
            return None, f"It is final, so {self._goal.words} can no longer be reached. {fix}"
        plain = f"Nothing leads from there to {self._goal.words}. Give it a way out, with `on` or `after`."
        return next(chain(self._leading_back(), self._unanswered()), (None, plain))

    def _stuck_state(self, machine: str) -> State:
        """The innermost state that holds all that is unfinished, in the mission that is waited for."""
        layout = self._layout
        if awaited := next(self._awaited(machine), None):
            return self._stuck_state(awaited)
        leaves = [leaf for each in self._sample for leaf in layout.leaves(each, machine)]
        idle = (
            each
            for each in leaves
            if each not in layout.cone.needs and each.parent and each.parent.kind == "parallel"
        )
        others = {*idle, *(each for each in leaves if each.kind == "final")}
        leaves = [leaf for leaf in leaves if leaf not in others] or leaves
        holder = next(state for state in leaves[0].lineage if all(state in leaf.lineage for leaf in leaves))
        # To name the whole machine says nothing.
        return (
            holder
            if holder.parent or holder.kind != "compound"
            else max(leaves, key=lambda leaf: len(leaf.lineage))
        )

    def _awaited(self, machine: str) -> Iterator[str]:
        layout, calls = self._layout, {move.call for move in self._layout.cone.moves}
        for chart in layout.charts:
            for state, call in self._model.starters[chart.name]:
                if self._model.chart(state).name == machine and call in calls:
                    ended = (
                        layout.holds(each, Scope(chart), completion(chart.root)) for each in self._sample
                    )
                    if all(layout.is_active(each, state) for each in self._sample) and not any(ended):
                        yield chart.name

    def _lost_outcome(self) -> Iterator[Reason]:
        """The move that lost the game was a one-off that nothing took."""
        for before, way in self._trap.rehearsal.played[-1:] if not self._trap.from_the_start else ():
            move = way.moves[0]
            events = (*move.call.outcomes, *move.call.repeating) if move.call and not move.events else ()
            if lost := [each.name for each in events if each.losable]:
                yield (
                    None,
                    f"Only {lost[0]} {_LOSABLE}",
                )
            elif (move.is_outcome or move.is_timer) and not self._space.step(before, move).taken:
                inside = (
                    each for each in self._layout.leaves(before, move.machine) if move.state in each.lineage
                )
                name, where = move_name(self._model, move), state_name(self._model, next(inside, move.state))
                if move.events:
                    owner = state_name(self._model, move.state)
                    cause = f"{name} can come in {where}, where nothing takes it, and it comes only once."
                    yield (
                        None,
                        f"{cause} Handle it on {owner}, or start its verb later.",
                    )
                else:
                    yield (
                        None,
                        f"T{name[1:]} fires only once, and can do so while its guard fails. Add a way out.",
                    )

    def _barred(self) -> Iterator[Reason]:
        """A move that would lead out of the dead end, if the player could count on it."""
        layout, access, inside = self._layout, self._space.access, set(self._trap.dead_end)
        found: list[tuple[int, Reason]] = []
        put = self._put_there()
        for now in self._sample:
            for move in (each for each in layout.cone.moves if layout.can_come(now, each)):
                if move in access.strays or self._space.step(now, move).situation in inside:
                    continue
                if reason := self._broken(move):
                    found.append((0, reason))
                elif move.by == "player" and access.can(layout, now, move) != Can.YES:
                    thing = place_name(move.where) if move.where else move_name(self._model, move)
                    found.append(
                        (
                            1,
                            (
                                move.location,
                                f"They cannot get to {thing} {access.why_not(layout, now, move)}{put}",
                            ),
                        )
                    )
                elif (
                    move.losable and move.events and self._may_lead_on(self._space.step(now, move).situation)
                ):
                    found.append((2, (None, f"Only {move.events[0]} {_LOSABLE}")))
        yield from (reason for _, reason in sorted(found, key=lambda each: each[0]))

    def _may_lead_on(self, start: Situation) -> bool:
        """Whether any luck leads from there to the goal, as far as a short search shows."""
        found, waiting = {start}, [start]
        for now in waiting:
            if len(waiting) > _SEARCHED or self._goal.is_reached(self._layout, now):
                return True
            for way in () if loop_in(now) else self._space.ways(now):
                waiting += [way.after] * (way.after not in found)
                found.add(way.after)
        return False

    def _put_there(self) -> str:
        """A sentence, if a verb has put the player where they could not have walked."""
        index = self._layout.fields.get(POCKET)
        for before, way in self._trap.rehearsal.played[::-1]:
            if index is not None and before[index] != way.after[index]:
                call = way.moves[0].puts and way.moves[0].call
                if not call or not way.after[index][0]:
                    break
                at = call.location
                return f" The `{call.verb.name}` at {at.file.name}:{at.line} puts them there."
        return ""

    def _around(self) -> list[State]:
        """The active states that may lead on from the stuck one."""
        machine = self._model.chart(self.state).name
        leaves = (leaf for each in self._sample for leaf in self._layout.leaves(each, machine))
        inside = [*(leaf for leaf in leaves if self.state in leaf.lineage), self.state]
        return list(dict.fromkeys(above for leaf in inside for above in leaf.lineage))

    def _awaited_keys(self) -> list[tuple[str, Transition]]:
        pairs = (each for state in self._around() for each in state.on)
        ways = ((key, way) for keys, choice in pairs for key in keys for way in choice)
        return [(key, way) for key, way in ways if way in self._layout.cone.needs]

    def _is_caused(self, key: str) -> bool:
        return any(matches((key,), event) for event in self._causes.sent[self._model.chart(self.state).name])

    def _misspelt(self) -> Iterator[Reason]:
        """A key that nothing causes, beside a like event that nothing takes."""
        events = [event for move in untaken(self._causes, self._around()) for event in move.events]
        for key, transition in self._awaited_keys():
            if not self._is_caused(key) and (fix := meant_by(key, events)):
                yield transition.location, f"It waits for {key}, which nothing in the game causes. {fix}"

    def _hidden_question(self) -> Iterator[Reason]:
        """One that is never shown in the dead end, since an older one always is."""
        if not isinstance(self._space, SpaceInTurn):
            return
        layout = self._layout
        shown = {way.moves[0].call for now in self._sample for way in self._space.ways(now)}
        asked = (move for now in self._sample for move in layout.cone.moves if layout.can_come(now, move))
        older = next((use for use in self._space.rivals if use.call in shown), None)
        rivals = {use.call for use in self._space.rivals} - shown
        for move in (each for each in asked if each.call in rivals and older):
            at = f"{older.call.location.file.name}:{older.call.location.line}" if older else ""
            cause = f"This question is never shown, since the one at {at} is older and stays open."
            yield move.location, f"{cause} Ask them in turn, or join their options."

    def _unsent(self) -> Iterator[Reason]:
        """A key that nothing in the whole game causes, or else that nothing causes there."""
        chart, around, keys = self._model.chart(self.state), self._around(), self._awaited_keys()
        for key, transition in keys:
            if not self._is_caused(key):
                meant = "" if verbs_causing(key) else meant_by(key, list(self._causes.sent[chart.name]))
                fix = meant or _verb_to_run(key)
                if any(matches((key,), event) for event in chart.inputs):
                    fix = "`inputs` sends nothing. Run a verb that causes it, such as `prompt`."
                yield transition.location, f"It waits for {key}, which nothing in the game causes. {fix}"
        ways = (way for now in self._sample for way in self._space.ways(now))
        coming = [event for way in ways for event in way.moves[0].events]
        for key, transition in keys:
            if any(matches((key,), event) for event in coming):
                continue
            calls = [call for state in around for call in state.activities]
            spent = [call for call in calls if any(matches((key,), each.name) for each in call.outcomes)]
            ends = (move for move in untaken(self._causes, around) if move.call in spent and move.is_outcome)
            if end := next(ends, None):
                cause = f"{end.events[0]} can come in place of {key}, and nothing takes it."
                yield end.location, f"{cause} Add it under `on`."
            for target in (each for each in transition.targets if spent and each in around):
                cause = f"{key} comes only once, and leads to {target.title}, which waits for it again."
                yield transition.location, f"{cause} Change that target."
            fix = "Add another way out." if spent or key == UNLOCK else _verb_to_run(key)
            yield None, f"It waits for {key}, which nothing can cause there.{self._way_in()} {fix}"

    def _leading_back(self) -> Iterator[Reason]:
        """The widest transition that takes a dead end back to an earlier state, or to the same."""
        chart, steps = self._model.chart(self.state), self._space.step
        ways = ((now, way) for now in self._sample for way in self._space.ways(now) if way.sure)
        taken = dict.fromkeys(each for now, way in ways for each in steps(now, way.moves[0]).taken)
        back = [each for each in taken if _goes_back(each) and self._model.chart(each.source) is chart]
        # One region's going round does not hold up another.
        back = [
            each for each in back if not any(above.kind == "parallel" for above in each.source.lineage[1:])
        ]
        if self.state.substates and self.state not in self._layout.cone.tracked:  # since none leads out
            inside = (each for each in chart.states.values() if each.is_inside(self.state))
            back += filter(_goes_back, (way for each in inside for way in each.transitions()))
        depth = min((len(each.targets[0].lineage) for each in back), default=0)
        widest = [each for each in back if len(each.targets[0].lineage) == depth]
        for way in widest if len(widest) == 1 else ():
            source, target = (state_name(self._model, each) for each in (way.source, way.targets[0]))
            cause = f"Nothing leads from there to {self._goal.words}, since {source} leads back to {target}."
            yield way.location, f"{cause} Change that target, or add a way out."

    def _unanswered(self) -> Iterator[Reason]:
        """A state with no way out, whose verb causes something."""
        if self.state.kind == "parallel" or any(each.targets for each in self.state.transitions()):
            return
        if moves := sorted(untaken(self._causes, [self.state]), key=lambda move: move.by != "player"):
            events = " or ".join(list(dict.fromkeys(move.events[0] for move in moves))[:3])
            cause = f"Nothing leads from there to {self._goal.words}, and nothing takes {events}."
            yield moves[0].location, f"{cause} Give it a way out, with `on` or `after`."

    def _way_in(self) -> str:
        """A sentence, if a timer has lost the game."""
        for _, way in self._trap.rehearsal.played[-1:] if not self._trap.from_the_start else ():
            if (move := way.moves[0]).is_timer and way.entered:
                at = f"{move.location.file.name}:{move.location.line}"
                return f" T{move_name(self._model, move)[1:]} ({at}) leads there." * (not move.events)
        return ""

    def _guarded(self) -> Iterator[Reason]:
        layout, scope = self._layout, Scope(self._model.chart(self.state))
        played = [] if self._trap.from_the_start else self._trap.rehearsal.played[-1:]
        first = f"After {move_name(self._model, played[0][1].moves[0])}, the" if played else "The"
        for way in (way for each in self._around() for way in each.transitions() if way in layout.cone.needs):
            if way.guard and not any(layout.holds(each, scope, way.guard) for each in self._sample):
                since = self._since(scope, way.guard)
                cause = f"{first} guard {guard_text(way.guard)[:200]} can never hold{since}."
                yield way.location, f"{cause} Give the player a way to change that, or loosen the guard."

    def _since(self, scope: Scope, guard: Guard) -> str:
        def values(name: str) -> str:
            found = dict.fromkeys(plain(self._layout.value(each, scope.var(name))) for each in self._sample)
            return " or ".join(list(found)[:6])

        names = list(dict.fromkeys(atom.var for atom in atoms_of(guard) if not isinstance(atom, In)))
        stays = ", and ".join(f"{name} stays {values(name)}" for name in names[:4])
        return f", since {stays}" if stays else ""


def _verb_to_run(key: str) -> str:
    verbs = " or ".join(f"`{name}`" for name in verbs_causing(key) or ["prompt"])
    return f"Run a verb that causes it, such as {verbs}, or add another way out."


def _goes_back(way: Transition) -> bool:
    return bool(way.targets) and way.targets[0].order <= way.source.order
