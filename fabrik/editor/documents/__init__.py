"""What is being edited, and every edit. Nothing here needs a window."""
