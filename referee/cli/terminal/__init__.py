"""The table at a terminal: all that asks a question and waits for the answer."""
