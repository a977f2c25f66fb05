"""Telling a question about the rules from a slip in typing an entry."""

from referee.language.names import Roster, reads_as_card_or_number
from referee.language.words import split_words

_ASKING = frozenset(
    (
        *("what", "whats", "how", "when", "where", "why", "who", "whos", "which", "if", "allowed"),
        *("can", "cant", "could", "do", "dont", "does", "doesnt", "did", "may", "must", "should", "will", "would"),
        *("is", "are", "am", "i", "im", "we", "you", "my", "our"),
    )
)
_FEWEST_PLAIN_WORDS = 3


def reads_as_question(line: str, roster: Roster) -> bool:
    """For a line that is no entry: it asks, or it is plain words with no player to start them and no figures."""
    words = [word.replace("'", "") for word in split_words(line)]
    if line.endswith("?"):
        return True
    asking = [word for word in words if word in _ASKING and roster.whole([word]) is None]
    if any(seats and end < len(words) for seats, end in roster.read(words, 0, _ASKING)):
        return len(words) > 2 and bool({*asking} - {"is", "are"})
    if asking and len(words) > 1:
        return True
    return sum(word.isalpha() and not reads_as_card_or_number(word) for word in words) >= _FEWEST_PLAIN_WORDS
