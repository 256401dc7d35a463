"""What a way needs of the placements that come and go, and of the gates."""

from collections.abc import Iterable
from itertools import combinations

HIDDEN, STANDING, OPEN = range(3)

Need = int  # three times the index of a placement's key, plus one of the above
Needs = frozenset[Need]  # all of which must be met

_MOST_ALTERNATIVES = 64


def are_met(keys: Iterable[str], hidden: frozenset[str], open_gates: frozenset[str]) -> list[bool]:
    """For each need, in order."""
    return [
        met for key in keys for met in (key in hidden, key not in hidden, key in open_gates or key in hidden)
    ]


def conflicts(needs: Needs) -> list[Need]:
    """Those to be hidden, of placements that must stand too."""
    return [need for need in needs if need % 3 == HIDDEN and need + STANDING in needs]


def simplest(alternatives: Iterable[Needs]) -> list[Needs]:
    """The same choice, with no need that makes no difference: "hidden, or else standing" is no need."""
    kept = _least(alternatives)
    while len(kept) < _MOST_ALTERNATIVES:
        both = ((one | other, conflicts(one | other)) for one, other in combinations(kept, 2))
        either = [needs - {clash[0], clash[0] + STANDING} for needs, clash in both if len(clash) == 1]
        if (fewer := _least([*kept, *either])) == kept:
            break
        kept = fewer
    return kept


def _least(alternatives: Iterable[Needs]) -> list[Needs]:
    kept: list[Needs] = []
    for needs in sorted(set(alternatives), key=lambda needs: (len(needs), sorted(needs))):
        if not any(other <= needs for other in kept):
            kept.append(needs)
    return kept
