import json

import pytest
from jsonschema import Draft7Validator
from ruamel.yaml import YAML

from fabrik.charts import load_chart
from fabrik.game.verb_registry import vocabulary
from tests.places import OUTSIDE_DATA, PROJECT, needs_outside_data

SCHEMA = json.loads((PROJECT / "machines/schema.json").read_text("utf-8"))
DEVICE_SCHEMA = json.loads((PROJECT / "machines/devices/schema.json").read_text("utf-8"))


def is_valid(text, schema=SCHEMA):
    return Draft7Validator(schema).is_valid(json.loads(json.dumps(YAML(typ="safe").load(text))))


@pytest.mark.parametrize(
    "state",
    [
        "{entyr: []}",
        "{while: [sya: hello]}",
        "{while: [say: {lien: hello}]}",
        "{while: [say: {line: a, ceiling: -1}]}",
        "{while: [prompt: {at: case}]}",
        "{entry: [explode]}",
        "{history: wide}",
        "{on: {e: {target: b}}}",
    ],
)
def test_the_schema_refuses_mistakes(state):
    Draft7Validator.check_schema(SCHEMA)
    assert not is_valid(f"states: {{a: {state}}}")


@pytest.mark.parametrize(
    "text",
    [
        "facts: {lit: false, tune: jazz, n: {start: 0, max: 6}, heat: {min: -2, max: 2}}",
        "vars: {tries: {max: 3}}",
        "never: [{all: [in: end, not: {at_least: {n: 3}}]}, lit]",
        "never: {at_most: {n: 0}}",
        "while: [job: radio, job: {name: clock}]",
        "states: {a: {entry: [add: {n: -1}], on: {job.done.radio: b}, was: [x, y]}}",
        "states: {a: {always: [{to: end, if: {is: {n: 2}}, do: [add: {n: 1}, set: {lit: true}]}, {to: b}]}}",
        "states: {a: {while: [ask: {line: hello, options: [lend, refuse]}]}}",
        "states: {a: {while: [ask: {options: [tea: {text: Tea, if: lit}, {name: ale, text: Ale}]}]}}",
        "states: {a: {while: [ask: {options: {tea: A cup of tea, ale: {if: {at_least: {n: 1}}}}}]}}",
    ],
)
def test_the_schema_and_the_loader_both_take_quests(text, write):
    assert is_valid(text)
    story = {"facts": {"lit": False, "n": {"max": 6}}, "states": {}} | YAML(typ="safe").load(text)
    story["states"] |= {"b": {}, "end": {"final": True}}
    assert "end" in load_chart(write(json.dumps(story), "game.yaml"), vocabulary()).states


@pytest.mark.parametrize(
    "text",
    [
        "facts: {n: {start: 0}}",
        "facts: {n: {max: 1.5}}",
        "vars: {n: {max: 3, step: 1}}",
        "states: {a: {facts: {lit: true}}}",
        "never: [{at_least: {n: many}}]",
        "entry: [add: {n: 0.5}]",
        "entry: [job: radio]",
        "while: [ask: {line: hello}]",
    ],
)
def test_the_schema_refuses_mistakes_in_quests(text):
    assert not is_valid(text)


@needs_outside_data
def test_the_schema_takes_every_machine_of_the_sample_games():
    files = list((OUTSIDE_DATA / "games").rglob("*.yaml"))
    assert files
    assert [file for file in files if not is_valid(file.read_text("utf-8"))] == []


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("from:", "form:"),
        ("{rub: fluff}", "{rub: [fluff]}"),
        ("model: radio", ""),
        ("version: 1", "at_once: 4"),
    ],
)
def test_the_schema_of_devices_takes_a_device_and_refuses_mistakes(old, new):
    Draft7Validator.check_schema(DEVICE_SCHEMA)
    text = (PROJECT / "tests/small_game/radio/machines/devices/radio.yaml").read_text("utf-8")
    assert is_valid(text, DEVICE_SCHEMA) and not is_valid(text.replace(old, new, 1), DEVICE_SCHEMA)
