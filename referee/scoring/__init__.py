"""Scorers, which turn a round's results into points, and endings."""
