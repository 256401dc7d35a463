"""Saving: nothing is written unless all of it can be read, and nobody else's change is in the way."""

from pathlib import Path

from attrs import evolve

from fabrik.content.assets import Assets
from fabrik.content.subtitles import faults_of, read_blocks
from fabrik.editor.documents.files import Document, stamp_of
from fabrik.editor.documents.project import Project, Whereabouts
from fabrik.game.folder import Machines
from fabrik.game.inspection import facts_of
from fabrik.game.references import References
from fabrik.problems import ContentError, Problem, refusal
from fabrik.textfiles import drafted, exists, write_atomically

# What is referred to is written before what refers to it, so that a game which reloads meanwhile still runs.
_ORDER = (".srt", "dialogues.json", ".json", "")


def save(project: Project) -> list[Document]:
    """Returns those that were written. Raises `ContentError` with the reasons not to."""
    unsaved = sorted(project.unsaved, key=_turn_of)
    for document in unsaved:
        document.in_conflict = document.in_conflict or document.is_stale()
    remark = "this file has changed on disk too. Choose which to keep."
    if conflicts := [Problem("bad-value", each.file, 1, remark) for each in unsaved if each.in_conflict]:
        raise ContentError(conflicts)
    if unsaved and (objections := _objections(project)):
        raise ContentError(objections)
    for document in unsaved:
        if (data := document.data) is None:
            _remove(document.file)
        else:
            write_atomically(document.file.resolve(), data)
        document.settle(data, document.text, stamp_of(document.file))
    return unsaved


def export(project: Project, file: Path) -> None:
    """The map as it stands, to another file."""
    if file.resolve() in (document.file.resolve() for document in project.documents):
        raise refusal("bad-value", file, 1, "this file is open here. Save it, or export to another name.")
    write_atomically(file, project.map.data or b"")


def _turn_of(document: Document) -> tuple[bool, int, bool]:
    kind = next(at for at, end in enumerate(_ORDER) if document.file.name.endswith(end))
    return document.text is None, kind, document.base is not None


def _remove(file: Path) -> None:
    try:
        file.unlink(missing_ok=True)
    except OSError as error:
        message = f"the file cannot be removed ({error.strerror}). Check its folder's permissions."
        raise refusal("bad-value", file, 1, message) from None


def _objections(project: Project) -> list[Problem]:
    """A file that cannot be read, and whatever else would newly stop the game from starting."""
    drafts = project.drafts()
    with drafted(drafts):
        for file in drafts:
            if exists(file) and file != project.map.file:
                facts_of(file, [])
        found = _stoppers(project.where, list(drafts))
    known = set(map(_gist, _stoppers(project.where, list(drafts)))) if found else set()
    return [evolve(problem, severity="error") for problem in found if _gist(problem) not in known]


def _gist(problem: Problem) -> tuple[str, Path, str]:
    return problem.code, problem.file, problem.remark.partition(". ")[0]


def _stoppers(where: Whereabouts, changed: list[Path]) -> list[Problem]:
    machines = Machines.of(where.content) if where.content else Machines()
    problems = list(machines.problems)
    try:
        problems += References(machines, Assets(where.assets, lambda _: None, where.map.name)).problems()
        for file in (each for each in changed if each.suffix.lower() == ".srt" and exists(each)):
            faults = faults_of(file, read_blocks(file).values())
            problems += [fault for fault in faults if fault.code == "bad-value"]
    except ContentError as error:
        problems += error.problems
    return problems
