"""The models and the sound of the game that `fabrik new game` writes: a keeper's island."""

from pathlib import Path

STARTER = Path(__file__).parents[3] / "starter" / "assets"
