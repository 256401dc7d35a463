"""The proof that a machine's goal stays reachable, whatever happens and whatever is lost."""
