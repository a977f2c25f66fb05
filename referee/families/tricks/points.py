"""The cards that count against whoever takes them in a trick, and those that count in their favour."""

from collections.abc import Mapping

from referee.cards.card import RANKS, SUIT_NAMES, SUITS, Card, suit_name
from referee.cards.reading import card_word, suit_word
from referee.settings import BadValue, Kind, Setting, Whole
from referee.wording import listed

# A suit stands for each of its cards that has no number of its own.
Values = Mapping[Card | str, int]


class CardTable(Kind[Values]):
    choices = "a table of suits or cards and their points, such as { hearts = 1, Qs = 13 }"
    each = Whole(0, 1000)

    def read(self, raw: object, earlier: Values) -> Values:
        if not isinstance(raw, dict):
            raise self.refusal(raw)
        table = dict(earlier)
        for key, number in raw.items():
            card = card_word(key.lower())
            cards = card if card and card.suit else suit_word(key.lower())
            if cards is None:
                raise BadValue("is neither a suit, such as `hearts`, nor a card with its suit, such as `Qs`.", key)
            try:
                table[cards] = self.each.read(number, 0)
            except BadValue as bad:
                raise BadValue(str(bad), key) from None
        return table

    def write(self, value: Values) -> object:
        return {cards.code if isinstance(cards, Card) else suit_name(cards): number for cards, number in value.items()}

    def tell(self, value: Values, noun: str = "") -> str:
        """`1 for each heart and 13 for the Q♠`."""
        told = (
            f"{self.each.tell(number, noun)} for "
            + (cards.phrase if isinstance(cards, Card) else f"each {SUIT_NAMES[cards]}")
            for cards, number in value.items()
        )
        return listed(told) or "nothing"


PENALTIES: Setting[Values] = Setting("score.cards", CardTable(), {}, "Points for the cards taken in tricks")
BONUSES: Setting[Values] = Setting("score.bonus", CardTable(), {}, "Points off for the cards taken in tricks")


def worth(card: Card, values: Values) -> int:
    return values.get(card, values.get(card.suit, 0))


def counting_cards(values: Values) -> list[Card]:
    if not values:
        return []
    return [card for suit in SUITS for rank in RANKS if worth(card := Card(rank, suit), values)]
