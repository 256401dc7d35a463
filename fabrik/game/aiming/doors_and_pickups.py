"""Verbs by which the player takes a placement out of their way: by picking it up, or by opening it."""

from fabrik.charts import selection
from fabrik.charts.chart import AllOf, Guard, IsTrue, Not
from fabrik.charts.verbs import handed, progress
from fabrik.game.aiming.prompts import Prompting
from fabrik.game.check_context import CheckContext, lack
from fabrik.game.forecast import Forecast, Notes, hidden_note
from fabrik.game.input import TICK
from fabrik.game.level.gates import OPEN
from fabrik.game.level.placements import Hide, Reveal
from fabrik.game.level.town import Town
from fabrik.game.soundscape import Noise, SoundEffects
from fabrik.game.verb import Complaints, Metres, ModelName, PlacementName, SoundName, Text, activity
from fabrik.game.world import Layer, World


class Removing(Prompting):
    """To the rules and the proof, what has been picked up or opened is hidden."""

    if_: Guard | None
    town = handed(Town)
    effects = handed(SoundEffects)

    @property
    def _key(self) -> str:
        return self.town.key(self.at)

    @property
    def _is_there(self) -> bool:
        return self._key not in self.world.hidden

    @property
    def _is_allowed(self) -> bool:
        return selection.holds(self.if_, self.machines[self.role.name])

    def _sound(self, name: str) -> None:
        self.effects.append(Noise("sound", name, self._spot().centre))

    def _while_there(self, guard: Guard | None) -> Guard:
        there = Not(IsTrue(hidden_note(self._key)))
        return AllOf((there, guard)) if guard else there

    def complete(self) -> None:
        Hide(self.at).supplied(self.supplies).run()

    def undo(self) -> None:
        Reveal(self.at).supplied(self.supplies).run()

    def notes(self) -> Notes:
        return {hidden_note(self._key): not self._is_there}


@activity("pick_up", outcomes=["picked_up.{at}"])
class PickUp(Removing):
    """Let the player pick up the placement `at`, `if` a guard holds. It is then hidden, so it counts once."""

    at: PlacementName
    text: Text = "take"
    if_: Guard | None = None
    sound: SoundName = "grab"
    sign: ModelName | None = None
    reach: Metres | None = None
    trigger: str = progress("")

    def _words(self) -> str | None:
        return self.text if self._is_there and self._is_allowed else None

    def _pressed(self) -> str:
        self._sound(self.sound)
        self.complete()
        return f"picked_up.{self.at}"

    def forecast(self, content: CheckContext) -> Forecast:
        gone = {hidden_note(self._key): True}
        return Forecast((self._press(f"picked_up.{self.at}", self._while_there(self.if_), gone),))


@activity("door", outcomes=["door.opened.{at}"], repeating=["door.locked.{at}"])
class Door(Removing):
    """Let the player open the placement `at`, `if` a guard holds. Otherwise it is `locked`, and rattles.

    It plays its model's clip `open`, and is in nobody's way from then on. `reveal` shuts it again.
    """

    at: PlacementName
    if_: Guard | None = None
    text: Text = "open_door"
    locked: Text = "door_locked"
    sound: SoundName = "swing_stop"
    rattle: SoundName = "stuck"
    sign: ModelName | None = None
    reach: Metres | None = None
    trigger: str = progress("")

    def _words(self) -> str | None:
        return (self.text if self._is_allowed else self.locked) if self._is_there else None

    def _pressed(self) -> str:
        if not self._is_allowed:
            self._sound(self.rattle)
            return f"door.locked.{self.at}"
        self._sound(self.sound)
        self.complete()
        return f"door.opened.{self.at}"

    def complete(self) -> None:
        super().complete()
        self.world.opened[self._key] = self.world.tick

    def check(self, content: CheckContext) -> Complaints:
        yield lack(content.model_of(self.at), "clip", OPEN)

    def forecast(self, content: CheckContext) -> Forecast:
        gone = {hidden_note(self._key): True}
        presses = [self._press(f"door.opened.{self.at}", self._while_there(self.if_), gone)]
        if self.if_:
            presses.append(self._press(f"door.locked.{self.at}", self._while_there(Not(self.if_))))
        return Forecast(tuple(presses))


def swing_of(world: World, town: Town, key: str) -> tuple[Layer, ...]:
    """The pose of a placement that has been opened. It goes on swinging after its state has been left."""
    if key not in world.opened:
        return ()
    return (Layer(OPEN, min((world.tick - world.opened[key]) * TICK, town.clip_seconds(key, OPEN))),)
