"""Controls that are worked in the first person, outside any close-up: a door, a lever, a rope."""
