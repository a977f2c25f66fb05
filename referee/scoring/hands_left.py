"""Scoring by the cards left in hand."""

from collections.abc import Sequence
from typing import Any, ClassVar

from referee.cards.card import Card, spread
from referee.language.verbs import result
from referee.model import WENT_OUT, Prompt, Score
from referee.parts.common import RESULTS_RULE
from referee.parts.findings import Findings
from referee.parts.hearing import Hearing
from referee.parts.scorer import Scorer
from referee.scoring.values import CARD_VALUES, added_up, can_add_up, check_lone_number, digits_hint, unseen_values
from referee.settings import Setting
from referee.wording import counted

HOLDS = "holds"
SCORE_RULE = "score"
VALUES_RULE = "values"


class HandsLeft(Scorer):
    """Whoever goes out scores the cards left in the other hands."""

    declares: ClassVar[tuple[Setting[Any], ...]] = (CARD_VALUES,)
    cites: ClassVar[tuple[str, ...]] = (SCORE_RULE, VALUES_RULE)

    @result("[went|is|goes|go] out", "wins|won", example="Ann out", help="who went out")
    def out(self, now: Hearing[Any]) -> None:
        self._go_out(now)

    @result("has {points:number} points|pts", example="Cat has 23 points", help="what a hand adds up to")
    def has_points(self, now: Hearing[Any], points: int) -> None:
        self._hold(now, points)
        now.say(f"{now.name} has {counted(points, 'point')}.")
        self._check_points(now, points)

    @result("has {number:number}", example="Cat has 23", help="")
    def has_number(self, now: Hearing[Any], number: int) -> None:
        check_lone_number(number, self.settings[CARD_VALUES])
        now.restate("has_points", points=number)
        self.has_points(now, number)
        if hint := digits_hint(number):
            now.say(hint)

    @result("has {cards:ranks}", example="Bob has K 5 A", help="the cards left in a hand")
    def has_cards(self, now: Hearing[Any], cards: tuple[Card, ...]) -> None:
        values = self._values(cards)
        self._hold(now, sum(values), cards)
        now.show_hand(now.seat, cards)
        now.say(f"{now.name} has {spread(cards)}: {added_up(values)}.")

    def settle(self, now: Hearing[Any]) -> Score | None:
        if not now.results:
            return None
        self._check_together(now)
        if now.owing(WENT_OUT, HOLDS):
            return None
        out = next(iter(now.results_of(WENT_OUT).values()), None)
        hands = now.results_of(HOLDS)
        if out is None:
            now.conflict(
                SCORE_RULE,
                "Then everybody holds cards, but somebody must have gone out.",
                (hand.entry for hand in hands.values()),
            )
            return Score({})
        values = [int(hands[seat].value) for seat in sorted(hands)]
        # A way of going out that multiplies the score says by how much in its result.
        times = max(1, int(out.value))
        multiplied = f", times {times}: {sum(values) * times}" if times > 1 else ""
        now.say(f"{now.names[out.seat]} scores {added_up(values)}{multiplied}.", SCORE_RULE)
        return Score({out.seat: sum(values) * times}, (out.seat,))

    def prompt(self, now: Hearing[Any]) -> Prompt | None:
        owing = now.owing(WENT_OUT, HOLDS)
        if not now.results_of(WENT_OUT):
            offer = now.names[owing[0]] if len(owing) == 1 else ""
            return Prompt(f"Who went {self.word('out')}?", "out", asks_who=True, offer=offer)
        return Prompt(f"{now.names[owing[0]]}'s cards or points", "has", owing[0])

    def count(self, findings: Findings, groups: Sequence[Sequence[Card]]) -> None:
        cards = [card for group in groups for card in group]
        values = self._values(cards)
        findings.details["points"] = sum(values)
        findings.say(f"{spread(cards)}: {added_up(values)}.", VALUES_RULE)

    def _values(self, cards: Sequence[Card]) -> list[int]:
        return [self.settings[CARD_VALUES][card.rank] for card in cards]

    def _go_out(self, now: Hearing[Any], times: int = 0) -> None:
        for other in now.results_of(WENT_OUT).values():
            if other.seat != now.seat:
                reason = (
                    f"{now.names[other.seat]} is already down as going out{now.see([other.entry])}, and only one can."
                )
                now.conflict(SCORE_RULE, reason, [other.entry])
                now.withdraw(other)
        self.family.check_finish(now)
        now.report(WENT_OUT, times, rivals=[HOLDS])
        now.close()
        now.say(f"{now.name} went {self.word('out')}.")

    def _hold(self, now: Hearing[Any], points: int, cards: tuple[Card, ...] = ()) -> None:
        now.report(HOLDS, points, cards, rivals=[WENT_OUT])
        now.close()

    def _check_points(self, now: Hearing[Any], points: int) -> None:
        unseen, size = unseen_values(now, self.settings[CARD_VALUES]), now.size_of(now.seat)
        least, most = sum(unseen[: size or 1]), sum(unseen[-size:] if size else unseen)
        if not least <= points <= most:
            hand = counted(size, "card") if size else "a hand"
            now.conflict(
                VALUES_RULE, f"From the cards not yet seen, {hand} can only come to between {least} and {most}."
            )
        elif size and not can_add_up(unseen, size, points):
            reason = f"From the cards not yet seen, {counted(size, 'card')} cannot come to exactly {points}."
            now.conflict(VALUES_RULE, reason)

    def _check_together(self, now: Hearing[Any]) -> None:
        """Hands given as points must all come out of the cards that nobody has shown."""
        summed = [hand for hand in now.results_of(HOLDS).values() if not hand.cards]
        if len(summed) > 1 or (summed and summed[0].entry != now.entry):
            total, most = sum(hand.value for hand in summed), sum(unseen_values(now, self.settings[CARD_VALUES]))
            if total > most:
                reason = f"The hands given as points come to {total}, but the cards not yet seen are worth only {most}."
                now.conflict(RESULTS_RULE, reason, (hand.entry for hand in summed))
