import re
from collections import Counter

from tests.places import PROJECT


def test_no_two_classes_have_one_name():
    sources = (file.read_text("utf-8") for file in (PROJECT / "fabrik").rglob("*.py"))
    names = Counter(name for text in sources for name in re.findall(r"^class ([A-Z]\w*)", text, re.MULTILINE))
    assert [name for name, count in names.items() if count > 1] == []
