"""The verbs that wait for the player to reach a zone of the map, or to leave a place behind."""

from typing import Annotated

from fabrik.charts.verbs import Refers, handed, losable
from fabrik.game.check_context import CheckContext
from fabrik.game.forecast import (
    Forecast,
    Happening,
    Where,
)
from fabrik.game.level.places import Places
from fabrik.game.level.town import Town
from fabrik.game.verb import Activity, Metres, PlaceName, activity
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


@activity("away_from", outcomes=[losable("away.{place}")])
class AwayFrom(Activity):
    """Wait until the player is more than some `metres` from a place, over the ground.

    The proof does not count on it, since there may be no room to go so far.
    """

    place: PlaceName
    metres: Metres = 15.0
    world = handed(World)
    places = handed(Places)

    def tick(self) -> str | None:
        away = (self.places.spot(self.place).centre - self.world.player.feet).ground_length
        return f"away.{self.place}" if away > self.metres else None

    def forecast(self, content: CheckContext) -> Forecast:
        return Forecast((Happening((f"away.{self.place}",), "chance"),))
