"""The cards that are in play."""

from collections import Counter
from functools import cache

from referee.cards.card import RANKS, SUITS, Card


class Pack:
    """So many packs of 52, less some cards. A card taken out by rank alone may be of any suit."""

    def __init__(self, packs: int, without: tuple[Card, ...], aside: int = 0) -> None:
        """`aside` cards are left out unseen, so they make the pack smaller but rule no card out."""
        self.packs = packs
        self.without = without
        self.size = 52 * packs - len(without) - aside
        self._of_rank = Counter(dict.fromkeys(RANKS, len(SUITS) * packs))
        self._of_rank.subtract(card.rank for card in without)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Pack) and (self.size, self.without) == (other.size, other.without)

    def __hash__(self) -> int:
        return hash((self.size, self.without))

    def of_rank(self, rank: int) -> int:
        return self._of_rank[rank]

    def copies(self, card: Card) -> int:
        """The most cards in play that could be this one."""
        if not card.suit:
            return self._of_rank[card.rank]
        return min(self.packs - self.without.count(card), self._of_rank[card.rank])


@cache
def make_pack(packs: int = 1, without: tuple[Card, ...] = (), aside: int = 0) -> Pack:
    return Pack(packs, without, aside)
