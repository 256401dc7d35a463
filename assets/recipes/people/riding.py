"""Clips: riding."""

from recipes.kit.clips import Clip

CLIPS: list[Clip] = []
