"""What every trick game shares: one card each, and the winner leads next."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from referee.cards.card import Card
from referee.model import Seat
from referee.parts.findings import Findings
from referee.parts.hearing import Hearing
from referee.wording import capitalised

TRICK_RULE = "trick"
FOLLOW_RULE = "follow"


class Trick(NamedTuple):
    cards: tuple[Card, ...] = ()
    # Who played each card.
    seats: tuple[Seat, ...] = ()
    # Everyone who has had their turn, with a card or without.
    done: frozenset[Seat] = frozenset()

    def with_card(self, seat: Seat, card: Card) -> "Trick":
        return Trick((*self.cards, card), (*self.seats, seat), self.done | {seat})

    def with_pass(self, seat: Seat) -> "Trick":
        return self._replace(done=self.done | {seat})

    def next_to_play(self, now: Hearing[Any]) -> Seat | None:
        """None once the trick is complete."""
        seat = now.seat
        for _ in now.table.playing:
            seat = now.table.after(seat)
            if seat not in self.done:
                return seat
        return None


def name_winning_card(findings: Findings, cards: Sequence[Card], place: int) -> None:
    findings.details["winner"] = place + 1
    findings.say(f"{capitalised(cards[place].phrase)} (card {place + 1}) takes the trick.", TRICK_RULE)
