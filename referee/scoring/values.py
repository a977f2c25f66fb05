"""What cards are worth, for the scorers that count them."""

from collections.abc import Mapping, Sequence
from typing import Any

from referee import limits
from referee.cards.card import RANKS, Card
from referee.cards.reading import card_word
from referee.errors import Unreadable
from referee.parts.hearing import Hearing
from referee.settings import RankTable, Setting, Whole

CARD_VALUES: Setting[Mapping[int, int]] = Setting(
    "score.cards", RankTable(Whole(0, 1000)), {rank: Card(rank).pips for rank in RANKS}, "What each card counts"
)


def added_up(values: Sequence[int]) -> str:
    """`10 + 5 + 1 = 16`."""
    return f"{' + '.join(map(str, values))} = {sum(values)}" if len(values) > 1 else str(sum(values))


def unseen_values(now: Hearing[Any], values: Mapping[int, int]) -> list[int]:
    """The value of every card that may still be in a hidden hand, lowest first."""
    unseen = [values[sighting.card.rank] for hand in now.hands for sighting in hand.known]
    for rank, left in zip(RANKS, now.seen.left_by_rank(now.pack), strict=True):
        unseen += [values[rank]] * left
    return sorted(unseen)


def can_add_up(values: Sequence[int], count: int, total: int) -> bool:
    """Whether some `count` of the values make the total. A hand too big to search quickly is taken on trust."""
    if count > limits.MELDED_CARDS:
        return True
    # Bit n of sums[k] is set when some k of the values add up to n.
    sums = [1] + [0] * count
    for value in values:
        for taken in range(count, 0, -1):
            sums[taken] |= sums[taken - 1] << value
    return bool(sums[count] >> total & 1)


def check_lone_number(number: int, values: Mapping[int, int]) -> None:
    """A lone number is points, unless it could be a card of another value."""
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
