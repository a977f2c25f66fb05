"""The table language: text to entries and back."""
