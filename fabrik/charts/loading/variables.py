"""A machine's vars, and the values that would not do what they seem to."""

import re
from typing import Literal

from attrs import Factory, frozen

from fabrik.charts import suggestions
from fabrik.charts.chart import CounterRange
from fabrik.charts.yaml.nodes import Location, Mapping, Node, ProblemReport, Scalar, Value

Uses = dict[str, dict[str | bool, Location]]

_TRUTHS = dict.fromkeys(("true", "yes", "on", "oui", "vrai"), True) | dict.fromkeys(
    ("false", "no", "off", "non", "faux"), False
)
_SEEM_FALSE = {word for word, truth in _TRUTHS.items() if not truth} | {"n", "none", "null", "nil", "0"}
_LOOKALIKES = _TRUTHS.keys() | _SEEM_FALSE

_WORD = re.compile(r"\w+(?:\.\w+)*")
_OPERATOR = re.compile(r"[+*/%<>=!&|^?$(]|\s-|-\s|--|^-|\b(?:not|and|or|if)\b")
_NUMBER = r"[0-9]+(?:\.[0-9]+)?"
# These need no var's name to be known as sums: `+= 1`, `++`, `< 3`, `2 * 3`, `$keys`.
_SUM = re.compile(
    rf"(?:[-+*/<>=!]=|==|[-+*/<>=]) *{_NUMBER}|\+\+|--|{_NUMBER}(?:(?: *[+*] *| +[-/] +){_NUMBER})+"
    r"|\$\{?[^\W\d][\w-]*\}?"
)
# Nor do these, for a var that holds a number or a flag.
_STEP = re.compile(r"[+*] *[0-9]| - [0-9]|^not |^(?:toggle|increment|decrement)$")

_QUOTE = "If it is only text, put it in quotes."
_FIXES = {
    "vars": "Write the value itself.",
    "set": "To count, declare a counter and write `add: {{{var}: 1}}`. To toggle, list a transition for each "
    "value, such as {{if: {{is: {{{var}: {old}}}}}, do: [set: {{{var}: {new}}}]}}.",
    "is": "Write one value, or several under `any`.",
}


