import codecs
import os
import shutil
import unicodedata

import pytest

from fabrik.editor.documents.drafts import DraftStore
from fabrik.editor.documents.saving import export, save
from fabrik.problems import ContentError
from fabrik.textfiles import MAX_BYTES
from tests.editor.folders import FRENCH, GUIDE, MANIFEST, bytes_in, fill, opened
from tests.places import PROJECT

SAVED_BY = {
    "notepad": lambda text: codecs.BOM_UTF8 + text.replace("\n", "\r\n").encode(),
    "utf-16": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "windows-1252": lambda text: text.encode("cp1252"),
    "decomposed": lambda text: unicodedata.normalize("NFD", text).encode(),
    "mixed ends": lambda text: text.replace("\n", "\r\n", 3).encode(),
}


def raise_the_crate(project, height=9):
    project.map.place(project.map.named("spare"), [(-4, height, 3, 0, 0, 0, 2, 1, -1)])


@pytest.mark.parametrize("way", SAVED_BY)
def test_a_save_writes_utf_8_and_changes_nothing_else_but_the_edit(tmp_path, way):
    project = opened(fill(tmp_path / "it", encode=SAVED_BY[way]))
    before, subtitles = bytes_in(tmp_path), project.dialogue.subtitles(project.dialogue.voices["guide"], "fr")
    assert (save(project), bytes_in(tmp_path)) == ([], before)
    raise_the_crate(project)
    subtitles.reword(3, "Tout.")
    town = project.map.saved
    save(project)
    edited = {"it/map.json": town.replace("0.5,", "9,"), f"it/{FRENCH}": GUIDE.replace("Rien", "Tout")}
    encode = str.encode if way in ("utf-16", "windows-1252") else SAVED_BY[way]
    assert bytes_in(tmp_path) == before | {name: encode(text) for name, text in edited.items()}
    while project.history.undo():
        save(project)
    assert bytes_in(tmp_path) == before | {"it/map.json": encode(town), f"it/{FRENCH}": encode(GUIDE)}


@pytest.mark.parametrize(
    ("name", "old", "new", "reason"),
    [
        (FRENCH, "--> 00:00:03,000", "--> soon", r"guide.srt:6: .* cannot be read"),
        (FRENCH, "--> 00:00:03,000", "--> 00:00:00,000", "does not end after it starts"),
        (MANIFEST, '"hello",', '"gone",', r"cinematics.json:\d+: .* no line 'hello'"),
        ("cinematics.json", '"time": 4', '"time": 0', "a time after"),
    ],
)
def test_invalid_content_is_refused_with_the_reason_and_nothing_is_written(
    project, folder, name, old, new, reason
):
    before, document = bytes_in(folder), project.text(folder / name)
    raise_the_crate(project)
    document.rewrite("Type", document.text.replace(old, new, 1))
    with pytest.raises(ContentError, match=reason):
        save(project)
    assert (bytes_in(folder), len(project.unsaved)) == (before, 2)


def test_a_file_that_was_broken_already_stops_no_other_and_is_never_written_over(folder):
    (folder / "cinematics.json").write_text("{")
    (folder / FRENCH).write_bytes(b"\x00\x81 not text")
    project = opened(folder)
    assert project.cinematics.problems[0].code == "syntax"
    with pytest.raises(ContentError, match="not text"):
        project.text(folder / FRENCH).rewrite("Type", GUIDE)
    raise_the_crate(project)
    assert save(project) == [project.map]


def test_a_change_on_disk_is_taken_in_unless_there_is_one_here(project, folder):
    file = folder / "map.json"
    file.write_text(theirs := project.map.text.replace("well", "spring"))
    assert (project.poll(), project.map.text, project.unsaved) == ([project.map], theirs, [])

    raise_the_crate(project)
    file.write_text(theirs := theirs.replace("spring", "tap"))
    with pytest.raises(ContentError, match="changed on disk too"):
        save(project)
    mine = project.map.text
    project.map.keep_mine()
    save(project)
    assert file.read_text() == mine
    project.history.undo()
    assert project.map.text == theirs


@pytest.mark.parametrize("damage", [lambda file: file.write_text("[{"), lambda file: file.unlink()])
def test_a_map_that_breaks_on_disk_can_be_put_back(project, damage):
    text = project.map.text
    damage(project.map.file)
    assert (project.poll(), project.map.in_conflict, project.map.text) == ([], True, text)
    project.map.keep_mine()
    save(project)
    assert project.map.file.read_text() == text


def test_a_save_goes_through_a_link_and_keeps_the_files_mode(folder, tmp_path):
    (folder / "map.json").rename(real := tmp_path / "real.json")
    (folder / "map.json").symlink_to(real)
    real.chmod(0o640)
    raise_the_crate(project := opened(folder))
    save(project)
    assert (real.read_text(), real.stat().st_mode & 0o777) == (project.map.text, 0o640)


def test_a_file_that_can_no_longer_be_read_is_not_saved_over(project, folder):
    raise_the_crate(project)
    os.truncate(folder / "map.json", MAX_BYTES + 1)
    with pytest.raises(ContentError):
        save(project)
    assert ((folder / "map.json").stat().st_size, project.unsaved) == (MAX_BYTES + 1, [project.map])


def test_an_export_holds_the_edits_and_saves_nothing(project, tmp_path):
    raise_the_crate(project)
    export(project, tmp_path / "out.json")
    assert ((tmp_path / "out.json").read_text(), project.unsaved) == (project.map.text, [project.map])


def test_unsaved_work_outlives_its_editor_and_is_not_offered_while_that_runs(project, folder):
    draft_store = DraftStore(project)
    raise_the_crate(project)
    project.dialogue.add(project.dialogue.voices["miller"])
    draft_store.keep()
    assert DraftStore(opened(folder)).left() == []
    draft_store.close()

    (folder / MANIFEST).write_text(project.dialogue.document.saved + "\n")
    again = DraftStore(later := opened(folder))
    again.restore(again.left())
    assert later.drafts() == project.drafts()
    assert [each.file.name for each in later.unsaved if each.in_conflict] == ["dialogues.json"]


def test_drafts_of_version_1_are_recovered_and_damaged_ones_set_aside(tmp_path):
    (tmp_path / "map.json").write_text("[]")
    draft_store = DraftStore(project := opened(tmp_path))
    shutil.copy(PROJECT / "tests/fixtures/drafts-v1.json", draft_store.file)
    draft_store.restore(draft_store.left())
    assert (project.map.named("well")[0].placed.position, project.map.in_conflict) == ((1, 0, 2), False)

    draft_store.file.write_text(damaged := draft_store.file.read_text().replace("map.json", "../map.json"))
    with pytest.raises(ContentError, match="a path inside the folder") as error:
        draft_store.left()
    assert error.value.problems[0].file.read_text() == damaged
