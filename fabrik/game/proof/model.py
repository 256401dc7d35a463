"""A game as the proof sees it: its machines, and every move that time, the player or chance can make."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Literal, NamedTuple

from attrs import Factory, define, evolve, frozen

from fabrik.charts import clock
from fabrik.charts.activities import keyed_activities
from fabrik.charts.builtins import Add, Send, Set
from fabrik.charts.chart import AllOf, AnyOf, Chart, CounterRange, Guard, In, IsTrue, Not, State
from fabrik.charts.verbs import Call
from fabrik.charts.yaml.nodes import Location, Value
from fabrik.game.forecast import Forecast, Happening, Promise, Where
from fabrik.game.input import TICK
from fabrik.game.narrative.jobs import Job, SideMachine
from fabrik.game.narrative.missions import Mission

BEGUN, SPENT = "@begun", "#spent"
COPIES = 3  # of one delayed event that are timed each. The last stands for any more.


class Var(NamedTuple):
    """A var, a fact or a note. `owner` is a machine's name or an activity's key, or empty for the game's."""

    owner: str
    name: str


@frozen
class Scope:
    """Where a name is written."""

    chart: Chart
    activity: str = ""

    def var(self, name: str) -> Var:
        if name in self.chart.vars or (name not in self.chart.facts and name[0] == "@"):
            return Var(self.chart.name, name)
        return Var(self.activity if name not in self.chart.facts and name[0] == "#" else "", name)


@define(eq=False, repr=False)
class GameMove:
    by: Literal["time", "player", "chance"]
    scope: Scope
    state: State  # which must be active
    location: Location
    events: tuple[str, ...] = ()
    length: int = 0  # in flicks
    when: tuple[tuple[Scope, Guard], ...] = ()
    sets: dict[Var, Value] = Factory(dict)
    adds: dict[Var, int] = Factory(dict)
    is_timer: bool = False  # a machine's own clock makes it: with no event, the `after` of its state
    is_outcome: bool = False
    loose: bool = False
    losable: bool = False
    where: Where | None = None
    act: tuple[str, ...] = ()
    needs: tuple[Promise, ...] = ()
    puts: Where | None = None
    call: Call | None = None
    copies: tuple["GameMove", ...] = ()  # of its delayed event, itself included, the oldest first
    index: int = 0
    cost: int = 1

    @property
    def machine(self) -> str:
        return self.scope.chart.name

    @property
    def outlasts_a_pause(self) -> bool:
        """Whether it goes on from where it was when its job is resumed. Only a state's timer starts again."""
        return (
            self.by == "time" and self.length > clock.flicks(TICK) and bool(self.events or not self.is_timer)
        )

    @property
    def source(self) -> State | None:
        return self.state if self.is_outcome else None

    def before(self, made: object) -> "GameMove":
        """Which it was before a move was made. Copies move up, so piles differ only in their size."""
        if made not in self.copies or (at := self.copies.index(self)) < self.copies.index(made):
            return self
        return self.copies[min(at + 1, len(self.copies) - 1)]

    def __repr__(self) -> str:
        return f"<{self.by} {self.machine}:{self.state.path} {self.events or clock.seconds(self.length)}>"


@frozen(eq=False)
class Use:
    """One use of a game's verb."""

    scope: Scope
    state: State
    call: Call
    forecast: Forecast


def completion(state: State) -> Guard:
    """What `selection.is_complete` asks."""
    if state.kind == "parallel":
        return AllOf(
            tuple(In(each) if each.kind == "final" else completion(each) for each in state.substates)
        )
    return AnyOf(tuple(In(each) for each in state.substates if each.kind == "final"))


def timer_note(machine: str, state: State, delay: int) -> Var:
    """Whether it has fired."""
    return Var(f"{machine}:{state.path}/after {delay}", SPENT)


def copy_notes(machine: str, event: str, delay: int) -> list[Var]:
    """Whether each copy of a delayed event is on its way, and last whether there are more."""
    return [Var(machine, f"@sent {event} {delay} {number}") for number in range(COPIES + 1)]


