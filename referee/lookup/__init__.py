"""Finding the rule that answers a question."""
