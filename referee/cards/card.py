"""A card, and sets of cards."""

from collections.abc import Iterable
from typing import NamedTuple

from referee.wording import plural, with_article

ACE, JACK, QUEEN, KING = 1, 11, 12, 13
RANKS = range(ACE, KING + 1)
RANK_SIGNS = dict(zip(RANKS, ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"), strict=True))
RANK_NAMES = dict(
    enumerate(
        ("ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen", "king"), ACE
    )
)

SUITS = ("c", "d", "h", "s")
SUIT_SIGNS = {"c": "♣", "d": "♦", "h": "♥", "s": "♠", "": ""}
SUIT_NAMES = {"c": "club", "d": "diamond", "h": "heart", "s": "spade"}

# One bit for each of the 52 cards.
CardSet = int
ALL_CARDS: CardSet = (1 << 52) - 1
_SUITS_OF_A_RANK = {suit: 1 << place for place, suit in enumerate(SUITS)} | {"": 0b1111}


class Card(NamedTuple):
    """A card as far as it is known: the suit is empty when only the rank was given."""

    rank: int
    suit: str = ""

    def __str__(self) -> str:
        return RANK_SIGNS[self.rank] + SUIT_SIGNS[self.suit]

    @property
    def code(self) -> str:
        """As it is typed: `7h`."""
        return RANK_SIGNS[self.rank] + self.suit

    @property
    def words(self) -> str:
        name = RANK_NAMES[self.rank]
        return f"{name} of {plural(SUIT_NAMES[self.suit])}" if self.suit else name

    @property
    def phrase(self) -> str:
        """For use in a sentence: `the 7♥`, or `a seven`."""
        return f"the {self}" if self.suit else with_article(RANK_NAMES[self.rank])

    @property
    def is_red(self) -> bool:
        return self.suit in ("d", "h")

    @property
    def high_rank(self) -> int:
        """The rank with the ace above the king."""
        return KING + 1 if self.rank == ACE else self.rank

    @property
    def pips(self) -> int:
        return min(self.rank, 10)

    @property
    def possible(self) -> CardSet:
        """The cards that this may be."""
        return _SUITS_OF_A_RANK[self.suit] << 4 * (self.rank - ACE)

    def may_be(self, other: "Card") -> bool:
        return self.rank == other.rank and (self.suit == other.suit or not self.suit or not other.suit)


def of_rank(rank: int) -> CardSet:
    return 0b1111 << 4 * (rank - ACE)


def of_suit(suit: str) -> CardSet:
    return ALL_CARDS // 0b1111 * _SUITS_OF_A_RANK[suit]


def ranks_name(rank: int) -> str:
    """`sevens`."""
    return plural(RANK_NAMES[rank])


def suit_name(suit: str) -> str:
    """`hearts`."""
    return plural(SUIT_NAMES[suit])


def spread(cards: Iterable[Card]) -> str:
    """`5♥ 6♥ 7♥`."""
    return " ".join(map(str, cards))
