"""Ragged arrays and graphs, in numpy."""

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]


def ranges(starts: Ints, stops: Ints) -> tuple[Ints, Ints]:
    """Every number of every range, after the index of the range that it is from."""
    counts = np.maximum(stops - starts, 0)
    which = np.arange(len(counts)).repeat(counts)
    return which, np.arange(len(which)) + (starts - counts.cumsum() + counts)[which]


def offsets(groups: Ints, count: int) -> Ints:
    """Where each group begins once they are sorted, and where the last one ends."""
    return np.concatenate([[0], np.bincount(groups, minlength=count).cumsum()]).astype(np.int64)


def matches(wanted: Ints, keys: Ints) -> tuple[Ints, Ints]:
    """The indices of every pair that is equal, of `wanted` and of the sorted `keys`."""
    return ranges(np.searchsorted(keys, wanted), np.searchsorted(keys, wanted, "right"))


def distinct(numbers: Ints) -> Ints:
    """`np.unique`, but quick on runs that are sorted already."""
    numbers = np.sort(numbers, kind="stable")
    return numbers[firsts(numbers)]


def firsts(numbers: Ints) -> Flags:
    """Which differ from the one before."""
    flags = np.ones(len(numbers), bool)
    flags[1:] = numbers[1:] != numbers[:-1]
    return flags


def components(count: int, ones: Ints, others: Ints) -> Ints:
    """For each node of an undirected graph, the lowest node that it is connected to."""
    roots = np.arange(count)
    while len(ones):
        roots[np.maximum(ones, others)] = np.minimum(ones, others)
        while not np.array_equal(further := roots[roots], roots):
            roots = further
        ones, others = roots[ones], roots[others]
        apart = ones != others
        ones, others = ones[apart], others[apart]
    return roots
