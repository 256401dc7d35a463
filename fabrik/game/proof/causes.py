"""What can bring about what in a game, read off its charts without running them."""

from collections import defaultdict
from collections.abc import Iterator

from attrs import frozen

from fabrik.charts import clock
from fabrik.charts.builtins import Add, Raise, Send, Set
from fabrik.charts.chart import Chart, State, Transition
from fabrik.charts.event_index import EventIndex, Listeners
from fabrik.charts.verbs import Call
from fabrik.charts.yaml.nodes import Value
from fabrik.game.narrative.missions import UNLOCK
from fabrik.game.proof.model import GameModel, GameMove, Scope, Var, copy_notes

Site = State | Transition | GameMove  # a state stands for its being entered or left


@frozen
class Write:
    site: Site
    value: Value = None
    amount: int = 0  # which is added, in place of a value
    on_exit: bool = False


def state_of(site: Site) -> State:
    return site if isinstance(site, State) else site.source if isinstance(site, Transition) else site.state


class Causes:
    def __init__(self, model: GameModel) -> None:
        self.model = model
        self.writes: dict[Var, list[Write]] = defaultdict(list)
        self.triggers: dict[Transition, list[Site]] = defaultdict(list)  # by an event, or by a timer
        self.groups: dict[Transition, list[Listeners]] = defaultdict(list)  # those that hear an event with it
        self.changing: dict[State, list[Transition]] = defaultdict(list)  # by their domain
        self.resetting: dict[str, list[Transition]] = defaultdict(list)  # those that leave a machine's root
        self.sent: dict[str, dict[str, None]] = {
            name: {} for name in model.charts
        }  # the events of each machine
        self._indexes = {name: EventIndex(chart) for name, chart in model.charts.items()}
        for chart in model.charts.values():
            self._add_chart(chart)
        for move in model.moves:
            for event in move.events:
                self._send(move.machine, event, move, move.source)
            for transition in move.state.after[move.length] if move.is_timer and not move.events else ():
                self.triggers[transition].append(move)
            for var, value in move.sets.items():
                self.writes[var].append(Write(move, value))
            for var, amount in move.adds.items():
                self.writes[var].append(Write(move, amount=amount))

    def is_heard(self, machine: str, event: str) -> bool:
        return bool(self._indexes[machine].to(event).choices)

    def _add_chart(self, chart: Chart) -> None:
        for state, _ in self.model.starters[chart.name]:
            self._send(chart.name, UNLOCK, state)
        for state in chart.states.values():
            for call in (*state.entry, *state.activities, *state.exit):
                self._add_call(chart, call, state, on_exit=call in state.exit)
            for transition in state.transitions():
                if transition.targets:
                    (
                        self.changing[transition.domain] if transition.domain else self.resetting[chart.name]
                    ).append(transition)
                for call in transition.actions:
                    self._add_call(chart, call, transition, on_exit=False)

    def _add_call(self, chart: Chart, call: Call, site: Site, *, on_exit: bool) -> None:
        if isinstance(call.value, Raise) or (isinstance(call.value, Send) and not call.value.after):
            self._send(chart.name, call.value.event, site)
        for var, write in self._writes(chart, call, site, on_exit=on_exit):
            self.writes[var].append(write)

    def _writes(self, chart: Chart, call: Call, site: Site, *, on_exit: bool) -> Iterator[tuple[Var, Write]]:
        scope = Scope(chart)
        match call.value:
            case Set(values):
                yield from ((scope.var(name), Write(site, each, 0, on_exit)) for name, each in values.items())
            case Add(amounts):
                yield from (
                    (scope.var(name), Write(site, None, each, on_exit))
                    for name, each in amounts.items()
                    if each
                )
            case Send(event, after) if after:
                notes = copy_notes(chart.name, event, clock.flicks(after))
                yield from ((note, Write(site, True, 0, on_exit)) for note in notes)
            case _ if use := self.model.uses.get(call):
                for notes_set, leaving in ((use.forecast.on_start, on_exit), (use.forecast.on_stop, True)):
                    yield from (
                        (use.scope.var(name), Write(site, each, 0, leaving))
                        for name, each in notes_set.items()
                    )

    def _send(self, machine: str, event: str, site: Site, source: State | None = None) -> None:
        self.sent[machine][event] = None
        listeners = self._indexes[machine].to(event, source)
        for transition in (each for choice in listeners.choices.values() for each in choice):
            self.triggers[transition].append(site)
            if listeners not in self.groups[transition]:
                self.groups[transition].append(listeners)
