"""Ratings as they are printed on parts."""

import re

from fabrik.game.device.definition import Quantity

_AMOUNT = re.compile(r"(\d{1,9}(?:[.,]\d{1,2}|\.\d{1,9})?|\.\d{1,9})\s*([^\d\s.,].*|)")
_LIKE_AN_AMOUNT = re.compile(r"[-+−]?[.,]?\d")
_PREFIXES = {"": 1.0, "m": 1e-3, "k": 1e3, "K": 1e3}
_UNITS = {unit.lower(): unit for unit in ("A", "V", "W", "Pa", "bar")}


def quantity_of(text: str) -> Quantity | None:
    """`500 mA` can be compared with `1 A`, and `1,5 V` is one and a half."""
    if not (found := _AMOUNT.fullmatch(text.strip())):
        return Quantity(text) if text else None
    amount, unit = float(found[1].replace(",", ".")), found[2]
    for prefix, factor in _PREFIXES.items():
        if unit.startswith(prefix) and (known := _UNITS.get(unit.removeprefix(prefix).lower())):
            return Quantity(text, amount * factor, known)
    return Quantity(text, amount, unit)


def fault_in_rating(rating: Quantity | None, *, is_given: bool = False) -> str:
    """What a part gives is measured, so it cannot be a mere word or number."""
    if rating is None:
        return ""
    if found := re.fullmatch(r"(\d{1,3}),(\d{3})(\D*)", rating.text):
        whole, rest, unit = found.groups()
        return f"'{rating.text}' can be read in two ways. Write {whole}{rest}{unit}, or {whole}.{rest}{unit}."
    is_wrong = not (rating.amount and rating.unit) if is_given else not rating.amount
    if is_wrong and (is_given or _LIKE_AN_AMOUNT.match(rating.text)):
        return f"'{rating.text}' is no amount. Write a number above 0 and a unit, such as 9 V or 3 bar."
    return ""
