from functools import partial

from tests.simulator.kit import RANKS, Simulation, best, deal_all, expect, rank, shuffled


class Deal:
    def __init__(self, table, rng, steps, first):
        self.table, self.rng, self.steps = table, rng, steps
        self.players = len(table.names)
        self.hands = deal_all(shuffled(rng, 2 if self.players >= 6 else 1), self.players, first)
        self.turn, self.pile, self.wanted = first, [], list(range(1, 14))
        # The table types its first entries, misses some, and may take up typing again.
        self.tires = rng.choice([0, 6, 10**6, 10**6])
        self.wakes = self.tires + rng.choice([1, 2, 3, 10**6]) if self.tires else 10**6
        self.entries = 0

    def say(self, seat, line):
        if self.entries == self.tires > 0:
            self.table.accept("missed")
        if not self.tires <= self.entries < self.wakes:
            self.table.accept(f"{self.table.names[seat]} {line}")
        self.entries += 1

    def play_out(self):
        while True:
            if self.entries < self.tires:
                expect(self.table, turn=self.turn)
                self.plant_fouls()
            layer = self.turn
            honest, laid, claimed = self.lay()
            self.turn = (layer + 1) % self.players
            self.wanted = [(claimed + step - 1) % 13 + 1 for step in self.steps]
            if self.rng.random() < (0.15 if self.hands[layer] else 0.6):
                caller = (layer + self.rng.randrange(1, self.players)) % self.players
                self.say(caller, "calls")
                self.say(layer, f"shows {' '.join(laid)}")
                self.turn, self.wanted = caller if honest else layer, [claimed]
                self.hands[self.turn] += self.pile
                self.pile = []
            if not self.hands[layer]:
                return layer

    def lay(self):
        hand, rng = self.hands[self.turn], self.rng
        claimed = rng.choice(self.wanted)
        true_cards = [card for card in hand if rank(card) == claimed][:4]
        laid = true_cards if true_cards and rng.random() < 0.7 else rng.sample(hand, min(len(hand), rng.randint(1, 6)))
        count = min(4, len(laid)) if rng.random() < 0.8 else rng.randint(1, 4)
        for card in laid:
            hand.remove(card)
        self.pile += laid
        self.say(self.turn, f"claims {count} {RANKS[claimed - 1]}")
        return count == len(laid) and all(rank(card) == claimed for card in laid), laid, claimed

    def plant_fouls(self):
        table, sign = self.table, RANKS[self.wanted[0] - 1]
        if self.rng.random() > 0.2:
            return
        table.refuse("passes", "illegal")
        table.refuse(f"claims 5 {sign}", "illegal")
        table.refuse(f"shows {sign}", "illegal")
        table.refuse(f"{table.names[(self.turn + 1) % self.players]} claims 1 {sign}", "illegal")
        table.refuse(f"{table.names[self.turn - 1]} calls", "illegal")
        for other in sorted(set(range(1, 14)) - set(self.wanted))[::4]:
            table.refuse(f"claims 1 {RANKS[other - 1]}", "illegal")


def play(table, rng, steps=(1,), rounds=1):
    totals = [0] * len(table.names)
    for number in range(rounds):
        winner = Deal(table, rng, steps, number % len(totals)).play_out()
        table.accept(f"{table.names[winner]} {rng.choice(['out', 'wins'])}")
        totals[winner] += 1
    expect(table, totals=totals, winners=best(totals))


SIMULATIONS = [
    Simulation("cheat", play, (3, 4, 6, 10)),
    Simulation("cheat", partial(play, steps=(1, -1)), (3, 6), ("up-and-down",)),
    Simulation("cheat", partial(play, rounds=3), (3,), ("score.rounds=3",)),
]
