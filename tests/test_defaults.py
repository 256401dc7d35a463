"""The built-in layer under every content folder."""

import json
import shutil

import pytest

from fabrik import defaults
from fabrik.authoring.hot_reload import Reloader
from fabrik.content.script import Script
from fabrik.content.texts import read_texts
from fabrik.editor.documents.project import Project, ProjectPaths
from fabrik.editor.documents.saving import save
from fabrik.game.autoplay.run import Run
from fabrik.game.content import load_content
from fabrik.game.manager import GameManager
from fabrik.problems import ContentError
from tests.gltf import Gltf
from tests.small_game.sounds import write_tone

STORY = "states: {walking: {after: {1: end}}, end: {final: true}}"
REPAIR = """
use: repair
with:
  object: cart
  broken: [{node: wheel}]
  spares: [{model: wheel, fits: wheel}]
  fixed_line: all_fixed
"""


def put(folder, name, text):
    (folder / name).parent.mkdir(parents=True, exist_ok=True)
    (folder / name).write_text(text, "utf-8")


def files_of(folder):
    return {file.relative_to(folder).as_posix() for file in folder.rglob("*") if file.is_file()}


@pytest.fixture
def bare(tmp_path):
    put(tmp_path / "bare", "machines/game.yaml", STORY)
    return tmp_path / "bare"


@pytest.fixture
def mending(bare):
    """One repair, with nothing of its own but the object and the spare."""
    story = (
        "states:\n  mending:\n    while: [mission: cart]\n    on: {mission.done: end}\n  end: {final: true}"
    )
    put(bare, "machines/game.yaml", story)
    put(bare, "machines/missions/cart.yaml", REPAIR)
    put(bare, "assets/map.json", json.dumps([{"name": "cart", "position": [0, 0, 6]}]))
    square = [(-0.3, 0.5, 0), (0.3, 0.5, 0), (0.3, 1.1, 0), (-0.3, 1.1, 0)]
    cart = Gltf().sheet(square, name="body").sheet(square, name="wheel", translation=[0.8, 0, 0])
    cart.write(bare / "assets/models/cart")
    Gltf().sheet(square, name="wheel").write(bare / "assets/models/wheel")
    return bare


def test_a_folder_with_only_a_story_is_proven_drawn_and_finished(bare, command):
    report = json.loads(command("check", "--json", "--every-line", cwd=bare).stdout)
    assert (report["problems"], [each["name"] for each in report["machines"]]) == ([], ["game"])
    assert json.loads(command("simulate", "--json", "--content", bare).stdout)["finished"]
    assert command("diagram", "-o", bare.parent / "drawn", cwd=bare).returncode == 0
    assert files_of(bare.parent / "drawn") == {"game.svg", "overview.svg", "index.md"}
    assert files_of(bare) == {"machines/game.yaml"}


def test_a_repair_needs_only_its_object_and_its_spares(mending, command):
    assert json.loads(command("check", "--json", cwd=mending).stdout)["problems"] == []
    traced = command("trace", "machines/missions/cart.yaml", "unlock", cwd=mending)
    assert "waiting" in traced.stdout
    content = load_content(mending, lambda problem: pytest.fail(str(problem)))
    game = GameManager(content, 0)
    assert Run(game).until(lambda: game.finished)
    assert "all_fixed" in game.world.speech.log
    assert "mallette" in content.assets.cue_at(content.assets.dialogues.lines["open_the_case"], "fr", 0).text


def test_every_default_is_there_with_each_text_that_the_built_in_machines_show(mending):
    content = load_content(mending)
    assets = content.assets
    assert all(assets.model(name) for name in defaults.NAMES["model"])
    assert all(assets.length(name) for name in defaults.NAMES["line"])
    for kind, files in assets.sound_files.items():
        assert sorted(files) == sorted(defaults.NAMES[kind])
    shipped = read_texts(defaults.ASSETS / "text/en.json").by_key
    charts = content.menus, content.story_and_missions["cart"], *content.interactions.values()
    shown = set(defaults.NAMES["text"])
    for _, call in (each for chart in charts for each in chart.calls()):
        for value in (getattr(call.value, name, ()) for name in ("text", "texts", "heading")):
            shown |= {
                each for each in ([value] if isinstance(value, str) else value or ()) if each in shipped
            }
    assert shown - content.assets.texts("en").by_key.keys() == set()


def test_a_built_in_line_speaks_each_built_in_language_unless_the_folder_has_recorded_it(bare):
    write_tone(own := bare / "assets/sounds/dialogue/en/fit_first.wav", 1)
    assets = load_content(bare).assets
    assert assets.clip_file("all_fixed", "fr") == defaults.ASSETS / "sounds/dialogue/fr/all_fixed.ogg"
    assert all(assets.is_voiced_in("all_fixed", language) for language in defaults.LANGUAGES)
    assert (assets.clip_file("fit_first", "fr"), assets.is_voiced_in("fit_first", "fr")) == (own, False)


