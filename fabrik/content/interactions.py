"""NAME.INTERACTION.interaction.json: a body working an apparatus, as clips played in turn on its points."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from pathlib import Path
from typing import Any, Literal

from attrs import evolve, field, frozen

from fabrik.content.json_file import Json, Triple, read_json
from fabrik.paths import entries_of
from fabrik.problems import ContentError
from fabrik.text_encoding import composed

VERSION = 1
MAX_STEPS = 1000
SUFFIX = ".interaction.json"

_STEP_KEYS = ("name", "clip", "at", "turn", "travel", "hold", "ik", "apparatus_clip")


@frozen
class Limb:
    bones: tuple[str, str, str]
    target: str
    pole: Triple  # the way that the middle joint points, in the body's frame


@frozen
class InteractionStep:
    name: str
    clip: str
    at: str
    turn: float = 0.0  # degrees to the left
    travel: Literal["from", "to"] | None = None
    hold: bool = False
    ik: tuple[Limb, ...] = ()
    apparatus_clip: str | None = None


@frozen
class Interaction:
    title: str  # `ebike.mount`
    body: str
    steps: tuple[InteractionStep, ...]
    source: Json = field(eq=False, repr=False)

    def index(self, step: str) -> int | None:
        return next((index for index, each in enumerate(self.steps) if each.name == step), None)


def is_interaction(file: Path) -> bool:
    return file.name.lower().endswith(SUFFIX) and not file.name.startswith(".")


def interaction_files(folder: Path) -> list[Path]:
    """Those in one model's folder."""
    return list(filter(is_interaction, entries_of(folder)))


def name_of(file: Path) -> tuple[str, str]:
    """The model that it stands beside, and its own name. That is empty if it is not named after the model."""
    model, title = composed(file.parent.name), composed(file.name[: -len(SUFFIX)])
    return model, title[len(model) + 1 :] if title.casefold().startswith(f"{model}.".casefold()) else ""


def read_interaction(file: Path) -> Interaction:
    title = composed(file.name[: -len(SUFFIX)] if is_interaction(file) else file.stem)
    with _naming(title):
        document = read_json(file)
    return _interaction(document, title)


def check(data: Any, where: str) -> Interaction:
    """An interaction from its JSON data. Raises `ContentError`, naming `where` and the field out of shape."""
    return _interaction(Json(Path(where), json.dumps(data, indent=1, default=str), data), where)


@contextmanager
def _naming(title: str, where: str = "") -> Iterator[None]:
    try:
        yield
    except ContentError as error:
        lead = f"in the interaction {title}{where}: "
        raise ContentError([evolve(each, remark=lead + each.remark) for each in error.problems]) from None


def _interaction(document: Json, title: str) -> Interaction:
    with _naming(title):
        document.check_version(VERSION)
        _check_keys(document, "the interaction", ("version", "body", "steps"))
        body, nodes = _name(document["body"]), document["steps"].items()
        if not nodes:
            raise document["steps"].expected("a list of at least one step")
        if len(nodes) > MAX_STEPS:
            remark = f"this is over the limit of {MAX_STEPS:,} steps. Split it."
            raise document["steps"].refusal("too-large", remark)
    steps: list[InteractionStep] = []
    problems = []
    for index, node in enumerate(nodes):
        try:
            with _naming(title, f", at steps[{index}]"):
                steps.append(_step(node, steps, last=node is nodes[-1]))
        except ContentError as error:
            problems += error.problems
    if problems:
        raise ContentError(problems)
    return Interaction(title, body, tuple(steps), document)


def _step(node: Json, earlier: list[InteractionStep], *, last: bool) -> InteractionStep:
    _check_keys(node, "each step", _STEP_KEYS)
    name, travel, hold = _name(node["name"]), node["travel"], node["hold"]
    if any(step.name == name for step in earlier):
        remark = f"'name' holds \"{name}\", as an earlier step's does. Rename one."
        raise node["name"].refusal("duplicate-key", remark)
    if travel.value not in (None, "from", "to"):
        raise travel.expected('"from" or "to", or leave it out')
    if hold.flag() and not last:
        raise hold.refusal("bad-value", "only the last step may 'hold'. Remove it, or the steps after it.")
    if hold.value and travel:
        raise travel.refusal("bad-value", "a step with 'hold' cannot 'travel'. Remove one of the two.")
    return InteractionStep(
        name,
        _name(node["clip"]),
        _name(node["at"]),
        node["turn"].number() if node["turn"] else 0.0,
        travel.value,
        hold.flag(),
        tuple(map(_limb, node["ik"].items())),
        _name(node["apparatus_clip"]) if node["apparatus_clip"] else None,
    )


def _limb(node: Json) -> Limb:
    _check_keys(node, "each limb", ("bones", "target", "pole"))
    bones = [_name(bone) for bone in node["bones"].items()]
    if len(bones) != 3 or len(set(bones)) != 3:
        raise node["bones"].expected("exactly three different bones, from the body outward")
    if not any(pole := node["pole"].triple()):
        raise node["pole"].expected("a direction that is not zero, such as [0, -1, 0]")
    return Limb((bones[0], bones[1], bones[2]), _name(node["target"]), pole)


def _name(node: Json) -> str:
    if not node.text().strip():
        raise node.expected("a name")
    return node.text()


def _check_keys(node: Json, what: str, known: tuple[str, ...]) -> None:
    """Refuses those that are doubled or misspelt. Other keys are another tool's, and are left alone."""
    if not isinstance(node.value, dict):
        raise node.expected(f"{what} as an object in {{ }}")
    given = node.entries()
    for key in getattr(node.value, "repeated", ()):
        raise node[key].refusal("duplicate-key", f"'{key}' is written twice here. Remove one.")
    for key, value in given.items():
        near = get_close_matches(key[:40].lower(), [each for each in known if each not in given], 1, 0.74)
        if key not in known and near:
            raise value.refusal("unknown-key", f"there is no key '{key}'. Did you mean '{near[0]}'?")
