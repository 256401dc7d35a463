"""The rows of the notebook's lists, read from the game and put in the player's language."""

from collections.abc import Iterator
from typing import Literal

from attrs import frozen

from fabrik.content.texts import Texts
from fabrik.game.affordances import Objective
from fabrik.game.device.definition import Device
from fabrik.game.geometry import Vec
from fabrik.game.level.places import Places
from fabrik.game.manager import GameManager
from fabrik.game.narrative import following, jobs
from fabrik.game.narrative.objectives import objective_of
from fabrik.game.repair.bench import Bench
from fabrik.game.repair.repair_queue import mended_devices
from fabrik.game.townsfolk.acquaintances import acquaintances

_BY_GESTURE = {"plug": "loose", "rub": "dirty"}


@frozen
class NotebookEntry:
    kind: Literal["story", "job", "done", "person", "thing"]
    key: str  # a mission or a person. As in `World.followed`, nothing stands for the story
    title: str
    words: str = ""
    notes: tuple[str, ...] = ()
    at: Vec | None = None
    has_news: bool = False
    bench: Bench | None = None  # of a thing,
    culprits: tuple[str, ...] = ()  # and its parts and controls that were at fault


def job_entries(game: GameManager, texts: Texts) -> list[NotebookEntry]:
    """The story, the jobs that are listed, and then all that is done."""
    story = objective_now(game, "")
    found = [_task(NotebookEntry("story", "", texts["notebook.story"]), story, texts)] if story else []
    for job in jobs.listed_jobs(game.world, game.machines):
        entry = NotebookEntry("job", job, jobs.job_title(job, texts))
        found.append(_task(entry, objective_now(game, job), texts))
    for name in dict.fromkeys([*_mended(game), *game.world.jobs]):
        if name in game.machines and game.machines[name].finished:
            at = game.works[name].bench.origin if name in game.works else None
            found.append(NotebookEntry("done", name, jobs.job_title(name, texts), at=at))
    return found


def objective_now(game: GameManager, job: str) -> Objective | None:
    """The one that the player would be shown if they followed it."""
    aim, its_object = game.sight.aim, game.works[job].whole() if job in game.works else None
    found = objective_of(job, game.machines, aim.eye)
    return found or (following.way_to_job(job, game.machines, aim, its_object) if job else None)


def _task(entry: NotebookEntry, objective: Objective | None, texts: Texts) -> NotebookEntry:
    words = texts[objective.text] if objective and objective.text != entry.key else entry.title
    at = objective.marker.centre if objective and objective.marker else None
    words = texts["notebook.have_a_look"] if words == entry.title else words
    return NotebookEntry(entry.kind, entry.key, entry.title, words, at=at)


def people_entries(game: GameManager, texts: Texts) -> list[NotebookEntry]:
    """The newest note comes first, since it is the last that a full page leaves out."""
    places = Places(game.town, game.world, None)
    return [
        NotebookEntry(
            "person",
            each.who,
            texts[each.name],
            texts[each.about],
            tuple(texts[note] for note in reversed(each.notes)),
            None if game.town.key(each.who) in game.world.hidden else places.spot(each.who).centre,
            each.has_news,
        )
        for each in acquaintances(game.world, game.machines)
    ]


def thing_entries(game: GameManager, texts: Texts) -> list[NotebookEntry]:
    """Of the devices that come in turn, each kind is there once, with what was wrong with the last."""
    found = []
    for name in _mended(game):
        bench = game.content.benches[name]
        faults = game.world.devices[name].faults if bench.layout else []
        found.append(_thing(name, jobs.job_title(name, texts), bench, faults, texts))
    for each in mended_devices(game.world, game.content.queues):
        title = jobs.job_title(each.device, texts) + f"  ×{each.count}" * (each.count > 1)
        found.append(_thing(each.device, title, each.bench, each.faults, texts))
    return found


def _mended(game: GameManager) -> list[str]:
    single = (name for name in game.content.benches if name not in game.content.queues)
    finished = (name for name in single if game.machines[name].finished)
    return sorted(finished, key=lambda name: game.world.repairs[name].began)


def _thing(key: str, title: str, bench: Bench, faults: list[str], texts: Texts) -> NotebookEntry:
    if bench.layout:
        device = bench.layout.device
        wrongs = [(name, device.label(name), how) for name, how in dict(_wrongs(device, faults)).items()]
    else:
        wrongs = [(name, bench.parts[name].label, "dead") for name in bench.broken]
    labels: dict[str, dict[str, None]] = {}
    for _, label, how in wrongs:
        labels.setdefault(how, {})[texts[label]] = None
    notes = (texts[f"notebook.fault.{how}"].replace("{}", " · ".join(its)) for how, its in labels.items())
    return NotebookEntry(
        "thing",
        key,
        title,
        notes=tuple(notes),
        at=bench.origin,
        bench=bench,
        culprits=tuple(name for name, _, _ in wrongs),
    )


def _wrongs(device: Device, faults: list[str]) -> Iterator[tuple[str, str]]:
    """Each part or control, and the last word of the text that says what was the matter with it."""
    for fault in filter(None, map(device.faults.get, faults)):
        yield from ((name, "dead") for name in fault.dead)
        yield from (
            (name, _BY_GESTURE.get(device.controls[name].gesture, "set")) for name, _ in fault.positions
        )
        yield from ((name, "wrong") for name, _ in fault.wrong)
        yield from ((name, "blown") for name in fault.blows)
        yield from ((name, "stalled") for name in fault.stalls)