def test_the_built_in_lines_are_a_narrators_and_only_the_shipped_game_names_her(bare):
    scripts = (Script(folder, pytest.fail) for folder in (bare / "assets", defaults.ASSETS))
    assert [each.lines["all_fixed"].voice.speaker for each in scripts] == ["Narrator", "Marthe"]


def test_the_shipped_story_is_no_default(bare):
    content = load_content(bare)
    assert (content.story_and_missions.keys(), content.assets.cinematics) == ({"game"}, {})
    assert not content.assets.map.placements
    assert "ebike" not in content.assets.model_folders
    spoken = (
        cue.text
        for line in content.assets.dialogues.lines.values()
        for cue in content.assets.cues(line, "en")
    )
    words = " ".join(
        [*spoken, *content.assets.texts("en").by_key.values(), *content.assets.texts("fr").by_key.values()]
    )
    assert [name for name in ("Altera", "pylon", "farm", "e-bike") if name in words] == []

    put(bare, "machines/game.yaml", "states: {a: {entry: [say: welcome]}}")
    put(bare, "machines/missions/mine.yaml", "use: pylon")
    with pytest.raises(ContentError) as error:
        load_content(bare)
    assert "no line 'welcome'" in str(error.value)
    assert "no template 'pylon'" in str(error.value)


def test_a_folders_own_of_the_same_name_wins(mending):
    for name in ("interactions/trigger.yaml", "settings.yaml", "notebook.yaml", "repair.yaml"):
        put(mending, f"machines/{name}", (defaults.MACHINES / name).read_text("utf-8"))
    put(mending, "assets/text/en.json", '{"texts": {"menu.title": "Carts"}}')
    put(mending, "assets/sounds/effects/press.wav", "")
    Gltf().pane(name="lid").write(mending / "assets/models/Case")
    manifest = {"voices": [{"id": "me"}], "dialogues": [{"id": "all_fixed", "voice": "me", "audio": "a.ogg"}]}
    put(mending, "assets/sounds/dialogue/dialogues.json", json.dumps(manifest))

    content = load_content(mending)
    assets, own = content.assets, mending / "machines"
    assert content.interactions["trigger"].file == own / "interactions/trigger.yaml"
    assert content.interactions["part"].file.is_relative_to(defaults.MACHINES)
    assert set(content.menus.templates) == {own / "settings.yaml", own / "notebook.yaml"}
    assert content.story_and_missions["cart"].templates == (own / "repair.yaml",)
    assert [content.assets.texts("en")[key] for key in ("menu.title", "menu.quit")] == ["Carts", "Quit"]
    assert assets.sound_files["sound"]["press"].is_relative_to(mending)
    assert assets.model_file("case").is_relative_to(mending)
    assert [assets.dialogues.lines[name].voice.id for name in ("all_fixed", "fit_first")] == [
        "me",
        "narrator",
    ]


def test_a_damaged_file_of_its_own_is_reported_and_not_replaced(bare, command):
    put(bare, "assets/sounds/effects/press.ogg", "not a sound")
    put(bare, "machines/interactions/part.yaml", "states: [")
    problems = json.loads(command("check", "--json", cwd=bare).stdout)["problems"]
    assert {each["file"] for each in problems} == files_of(bare) - {"machines/game.yaml"}


def test_the_editor_and_new_write_only_the_folders_own_files(bare, command):
    project = Project(ProjectPaths.of(bare))
    assert (save(project), project.machine_files()) == ([], [bare / "machines/game.yaml"])
    assert not project.holds(defaults.MACHINES / "menus.yaml")
    project.map.add({"name": "person", "position": [0, 0, 3]})
    save(project)
    assert files_of(bare) == {"machines/game.yaml", "assets/map.json"}
    assert list(load_content(bare).town.people) == ["person"]

    shutil.rmtree(bare / "assets")
    (bare.parent / "copy").mkdir()
    assert command("new", "content", "copy", "--content", bare).returncode == 0
    assert files_of(bare.parent / "copy") == {"machines/game.yaml"}


def test_a_mission_is_added_to_a_folder_that_has_no_template(mending, command):
    before = files_of(mending)
    assert "It is proven." in command("new", "mission", "barrow", "--after", "cart", cwd=mending).stdout
    assert files_of(mending) - before == {"machines/missions/barrow.yaml"}


def test_a_running_game_takes_in_assets_and_a_machine_that_appear_later(bare):
    game = GameManager(load_content(bare), 0)
    reloader = Reloader(game, game.content)
    put(bare, "assets/text/en.json", '{"texts": {"inspect": "Peer"}}')
    put(bare, "machines/interactions/part.yaml", (defaults.MACHINES / "interactions/part.yaml").read_text())
    assert (reloader.poll(), reloader.problems) == (True, [])
    assert game.content.assets.texts("en")["inspect"] == "Peer"
    assert game.content.interactions["part"].file.is_relative_to(bare)
    put(bare, "machines/game.yaml~", "a text editor's backup")
    assert not reloader.poll()
