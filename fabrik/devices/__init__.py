"""Real devices, which turn the world into sound and their own news into Input."""
