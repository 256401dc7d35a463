import json
import os
import re
import subprocess
import sys
from io import BytesIO
from pathlib import Path
from xml.etree import ElementTree

import font_source_sans_pro
import pytest
from PIL import Image

from fabrik.charts import load_chart
from fabrik.charts.drawing.dot import to_dot
from fabrik.charts.drawing.export import diagrams_of
from fabrik.charts.drawing.mermaid import to_mermaid
from fabrik.charts.drawing.rendering import laid_out, rendered
from fabrik.charts.drawing.sheets import sheets_of
from tests.charts.proof.brute_force import VERBS, random_machine
from tests.places import PROJECT

EVERYTHING = """
vars: {armed: false}
inputs: [go]
losable: [wave]
states:
  work:
    on: {wave: {to: end, if: {not: armed}, do: [set: {armed: true}]}}
    after: {2.5: work.last}
    states:
      last: {history: deep}
      both:
        parallel: true
        states:
          left: {while: [once], states: {a: {on: {go: b}}, b: }}
          right:
  end: {final: true}
"""


def words_in(svg):
    return [
        " ".join(node.text.split()) for node in ElementTree.fromstring(svg).findall(".//{*}text") if node.text
    ]


def layout(sheet):
    return laid_out(to_dot(sheet))[0]


def test_a_diagram_shows_each_thing_that_the_language_has(write):
    (diagram,) = diagrams_of(load_chart(write(EVERYTHING), VERBS), "svg")
    text = " | ".join(words_in(diagram.data()))
    for words in (
        "H*",
        "◉ end",
        "both (parallel)",
        "while: once",
        "after 2.5 s",
        "wave [not armed]",
        "var: armed",
    ):
        assert words in text
    assert "losable event" in text


@pytest.mark.parametrize("kind", ["dot", "mermaid"])
def test_a_legend_explains_the_signs_that_are_used_and_no_others(write, kind):
    (full,) = diagrams_of(load_chart(write(EVERYTHING), VERBS), kind)
    (plain,) = diagrams_of(load_chart(write("states: {a: {after: {1: b}}, b: }")), kind)
    for words in ("it may never come", "deep history", "parallel region", "guard"):
        assert (words in full.source, words in plain.source) == (True, False)
    assert "timer" in plain.source


def test_a_step_that_is_written_last_is_drawn_where_it_is_played(write):
    text = "states: {first: {on: {a: added}}, last: {on: {c: first}}, added: {on: {b: last}}}"
    (sheet,) = sheets_of(load_chart(write(text)))
    heights = {each["name"]: float(each["pos"].split(",")[1]) for each in layout(sheet)["objects"][1:]}
    assert heights["s1"] > heights["s3"] > heights["s2"]


def test_a_long_label_is_not_broken_inside_an_action(write):
    text = "states: {a: {on: {paid: {to: b, do: [log: the receipt, send: the_parcel_is_ready]}}}, b: }"
    words = words_in(diagrams_of(load_chart(write(text)), "svg")[0].data())
    assert {"paid", "/ log the receipt,", "send the_parcel_is_ready"} <= set(words)


def test_only_what_can_be_lost_is_dashed(write):
    (sheet,) = sheets_of(load_chart(write(EVERYTHING), VERBS))
    assert {arrow.text.split()[0]: arrow.kind for arrow in sheet.arrows} == {"wave": "losable", "go": "event"}
    assert to_dot(sheet).count("style=dashed") == 2  # the two halves of one arrow
    assert "armed = true (losable)" in to_mermaid(sheet)


def test_free_text_stays_text(write):
    odd = r"""<b>"x"</b> \N & }; %% --> `a`"""
    chart = load_chart(write(f"states: {{a: {{description: '{odd}'}}}}"))
    assert odd in words_in(diagrams_of(chart, "svg")[0].data())
    assert not set('<>"&}%`') & set(diagrams_of(chart, "mermaid")[0].source.split("s1: ")[1].split("\n")[0])


@pytest.mark.parametrize("seed", range(25))
def test_every_state_and_transition_is_on_some_sheet(write, seed):
    chart = load_chart(write(json.dumps(random_machine(seed))), VERBS)
    sheets = sheets_of(chart)
    drawn = {each for sheet in sheets for arrow in sheet.arrows for each in arrow.transitions}
    drawn |= {note.transition for sheet in sheets for notes in sheet.notes.values() for note in notes}
    assert drawn == {each for state in chart.states.values() for each in state.transitions()}
    words = " ".join(word for diagram in diagrams_of(chart, "svg") for word in words_in(diagram.data()))
    assert all(state.name in words for state in chart.states.values())


