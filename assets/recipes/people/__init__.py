"""People: the skeleton that they share, their looks and their clips."""
