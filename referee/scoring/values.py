"""What cards are worth, for the scorers that count them."""

from collections.abc import Mapping, Sequence
from typing import Any

from referee.cards.card import ACE, RANKS, Card
from referee.cards.reading import card_word
from referee.errors import Unreadable
from referee.parts.hearing import Hearing
from referee.settings import RankTable, Setting, Whole

VALUES_RULE = "values"

CARD_VALUES: Setting[Mapping[int, int]] = Setting(
    "score.cards", RankTable(Whole(0, 1000)), {rank: Card(rank).pips for rank in RANKS}, "What each card counts"
)


def added_up(values: Sequence[int]) -> str:
    """`10 + 5 + 1 = 16`."""
    return f"{' + '.join(map(str, values))} = {sum(values)}" if len(values) > 1 else str(sum(values))


def unseen_values(now: Hearing[Any], values: Mapping[int, int], ranks: Sequence[int] = RANKS) -> list[int]:
    """The value of every card of these ranks that may still be in a hidden hand, lowest first."""
    unseen = [values[held.card.rank] for hand in now.hands for held in hand.known if held.card.rank in ranks]
    in_pack, seen = now.pack.by_rank, now.seen.by_rank
    for rank in ranks:
        unseen += [values[rank]] * (in_pack[rank - ACE] - len(seen[rank]))
    unseen.sort()
    return unseen


def check_lone_number(number: int, values: Mapping[int, int]) -> None:
    """Ask when a number would score differently as a card and as points."""
    card = card_word(str(number))
    if card and values[card.rank] != number:
        raise Unreadable(
            f"Is that {card.phrase}, worth {values[card.rank]}, or {number} points? "
            f"Type `{card.words}` for the card, or `{number} points`."
        )


def digits_hint(number: int) -> str:
    """A number is never read as a run of cards, so say how to type the cards that it looks like."""
    digits = str(number)
    if len(digits) == 2 and all(card_word(digit) for digit in digits):
        first, second = (f"{'an' if digit == '8' else 'a'} {digit}" for digit in digits)
        return f"(For {first} and {second}, type `{digits[0]} {digits[1]}`.)"
    return ""
