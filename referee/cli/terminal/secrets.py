"""Noticing a secret that was typed where everybody can see it."""

from referee.language.grammar import Grammar
from referee.language.names import reads_as_card_or_number
from referee.language.words import split_words


def may_hold_secret(line: str, grammar: Grammar, *, understood: bool) -> bool:
    """It has a secret verb and numbers; or, in a game with secrets, numbers that made no sense."""
    forms = [form for form in grammar.forms if form.verb.secret]
    words = split_words(line)
    if not forms or not (any(map(str.isdigit, line)) or any(map(reads_as_card_or_number, words))):
        return False
    return not understood or any(word in form.keywords[0].spellings for form in forms for word in words)
