"""When the notebook's key is named on screen."""

from fabrik.game.manager import GameManager
from fabrik.game.narrative.tutorial import control_to_show
from fabrik.game.notebook_verbs import TeachNotebook


class NotebookLesson:
    def __init__(self, game: GameManager) -> None:
        self.is_shown = False
        self._game = game
        self._seconds = 0.0  # for which it has been

    def advance(self, seconds: float, verb: TeachNotebook | None, *, learnt: bool) -> bool:
        """Returns whether the player has now seen enough of it."""
        notice = self._game.world.notice
        is_due = verb is not None and not learnt and self._is_a_good_moment()
        self._seconds += seconds * is_due
        self.is_shown = is_due or bool(verb and notice and notice.heading in verb.headings)
        return verb is not None and self._seconds >= verb.seconds

    def _is_a_good_moment(self) -> bool:
        game, sight = self._game, self._game.sight
        if sight.framing or sight.close_up or sight.choice or sight.listening or control_to_show(sight):
            return False
        return bool(sight.jobs or game.world.met)
