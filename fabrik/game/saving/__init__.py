"""A game as data, and going on from it."""
