"""What the notebook's map marks and names."""

from typing import Literal

from attrs import frozen

from fabrik.content.texts import Texts
from fabrik.game.geometry import Vec
from fabrik.game.level.town import Town
from fabrik.game.manager import GameManager
from fabrik.game.narrative import jobs
from fabrik.shell.notebook.entries import NotebookEntry, objective_now

PinKind = Literal["player", "objective", "job", "unfound", "news", "person", "vehicle", "mended", "place"]

PLACE = "place."  # the text `place.NAME` names the node NAME on the map

_BY_ENTRY: dict[str, PinKind] = {"story": "job", "job": "job", "done": "mended", "person": "person"}
_FURTHEST = 10.0  # metres from a placement to its name
_RIDDEN = 2.0  # metres from a rider to their vehicle


@frozen
class Pin:
    kind: PinKind
    at: Vec
    label: str = ""
    key: str = ""  # of its entry
    yaw: float = 0.0


def pins_of(game: GameManager, texts: Texts, entries: list[NotebookEntry]) -> list[Pin]:
    """Those of these entries, and of all that has none."""
    world, town, player = game.world, game.content.town, game.world.player
    pins = [Pin("player", player.feet, yaw=player.yaw)]
    vehicles = {
        key: world.vehicles[key].at if key in world.vehicles else Vec(*chassis.placement.position)
        for key, chassis in town.vehicles.items()
        if key not in world.hidden
    }
    for entry in entries:
        is_a_vehicle = entry.key in game.works and game.works[entry.key].key in vehicles
        if entry.at and not (entry.kind == "done" and is_a_vehicle):
            kind = "news" if entry.has_news else _BY_ENTRY[entry.kind]
            label = entry.words if entry.kind == "story" else entry.title
            pins.append(Pin(kind, entry.at, "" if kind == "mended" else label, entry.key))
    listed = jobs.listed_jobs(world, game.machines)
    for job in (each for each in jobs.open_jobs(game.machines) if each not in listed):
        if (objective := objective_now(game, job)) and objective.marker:
            pins.append(Pin("unfound", objective.marker.centre))
    parked = (at for at in vehicles.values() if not game.sight.riding or (at - player.feet).length > _RIDDEN)
    return [*pins, *(Pin("vehicle", at) for at in parked), *_places(game, texts)]


def _places(game: GameManager, texts: Texts) -> list[Pin]:
    town = game.content.town
    named = {key.removeprefix(PLACE): words for key, words in texts.by_key.items() if key.startswith(PLACE)}
    return [
        Pin("place", _foot_of(town, name), words)
        for name, words in named.items()
        if name in town.named and town.key(name) not in game.world.hidden
    ]


def _foot_of(town: Town, name: str) -> Vec:
    """A placement is named at its south side, where the words do not hide it."""
    at = town.footing(node := town.named[name][0])
    return at if node.role else Vec(at.x, at.y, min(town.box(name).high.z, at.z + _FURTHEST))
