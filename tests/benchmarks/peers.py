"""One chart, built in each library that La Fabrik is measured against. Each has `send` and `active`."""

import logging
from functools import partial
from xml.etree.ElementTree import Element, SubElement, tostring

from sismic import model
from sismic.interpreter import Interpreter
from statemachine.io import load
from transitions.extensions import HierarchicalMachine
from transitions.extensions.nesting import NestedState

from fabrik.charts import Machine

logging.getLogger("transitions").setLevel(logging.ERROR)


def ours(chart):
    machine = Machine(chart, None)
    machine.start()
    return machine


def _causes(state):
    """Each transition of a state with an event that takes it, which is None for `always`."""
    for patterns, choice in state.on:
        yield from ((pattern, transition) for transition in choice for pattern in patterns)
    yield from ((None, transition) for transition in state.always)


def _leaves(chart, paths):
    return tuple(path for path in paths if path and not chart.states[path].substates)


class BareTransitions:
    """What the library has no word for is left out: history, several targets, and patterns of events."""

    class Library(HierarchicalMachine):
        state_cls = type("Dotted", (NestedState,), {"separator": "."})

    def __init__(self, chart):
        top = self._state(chart.root) | {"name": "root"}
        self._model = type("Model", (), {})()
        self._machine = self.Library(
            self._model, [top], "root", auto_transitions=False, ignore_invalid_triggers=True, queued=True
        )
        for state in chart.states.values():
            for event, transition in _causes(state):
                target = self._name(transition.targets[0]) if transition.targets else None
                if not (transition.targets and transition.targets[0].is_history):
                    after = self._actions(transition.actions)
                    self._machine.add_transition(event or "always", self._name(state), target, after=after)

    def _state(self, state):
        entry = self._actions(state.entry) + [partial(self._raise, "always")] * bool(state.always)
        children = [self._state(child) for child in state.substates]
        inside = {"parallel": children} if state.kind == "parallel" else {"children": children}
        if state.kind == "compound":
            first = next((each for each in state.initial if each in state.substates), state.substates[0])
            inside["initial"] = first.name
        return {"name": state.name, "on_enter": entry, "on_exit": self._actions(state.exit), **inside}

    def _actions(self, calls):
        return [partial(self._raise, call.value.event) for call in calls]

    def _name(self, state):
        return f"root.{state.path}".rstrip(".")

    def _raise(self, event):
        self.send(event)

    def send(self, event):
        self._machine.trigger_event(self._model, event)

    @property
    def active(self):
        def flat(states):
            return [states] if isinstance(states, str) else [leaf for each in states for leaf in flat(each)]

        return tuple(name.removeprefix("root.") for name in flat(self._model.state))


class Sismic:
    """For the timed charts, which have nothing but nesting, regions and plain transitions."""

    def __init__(self, chart):
        self._chart, theirs = chart, model.Statechart(chart.name)
        for state in chart.states.values():
            if state.kind == "compound":
                made = model.CompoundState(self._name(state), self._name(state.substates[0]))
            else:
                made = (model.OrthogonalState if state.substates else model.BasicState)(self._name(state))
            theirs.add_state(made, state.parent and self._name(state.parent))
        for state in chart.states.values():
            for event, transition in _causes(state):
                theirs.add_transition(
                    model.Transition(self._name(state), self._name(transition.targets[0]), event)
                )
        self._interpreter = Interpreter(theirs, ignore_contract=True)
        self._interpreter.execute()

    def _name(self, state):
        return f"/{state.path}"

    def send(self, event):
        self._interpreter.queue(event).execute_once()

    @property
    def active(self):
        return _leaves(self._chart, (name[1:] for name in self._interpreter.configuration))


class PythonStatemachine:
    """By way of SCXML, which it reads itself."""

    def __init__(self, chart):
        self._chart, document = chart, Element("scxml", xmlns="http://www.w3.org/2005/07/scxml")
        self._paths = {self._name(state): path for path, state in chart.states.items()}
        self._add(document, chart.root)
        self._machine = load(tostring(document, "unicode"), format="scxml")()
        self.send = self._machine.send

    def _add(self, parent, state):
        tag = (
            "history" if state.is_history else state.kind if state.kind in ("parallel", "final") else "state"
        )
        element = SubElement(parent, tag, id=self._name(state))
        if state.is_history:
            element.set("type", state.kind)
            SubElement(element, "transition", target=self._names(state.initial))
        elif state.kind == "compound":
            element.set("initial", self._names(state.initial or state.substates[:1]))
        for tag, calls in (("onentry", state.entry), ("onexit", state.exit)):
            if calls:
                self._actions(SubElement(element, tag), calls)
        for event, transition in _causes(state):
            given = {"event": event, "target": self._names(transition.targets)}
            given["type"] = "internal" if transition.domain is state else None
            made = SubElement(element, "transition", {key: value for key, value in given.items() if value})
            self._actions(made, transition.actions)
        for child in state.children.values():
            self._add(element, child)

    def _actions(self, parent, calls):
        for call in calls:
            SubElement(parent, call.verb.name, event=call.value.event)

    def _name(self, state):
        return f"s{state.order}"

    def _names(self, states):
        return " ".join(map(self._name, states))

    @property
    def active(self):
        return _leaves(self._chart, (self._paths[state.id] for state in self._machine.configuration))
