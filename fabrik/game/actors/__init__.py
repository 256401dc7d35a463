"""All that has a body: the player, people and vehicles."""
