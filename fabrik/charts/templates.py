"""Expanding `use` and `with`, so that the loader sees one plain tree of states."""

import re
from pathlib import Path

from attrs import Factory, define, evolve

from fabrik.charts.document import MAX_DEPTH, MAX_NODES, read_document
from fabrik.charts.nodes import Items, Mapping, Node, Place, Report, Scalar, described, is_blank
from fabrik.charts.overlay import mappings, merged, stacked
from fabrik.decoding import composed
from fabrik.paths import entries_of, folded
from fabrik.paths import found as spelt
from fabrik.problems import ContentError, suggestion

VERSION = 1
SUFFIXES = (".yaml", ".yml")
MAX_STATE_DEPTH = 60
MAX_USES = 50_000
MAX_TEXT = 100_000

JOINED = ("vars", "inputs", "losable")
_FILE_ONLY = ("version", "params")
_WHOLE = re.compile(r"\$([^\W\d][\w-]*)")
_INSIDE = re.compile(r"\$\{([^{}]*)\}")


def is_template(file: Path) -> bool:
    document = read_document(file, Report())
    return isinstance(document, Mapping) and "params" in document.entries


def _templates_near(file: Path, below: str) -> dict[str, Path]:
    """Beside it, and then in each folder above it up to `machines`. `below` is a path inward from each."""
    folders, steps = list(file.parents), below.split("/") if below else []
    tops = [index for index, folder in enumerate(folders) if folded(folder.name) == "machines"]
    inward = not any(step in ("", ".", "..") or ":" in step for step in steps)
    known: dict[str, Path] = {}
    for folder in folders[: tops[0] + 1 if tops else 1] if inward else []:
        for each in entries_of(spelt(folder, *steps)):
            if each.suffix.lower() in SUFFIXES and each != file:
                known.setdefault(composed(each.stem), each)
    return known


