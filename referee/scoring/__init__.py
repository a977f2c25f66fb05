"""One module for each way of scoring a round, and the ways that a game ends."""
