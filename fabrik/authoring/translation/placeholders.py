"""The `{}` in a text, where the game puts a name or a number."""

import re

PLACEHOLDER = "{}"

_SPOILT = re.compile(r"[{｛][^{}｛｝]{0,30}[}｝]")


def fault_of_placeholders(source: str, translation: str) -> str:
    """What is wrong with a translation, or nothing."""
    wanted, found = source.count(PLACEHOLDER), translation.count(PLACEHOLDER)
    if found < wanted:
        spoilt = next((each for each in _SPOILT.findall(translation) if each != PLACEHOLDER), "")
        fix = f"Write {{}} in place of {spoilt}." if spoilt else "Put it where that belongs."
        return (
            f"this translation drops the placeholder {{}} of '{source}', "
            f"where the game puts a name or a number. {fix}"
        )
    if found and not wanted:
        return f"this translation has a placeholder {{}}, and '{source}' has none to fill it. Remove it."
    return ""
