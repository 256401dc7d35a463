"""Expanding `use` and `with`, so that the loader sees one plain tree of states."""

import re
from collections import defaultdict
from pathlib import Path

from attrs import Factory, define, evolve

from fabrik import defaults
from fabrik.charts.loading.template_overrides import Overlay, mappings, with_nothing_inherited
from fabrik.charts.overrides import INHERITED, Override, Trail
from fabrik.charts.yaml.nodes import Items, Location, Mapping, Node, ProblemReport, Scalar, is_blank
from fabrik.charts.yaml.parser import MAX_BYTES, MAX_DEPTH, MAX_NODES, read_document, read_machine
from fabrik.invisible_characters import without_marks
from fabrik.paths import entries_of, find_path, folded
from fabrik.problems import ContentError, suggestion
from fabrik.text_encoding import composed
from fabrik.textfiles import read_text

SUFFIXES = (".yaml", ".yml")
MAX_STATE_DEPTH = 60
MAX_USES = 50_000
MAX_TEXT = 100_000

JOINED = ("vars", "inputs", "losable", "never")
_USE = ("use", "with")
_FILE_ONLY = ("version", "params")
_WHOLE = re.compile(r"\$([^\W\d][\w-]*)")
_INSIDE = re.compile(r"\$\{([^{}]*)\}")


def is_template(file: Path) -> bool:
    text = read_text(file, MAX_BYTES)
    document = "params" in without_marks(text) and read_document(file, ProblemReport(), text)
    return isinstance(document, Mapping) and "params" in document.entries


def _templates_near(file: Path, below: str, top: Path | None) -> dict[str, Path]:
    """Beside it, then in each folder above it up to `machines`, and then among the built-in ones.

    `below` is a path inward from each. A built-in file looks from where it would stand in `top`.
    """
    steps = below.split("/") if below else []
    if any(step in ("", ".", "..") or ":" in step for step in steps):
        return {}
    folders = list(file.parents)
    if top and file.is_relative_to(defaults.MACHINES):
        folders = list((top.absolute() / file.relative_to(defaults.MACHINES)).parents)
    tops = [index for index, folder in enumerate(folders) if folded(folder.name) == "machines"]
    folders = folders[: tops[0] + 1 if tops else 1]
    files = [each for folder in folders for each in entries_of(find_path(folder, *steps))]
    for folder in folders if tops else ():
        files += defaults.machines_in(folder.relative_to(folders[-1]).joinpath(*steps))
    known: dict[str, Path] = {}
    for each in files:
        if each.suffix.lower() in SUFFIXES and each != file:
            known.setdefault(composed(each.stem), each)
    return known