class GameModel:
    def __init__(self, charts: Iterable[Chart], forecasts: Mapping[Call, Forecast]) -> None:
        """The first chart is the story, and the rest take their turns in this order."""
        self.charts = {chart.name: chart for chart in charts}
        self.story = next(iter(self.charts.values()))
        self.moves: list[GameMove] = []
        self.uses: dict[Call, Use] = {}
        self.first: dict[Var, Value] = {Var("", name): first for name, first in self.story.facts.items()}
        self.counters: dict[Var, CounterRange] = {}
        self.lasts_with: dict[str, State] = {}  # by the owner of an activity's or a timer's notes
        self.starters: dict[str, list[tuple[State, Call]]] = {name: [] for name in self.charts}
        self.chart_of = {chart.root: chart for chart in self.charts.values()}
        for chart in self.charts.values():
            self._add_chart(chart, forecasts)

    def chart(self, state: State) -> Chart:
        return self.chart_of[state.lineage[-1]]

    @property
    def jobs(self) -> list[str]:
        """Those that the player is owed the end of, which a person's machine is not."""
        return [
            name for name, each in self.starters.items() if any(isinstance(it.value, Job) for _, it in each)
        ]

    def is_job(self, name: str) -> bool:
        """Or a person's machine, which runs as one does."""
        return any(isinstance(call.value, SideMachine) for _, call in self.starters[name])

    def running(self, name: str) -> Guard:
        """Whether a state runs this mission or job."""
        return AnyOf(tuple(In(state) for state, _ in self.starters[name]))

    def add(self, move: GameMove) -> GameMove:
        move.index = len(self.moves)
        self.moves.append(move)
        return move

    def add_happening(
        self, scope: Scope, state: State, each: Happening, call: Call | None = None
    ) -> GameMove:
        """What an activity causes takes a tick at least."""
        length = clock.flicks(max(each.seconds, TICK))
        move = GameMove(each.by, scope, state, call.location if call else state.location, each.events, length)
        move.when = ((scope, each.when),) if each.when else ()
        move.sets = {scope.var(name): value for name, value in each.sets.items()}
        move.loose, move.where, move.act, move.needs, move.call = (
            each.loose,
            each.where,
            each.act,
            each.needs,
            call,
        )
        move.puts = each.puts
        return self.add(move)

    def add_outside_changes(self, charts: Iterable[Chart]) -> None:
        """What other machines do to the facts may come at any time."""
        for chart in charts:
            for _, call in chart.calls():
                sets = call.value.values if isinstance(call.value, Set) else {}
                adds = call.value.amounts if isinstance(call.value, Add) else {}
                move = GameMove("chance", Scope(self.story), self.story.root, call.location)
                move.sets = {Var("", name): each for name, each in sets.items() if name in chart.facts}
                move.adds = {Var("", name): each for name, each in adds.items() if name in chart.facts}
                if move.sets or move.adds:
                    self.add(move)

    def _add_chart(self, chart: Chart, forecasts: Mapping[Call, Forecast]) -> None:
        scope = Scope(chart)
        self.first |= {Var(chart.name, name): first for name, first in chart.vars.items()}
        self.counters |= {scope.var(name): each for name, each in chart.counters.items()}
        keys = {
            call: key
            for state in chart.states.values()
            for key, call in keyed_activities(chart.name, state).items()
        }
        delayed: dict[tuple[str, int], Call] = {}
        for state, call in chart.calls():
            if isinstance(call.value, Send) and call.value.after:
                delayed.setdefault((call.value.event, clock.flicks(call.value.after)), call)
            if call in forecasts:
                use = self.uses[call] = Use(Scope(chart, keys.get(call, "")), state, call, forecasts[call])
                self.first |= {use.scope.var(name): first for name, first in use.forecast.starts.items()}
        for state in chart.states.values():
            for delay, choice in state.after.items():
                note = timer_note(chart.name, state, delay)
                self.lasts_with[note.owner] = state
                when = ((Scope(chart, note.owner), Not(IsTrue(SPENT))),)
                location = choice[0].location if choice else state.location
                self.add(
                    GameMove("time", scope, state, location, (), delay, when, {note: True}, is_timer=True)
                )
            for call in filter(self.uses.__contains__, state.activities):
                self._add_activity(self.uses[call])
        for (event, delay), call in delayed.items():
            self._add_delayed(scope, event, delay, call)

    def _add_delayed(self, scope: Scope, event: str, delay: int, call: Call) -> None:
        *copies, more = copy_notes(scope.chart.name, event, delay)
        moves = []
        for note in copies:
            move = GameMove("time", scope, scope.chart.root, call.location, (event,), delay, is_timer=True)
            move.when, move.sets = ((scope, IsTrue(note.name)),), {note: False}
            move.sets |= {more: False} if note == copies[0] else {}
            moves.append(self.add(move))
        for move in moves:
            move.copies = tuple(moves)
        self.add(
            GameMove(
                "chance",
                scope,
                scope.chart.root,
                call.location,
                (event,),
                when=((scope, IsTrue(more.name)),),
                is_timer=True,
            )
        )

    def _add_activity(self, use: Use) -> None:
        scope, state, call = use.scope, use.state, use.call
        self.lasts_with[scope.activity] = state
        happenings = use.forecast.happenings
        outcomes = {each.name for each in call.outcomes}
        lost = {each.name.removesuffix("*") for each in (*call.outcomes, *call.repeating) if each.losable}
        if isinstance(call.value, Mission | SideMachine):
            self.starters[call.value.name].append((state, call))
            happenings = (
                Happening(tuple(outcomes), "time", when=completion(self.charts[call.value.name].root)),
            )
        unspent = tuple((each, Not(IsTrue(SPENT))) for each in [scope] * bool(outcomes))
        ahead = tuple((self.uses[each].scope, IsTrue(SPENT)) for each in _ahead_of(state, call))
        for happening in happenings:
            move = self.add_happening(scope, state, happening, call)
            move.when += unspent + ahead
            move.is_outcome = not outcomes.isdisjoint(happening.events)
            move.sets |= {scope.var(SPENT): True} if move.is_outcome else {}
            move.losable = any(each in lost or f"{each.rpartition('.')[0]}." in lost for each in move.events)
            if move.losable and move.by == "time":  # so it may pass with nothing told
                self.add(evolve(move, by="chance", events=()))
            elif move.losable:
                move.by = "chance"


def _ahead_of(state: State, call: Call) -> Iterator[Call]:
    """The lines that are sure to be spoken before one: earlier in its state, or in an ancestor."""
    if call.value.queues:
        earlier = state.activities[: state.activities.index(call)]
        outer = (each for above in state.lineage[1:] for each in above.activities)
        yield from (each for each in (*earlier, *outer) if each.value.queues)
