"""The verb that waits for the player to reach a zone of the map."""

from typing import Annotated

from fabrik.charts.verbs import Refers, handed
from fabrik.game.check_context import CheckContext
from fabrik.game.forecast import (
    Forecast,
    Happening,
    Where,
)
from fabrik.game.level.town import Town
from fabrik.game.verb import Activity, activity
from fabrik.game.world import World


@activity("zone", outcomes=["zone.entered.{name}"])
class Zone(Activity):
    """Wait until the player is in a zone of the map. One who is there already has entered it."""

    name: Annotated[str, Refers("zone")]
    world = handed(World)
    town = handed(Town)

    def tick(self) -> str | None:
        inside = self.town.obstacles.is_in(self.name, self.world.player.feet)
        return f"zone.entered.{self.name}" if inside else None

    def forecast(self, content: CheckContext) -> Forecast:
        return Forecast(
            (Happening((f"zone.entered.{self.name}",), "player", where=Where(self.name), act=("go",)),)
        )