@define
class TemplateExpander:
    """The states of one file, with every template taken in."""

    report: ProblemReport
    top: Path | None = None  # the `machines` folder that the file is read for
    overlay: Overlay = Factory(Overlay)
    joined: dict[str, list[Node]] = Factory(lambda: defaultdict(list))  # by nested templates, to the root's
    incomplete: list[str] = Factory(list)  # states whose template could not be taken
    _documents: dict[Path, Mapping] = Factory(dict)
    _new: dict[tuple[str, ...], list[str]] = Factory(dict)  # states that no template has, and those beside
    _size: int = 0
    _uses: int = 0
    _near: dict[tuple[Path, str], dict[str, Path]] = Factory(dict)

    def root(self, file: Path, text: str | None = None) -> Mapping:
        """`text` is read in place of the file."""
        self._documents[file] = read_machine(file, self.report, text)
        return self._state([self._instance(Location(file, 1), None)], ())

    def outline(self, file: Path) -> Mapping:
        """A template's own states, with its parameters left as they are written."""
        return self._state([self._document(file)], ())

    @property
    def templates(self) -> tuple[Path, ...]:
        return tuple(self._documents)[1:]

    def _state(self, layers: list[Mapping], path: tuple[str, ...]) -> Mapping:
        location = layers[-1].location
        if len(path) > MAX_STATE_DEPTH:
            message = f"states nest over {MAX_STATE_DEPTH} deep here. Flatten them."
            raise self.report.fatal("too-large", location, message)
        taken = self._templates_of(layers, path)
        state = Mapping(location, {})
        for key, values in self.overlay.stacked(taken + layers, Trail(path)).values():
            if key.text in ("use", "with"):
                continue
            if key.text == "states" and isinstance(values[-1], Mapping):
                state.entries["states"] = (key, self._children(mappings(values), path))
            elif taken and path and key.text in JOINED:
                self.joined[key.text].append(self._value(key.text, values, path))
            elif not (taken and path and key.text == "goal"):
                state.entries[key.text] = (key, self._value(key.text, values, path))
        return state

    def _value(self, key: str, values: list[Node], path: tuple[str, ...]) -> Node:
        marks: list[Node] = []
        value = with_nothing_inherited(key, self.overlay.merged(values, Trail(path, (key,))), marks)
        if marks and not self.incomplete:
            cause, fix = "this state has no template", "Remove it, or add `use`."
            if new := next((path[:end] for end in range(len(path) + 1) if path[:end] in self._new), None):
                cause = f"the template has no state '{new[-1]}' here"
                fix = self.report.suggestion(new[-1], self._new[new], "Remove it.")
            self.report.bad_value(marks[0], f"{INHERITED} stands for a template's items, but {cause}. {fix}")
        return value

    def _children(self, layers: list[Mapping], path: tuple[str, ...]) -> Mapping:
        children, theirs = Mapping(layers[-1].location, {}), list(layers[0].entries)
        for key, values in self.overlay.stacked(layers, Trail(path, ("states",))).values():
            child = values[-1]
            if len(layers) > 1 and key.text not in layers[0].entries:
                self._new[*path, key.text] = theirs
            if isinstance(child, Mapping):
                child = self._state(mappings(values), (*path, key.text))
            children.entries[key.text] = (key, child)
        return children

    def _templates_of(self, layers: list[Mapping], path: tuple[str, ...]) -> list[Mapping]:
        """The layers that a state's `use` puts under its own, lowest first."""
        parts = [Mapping(it.location, {k: it.entries[k] for k in _USE if k in it.entries}) for it in layers]
        merged = self.overlay.merged([*parts], Trail(path))
        use, given = map(merged.get, _USE) if isinstance(merged, Mapping) else (None, None)
        if use is None:
            if given is not None:
                self.report.bad_value(given, "`with` gives values to no template. Add `use`.")
            return []
        self._uses += 1
        if self._uses > MAX_USES:
            message = f"templates are used over {MAX_USES:,} times by here. Split the machine."
            raise self.report.fatal("too-large", use.location, message)
        name = self.report.text(use, "the name of a template file")
        file = name and self._find(name, use.location)
        try:
            template = self._instance(Location(file, 1, path, use.location), given) if file else None
        except ContentError as error:
            if any(problem.code == "too-large" for problem in error.problems):
                raise
            self.report.problems += error.problems
            template = None
        if template is None:
            self.incomplete.append(".".join(path))
        return [*self._templates_of([template], path), template] if template else []

    def _find(self, name: str, location: Location) -> Path | None:
        here = location.file.absolute()
        below, _, stem = name.replace("\\", "/").rpartition("/")
        if (here, below) not in self._near:
            is_absolute = name.startswith(("/", "\\"))
            self._near[here, below] = {} if is_absolute else _templates_near(here, below, self.top)
        known = self._near[here, below]
        stem = re.sub(r"(?i)\.ya?ml$", "", stem)
        found = known.get(stem) or next((f for key, f in known.items() if folded(key) == folded(stem)), None)
        if found is None and stem != composed(here.stem):
            fix = self.report.suggestion(stem, known, f"Create {stem}.yaml beside this file.")
            self.report.add("unknown-template", location, f"there is no template '{name}'. {fix}")
            return None
        users = [each.file for each in (location, *location.users)]
        if found is None or any(user.name == found.name and user.absolute() == found for user in users):
            self.report.add("bad-value", location, f"'{name}' ends up using itself. Remove this `use`.")
            return None
        if len(location.users) > MAX_STATE_DEPTH:
            message = f"templates use each other over {MAX_STATE_DEPTH} deep. Merge some."
            raise self.report.fatal("too-large", location, message)
        return found

    def _document(self, file: Path) -> Mapping:
        if file not in self._documents:
            self._documents[file] = read_machine(file, self.report)
        return self._documents[file]

    def _instance(self, origin: Location, given: Node | None) -> Mapping:
        """A file's keys with its parameters filled in."""
        document = self._document(origin.file)
        values = self._values(document, given, origin) if "params" in document.entries or given else None
        body = {name: entry for name, entry in document.entries.items() if name not in _FILE_ONLY}
        instance = self._filled(Mapping(document.location, body), values, origin)
        assert isinstance(instance, Mapping)
        return instance

    def _values(self, document: Mapping, given: Node | None, origin: Location) -> dict[str, Node]:
        params = self.report.entries(document.get("params"), "`name: default` pairs")
        values = {key.text: self._filled(default, None, origin) for key, default in params}
        required = [name for name, default in values.items() if is_blank(default)]
        for key, value in self.report.entries(given, "`name: value` pairs"):
            if key.text not in values:
                message = f"{origin.file.name} has no parameter '{key.text}'. {suggestion(key.text, values)}"
                self.report.add("unknown-key", key.location, message)
            elif not is_blank(value):
                default = None if key.text in required else values[key.text]
                trail = Trail(origin.root, ("with", key.text))
                if self.overlay.keeps(Override("given", trail, key.location, value, default)):
                    values[key.text] = value
        if missing := ", ".join(name for name in required if is_blank(values[name])):
            if origin.used_at:
                message = f"{origin.file.name} needs a value for: {missing}. Give each under `with`."
                raise self.report.fatal("bad-value", origin.used_at, message)
            message = f"this is a template, and needs a value for: {missing}. Run a file that uses it."
            raise self.report.fatal("bad-value", document.entries["params"][0].location, message)
        return values

    def _filled(
        self, node: Node, values: dict[str, Node] | None, origin: Location | None, depth: int = 0
    ) -> Node:
        """A copy of a node, placed under `origin`. A parameter's value keeps the place where it was given."""
        self._size += 1
        if self._size > MAX_NODES or depth > MAX_DEPTH:
            message = f"templates expand past {MAX_NODES:,} values or {MAX_DEPTH} levels. Split the machine."
            raise self.report.fatal("too-large", node.location, message)
        location = node.location
        if origin:
            location = Location(origin.file, location.line, origin.root, origin.used_at)
        if isinstance(node, Items):
            return Items(location, [self._filled(item, values, origin, depth + 1) for item in node.items])
        if isinstance(node, Scalar):
            scalar = Scalar(location, node.text, node.quoted)
            return scalar if values is None else self._replaced(scalar, values, depth)
        mapping = Mapping(location, {})
        for written, value in node.entries.values():
            key = self._filled(written, values, origin, depth + 1)
            if not isinstance(key, Scalar):
                self.report.expected(key, f"one plain value, since {written.text} is used as a key")
            elif key.text in mapping.entries:
                fix = "Give different values."
                message = f"'{key.text}' is a key twice once the parameters are filled in. {fix}"
                self.report.add("duplicate-key", evolve(location, line=written.location.line), message)
            else:
                mapping.entries[key.text] = (key, self._filled(value, values, origin, depth + 1))
        return mapping

    def _replaced(self, scalar: Scalar, values: dict[str, Node], depth: int) -> Node:
        whole, inside = _WHOLE.fullmatch(scalar.text), _INSIDE.findall(scalar.text)
        for name in [whole[1]] if whole else inside:
            if name not in values and scalar.text == INHERITED:
                return scalar
            if name not in values:
                message = f"there is no parameter '{name}'. {suggestion(name, values, 'Add it to `params`.')}"
                self.report.refuse_line("unknown-var", scalar.location, message)
                return scalar

        def text_of(match: re.Match[str]) -> str:
            wanted = f"one plain value, since {match[0]} is inside text"
            return self.report.text(values[match[1]], wanted) or ""

        if whole:
            return self._filled(values[whole[1]], None, None, depth)
        given = (values[name] for name in inside)
        growth = sum(len(each.text) for each in given if isinstance(each, Scalar))
        if growth > MAX_TEXT:
            message = f"this text grows past {MAX_TEXT:,} letters. Cut it."
            raise self.report.fatal("too-large", scalar.location, message)
        self._size += growth // 100
        return Scalar(scalar.location, _INSIDE.sub(text_of, scalar.text), quoted=True) if inside else scalar
