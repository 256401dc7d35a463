"""Clips: tending."""

from recipes.kit.clips import Clip

ELECTRICIAN: list[Clip] = []
FARMER: list[Clip] = []
