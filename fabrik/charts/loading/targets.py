"""From the spelling of a target to its state."""

from itertools import combinations

from attrs import frozen

from fabrik.charts.chart import State
from fabrik.charts.yaml.nodes import Node, ProblemReport, listed


@frozen
class TargetReader:
    report: ProblemReport
    states: dict[str, State]
    incomplete: list[str]  # paths: their template is missing, so what is not found in them is no news

    def one(self, node: Node, source: State, *, within: bool = False) -> State | None:
        """`within`: a plain name is a child of the source, as in `initial`."""
        text = self.report.text(node, "the name of a state")
        if text is None:
            return None
        names = text.removeprefix("/").removeprefix(".").split(".") if text != "/" else []
        if text.startswith("/"):
            scopes = [self.states.get(".".join(node.location.root), self.states[""])]
        elif text.startswith(".") or within or source.parent is None:
            scopes = [source]
        else:
            scopes = list(source.parent.lineage)
        state = next((scope for scope in scopes if names and names[0] in scope.children), scopes[0])
        for index, name in enumerate(names):
            if name not in state.children:
                searched = scopes if index == 0 else [state]
                if not any(scope.path in self.incomplete for scope in searched):
                    message = f"there is no state '{text}'. {self._fix(name, searched, source, node)}"
                    self.report.add("unknown-target", node.location, message)
                return None
            state = state.children[name]
        return state

    def real(self, node: Node, source: State) -> State | None:
        """A state that can be active, as a goal or a guard must name."""
        state = self.one(node, source)
        if state and state.is_history:
            self.report.bad_value(node, "a history is never active. Name a real state.")
        return state

    def several(self, node: Node | None, source: State, *, within: bool = False) -> tuple[State, ...]:
        """Targets that can all be active at once."""
        found = [self.one(item, source, within=within) for item in listed(node)]
        states = tuple(dict.fromkeys(state for state in found if state))
        for first, second in combinations(states, 2):
            if node and not _in_different_regions(first, second):
                both = f"'{first.path}' and '{second.path}'"
                self.report.bad_value(node, f"{both} are not in different regions. Keep one of them.")
                return states[:1]
        return states

    def _fix(self, name: str, scopes: list[State], source: State, node: Node) -> str:
        if name in source.children and source not in scopes:
            return f"For a child of this state, write '.{name}'."
        root = self.states.get(".".join(node.location.root))
        for state in () if self.report.is_long else self.states.values():
            if state.name == name and state.parent and state.is_inside(root):
                return f"Did you mean '/{'.'.join(state.path.split('.')[len(node.location.root) :])}'?"
        known = (child for scope in scopes for child in scope.children)
        return self.report.suggestion(name, known, "Add it to `states`.")


def _in_different_regions(first: State, second: State) -> bool:
    # A history stands for everything in its parent.
    first, second = (state.lineage[1] if state.is_history else state for state in (first, second))
    shared = first.shared_with(second)
    return shared.kind == "parallel" and shared not in (first, second)


def domain_of(source: State, targets: tuple[State, ...], *, internal: bool) -> State | None:
    """The innermost state that a transition does not leave: SCXML's transition domain."""
    for state in source.lineage[0 if internal else 1 :]:
        if state.kind == "compound" and all(target.is_inside(state) for target in targets):
            return state
    return None
