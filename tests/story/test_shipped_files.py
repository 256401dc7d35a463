import pytest

from fabrik.authoring.inspection import inspect


@pytest.mark.parametrize("mission", ["ebike", "pylon", "farm"])
def test_each_shipped_object_has_many_pieces_and_room_in_the_case_for_every_part(shipped, mission):
    bench = shipped.content.benches[mission]
    assert len(bench.pieces) >= 8
    assert len([slot for slot in bench.slots if slot.startswith("placeholder_")]) >= len(bench.parts)


def test_every_shipped_file_has_a_kind(shipped):
    """The sounds are decoded by tests of their own."""
    files = [
        each
        for each in shipped.folder.glob("assets/**/*.*")
        if "recipes" not in each.parts and each.suffix != ".ogg"
    ]
    assert files and all(inspect(file)["kind"] for file in files)


def test_the_built_in_case_has_three_rows_numbered_from_the_back_left(shipped):
    places = [
        (z, x) for x, _, z in (node.origin for node in shipped.content.assets.model("case").placeholders)
    ]
    assert places == sorted(places)
    assert (len(places), len({z for z, _ in places})) == (12, 3)


@pytest.mark.parametrize("name", ["tool_screwdriver", "tool_brush", "tool_meter", "tool_gauge"])
def test_a_tool_in_its_place_is_inside_the_shut_case(shipped, name):
    case, tool = map(shipped.content.assets.model, ("case", name))
    assert name in [node.name for node in case.node("lid").children]
    low, high = tool.mesh.repeated(case.rig.at_rest[[case.rig.numbers[name]]]).bounds
    assert all(map(float.__lt__, (-0.76, 0.0, -0.57), low)) and all(
        map(float.__lt__, high, (0.76, 0.24, 0.57))
    )
