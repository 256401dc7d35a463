"""A situation as a tuple, with a field for each thing that a cone knows."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from fabrik.charts import selection
from fabrik.charts.chart import Guard, State, typed
from fabrik.charts.event_index import EventIndex
from fabrik.charts.verbs import Call
from fabrik.charts.yaml.nodes import Value
from fabrik.game.narrative.jobs import SideMachine
from fabrik.game.narrative.missions import Mission
from fabrik.game.proof.cone import Cone
from fabrik.game.proof.model import BEGUN, GameModel, GameMove, Scope, Var

# A state's field holds its active child, a history's what it recorded, and a var's its `typed` value.
# What belongs to a state that is not active is as it was at first, so each situation has one tuple.
Situation = tuple[Any, ...]


class SituationLayout:
    def __init__(self, model: GameModel, cone: Cone) -> None:
        self.model, self.cone = model, cone
        self.charts = [chart for name, chart in model.charts.items() if name in cone.machines]
        states = [state for chart in self.charts for state in chart.states.values()]
        self.known = {state for state in states if cone.knows(state)}
        histories = [each for each in states if each.is_history and each.parent in self.known]
        keys: list[State | Var] = [*(each for each in states if each in cone.tracked), *histories, *cone.vars]
        self.fields = {key: index for index, key in enumerate(keys)}
        self.blank: Situation = tuple(
            typed(model.first.get(key, False)) if isinstance(key, Var) else None for key in keys
        )
        self.deciding = {state: self._deciding(state) for state in self.known}
        self.events = {chart.name: EventIndex(chart, cone.needs.__contains__) for chart in self.charts}
        self.inside: dict[State, list[int]] = defaultdict(list)  # the fields that leaving a state clears
        self.own: dict[str, list[int]] = defaultdict(list)  # and those that starting a machine does, besides
        for key, index in self.fields.items():
            if isinstance(key, Var) and key.owner not in model.lasts_with:
                self.own[key.owner] += [index] * (key.name != BEGUN)
            elif isinstance(key, State) and key.is_history:
                self.own[model.chart(key).name].append(index)
            else:
                for above in (key if isinstance(key, State) else model.lasts_with[key.owner]).lineage:
                    self.inside[above].append(index)
        self.working = {
            state: calls for state in self.known if (calls := list(filter(self._works, state.activities)))
        }
        eventful = (each for each in self.known if each.exit or each.histories or each in self.working)
        self.eventful = {above for state in eventful for above in state.lineage}
        self.jobs = {
            chart.name: model.running(chart.name) for chart in self.charts if model.is_job(chart.name)
        }
        self.watchers = [chart.name for chart in self.charts if self.events[chart.name].always.choices]

    def _deciding(self, state: State) -> tuple[int, State] | None:
        """The field that says whether a state is active, and what it then holds. None if it always is."""
        inner = next((each for each in state.lineage if each.parent in self.fields), None)
        return (self.fields[inner.lineage[1]], inner) if inner else None

    def _works(self, call: Call) -> bool:
        """Whether an activity's starting or stopping changes anything here."""
        if isinstance(call.value, Mission | SideMachine):
            return call.value.name in self.cone.machines
        use = self.model.uses.get(call)
        notes = (*use.forecast.on_start, *use.forecast.on_stop) if use else ()
        return use is not None and any(use.scope.var(name) in self.fields for name in notes)

    def holds(self, situation: Sequence[Any], scope: Scope, guard: Guard) -> bool:
        return selection.holds(guard, Reading(self, situation, scope))

    def is_active(self, situation: Sequence[Any], state: State) -> bool:
        deciding = self.deciding[state]
        return deciding is None or situation[deciding[0]] is deciding[1]

    def value(self, situation: Sequence[Any], var: Var) -> Value:
        value: Value = situation[self.fields[var]][0]
        return value

    def is_paused(self, situation: Sequence[Any], machine: str) -> bool:
        running = self.jobs.get(machine)
        if running is None or not self.value(situation, Var(machine, BEGUN)):
            return False
        return not self.holds(situation, Scope(self.model.story), running)

    def is_pending(self, situation: Situation, move: GameMove) -> bool:
        """Whether it could come, if its machine were running."""
        return self.is_active(situation, move.state) and all(
            self.holds(situation, scope, guard) for scope, guard in move.when
        )

    def can_come(self, situation: Situation, move: GameMove) -> bool:
        """As far as the machines go. Whether the player can get there is another matter."""
        if not self.is_pending(situation, move):
            return False
        root = move.scope.chart.root
        has_ended = root in self.fields and situation[self.fields[root]].kind == "final"
        return not (has_ended and (move.events or move.is_timer)) and not self.is_paused(
            situation, move.machine
        )

    def leaves(self, situation: Situation, machine: str) -> list[State]:
        """The innermost states that are known to be active."""

        def inside(state: State) -> list[State]:
            if state.kind == "compound" and state not in self.fields:
                return [state]
            children = [situation[self.fields[state]]] if state.kind == "compound" else state.substates
            return [leaf for child in children for leaf in inside(child)] or [state]

        return inside(self.model.charts[machine].root)


class Reading:
    """A situation as one machine's guards see it. A state that is not tracked is in its first child."""

    def __init__(self, layout: SituationLayout, values: Sequence[Any], scope: Scope) -> None:
        self._layout, self._values, self.scope = layout, values, scope

    def __contains__(self, state: State) -> bool:
        return self._layout.is_active(self._values, state)

    def child(self, state: State) -> State:
        index = self._layout.fields.get(state)
        child: State = state.substates[0] if index is None else self._values[index]
        return child

    def var(self, name: str) -> Value:
        return self._layout.value(self._values, self.scope.var(name))
