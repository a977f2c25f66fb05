"""Saved games: the file, the folder, statistics and exports."""
