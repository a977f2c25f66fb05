"""A typed line, cut into words."""

import re
import unicodedata

from referee import limits
from referee.errors import Unreadable

# Commas part words, except inside a sum of money; a slash or a colon is a word of its own.
_WORD = re.compile(r"\$\d+(?:,\d{3})+|[/:]|[^\s,/:]+")
# Emoji keyboards add a variation selector to suit signs, and word processors change the minus.
_TIDY = {0xFE0E: None, 0xFE0F: None, 0xFEFF: None, 0x2212: "-", 0x2013: "-", 0x2019: "'"}


def fold(word: str) -> str:
    """The form in which words are compared."""
    if word.isascii():
        return word.lower()
    return unicodedata.normalize("NFKC", word.translate(_TIDY)).casefold()


def split_words(text: str) -> tuple[str, ...]:
    return tuple(map(fold, _WORD.findall(text)))


def as_typed(text: str, start: int, end: int) -> str:
    """The stretch of `text` from its word `start` up to its word `end`, in its own spelling."""
    found = list(_WORD.finditer(text))
    return text[found[start].start() : found[end - 1].end()]


def check_length(text: str) -> None:
    if len(text) > limits.LINE_CHARACTERS:
        raise Unreadable(f"That line is too long: the limit is {limits.LINE_CHARACTERS:,} characters.")


def is_skipped(line: str) -> bool:
    """Blank lines and comments are not entries."""
    return line.lstrip()[:1] in ("", "#")


def verb_spellings(word: str) -> set[str]:
    """A verb or a unit works with or without its `s`."""
    if word == "has":
        return {"has", "have", "had"}
    if word.endswith(("sses", "shes", "ches")):
        return {word, word[:-2]}
    if len(word) <= 2 or word.endswith("ness"):
        return {word}
    return {word, word[:-1] if word.endswith("s") else word + "s"}
