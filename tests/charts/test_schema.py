import json

import pytest
from jsonschema import Draft7Validator
from ruamel.yaml import YAML

from tests.places import PROJECT

SCHEMA = json.loads((PROJECT / "machines/schema.json").read_text("utf-8"))


def is_valid(text):
    return Draft7Validator(SCHEMA).is_valid(json.loads(json.dumps(YAML(typ="safe").load(text))))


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
