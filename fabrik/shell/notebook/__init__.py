"""The notebook, with no window: what is written in it, and what the player does to it."""
