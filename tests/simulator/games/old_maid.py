from functools import partial

from tests.simulator.kit import Simulation, best, deal_all, expect, rank, shuffled

ATTENTIONS = ("every move", "no opening pairs", "tires", "results")


class Deal:
    def __init__(self, table, rng, first, queens_out):
        self.table, self.rng, self.names = table, rng, table.names
        queens = rng.sample(["Qc", "Qd", "Qh", "Qs"], queens_out)
        self.hands = deal_all(shuffled(rng, without=queens), len(self.names), first)
        self.pairs = [0] * len(self.names)
        self.laid = []
        self.unentered = set()
        self.sizes_known = True
        self.turn = first
        self.attention = rng.choice(ATTENTIONS)
        self.typing = self.attention in ("every move", "tires")

    def holders(self):
        return [seat for seat, hand in enumerate(self.hands) if hand]

    def nearest(self, seat, step):
        players = len(self.hands)
        return next(
            other % players for other in range(seat, seat + step * players, step) if self.hands[other % players]
        )

    def lay_pairs(self, seat):
        hand = self.hands[seat]
        for wanted in [rank(card) for card in hand]:
            pair = [card for card in hand if rank(card) == wanted][:2]
            if len(pair) == 2:
                hand[:] = [card for card in hand if card not in pair]
                self.pairs[seat] += 1
                if self.typing:
                    self.laid += pair
                    said = self.rng.choice([" ".join(pair), f"{pair[0][:-1]} {pair[1][:-1]}"])
                    self.table.accept(f"{self.names[seat]} pairs {said}")
                else:
                    self.unentered.add(seat)

    def play_out(self):
        for seat in self.rng.sample(range(len(self.hands)), len(self.hands)):
            self.lay_pairs(seat)
        self.typing = self.attention != "results"
        # A hand that is all pairs from the deal cannot be left out, because its player has to be passed over.
        for seat, hand in enumerate(self.hands):
            if not hand and self.attention == "no opening pairs":
                self.table.accept(f"{self.names[seat]} out")
                self.sizes_known = False
        while len(self.holders()) > 1:
            self.take()

    def take(self):
        taker = self.nearest(self.turn, 1)
        giver = self.nearest(taker - 1, -1)
        if self.typing:
            expect(self.table, turn=taker)
            self.plant_fouls(taker, giver)
            self.table.accept(self.rng.choice(["takes", f"{self.names[taker]} takes"]))
        self.hands[taker].append(self.hands[giver].pop(self.rng.randrange(len(self.hands[giver]))))
        self.lay_pairs(taker)
        self.turn = taker + 1
        for seat in (giver, taker):
            if self.attention == "no opening pairs" and not self.hands[seat] and len(self.holders()) > 1:
                self.say_out(seat)
        if self.attention == "tires" and self.typing and len(self.holders()) > 1 and self.rng.random() < 0.2:
            self.typing = False
            self.table.accept("missed")

    def say_out(self, seat):
        """Pairs that were never entered look like cards in hand, so the table gives up on its moves."""
        if self.sizes_known and seat in self.unentered:
            self.table.refuse(f"{self.names[seat]} out", "conflict")
            self.table.accept("missed")
            self.typing, self.attention = False, "results"
        else:
            self.table.accept(f"{self.names[seat]} out")

    def plant_fouls(self, taker, giver):
        if self.rng.random() > 0.2 or self.attention == "no opening pairs":
            return
        name = self.names[taker]
        self.table.refuse(f"{self.names[giver]} takes", "illegal")
        self.table.refuse(f"{name} pairs 9 9 9", "illegal")
        self.table.refuse(f"{name} pairs 4 5", "illegal")
        self.table.refuse(f"{name} out", "conflict")
        for sign in {card[:-1] for card in self.laid}:
            if sum(card[:-1] == sign for card in self.laid) == 4:
                self.table.refuse(f"{name} pairs {sign} {sign}", "conflict")


def play(table, rng, classic=False, rounds=1):
    totals = [0] * len(table.names)
    for number in range(rounds):
        deal = Deal(table, rng, number % len(totals), 1 if classic else 3)
        deal.play_out()
        (loser,) = deal.holders()
        results = [f"{name} has {pairs} pairs" for name, pairs in zip(table.names, deal.pairs, strict=True)]
        rng.shuffle(results)
        if not table.state["over"] and table.state["round"] == number + 1:
            assert not (deal.typing and deal.attention != "no opening pairs"), "the moves end the round"
            table.accept(*([f"{table.names[loser]} loses"] if classic else results))
        points = [int(seat != loser) for seat in range(len(totals))] if classic else deal.pairs
        totals = [total + gained for total, gained in zip(totals, points, strict=True)]
        expect(table, totals=totals)
    expect(table, winners=best(totals), out=[])


SIMULATIONS = [
    Simulation("old-maid", play, (2, 3, 6)),
    Simulation("old-maid", partial(play, rounds=4), (4,), ("score.rounds=4",)),
    Simulation("old-maid", partial(play, classic=True), (2, 5), ("classic",)),
    Simulation("old-maid", partial(play, classic=True, rounds=4), (3,), ("classic", "score.rounds=4")),
]
