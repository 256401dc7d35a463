"""What a designer types by mistake, and the sentence that gets them out of it."""

import pytest

from fabrik.game.verb_registry import vocabulary

# Each is the body of a state, whose first line is line 4 of the file.
SLIPS = {
    "no space after a key": ("on: {e: {to:open}}", 4, "Put a space after the colon: `to: open`."),
    "no space after a verb": ("entry: [log:hello]", 4, "Put a space after the colon: `log: hello`."),
    "no colon": ("entry: [log: a]\nexit\non: {e: open}", 5, "Add its colon"),
    "no colon on the first key": ("on\n  e: open", 4, "Add its colon"),
    "no braces": ("on: e: open", 4, "Write `on: {e: open}`."),
    "no square brackets": ("entry: log: hello # greet", 4, "Write `entry: [log: hello]`."),
    "no braces round arguments": ("while:\n  - say: line: hello", 5, "Write `say: {line: hello}`."),
    "a colon in a text": ("description: First: look", 4, 'Write `description: "First: look"`.'),
    "an open brace": ("on: {e: open\nexit: [log: a]", 4, "a { on this line is never closed. Add its }."),
    "an open bracket at the end": ("entry: [log: a", 4, "a [ on this line is never closed. Add its ]."),
    "an open quote": ('description: "First\nexit: [log: a]', 4, "quote on this line is never closed"),
    "no comma": ("on: {e: open f: open}", 4, "Put a comma before the next key"),
    "a comma in a text": (
        "while:\n  - objective: {text: Stop, then look}",
        5,
        "put the whole text in quotes",
    ),
    "a comma in a list's text": ("entry: [log: one, and two]", 4, "put the whole text in quotes"),
    "too deep": (
        "description: a\n  on: {e: open}",
        5,
        "under line 4, which already has a value. Indent it by 4",
    ),
    "between two levels": ("on:\n    e: open\n  f: open", 6, "Indent it by 4 or 8 spaces."),
    "a dash too many": ("on: {e: open}\n- log: a", 5, "starts with a dash"),
    "a dash too few": ("entry:\n  - log: a\n  log: b", 6, "has no dash"),
    "arguments level with the verb": ("while:\n  - say:\n    line: a", 5, "indent the arguments of `say`"),
    "a target with no event": ("on: open", 4, "such as {pushed: next_state}"),
    "a timer with no target": ("after: 5", 4, "such as {5: next_state}"),
    "waiting as a verb": ("while: [wait: 3]", 4, "`after: {3: next_state}`"),
    "next as a key": ("next: open", 4, "`always: next_state`"),
    "XState's guard": ("on: {e: {to: open, cond: lit}}", 4, "Here that is `if`."),
    "XState's type": ("type: final", 4, "Write `final: true`"),
    "XState's assign": ("entry: [assign: {lit: true}]", 4, "Here that is `set`."),
    "sismic's entry": ("on entry: [log: a]", 4, "Here that is `entry`."),
    "an action of one's own": ("entry: [charge_the_card]", 4, "add --own-verbs"),
    "an activity that there is not": ("while: [juggle_three]", 4, "Use one such as: "),
    "two arguments left out": ("while: [prompt]", 4, "Write {at: ..., "),
}


@pytest.mark.parametrize(("body", "line", "words"), SLIPS.values(), ids=SLIPS)
def test_a_slip_is_told_once_with_its_line_and_its_fix(problems, body, line, words):
    indented = "".join(f"    {each}\n" for each in body.split("\n"))
    (problem,) = problems(f"states:\n  open:\n  shut:\n{indented}", vocabulary())
    assert words in problem.message
    assert problem.line == line


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("states:\n  open:\nshut:\n", "Indent a state under `states`"),
        ("states:\n  open:\n  on: {pushed: open}\n", "If it belongs to the state above, indent it more."),
    ],
)
def test_a_line_that_is_indented_too_little_is_told_where_it_belongs(problems, text, words):
    (problem,) = problems(text)
    assert words in problem.message
    assert problem.line == 3
