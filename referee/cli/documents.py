"""Whole documents on standard output."""

import sys


def print_document(text: str) -> None:
    """As UTF-8 with its own line endings, whatever the terminal's are, so that `> FILE` saves it as it is."""
    sys.stdout.flush()
    sys.stdout.buffer.write(text.encode(errors="replace"))
    sys.stdout.buffer.flush()
