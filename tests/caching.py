"""What every copy of the small game has in common is read once, since that is most of a load."""

from functools import cache

import chardet

from fabrik import defaults
from fabrik.charts.loading.loader import read_chart
from fabrik.content.gltf.loader import read_model
from fabrik.content.script import built_in_lines

_MODELS, _CHARTS, _detect, _BUILT_IN_LINES = {}, {}, cache(chardet.detect), cache(built_in_lines)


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


def read_once(monkeypatch):
    monkeypatch.setattr("fabrik.content.script.built_in_lines", _lines)
    monkeypatch.setattr("fabrik.content.assets.read_model", _model)
    monkeypatch.setattr("fabrik.game.content_folder.read_chart", _chart)
    monkeypatch.setattr("chardet.detect", _detect)
