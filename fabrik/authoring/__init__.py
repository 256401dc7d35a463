"""What a designer needs and play does not: checking, hot reload, debugging and scaffolds."""
