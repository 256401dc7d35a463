"""Playing and recording sound."""