@define
class Expansion:
    """The states of one file, with every template taken in."""

    report: Report
    joined: list[tuple[str, Node]] = Factory(list)  # what nested templates add to the root's JOINED keys
    incomplete: list[tuple[str, ...]] = Factory(list)  # states whose template could not be taken
    _documents: dict[Path, Mapping] = Factory(dict)
    _size: int = 0
    _uses: int = 0
    _near: dict[tuple[Path, str], dict[str, Path]] = Factory(dict)

    def root(self, file: Path, text: str | None = None) -> Mapping:
        """`text` is read in place of the file."""
        self._document(file, text)
        return self._state([self._instance(file, None, None, ())], ())

    def outline(self, file: Path) -> Mapping:
        """A template's own states, with its parameters left as they are written."""
        return self._state([self._document(file)], ())

    @property
    def templates(self) -> tuple[Path, ...]:
        return tuple(self._documents)[1:]

    def _state(self, layers: list[Mapping], path: tuple[str, ...]) -> Mapping:
        place = layers[-1].place
        if len(path) > MAX_STATE_DEPTH:
            message = f"states nest over {MAX_STATE_DEPTH} deep here. Flatten them."
            raise self.report.fatal("too-large", place, message)
        taken = self._templates_of(layers, path)
        state = Mapping(place, {})
        for key, values in stacked(taken + layers).values():
            if key.text in ("use", "with"):
                continue
            if key.text == "states" and isinstance(values[-1], Mapping):
                state.entries["states"] = (key, self._children(mappings(values), path))
            elif taken and path and key.text in JOINED:
                self.joined.append((key.text, merged(values)))
            elif not (taken and path and key.text == "goal"):
                state.entries[key.text] = (key, merged(values, key.text))
        return state

    def _children(self, layers: list[Mapping], path: tuple[str, ...]) -> Mapping:
        children = Mapping(layers[-1].place, {})
        for key, values in stacked(layers).values():
            child = values[-1]
            if isinstance(child, Mapping):
                child = self._state(mappings(values), (*path, key.text))
            children.entries[key.text] = (key, child)
        return children

    def _templates_of(self, layers: list[Mapping], path: tuple[str, ...]) -> list[Mapping]:
        """The layers that a state's `use` puts under its own, lowest first."""
        keys = {
            key.text: merged(values)
            for key, values in stacked(layers).values()
            if key.text in ("use", "with")
        }
        use, given = keys.get("use"), keys.get("with")
        if use is None or is_blank(use):
            if given is not None and not is_blank(given):
                self.report.add("bad-value", given.place, "`with` gives values to no template. Add `use`.")
            return []
        self._uses += 1
        if self._uses > MAX_USES:
            message = f"templates are used over {MAX_USES:,} times by here. Split the machine."
            raise self.report.fatal("too-large", use.place, message)
        name = self.report.text(use, "the name of a template file")
        file = name and self._find(name, use.place)
        if not file:
            self.incomplete.append(path)
            return []
        try:
            template = self._instance(file, use.place, given, path)
        except ContentError as error:
            if any(problem.code == "too-large" for problem in error.problems):
                raise
            self.report.problems += error.problems
            self.incomplete.append(path)
            return []
        return [*self._templates_of([template], path), template]

    def _find(self, name: str, place: Place) -> Path | None:
        here = place.file.absolute()
        below, _, stem = name.replace("\\", "/").rpartition("/")
        if (here, below) not in self._near:
            self._near[here, below] = {} if name.startswith(("/", "\\")) else _templates_near(here, below)
        known = self._near[here, below]
        stem = re.sub(r"(?i)\.ya?ml$", "", stem)
        found = known.get(stem) or next((f for key, f in known.items() if folded(key) == folded(stem)), None)
        if found is None and stem != composed(here.stem):
            fix = self.report.suggestion(stem, known, f"Create {stem}.yaml beside this file.")
            self.report.add("unknown-template", place, f"there is no template '{name}'. {fix}")
            return None
        user: Place | None = place
        while user:
            if found is None or (user.file.name == found.name and user.file.absolute() == found):
                self.report.add("bad-value", place, f"'{name}' ends up using itself. Remove this `use`.")
                return None
            user = user.used_at
        if place.depth > MAX_STATE_DEPTH:
            message = f"templates use each other over {MAX_STATE_DEPTH} deep. Merge some."
            raise self.report.fatal("too-large", place, message)
        return found

    def _document(self, file: Path, text: str | None = None) -> Mapping:
        if file not in self._documents:
            node = read_document(file, self.report, text)
            if not isinstance(node, Mapping):
                message = f"the file holds {described(node)}, not a machine. Start it with `states:`."
                raise self.report.fatal("bad-value", node.place, message)
            self._check_version(node.get("version"))
            self._documents[file] = node
        return self._documents[file]

    def _check_version(self, node: Node | None) -> None:
        if node is None:
            return
        version = Scalar(node.place, node.text).value if isinstance(node, Scalar) else None
        if not isinstance(version, int | float) or isinstance(version, bool) or version < 1:
            self.report.expected(node, f"the format's version, {VERSION}")
        elif version > VERSION:
            message = (
                f"this is version {version} of the format, and this game reads {VERSION}. Update La Fabrik."
            )
            raise self.report.fatal("bad-value", node.place, message)

    def _instance(
        self, file: Path, used_at: Place | None, given: Node | None, path: tuple[str, ...]
    ) -> Mapping:
        """A file's keys with its parameters filled in."""
        document = self._document(file)
        origin = Place(file, 1, path, used_at)
        values = self._values(document, given, origin) if "params" in document.entries or given else None
        body = {name: entry for name, entry in document.entries.items() if name not in _FILE_ONLY}
        instance = self._filled(Mapping(document.place, body), values, origin)
        assert isinstance(instance, Mapping)
        return instance

    def _values(self, document: Mapping, given: Node | None, origin: Place) -> dict[str, Node]:
        params = self.report.entries(document.get("params"), "`name: default` pairs")
        values = {key.text: self._filled(default, None, origin) for key, default in params}
        required = [name for name, default in values.items() if is_blank(default)]
        for key, value in self.report.entries(given, "`name: value` pairs"):
            if key.text not in values:
                message = f"{origin.file.name} has no parameter '{key.text}'. {suggestion(key.text, values)}"
                self.report.add("unknown-key", key.place, message)
            elif not is_blank(value):
                values[key.text] = value
        if missing := ", ".join(name for name in required if is_blank(values[name])):
            if origin.used_at:
                message = f"{origin.file.name} needs a value for: {missing}. Give each under `with`."
                raise self.report.fatal("bad-value", origin.used_at, message)
            message = f"this is a template, and needs a value for: {missing}. Run a file that uses it."
            raise self.report.fatal("bad-value", document.entries["params"][0].place, message)
        return values

    def _filled(
        self, node: Node, values: dict[str, Node] | None, origin: Place | None, depth: int = 0
    ) -> Node:
        """A copy of a node, placed under `origin`. A parameter's value keeps the place where it was given."""
        self._size += 1
        if self._size > MAX_NODES or depth > MAX_DEPTH:
            message = f"templates expand past {MAX_NODES:,} values or {MAX_DEPTH} levels. Split the machine."
            raise self.report.fatal("too-large", node.place, message)
        place = Place(origin.file, node.place.line, origin.root, origin.used_at) if origin else node.place
        if isinstance(node, Items):
            return Items(place, [self._filled(item, values, origin, depth + 1) for item in node.items])
        if isinstance(node, Scalar):
            scalar = Scalar(place, node.text, node.quoted)
            return scalar if values is None else self._replaced(scalar, values, depth)
        mapping = Mapping(place, {})
        for written, value in node.entries.values():
            key = self._filled(written, values, origin, depth + 1)
            if not isinstance(key, Scalar):
                self.report.expected(key, f"one plain value, since {written.text} is used as a key")
            elif key.text in mapping.entries:
                message = (
                    f"'{key.text}' is a key twice once the parameters are filled in. Give different values."
                )
                self.report.add("duplicate-key", evolve(place, line=written.place.line), message)
            else:
                mapping.entries[key.text] = (key, self._filled(value, values, origin, depth + 1))
        return mapping

    def _replaced(self, scalar: Scalar, values: dict[str, Node], depth: int) -> Node:
        whole = _WHOLE.fullmatch(scalar.text)
        for name in [whole[1]] if whole else _INSIDE.findall(scalar.text):
            if name not in values:
                fix = suggestion(name, values, "Add it to `params`.")
                self.report.add("unknown-var", scalar.place, f"there is no parameter '{name}'. {fix}")
                self.report.explained.add((scalar.place.file, scalar.place.line))
                return scalar

        def text_of(match: re.Match[str]) -> str:
            return (
                self.report.text(values[match[1]], f"one plain value, since {match[0]} is inside text") or ""
            )

        if whole:
            return self._filled(values[whole[1]], None, None, depth)
        given = (values[name] for name in _INSIDE.findall(scalar.text))
        growth = sum(len(each.text) for each in given if isinstance(each, Scalar))
        if growth > MAX_TEXT:
            message = f"this text grows past {MAX_TEXT:,} letters. Cut it."
            raise self.report.fatal("too-large", scalar.place, message)
        self._size += growth // 100
        text, count = _INSIDE.subn(text_of, scalar.text)
        return Scalar(scalar.place, text, quoted=True) if count else scalar
