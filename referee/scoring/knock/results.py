"""The results of a hand that ends with a knock: the knocker's count, then everyone else's, lay-offs included."""

from collections.abc import Iterator, Mapping
from typing import Any, ClassVar

from referee.cards.card import Card
from referee.cards.lowest_count import Arrangement, lowest_as_laid, set_apart
from referee.cards.melds import Cards, Meld
from referee.families.melds.drawing import STOCK_RULE, Piles
from referee.families.melds.knocking import KNOCK_RULE, KNOCKED, LAST_TURN, UPCARD_LIMIT
from referee.families.melds.meld_rules import suit_wanted
from referee.language.verbs import By, result
from referee.model import WON, Prompt, Result, Score, Seat
from referee.parts.common import RESULTS_RULE
from referee.parts.hearing import Hearing
from referee.scoring.knock.counting import VALUES_RULE, Counting, Kept
from referee.scoring.values import CARD_VALUES, unseen_values
from referee.settings import Flag, Setting
from referee.wording import capitalised, counted

SCORE_RULE = "score"
LATE_STOCK_RULE = "stock-after-knock"

LAY_OFFS = Setting("knock.lay_offs", Flag(), True, "The others may lay off on the knocker's melds")
SAME_DEALER = Setting("stock.same_dealer", Flag(), False, "After the stock runs out, the same player deals again")

# Kinds of result: a knock whose count is still to come, another player's count, and a hand with no score.
CALLED = "called"
SHOWN = "shown"
VOID = "void"


