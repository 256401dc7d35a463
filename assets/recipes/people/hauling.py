"""Clips: hauling."""

from recipes.kit.clips import Clip

CLIPS: list[Clip] = []
