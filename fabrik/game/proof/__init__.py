"""The proof of a whole game. docs/proof.md says what it means, and docs/architecture.md how it works."""
