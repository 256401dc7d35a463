"""What the tests of the interface in other languages share."""

from itertools import combinations

from fabrik.content.written_lines import WrittenLine
from fabrik.view.ui.area import Area

SILENT = WrittenLine("My radio is silent.", "Mara")
LONG = {
    "de": "Die Donaudampfschifffahrtsgesellschaft {} ",
    "ja": "このラジオは、毎朝{}",
    "ar": "اشترت جدّتي {} هذا ",
}


def assert_tidy(areas, canvas):
    assert areas
    assert [it for it in areas if abs(it.x - canvas.width / 2) + it.width / 2 > canvas.width / 2 - 2] == []
    assert [it for it in areas if abs(it.y - canvas.height / 2) + it.height / 2 > canvas.height / 2 - 2] == []
    assert [pair for pair in combinations(areas, 2) if Area.overlaps(*pair)] == []


def open_page(shell, *events):
    for event in events:
        shell.menus.send(event)
    shell.advance(0)
