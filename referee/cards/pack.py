"""The cards that are in play."""

from functools import cache

from referee.cards.card import ACE, RANKS, SUITS, Card


class Pack:
    """So many packs of 52, less some cards. A card taken out by rank alone may be of any suit."""

    def __init__(self, packs: int, without: tuple[Card, ...], aside: int = 0) -> None:
        """`aside` cards are left out unseen, so they make the pack smaller but rule no card out."""
        self.packs = packs
        self.without = without
        self.size = 52 * packs - len(without) - aside
        # From the ace up.
        self.by_rank = tuple(len(SUITS) * packs - sum(card.rank == rank for card in without) for rank in RANKS)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Pack) and (self.size, self.without) == (other.size, other.without)

    def __hash__(self) -> int:
        return hash((self.size, self.without))

    def of_rank(self, rank: int) -> int:
        return self.by_rank[rank - ACE]

    def copies(self, card: Card) -> int:
        """The most cards in play that could be this one."""
        if not card.suit:
            return self.of_rank(card.rank)
        return min(self.packs - self.without.count(card), self.of_rank(card.rank))


@cache
def make_pack(packs: int = 1, without: tuple[Card, ...] = (), aside: int = 0) -> Pack:
    return Pack(packs, without, aside)
