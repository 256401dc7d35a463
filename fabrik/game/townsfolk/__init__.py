"""People who can be talked to: who they are, their conversations, and what they remember."""
