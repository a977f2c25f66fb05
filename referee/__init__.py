"""A referee and scorekeeper for people who play with real cards."""
