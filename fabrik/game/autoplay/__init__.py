"""A bot that plays from what a player is shown, with a player's inputs."""
