"""Commands, prompts and display."""
