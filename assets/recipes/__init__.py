"""The recipes that make the game's models, map and sound. Run them from the assets folder."""
