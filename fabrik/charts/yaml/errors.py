"""Why a text is not YAML, in a designer's words and not the parser's."""

import re

from ruamel.yaml.error import MarkedYAMLError

from fabrik.charts import suggestions
from fabrik.charts.names import fault_in_line

STAR = 'to YAML, a bare * starts an alias. For any event, write it in quotes: "*".'

_BRACKETS = {
    **dict.fromkeys(("entry", "exit", "while", "do"), "[]"),
    **dict.fromkeys(("on", "after", "with", "vars", "facts", "if"), "{}"),
}

Explanation = tuple[int, str]  # a line, counted from 1, and what is wrong there


def explained(error: Exception, text: str) -> Explanation:
    lines = text.split("\n")
    if not isinstance(error, MarkedYAMLError) or error.problem_mark is None:
        line = text.count("\n", 0, getattr(error, "position", 0)) + 1
        return line, f"this is not valid YAML: {str(error).splitlines()[0]}. Remove or retype it."
    at = min(error.problem_mark.line, len(lines) - 1)
    if found := _stray_sign(lines, at) or _in_brackets(error, lines, at) or _in_block(error, lines, at):
        return found
    context = ""
    if error.context and error.context_mark:
        context = f" ({error.context} from line {error.context_mark.line + 1})"
    fix = "Check the indentation and the brackets, and quote text that holds : # * or {."
    return at + 1, f"this is not valid YAML: {error.problem}{context}. {fix}"


def _stray_sign(lines: list[str], at: int) -> Explanation | None:
    if "\t" in lines[at]:
        return at + 1, "this line holds a tab, which YAML forbids. Indent with spaces."
    for near in (at, at - 1):
        if near >= 0 and (fault := fault_in_line(lines[near])):
            return near + 1, fault
    if lines[at].startswith("```"):
        return at + 1, "this is a Markdown fence, which is not YAML. Remove it."
    if re.search(r"(^|[\s{,])\*\s*:", lines[at]):
        return at + 1, STAR
    if "${" in lines[at]:
        return at + 1, 'this is not valid YAML. Text that holds ${name} needs quotes: "${name}".'
    if tag := re.search(r": +(![\w.-]+)", lines[at]):
        return at + 1, f"to YAML, '{tag[1]}' is a tag. {suggestions.of_tag(tag[1])}"
    if found := re.search(r": +([>=]=? *[0-9]+|[-*]=? +[0-9]+) *[,}]", lines[at]):
        return at + 1, f"'{found[1]}' is an expression, and nothing is evaluated. Write one value."
    return None


def _in_brackets(error: MarkedYAMLError, lines: list[str], at: int) -> Explanation | None:
    if error.context not in ("while parsing a flow mapping", "while parsing a flow sequence"):
        return None
    opening, closing = ("{", "}") if error.context.endswith("mapping") else ("[", "]")
    first = min(error.context_mark.line, at)
    gone_on = at > first and _indent(lines[at]) <= _indent(lines[first]) and closing != lines[at].strip()[:1]
    if gone_on or "<stream end>" in error.problem:
        return first + 1, f"a {opening} on this line is never closed. Add its {closing}."
    if error.problem.endswith("got ':'"):
        fix = "Put a comma before the next key, or quotes round text that holds a colon."
        return at + 1, f"this line has two colons with no comma between them. {fix}"
    return None


def _in_block(error: MarkedYAMLError, lines: list[str], at: int) -> Explanation | None:
    line, problem = lines[at], error.problem or ""
    if error.context == "while scanning a quoted scalar":
        return error.context_mark.line + 1, "a quote on this line is never closed. Add the second one."
    if problem.startswith("could not find expected ':'"):
        return error.context_mark.line + 1, "this line is not `key: value`. Add its colon, and a space after."
    if problem.startswith("mapping values are not allowed"):
        if ": " not in line[: error.problem_mark.column]:
            return _under_a_value(lines, at)
        key, _, rest = line.strip().removeprefix("- ").partition(": ")
        pair = _BRACKETS.get(key, "{}" if line.lstrip().startswith("- ") else '""')
        mended = f"{key}: {pair[0]}{rest.partition(' #')[0].strip()[:60]}{pair[1]}"
        return at + 1, f"this line has a second colon, outside brackets or quotes. Write `{mended}`."
    if problem.startswith("expected <block end>") and error.problem_mark.column == _indent(line):
        return at + 1, _misaligned(error, lines, at)
    return None


def _under_a_value(lines: list[str], at: int) -> Explanation | None:
    above = next((each for each in range(at - 1, -1, -1) if _is_written(lines[each])), None)
    if above is None:
        return None
    if ": " not in lines[above]:
        return above + 1, "this line is not `key: value`. Add its colon, and a space after."
    fix = f"Indent it by {_indent(lines[above])} spaces, as that is."
    return at + 1, f"this is indented under line {above + 1}, which already has a value. {fix}"


def _misaligned(error: MarkedYAMLError, lines: list[str], at: int) -> str:
    indent, is_item = _indent(lines[at]), lines[at].lstrip().startswith("- ")
    if error.context_mark.column == indent:
        if is_item:
            return "this line starts with a dash, and those level with it do not. Remove it, or indent it."
        return "this line is level with a list, and has no dash. Start it with `- `, or indent it less."
    levels: list[int] = []  # of the lines that it could belong with, the innermost first
    for line in filter(_is_written, reversed(lines[:at])):
        if not levels or _indent(line) < levels[-1]:
            levels.append(_indent(line))
    near = [*[each for each in levels if each < indent][:1], *[each for each in levels if each > indent][-1:]]
    fix = f"Indent it by {' or '.join(map(str, near or [0]))} spaces."
    return f"this line is indented by {indent}, which lines up with no key above it. {fix}"


def _is_written(line: str) -> bool:
    return line.strip()[:1] not in ("", "#")


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))
