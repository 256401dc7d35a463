"""Recipes for everything in `sounds/`: synthetic speech with its subtitles, and synthesised effects."""
