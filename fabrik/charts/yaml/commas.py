"""Commas that YAML reads otherwise than their author does."""

import re

_DECIMAL = re.compile(r"([-+]?[0-9]{0,20}(?:[. \xa0\u202f][0-9]{3}){0,6})[,，٫]([0-9]{1,20})")
_WHOLE = re.compile(r"[-+]?[0-9]{1,20}")
# What follows the comma tells a fraction from the next key of a mapping, which has a colon of its own.
_FRACTION = {
    "key": re.compile(r",([0-9]{1,20})"),
    "value": re.compile(r",([0-9]{1,20})[^,:\[\]{}\n#]{0,80}[,\]}\n#]"),
    "item": re.compile(r",([0-9]{1,20}) *:"),
}

# The keys that hold pairs, each with what a comma there was most likely meant for.
_TEXT = "Put quotes round text that holds a comma, and write a number as in 1.5."
PAIRS = {
    "on": "Write several events with spaces between them, and several targets as {to: [first, second]}.",
    "after": "Write a fraction of a second as in 1.5.",
    **dict.fromkeys(("vars", "facts", "add", "at_least", "at_most", "set", "is", "with"), _TEXT),
}


def decimal_comma(text: str) -> str:
    """What is wrong with a number such as 1,5. For any other text, nothing."""
    found = _DECIMAL.fullmatch(text)
    if not found:
        return ""
    whole, fraction = re.sub(r"[^-+0-9]", "", found[1]) or "0", found[2]
    may_be_thousands = len(fraction) == 3 and int(whole) != 0
    thousands = f", or {whole}{fraction} if the comma marks thousands" if may_be_thousands else ""
    return f"{text} is not a number to YAML, which has no decimal comma. Write {whole}.{fraction}{thousands}."


def split_number(text: str, source: str, end: int, role: str) -> str:
    """The same, between brackets, where the comma has cut the number in two and `text` is its first half."""
    found = _FRACTION[role].match(source, end) if _WHOLE.fullmatch(text) else None
    return decimal_comma(f"{text},{found[1]}") if found else ""


def lone_key(name: str, holder: str) -> str:
    """What is wrong with a key that has no colon, between the braces of one of `PAIRS`."""
    if found := re.fullmatch(r"([^:：]+)[:：]\s*(.*)", name):
        return f"'{name}' is one word to YAML. Put a space after the colon: `{found[1]}: {found[2]}`."
    fix = f"If it is meant to have none, write `{name}:`."
    return f"'{name}' has no colon, so it is a name with no value. {PAIRS[holder]} {fix}"
