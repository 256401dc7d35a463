"""What `fabrik check` looks for, and play would go on without."""
