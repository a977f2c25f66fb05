"""Cutting text into words, and words down to their stems."""

import re
import unicodedata

_SUITS = {"c": "clubs", "d": "diamonds", "h": "hearts", "s": "spades"}
_SIGNS = str.maketrans({"♣": " clubs ", "♦": " diamonds ", "♥": " hearts ", "♠": " spades ", "’": ""})
_WORD = re.compile(r"\w+")
_RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "j", "q", "k")
_VOWELS = frozenset("aeiouy")


def words_of(text: str) -> list[str]:
    """Lower case, without accents or punctuation."""
    if not text.isascii():
        letters = unicodedata.normalize("NFKD", text.translate(_SIGNS))
        text = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return _WORD.findall(text.lower().replace("'", ""))


def card_in_words(word: str) -> tuple[str, ...]:
    """`7h` is `7` and `hearts`. Other words stay whole, and so do `7s`, more often sevens, and `as`."""
    rank, suit = word[:-1], word[-1]
    if rank in _RANKS and suit in _SUITS and not (suit == "s" and rank.isdigit()):
        return rank, _SUITS[suit]
    return (word,)


def stem(word: str) -> str:
    """`slaps`, `slapped` and `slapping` are all `slap`. A stem need not be a word: `scor`, `penalti`."""
    if len(word) < 4:
        return word
    if word[-1] == "s" and word[-2] not in "su":
        word = word[:-1]
    if word.endswith("ing"):
        word = _without_ending(word, 3)
    elif word.endswith("ed") and word[-3:] != "eed":
        word = _without_ending(word, 2)
    # A short word keeps its `e`, or `same` and `time` would be Sam and Tim.
    if word[-1] == "e" and len(word) > 4:
        word = word[:-1]
    if len(word) > 3 and word[-1] == word[-2]:
        return word[:-1]
    return word[:-1] + "i" if word[-1] == "y" and word[-2] not in _VOWELS else word


def _without_ending(word: str, length: int) -> str:
    root = word[:-length]
    if len(root) < 2 or _VOWELS.isdisjoint(root):
        return word
    lost_its_e = len(root) == 2 or (
        len(root) == 3 and root[0] not in _VOWELS and root[1] in _VOWELS and root[2] not in "aeiouwxy"
    )
    return root + "e" if lost_its_e else root
