import pytest

from fabrik.authoring.debugging.play_to_state import arrive
from fabrik.editor.documents import machines
from fabrik.editor.documents.checker import problems_of
from fabrik.editor.documents.saving import save
from fabrik.game.content import load_content
from fabrik.game.manager import GameManager
from fabrik.problems import ContentError
from tests.editor.folders import bytes_in, opened


def test_a_templates_unsaved_text_is_in_the_diagram_of_its_machine(copy):
    project, repair = opened(copy.folder), copy.folder / "machines/repair.yaml"
    document = project.text(repair)
    document.rewrite("Type", document.text.replace("sweeping", "passing"))
    chart, _ = machines.read_machine(project, machines.machine_for(project, repair))
    state = machines.state_at(chart, repair, copy.line_of("machines/repair.yaml", "  sweeping:") + 1)
    assert machines.address_of(project, chart, state) == "ebike:focused.scanning.passing"

    document.rewrite("Type", document.text.replace("passing", "pasing", 1))
    unread, problems = machines.read_machine(project, chart.file)
    assert (unread, problems[0].file) == (None, repair)
    with pytest.raises(ContentError, match="Did you mean"):
        save(project)


def test_a_new_mission_is_one_step_that_is_proven_before_it_is_saved(copy):
    project, before = opened(copy.folder), bytes_in(copy.folder)
    assert [node.kind for node in project.add_mission("mill", "ebike")] == ["placement", "site", "zone"]
    assert machines.story_missions(project) == ["ebike", "mill", "pylon"]
    assert (problems_of(project.paths, project.drafts()), bytes_in(copy.folder)) == ([], before)
    save(project)
    assert "mill" in load_content(copy.folder).benches

    project.map.delete(project.map.named("mill_site"))
    with pytest.raises(ContentError, match="there is no place 'mill_site'"):
        save(project)
    project.history.undo()
    project.history.undo()
    save(project)
    assert bytes_in(copy.folder) == before


STORY = """
states:
  first: {after: {1: second}}
  second:
    entry: [time_of_day: night]
    on: {never: aside}
    after: {1: last}
  aside: {states: {one: {on: {never: two}}, two: }}
  last: {final: true}
"""


@pytest.mark.parametrize("state", ["game:second", "game:aside.two"])
def test_play_begins_at_a_state_even_if_autoplay_never_comes_there(scene, state):
    game = GameManager(scene([], STORY).content)
    assert arrive(game, state)
    assert game.is_in(state)
    assert (game.world.seconds, game.world.town.hour.end) == (pytest.approx(1, abs=0.05), 23)


def test_a_device_is_edited_as_text_beside_its_machine(radio_copy):
    project, file = opened(radio_copy.folder), radio_copy.folder / "machines/devices/radio.yaml"
    assert file in project.machine_files() and machines.machine_for(project, file) == file
    document = project.text(file)
    document.rewrite("Type", document.text.replace("96,", "97,"))
    chart, _ = machines.read_machine(project, file)
    assert "tuning.97" in chart.states and problems_of(project.paths, project.drafts()) == []
    line = radio_copy.line_of("machines/devices/radio.yaml", "swing: back_plate")
    assert machines.state_at(chart, file, line).lineage[-2].name == "back"

    document.rewrite("Type", document.text.replace("back_plate", "back_plat"))
    assert [(each.file, each.line) for each in problems_of(project.paths, project.drafts())] == [(file, line)]
    with pytest.raises(ContentError, match="Did you mean 'back_plate'"):
        save(project)
