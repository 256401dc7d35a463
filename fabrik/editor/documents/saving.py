"""Saving: nothing is written unless all of it can be read, and nobody else's change is in the way."""

from collections import Counter
from pathlib import Path

from attrs import evolve

from fabrik.authoring.inspection import facts_of
from fabrik.content.assets import Assets
from fabrik.content.subtitles.reader import SUFFIXES, faults_of, read_blocks
from fabrik.editor.documents.files import Document, on_disk
from fabrik.editor.documents.project import Project, ProjectPaths
from fabrik.file_changes import signature_of
from fabrik.game.content_folder import MachineFiles
from fabrik.game.references import References
from fabrik.problems import ContentError, Problem, refusal
from fabrik.textfiles import drafted, exists, remove, write_atomically, write_together

# What is referred to is written before what refers to it, so that a game which reloads meanwhile still runs.
_ORDER = (*SUFFIXES, "dialogues.json", ".json", "")


def save(project: Project) -> list[Document]:
    """Returns those that were written. Raises `ContentError` with the reasons not to."""
    unsaved = sorted(project.unsaved, key=_write_order)
    for document in unsaved:
        document.in_conflict = document.in_conflict or document.is_stale()
    remark = "this file has changed on disk too. Choose which to keep."
    if conflicts := [Problem("bad-value", each.file, 1, remark) for each in unsaved if each.in_conflict]:
        raise ContentError(conflicts)
    if unsaved and (objections := _blocking_problems(project)):
        raise ContentError(objections)
    for document in unsaved:
        on_disk(document.file)  # which refuses one that has become unreadable, and so cannot be compared
    contents = {document: document.data for document in unsaved}
    write_together({document.file: data for document, data in contents.items() if data is not None})
    for document, data in contents.items():
        if data is None:
            remove(document.file)
        document.settle(data, document.text, signature_of(document.file))
    return unsaved


def summary_of(project: Project, saved: list[Document]) -> str:
    """What a save did. Files that share a name are told apart by their folders."""
    counts = Counter(each.file.name for each in saved)
    done: dict[str, list[str]] = {"Saved": [], "Removed": []}
    for each in saved:
        name = project.shown(each.file) if counts[each.file.name] > 1 else each.file.name
        done["Saved" if exists(each.file) else "Removed"].append(name)
    sentences = (f"{verb} {', '.join(names)}." for verb, names in done.items() if names)
    return " ".join(sentences) or "Nothing has changed."


def export(project: Project, file: Path) -> None:
    """The map as it stands, to another file."""
    if file.resolve() in (document.file.resolve() for document in project.documents):
        raise refusal("bad-value", file, 1, "this file is open here. Save it, or export to another name.")
    write_atomically(file, project.map.data or b"")


def _write_order(document: Document) -> tuple[bool, int, bool]:
    kind = next(at for at, end in enumerate(_ORDER) if document.file.name.endswith(end))
    return document.text is None, kind, document.base is not None


def _blocking_problems(project: Project) -> list[Problem]:
    """A file that cannot be read, and whatever else would newly stop the game from starting."""
    drafts = project.drafts()
    with drafted(drafts):
        for file in drafts:
            if exists(file) and file != project.map.file:
                facts_of(file, [])
        found = _startup_problems(project.paths, list(drafts))
    known = set(map(_identity_of, _startup_problems(project.paths, list(drafts)))) if found else set()
    return [evolve(problem, severity="error") for problem in found if _identity_of(problem) not in known]


def _identity_of(problem: Problem) -> tuple[str, Path, str]:
    return problem.code, problem.file, problem.remark.partition(". ")[0]


def _startup_problems(paths: ProjectPaths, changed: list[Path]) -> list[Problem]:
    machines = MachineFiles.of(paths.content) if paths.content else MachineFiles()
    problems = list(machines.problems)
    try:
        problems += References(machines, Assets(paths.assets, lambda _: None, paths.map.name)).problems()
        for file in (each for each in changed if each.suffix.lower() in SUFFIXES and exists(each)):
            faults = faults_of(file, read_blocks(file).values())
            problems += [fault for fault in faults if fault.code == "bad-value"]
    except ContentError as error:
        problems += error.problems
    return problems
