"""Autoplay that walks, for a game that a player is about to take over."""

from fabrik.game.autoplay.bot import Autoplay, getting_off
from fabrik.game.geometry import Spot
from fabrik.game.input import Input
from fabrik.game.manager import GameManager
from fabrik.game.sight import Riding, Sight


class OnFoot(Autoplay):
    """It gets off whatever it rides, and stays off."""

    def _vehicle_to_ride(self, sight: Sight) -> str | None:
        return None

    def _ride(self, sight: Sight, riding: Riding) -> Input:
        return getting_off(sight)


class Visitor(Autoplay):
    """It only walks up to a spot, and presses once it is there."""

    def __init__(self, game: GameManager, spot: Spot) -> None:
        super().__init__(game)
        self._spot = spot

    def choose(self, sight: Sight) -> Input:
        return (
            Input(use=True) if self._is_handy(self._spot, sight) else self._approach(sight, self._spot, 1.0)
        )
