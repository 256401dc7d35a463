from xml.etree import ElementTree

from fabrik.authoring.device_diagram import flow_diagram
from fabrik.game.device.reader import read_device

RADIO = "machines/devices/radio.yaml"


def words_of(file):
    svg = ElementTree.fromstring(flow_diagram(read_device(file), "svg").data())
    return [each.text for each in svg.iter("{http://www.w3.org/2000/svg}text")]


def test_the_flow_shows_ratings_covers_test_points_and_what_each_fault_causes(radio):
    words = words_of(radio.folder / RADIO)
    assert {"gives 9 V", "rated 1 A", "under back", "turn: 98", "● after_fuse: 9 V"} <= set(words)
    assert words[words.index("shorted") :][1:4] == ["amplifier: dead", "blows fuse", "leaves speaker off"]
    assert words[words.index("bodged") :][1:3] == ["fuse: small_fuse", "leaves speaker at 50%"]


def test_a_designers_words_stay_text(radio_copy):
    text = '<b>"]\\N&amp;'
    radio_copy.edit(RADIO, "text: Music", f"text: '{text}'")
    radio_copy.edit(RADIO, "96,", f"'{text}',")
    assert any(text in each for each in words_of(radio_copy.folder / RADIO))
    source = flow_diagram(read_device(radio_copy.folder / RADIO), "mermaid").source
    assert "<b>" not in source and all(line.count('"') in (0, 2) for line in source.splitlines())


def test_both_pictures_are_in_the_index_and_go_stale_and_are_removed_with_the_device(command, radio_copy):
    def draw(*words):
        return command("diagram", "--format", "mermaid", *words, cwd=radio_copy.folder)

    (other := radio_copy.folder / "machines/devices/set.yaml").write_text(
        (radio_copy.folder / RADIO).read_text()
    )
    assert draw().returncode == draw("--check").returncode == 0
    index = (radio_copy.folder / "diagrams/index.md").read_text()
    assert "## `radio-device`" in index and "### `radio-device.flow`" in index

    radio_copy.edit(RADIO, "9 V", "12 V")
    other.unlink()
    complaints = draw("--check").stderr
    assert "radio-device.flow.mmd is stale" in complaints and "set-device.flow.mmd is left over" in complaints
    assert draw().returncode == 0 and not list(radio_copy.folder.glob("diagrams/set*"))
