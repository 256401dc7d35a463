"""The townsfolk: how each looks, and what each does."""
