"""Undo and redo. All that can be edited is a cell, whose state is replaced and never changed in place."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, Generic, TypeVar

from attrs import Factory, define

T = TypeVar("T")


class Undoable(Generic[T]):
    state: T

    def become(self, state: T) -> None:
        self.state = state


@define
class UndoStep:
    label: str
    place: str
    changes: list[tuple[Undoable[Any], Any, Any]] = Factory(list)  # each cell, before and after


class History:
    def __init__(self) -> None:
        self.done: list[UndoStep] = []
        self.undone: list[UndoStep] = []
        self.revision = 0  # rises whenever any cell changes
        self.place = ""  # where edits are being made, for an undo to go back to
        self._open: UndoStep | None = None
        self._gesture: object = None
        self._growing: UndoStep | None = None

    def hold(self, gesture: object) -> None:
        """For as long as the same gesture is held, such as a drag, like edits are one step. None lets go."""
        if gesture != self._gesture:
            self._gesture, self._growing = gesture, None

    @contextmanager
    def step(self, label: str) -> Iterator[None]:
        """Its changes are undone together, and at once if it fails. A step inside another is part of that."""
        if self._open:
            yield
            return
        step = self._open = UndoStep(label, self.place)
        try:
            yield
        except BaseException:
            self._revert(step)
            raise
        finally:
            self._open = None
        if not step.changes:
            return
        self.undone.clear()
        if self._growing and self._growing.label == label:
            self._growing.changes += step.changes
        else:
            self.done.append(step)
            self._growing = None if self._gesture is None else step

    def set(self, cell: Undoable[T], state: T) -> None:
        assert self._open, "a change belongs to a step"
        if state != cell.state:
            self._open.changes.append((cell, cell.state, state))
            cell.become(state)
            self.revision += 1

    def undo(self) -> UndoStep | None:
        if not self.done:
            return None
        self._revert(step := self.done.pop())
        self.undone.append(step)
        return step

    def redo(self) -> UndoStep | None:
        if not self.undone:
            return None
        self.done.append(step := self.undone.pop())
        for cell, _, after in step.changes:
            cell.become(after)
        self.revision += 1
        return step

    def _revert(self, step: UndoStep) -> None:
        for cell, before, _ in reversed(step.changes):
            cell.become(before)
        self.revision, self._growing = self.revision + 1, None
