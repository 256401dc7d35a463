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
