"""Who each person is, and what the player knows of them."""

from attrs import frozen

from fabrik.charts.verbs import handed
from fabrik.game.running_machines import RunningMachines
from fabrik.game.verb import Action, Activity, Text, action, activity
from fabrik.game.world import Memory, World


@activity("character")
class Character(Activity):
    """Give the person's `name`, and a few words `about` them for the notebook.

    The lines whose speaker is that name are theirs.
    """

    needs = "person"
    name: Text
    about: Text = ""


@action("note")
class Note(Action):
    """Add a `text` to what the notebook says of the person."""

    needs = "person"
    text: Text
    world = handed(World)

    def run(self) -> None:
        notes = self.world.met.setdefault(self.role.name, Memory()).notes
        notes += [self.text] * (self.text not in notes)


class Talking(Activity):
    """A verb by which the player talks to the person whose machine runs it."""

    def has_news(self) -> bool:
        raise NotImplementedError


@frozen
class Acquaintance:
    who: str  # the name of their machine, and of their placement
    name: str
    about: str
    notes: tuple[str, ...]
    has_news: bool


def character_of(machines: RunningMachines, who: str) -> Character:
    found = (each for each in reversed(machines.every(Character)) if each.role.name == who)
    return next(found, None) or Character(who)


def acquaintances(world: World, machines: RunningMachines) -> list[Acquaintance]:
    """Those whom the player has talked to, in the order in which they were met."""
    with_news = {each.role.name for each in machines.running(Talking) if each.has_news()}
    characters = {who: character_of(machines, who) for who in world.met if who in machines}
    return [
        Acquaintance(who, each.name, each.about, tuple(world.met[who].notes), who in with_news)
        for who, each in characters.items()
    ]
