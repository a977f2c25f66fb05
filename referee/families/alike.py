"""Cards of one rank that make a set: a pair, a book, four of a kind."""

from referee.cards.card import Card, ranks_name
from referee.wording import in_words


def spelled_out(cards: tuple[Card, ...], size: int) -> tuple[Card, ...]:
    """A lone rank stands for a whole set of it. So does `7s`, which here means sevens and not the spade."""
    if len(cards) == 1 and cards[0].suit in ("", "s"):
        return (Card(cards[0].rank),) * size
    return cards


def so_many(count: int, rank: int) -> str:
    """`a seven`, `three sevens`."""
    return Card(rank).phrase if count == 1 else f"{in_words(count)} {ranks_name(rank)}"