def test_a_long_run_of_states_is_not_a_strip(write):
    states = "".join(f"  step{n}: {{on: {{next: step{n + 1}}}}}\n" for n in range(40))
    (sheet,) = sheets_of(load_chart(write(f"states:\n{states}  step40:")))
    width, height = map(float, layout(sheet)["bb"].split(",")[2:])
    assert 0.4 < width / height < 2.5


@pytest.mark.parametrize(("going_on", "names"), [(True, ["", "b"]), (False, [""])])
def test_a_state_is_folded_if_it_would_make_a_run_too_long(write, going_on, names):
    def pair(following):
        return {"states": {"one": {"on": {"next": "two"}}, "two": {}}, "on": {"leave": following}}

    states = {"a": pair("b"), "b": pair("c"), "c": {"on": {"next": "d"}}, "d": {"on": {"next": "e"}}}
    states |= {"e": {"on": {"next": "f"}}, "f": {}}
    if not going_on:
        states["d"]["on"]["other"] = "f"  # which then stands beside `e`
    sheets = sheets_of(load_chart(write(json.dumps({"states": states}))))
    assert [sheet.scope.path for sheet in sheets] == names


def test_an_arrow_from_another_sheet_can_enter_the_second_column_of_a_long_run(write):
    steps = ", ".join(f"step{n}: {{on: {{next: step{n + 1}}}}}" for n in range(12))
    text = f"states: {{away: {{on: {{back: run.step6}}}}, run: {{states: {{{steps}, step12: }}}}}}"
    _, inner = diagrams_of(load_chart(write(text)), "svg")
    assert {"away", "back", "step6"} <= set(words_in(inner.data()))


SCRIPTS = """
description: Насос сломан. Ελληνικά, Tiếng Việt.
states:
  éolienne: {description: WWWW iiii, on: {go: насос}}
  насос: {final: true}
"""
LAY_OUT = """
import hashlib, sys
from pathlib import Path
from fabrik.charts import load_chart
from fabrik.charts.drawing.dot import to_dot
from fabrik.charts.drawing.rendering import laid_out, rendered
from fabrik.charts.drawing.sheets import sheets_of
for file, kinds in zip(sys.argv[1:], ("svg json png", "svg json")):
    (sheet,) = sheets_of(load_chart(Path(file)))
    for kind in kinds.split():
        for compact in (False, True):
            dot = to_dot(sheet, compact=compact)
            data = ascii(laid_out(dot)).encode() if kind == "json" else rendered(dot, kind)
            print(hashlib.sha256(data).hexdigest())
"""


def test_a_picture_is_the_same_whatever_fonts_and_locale_the_computer_has(write, tmp_path):
    files = write(SCRIPTS), write(SCRIPTS.replace("éolienne", "修理").replace("насос", "تعمیر"), "far.yaml")
    some = f"<dir>{Path(font_source_sans_pro.font_files_ttf['SourceSansPro']).parent}</dir>"
    hashes = []
    for fonts, language in (("", "C"), (some, "C.UTF-8")):
        (config := tmp_path / "fonts.conf").write_text(
            f"<fontconfig>{fonts}<cachedir>{tmp_path}</cachedir></fontconfig>", "utf-8"
        )
        env = os.environ | {"FONTCONFIG_FILE": str(config), "LC_ALL": language, "LANGUAGE": language}
        command = [sys.executable, "-c", LAY_OUT, *files]
        hashes.append(subprocess.run(command, env=env, cwd=PROJECT, check=True, capture_output=True).stdout)
    assert (hashes[0], len(set(hashes[0].split()))) == (hashes[1], 10)


@pytest.mark.parametrize("name", ["W" * 30, "修理工場の入口" * 3, "می\u200cخواهم" * 4])
def test_words_keep_their_spelling_and_stay_inside_their_box(write, name):
    (sheet,) = sheets_of(load_chart(write(f"states: {{{name}: }}")))
    svg = ElementTree.fromstring(rendered(to_dot(sheet), "svg"))
    box = next(each for each in svg.findall(".//{*}g") if each.findtext("{*}title") == "s1")
    xs = [float(x) for x in re.findall(r"([\d.]+),", box.find("{*}path").get("d"))]
    text = box.find("{*}text")
    left, width = float(text.get("x")), float(text.get("textLength"))
    assert text.text == name
    assert min(xs) + 8 < left < left + width < max(xs) - 8

    top = min(map(float, re.findall(r",(-[\d.]+)", box.find("{*}path").get("d"))))
    picture, height = Image.open(BytesIO(rendered(to_dot(sheet), "png"))), float(svg.get("height")[:-2])
    y = height - 18 + top
    inside = [each * picture.height / height for each in (min(xs) + 22, y + 8, max(xs) + 14, y + 28)]
    band = picture.crop(inside).convert("L").point(lambda shade: shade < 200)
    first, _, last, _ = band.getbbox()
    assert 5 < first < last < band.width - 5