class KnockResults(Counting):
    """A subclass says what the counts score."""

    declares: ClassVar[tuple[Setting[Any], ...]] = (*Counting.declares, LAY_OFFS, SAME_DEALER)
    cites: ClassVar[tuple[str, ...]] = (*Counting.cites, SCORE_RULE, LATE_STOCK_RULE)

    def score(self, now: Hearing[Piles], knocker: Seat, counts: Mapping[Seat, int]) -> Score:
        raise NotImplementedError

    @result(
        "knocks [with] {points:number} [points|pts]",
        "knocks",
        example="Ann knocks 3 points",
        help="end the hand, with this count",
    )
    def knock_points(self, now: Hearing[Piles], points: int | None = None) -> None:
        self._report_knock(now, CALLED if points is None else KNOCKED, points or 0)
        self.family.knock(now, self.knock_word, (), None)
        now.say(f"{now.name} {self.word('knocks')}{'' if points is None else f' with {points}'}.")
        if points is not None:
            self._check_count(now, points)
            self._recount(now)

    @result(
        "knocks [with] {groups:groups}",
        "knocks [with] {groups:groups} discards {discard:rank}",
        example="Ann knocks 5h 6h 7h ks kd kc 3d",
        help="the same with the whole hand, to be counted; `/` sets melds apart",
    )
    def knock_cards(self, now: Hearing[Piles], groups: tuple[Cards, ...], discard: Card | None = None) -> None:
        size = self.family.hand_size(now.table)
        hand = self.kept(now, Kept(groups, discard), [size], taken=self.family.must_keep(now))
        arranged = self.arranged(now, hand)
        melds = tuple(meld.cards for meld in arranged.melds)
        stored = {"groups": tuple(filter(None, (*melds, arranged.unmatched)))}
        now.restate("knock_cards", **stored, **({"discard": hand.discard} if hand.discard else {}))
        cards = tuple(sorted(hand.cards))
        open_melds = melds if arranged.unmatched and self.settings[LAY_OFFS] else ()
        self._report_knock(now, KNOCKED, arranged.points, cards, open_melds)
        self.family.knock(now, self.knock_word, cards, hand.discard)
        told = self.told(arranged, hand)
        now.say(f"{now.name} {self.word('knocks')}: {told}.")
        self._check_count(now, arranged.points, f"{capitalised(told)}. ")
        self._recount(now)

    @result("has {points:number} [points|pts]", example="Bob has 17 points", help="a count, after any lay-offs")
    def has_points(self, now: Hearing[Piles], points: int) -> None:
        if now.seat in now.results_of(CALLED):
            self.knock_points(now, points)
            return
        now.report(SHOWN, points, rivals=[KNOCKED])
        self.family.show_hand(now, (), None)
        now.say(f"{now.name} has {counted(points, 'point')}.")
        self._check_points(now, points)
        self._recount(now)

    @result(
        "has {groups:groups}",
        example="Bob has 8h 9h 3s 4s 5s ac ad",
        help="a whole hand: its melds and lay-offs are found",
    )
    def has_cards(self, now: Hearing[Piles], groups: tuple[Cards, ...]) -> None:
        if now.seat in now.results_of(CALLED):
            self.knock_cards(now, groups)
            return
        knock = self._knock(now)
        table = next((before for seat, before, _ in self._in_turn(now) if seat == now.seat), ())
        size = self.family.hand_size(now.table)
        hand = self.kept(now, Kept(groups), [size], table, discards=self.settings[LAST_TURN])
        arranged = self.arranged(now, hand, table)
        if self.settings[LAY_OFFS] and (knock is None or any(meld.suit for meld in table)):
            self._check_suits(now, hand)
        now.report(SHOWN, arranged.points, hand.cards, groups=hand.groups, rivals=[KNOCKED])
        self.family.show_hand(now, hand.cards, hand.discard)
        now.say(f"{now.name}: {self.told(arranged, hand, table, now.names[knock.seat] if knock else '')}.")
        if caveat := self._caveat(now, knock, bool(table)):
            now.say(caveat)
        self._recount(now)

    @result("wins|won", example="Ann wins", help="", by=By.NAMED, topic="winner")
    def wins(self, now: Hearing[Piles]) -> None:
        now.report(WON)
        now.say(f"{now.name} wins the hand. To score it, say who {self.knock_word}ed, and give each player's count.")

    @result(
        "[the] stock|deck [is|ran] out|empty",
        example="stock out",
        help="the stock has run out, and nobody scores",
        by=By.NOBODY,
    )
    def stock_out(self, now: Hearing[Piles]) -> None:
        if knocks := now.results_of(KNOCKED, CALLED):
            knocker = now.table.named(knocks)
            now.illegal(LATE_STOCK_RULE, f"{knocker} has {self.knock_word}ed, so the hand is scored. Give the counts.")
        elif shown := [hand.entry for hand in now.results_of(SHOWN).values()]:
            now.conflict(STOCK_RULE, f"Counts are already in for this hand{now.see(shown)}.", shown)
        self.family.check_stock_is_out(now)
        now.results = (Result(VOID, now.seat, now.entry),)

    def settle(self, now: Hearing[Piles]) -> Score | None:
        if now.results_of(VOID):
            now.say("The stock is out, and nobody scores.", STOCK_RULE)
            return Score({}, same_dealer=self.settings[SAME_DEALER])
        if now.owing(KNOCKED, SHOWN):
            return None
        hands, knock = now.results_of(KNOCKED, SHOWN), self._knock(now)
        if knock is None:
            example = f"{now.name} {self.word('knocks')} 3 points"
            reason = f"Then every count is in, but nobody has {self.knock_word}ed. That one is typed like `{example}`."
            now.conflict(KNOCK_RULE, reason, (hand.entry for hand in hands.values()))
            return Score({})
        score = self.score(now, knock.seat, {seat: int(hands[seat].value) for seat in sorted(hands)})
        for seat, said in now.results_of(WON).items():
            if seat not in score.winners:
                reason = f"{now.names[seat]} is down as the winner{now.see([said.entry])}, but not by these counts."
                now.conflict(RESULTS_RULE, reason, [said.entry])
        return score

    def prompt(self, now: Hearing[Piles]) -> Prompt | None:
        if not now.results_of(KNOCKED, CALLED):
            return Prompt(f"Who {self.knock_word}ed, with what?", "knocks", asks_who=True)
        seat = next(iter(now.results_of(CALLED) or now.owing(KNOCKED, SHOWN)))
        return Prompt(f"{now.names[seat]}'s cards or points", "has", seat)

    def first_prompt(self, now: Hearing[Piles]) -> Prompt | None:
        """A table that has entered no moves is not asked for last turns."""
        return self.prompt(now) if now.results_of(CALLED) or (now.results and not now.moved) else None

    def counts_so_far(self, now: Hearing[Piles]) -> tuple[Seat, dict[Seat, int]] | None:
        """The knocker and the counts that are in, once there is a knock."""
        knock, hands = self._knock(now), now.results_of(KNOCKED, SHOWN)
        return (knock.seat, {seat: int(hands[seat].value) for seat in sorted(hands)}) if knock else None

    def _knock(self, now: Hearing[Piles]) -> Result | None:
        return next(iter(now.results_of(KNOCKED).values()), None)

    def _report_knock(
        self, now: Hearing[Piles], kind: str, points: int, cards: Cards = (), melds: tuple[Cards, ...] = ()
    ) -> None:
        for other in now.results_of(KNOCKED, CALLED).values():
            if other.seat != now.seat:
                reason = f"{now.names[other.seat]} has already {self.knock_word}ed{now.see([other.entry])}"
                now.conflict(KNOCK_RULE, f"{reason}. The others give their counts with `has`.", [other.entry])
            if other.seat != now.seat or (other.kind, kind) == (CALLED, KNOCKED):
                now.withdraw(other)
        # `fix round` adds the results to the line that said the stock was out.
        now.results = tuple(other for other in now.results if other.kind != VOID)
        now.report(kind, points, cards, groups=melds, rivals=[KNOCKED, SHOWN])

    def _check_count(self, now: Hearing[Piles], points: int, shown: str = "") -> None:
        upcard = now.board.upcard
        self.check_limit(now, points, upcard.card if upcard else None, shown)
        if self.settings[UPCARD_LIMIT] and not upcard and points:
            now.trust(KNOCK_RULE, "The upcard was not entered, so that is taken to be within its limit.")

    def _in_turn(self, now: Hearing[Piles]) -> Iterator[tuple[Seat, tuple[Meld, ...], Arrangement | None]]:
        """From the knocker's left: each player, the melds that they may lay off on, and their cards' arrangement."""
        knock, shown, rules = self._knock(now), now.results_of(SHOWN), self.family.rules
        if knock is None:
            return
        table = tuple(meld for cards in knock.groups if isinstance(meld := rules.read(cards), Meld))
        for seat in now.table.clockwise_from(knock.seat)[1:]:
            groups = shown[seat].groups if seat in shown else ()
            arranged = lowest_as_laid(groups, rules, self.settings[CARD_VALUES], table) if groups else None
            yield seat, table, arranged
            table = arranged.table if arranged else table

    def _recount(self, now: Hearing[Piles]) -> None:
        """A hand that was typed out of turn order may count differently now that an earlier one is in."""
        knock, shown = self._knock(now), now.results_of(SHOWN)
        for seat, table, arranged in self._in_turn(now):
            if knock and arranged and arranged.points != shown[seat].value:
                told = self.told(arranged, Kept(()), table, now.names[knock.seat])
                now.say(f"That changes {now.names[seat]}'s count: {told}.")
                recounted = shown[seat]._replace(value=arranged.points)
                now.results = tuple(recounted if other is shown[seat] else other for other in now.results)

    def _caveat(self, now: Hearing[Piles], knock: Result | None, may_lay_off: bool) -> str:
        if not self.settings[LAY_OFFS]:
            return ""
        if knock is None:
            return f"Lay-offs may lower that, once the {self.knock_word} is in."
        name = now.names[knock.seat]
        if knock.value and not knock.cards:
            return f"{name} gave only points, so no lay-offs can be found."
        if not knock.value and not knock.groups:
            return f"All {name}'s cards are matched, so nobody lays off."
        order = now.table.clockwise_from(knock.seat)
        earlier = [seat for seat in order[1 : order.index(now.seat)] if seat in now.owing(SHOWN)]
        return f"That may change, as {now.table.named(earlier)} may lay off first." if earlier and may_lay_off else ""

    def _check_suits(self, now: Hearing[Piles], hand: Kept) -> None:
        """Any card outside the melds that were laid may fit one of the knocker's runs."""
        rules = self.family.rules
        for card in rules.part(set_apart(hand.groups, rules)[1])[0]:
            if not card.suit and not now.refused:
                raise suit_wanted(card)

    def _check_points(self, now: Hearing[Piles], points: int) -> None:
        """Counts given as points must come out of the cards that nobody has shown."""
        size, unseen = self.family.hand_size(now.table), unseen_values(now, self.settings[CARD_VALUES])
        most = sum(unseen[-size:])
        if points > most:
            now.conflict(VALUES_RULE, f"From the cards not yet seen, {counted(size, 'card')} come to {most} at most.")
        summed = [hand for hand in now.results_of(SHOWN).values() if not hand.cards]
        total, together = sum(min(hand.value, most) for hand in summed), sum(unseen[-size * len(summed) :])
        if total > together:
            reason = f"The counts given as points come to {total}, but those hands can hold only {together} together."
            now.conflict(VALUES_RULE, reason, (hand.entry for hand in summed))
