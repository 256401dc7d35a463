"""Recording a game's inputs, and replaying them."""
