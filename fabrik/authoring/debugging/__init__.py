"""What `--debug` and `--playground` do to the game, with no window."""
