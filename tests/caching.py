"""What every copy of the small game has in common is read, and surveyed, once."""

from functools import cache

import chardet

from fabrik import defaults
from fabrik.charts.loading.loader import read_chart
from fabrik.content.caches import content_cache
from fabrik.content.gltf.loader import read_model
from fabrik.content.script import built_in_lines
from fabrik.content.sound.clips import length_of, read_clip
from fabrik.game.level import walkways
from fabrik.game.level.walking import survey
from fabrik.textfiles import read_bytes

_MODELS, _CHARTS, _CLIPS, _LENGTHS = {}, {}, {}, {}
_detect, _BUILT_IN_LINES = cache(chardet.detect), cache(built_in_lines)


def _model(file, name, *overrides):
    if overrides or file.suffix != ".glb" or not file.is_file():
        return read_model(file, name, *overrides)
    if (key := (name, file.read_bytes())) not in _MODELS:
        _MODELS[key] = read_model(file, name)
    return _MODELS[key]


def _chart(file, vocabulary, *, top, story, undone=frozenset()):
    """The built-in menus take in a folder's own settings.yaml and notebook.yaml, if it has them."""
    has_its_own = top and any((top / name).exists() for name in ("settings.yaml", "notebook.yaml"))
    if undone or not file.is_relative_to(defaults.MACHINES) or has_its_own:
        return read_chart(file, vocabulary, top=top, story=story, undone=undone)
    if file not in _CHARTS:
        _CHARTS[file] = read_chart(file, vocabulary, top=top)
    return _CHARTS[file]


def _lines(replaced=()):
    return {name: line for name, line in _BUILT_IN_LINES().items() if name not in replaced}


def _clip(file, channels=1):
    if (key := (read_bytes(file), channels)) not in _CLIPS:
        _CLIPS[key] = read_clip(file, channels)
    return _CLIPS[key]


def _length(file):
    if (data := read_bytes(file)) not in _LENGTHS:
        _LENGTHS[data] = length_of(file)
    return _LENGTHS[data]


@content_cache(8)
def _first_like(town):
    """Most copies are edited only in their machines, so their towns are walked alike."""
    solids = [(each.bottom, each.top) for each in town.obstacles.colliders.values()]
    alike = _towns_with(
        tuple(town.models.values()), repr((town.named, town._forms, town.vehicles.keys(), solids))
    )
    return alike.setdefault("first", town)


@content_cache(4)
def _towns_with(models, places):
    return {}


def _on_the_first_like(work):
    return lambda town, *rest: work(_first_like(town), *rest)


def read_once(monkeypatch):
    monkeypatch.setattr(survey, "_survey", _on_the_first_like(survey._survey))
    monkeypatch.setattr(walkways, "_walkways", _on_the_first_like(walkways._walkways))
    monkeypatch.setattr("fabrik.content.assets.read_clip", _clip)
    monkeypatch.setattr("fabrik.content.sound.clips.read_clip", _clip)
    monkeypatch.setattr("fabrik.content.sound.clips.length_of", _length)
    monkeypatch.setattr("fabrik.content.script.built_in_lines", _lines)
    monkeypatch.setattr("fabrik.content.assets.read_model", _model)
    monkeypatch.setattr("fabrik.game.content_folder.read_chart", _chart)
    monkeypatch.setattr("chardet.detect", _detect)
