"""Reading lists of actions and activities."""

from collections.abc import Callable, Collection

from attrs import Factory, frozen

from fabrik.charts import suggestions
from fabrik.charts.arguments import ArgumentReader
from fabrik.charts.builtins import BUILTINS, Add, Set
from fabrik.charts.chart import Guard
from fabrik.charts.loading.variables import Variables
from fabrik.charts.verbs import Call, Foreign, Verb, Vocabulary
from fabrik.charts.yaml.nodes import Mapping, Node, ProblemReport, Scalar, is_blank, listed
from fabrik.problems import nearest


@frozen
class CallReader:
    report: ProblemReport
    vocabulary: Vocabulary
    idle: Collection[str]  # verbs that are known by name alone, and do nothing
    variables: Variables
    faulty: list[Call] = Factory(list)  # those with a wrong argument, whose value is None

    def read(self, node: Node | None, *, guard: Callable[[Node], Guard] | None = None) -> tuple[Call, ...]:
        """Actions or, given what reads a `guard` in their state, activities."""
        calls = (self._call(item, guard) for item in listed(node))
        return tuple(call for call in calls if call)

    def _call(self, node: Node, guard: Callable[[Node], Guard] | None) -> Call | None:
        arguments: Node | None = None
        if isinstance(node, Mapping) and len(node.entries) == 1:
            ((word, arguments),) = node.entries.values()
        elif isinstance(node, Scalar) and not is_blank(node):
            word = node
        else:
            self.report.expected(node, f"one `verb: arguments` for each item of the list{_flat(node)}")
            return None
        is_foreign = self.vocabulary.takes_any and word.text not in BUILTINS.verbs | self.vocabulary.verbs
        if is_foreign or word.text in self.idle:
            argument = arguments.text if isinstance(arguments, Scalar) else "..." if arguments else ""
            return Call(Verb(word.text, Foreign), Foreign(argument), word.location)
        verb = self._verb(word, guard is not None)
        if verb is None:
            return None
        reader = ArgumentReader(self.report, guard=guard)
        value = reader.record(verb.cls, arguments, word.location, f"`{verb.name}`")
        for reference in reader.references:
            if reference.kind == "var":
                self.variables.check_name(reference.name, reference.location)
                if verb.cls is Add:
                    self.variables.check_counter(reference.name, reference.location, "add")
        if verb.cls is Set:
            self.variables.check_values(arguments, "set")
        call = Call(verb, value, word.location, tuple(reader.references), tuple(reader.guards))
        if value is None:
            self.faulty.append(call)
        return None if value is None else call

    def _verb(self, word: Scalar, as_activity: bool) -> Verb | None:
        name = word.text
        verb = BUILTINS.verbs.get(name) or self.vocabulary.verbs.get(name)
        if verb is None:
            fix = self._instead_of(name, as_activity)
            self.report.add("unknown-verb", word.location, f"there is no verb '{name}'. {fix}")
        elif as_activity and not verb.is_activity:
            self.report.bad_value(word, f"`{name}` happens at once. Move it to `entry`.")
        elif not as_activity and not verb.is_action:
            self.report.bad_value(word, f"`{name}` lasts as long as a state. Move it to `while`.")
        else:
            return verb
        return None

    def _instead_of(self, name: str, as_activity: bool) -> str:
        verbs = BUILTINS.verbs | self.vocabulary.verbs
        if fix := suggestions.of_verb(name, [*verbs, *self.idle]):
            return fix
        if not name.isidentifier():
            return suggestions.cut_text(name)
        fitting = [each for each in verbs.values() if (each.is_activity if as_activity else each.is_action)]
        near = nearest(name, [*(each.name for each in fitting), *self.idle])
        if fix := near or nearest(name, verbs, likeness=0.75):
            return fix
        anywhere = sorted(each.name for each in fitting if not getattr(each.cls, "needs", ""))
        fix = f"Use one such as: {', '.join(anywhere)}." if anywhere else "Remove it."
        return f"{fix} To draw a machine of your own program, add --own-verbs to `fabrik diagram`."


def _flat(node: Node) -> str:
    """What to add for a verb whose arguments are level with it."""
    pairs = list(node.entries.values()) if isinstance(node, Mapping) else []
    if len(pairs) > 1 and is_blank(pairs[0][1]) and pairs[0][0].location.line != pairs[1][0].location.line:
        return f", and indent the arguments of `{pairs[0][0].text}` further than its name"
    return ""
