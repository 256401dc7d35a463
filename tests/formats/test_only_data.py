"""What a stranger's content holds is shown, and never obeyed."""

import gzip
import json
import pickle
from xml.etree import ElementTree

import pytest

from fabrik.authoring.inspection import inspect
from fabrik.charts import load_chart
from fabrik.charts.drawing.export import diagrams_of
from fabrik.game import save_file
from fabrik.problems import ContentError

ODD = (
    '"]; b [image="a"] <script>x</script> &amp; \\N\\l [red] `a` %%{init}%% \x1b[2J\x07\x9b\u202e\nclick s0 x'
)


class Touching:
    def __init__(self, file):
        self.file = file

    def __reduce__(self):
        return self.file.touch, ()


def test_nothing_in_a_save_a_recording_or_a_machine_is_run(tmp_path, game):
    mark = tmp_path / "ran"
    code = f"__import__('pathlib').Path({str(mark)!r}).touch()"
    files = {
        "save.json": pickle.dumps(Touching(mark)),
        "a.replay": gzip.compress(pickle.dumps(Touching(mark))),
        "tag.yaml": f"states: !!python/object/apply:os.mkdir [{mark}]".encode(),
        "guard.yaml": json.dumps({"states": {"a": {"on": {"go": {"to": "a", "if": code}}}}}).encode(),
        "verb.yaml": json.dumps({"states": {"a": {"entry": [{"os.mkdir": str(mark)}]}}}).encode(),
    }
    for name, data in files.items():
        (tmp_path / name).write_bytes(data)
        with pytest.raises(ContentError):
            inspect(tmp_path / name)
    with pytest.raises(ContentError):
        save_file.tried(
            game.content, game.snapshot() | {"world": {"py/object": "os.mkdir", "tick": code}}, mark
        )
    assert not mark.exists()


def test_a_module_in_the_working_folder_is_not_imported(fabrik, tmp_path):
    for name in ("attrs", "numpy", "argparse"):
        (tmp_path / f"{name}.py").write_text("raise SystemExit('imported')")
    (tmp_path / "map.json").write_text("[]")
    assert json.loads(fabrik("inspect", "map.json").stdout)["kind"] == "map"


def test_a_terminal_is_sent_no_control(command, tmp_path):
    (tmp_path / "a\x1b[2J.json").write_text(json.dumps([{"name": "a", "id": ODD}] * 2))
    (tmp_path / "map.json").write_text(json.dumps([{"name": ODD}]))
    refused, read = command("inspect", "a\x1b[2J.json"), command("inspect", "map.json")
    assert "[red]" in refused.stderr and len(refused.stderr.splitlines()) == 1
    assert not set("\x1b\x07\x9b\u202e") & set(refused.stderr + read.stdout)
    assert json.loads(read.stdout)["placements"][0]["name"] == ODD


def test_words_add_nothing_to_a_diagram(write):
    def drawn(words):
        go = {"to": "b", "do": [{"set": {"said": words}}]}
        machine = {"description": words, "vars": {"said": words}}
        machine["states"] = {"a": {"description": words, "on": {"go": go}}, "b": None}
        chart = load_chart(write(json.dumps(machine)))
        return ElementTree.fromstring(diagrams_of(chart, "svg")[0].data()), diagrams_of(chart, "mermaid")[0]

    (svg, mermaid), (plain_svg, plain_mermaid) = drawn(ODD), drawn("words")
    assert {node.tag for node in svg.iter()} == {node.tag for node in plain_svg.iter()}
    assert "<script>x</script>" in "".join(svg.itertext())
    assert len(mermaid.source.splitlines()) == len(plain_mermaid.source.splitlines())
    assert not any(each in mermaid.source for each in ("<script", "%%{init", "`", "\x1b", "\u202e"))