@frozen
class Variables:
    """It is told of each use of a var, in any order, and reports a value once a guard would misread it."""

    report: ProblemReport
    first: dict[str, Value]
    counters: dict[str, CounterRange]
    # By var, where each value that looks true or false is first given, and first compared with.
    _given: Uses = Factory(dict)
    _compared: Uses = Factory(dict)
    _tested: dict[str, Location] = Factory(dict)  # by its name alone
    _told: set[tuple[str, str | bool]] = Factory(set)

    def check_name(self, name: str, location: Location) -> None:
        if name not in self.first:
            fix = self.report.suggestion(name, self.first, "Declare it under `vars`.")
            self.report.add("unknown-var", location, f"there is no var '{name}'. {fix}")

    def check_counter(self, name: str, location: Location, key: str) -> None:
        if name in self.first and name not in self.counters:
            fix = f"Declare it as `{name}: {{start: 0, max: 6}}`."
            self.report.add("bad-value", location, f"`{key}` works on a counter, and '{name}' is none. {fix}")

    def tested(self, guard: Scalar) -> None:
        """A guard that is only a name."""
        name, location = guard.text, guard.location
        if name in self.first:
            self._tested.setdefault(name, location)
            self._check_truths(name)
        elif name.lower() in _TRUTHS:
            fix = "A guard is a var's name. For one that always holds, leave `if` out."
            self.report.add("unknown-var", location, f"there is no var '{name}'. {fix}")
        elif _OPERATOR.search(name):
            fix = suggestions.guard_for(name)
            message = f"'{name[:200]}' is an expression, and nothing is evaluated. {fix}"
            self.report.add("unknown-var", location, message)
        else:
            self.check_name(name, location)

    def check_values(self, node: Node | None, key: Literal["vars", "set", "is"]) -> None:
        """The `var: value` pairs under a key."""
        for var, (_, value) in node.entries.items() if isinstance(node, Mapping) else ():
            if var not in self.first or not isinstance(value, Scalar):
                continue
            if not value.quoted and (cause := self._expression(var, value, key)):
                is_flag = isinstance(self.first[var], bool)
                old, new = ("false", "true") if is_flag else (0, 1)
                fix = f"{_FIXES[key].format(var=var, old=old, new=new)} {_QUOTE}"
                self.report.bad_value(value, f"'{value.text[:200]}' {cause}. {fix}")
            elif (counter := self.counters.get(var)) and (
                type(value.value) is not int or value.value != counter.clamped(value.value)
            ):
                self.report.expected(
                    value, f"a whole number from {counter.low} to {counter.high}, as '{var}' counts"
                )
            meant = value.value
            if isinstance(meant, bool) or (isinstance(meant, str) and meant.lower() in _LOOKALIKES):
                uses = self._compared if key == "is" else self._given
                uses.setdefault(var, {}).setdefault(meant, value.location)
                self._check_truths(var)

    def _expression(self, var: str, value: Scalar, key: str) -> str:
        """Why a value is not the literal that YAML takes it for, or nothing."""
        text, own = value.text[:200], self.first[var]
        if not isinstance(value.value, str):
            adds = key == "set" and text.startswith("+")
            return f"sets the var to {value.value}, and adds nothing, since nothing is evaluated" * adds
        holds_words = isinstance(own, str) and own.lower() not in _TRUTHS
        if text in self.first:
            # `door: open` is a word if `door` holds words and `open` does not.
            other = self.first[text]
            if key == "vars":
                is_word = text == var or isinstance(other, bool | None)
            else:
                is_word = holds_words and (text in (var, own) or not isinstance(other, str))
            return "" if is_word else "is a var's name, and stands for that word and not for the var's value"
        words = (*re.findall(r"\w+", text), *re.findall(r"\w[\w.-]*", text))
        names = {word for word in words if word in self.first}
        if holds_words or own is None:  # so it may be a sentence, such as `keys and tools`
            only_numbers = all(map(str.isdigit, set(_WORD.findall(text)) - names - {"not", "and", "or"}))
            is_sum = bool(names and _OPERATOR.search(text) and (var in names or only_numbers))
        else:
            is_sum = bool((names and re.search(f"{_OPERATOR.pattern}|-[0-9]+$", text)) or _STEP.search(text))
        return "is an expression, and nothing is evaluated" if is_sum or _SUM.fullmatch(text) else ""

    def _check_truths(self, var: str) -> None:
        """`no` is a word, which `is` can compare with `no`. It must not meet a guard that wants false."""
        for value, location in self._given.get(var, {}).items():
            guard = self._tested.get(var)
            if guard and isinstance(value, str) and value.lower() in _SEEM_FALSE:
                message = (
                    f"'{var}' is given the word '{value}', and any word is true to the guard `{var}` "
                    f"{_where(guard)}. Write false, with no quotes, or test {{is: {{{var}: {value}}}}}."
                )
                self._tell(var, value, location, message)
            for wanted, guard in self._compared.get(var, {}).items():
                truth = _TRUTHS.get(str(value).lower())
                if wanted != value and truth is not None and _TRUTHS.get(str(wanted).lower()) is truth:
                    message = (
                        f"'{var}' is given {_shown(value)}, which is not equal to {_shown(wanted)} in the "
                        f"guard {_where(guard)}. Write {_shown(truth)} in both, with no quotes."
                    )
                    self._tell(var, value, location if isinstance(value, str) else guard, message)

    def _tell(self, var: str, value: str | bool, location: Location, message: str) -> None:
        if (var, value) not in self._told:
            self._told.add((var, value))
            self.report.add("bad-value", location, message)


def _shown(value: str | bool) -> str:
    return f"the word '{value}'" if isinstance(value, str) else str(value).lower()


def _where(guard: Location) -> str:
    return f"at {guard.file.name}:{guard.line}"
