"""A game's texts, to a translator and back."""
