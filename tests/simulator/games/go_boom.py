from functools import partial

from tests.simulator.kit import Simulation, best, expect, high, pips, rank, shuffled, suit, take


def matches(card, led):
    return suit(card) == suit(led) or rank(card) == rank(led)


class Deal:
    def __init__(self, table, rng, leader, attention):
        """`attention` is how many turns the table types before it tires."""
        self.table, self.rng, self.attention = table, rng, attention
        self.players = len(table.names)
        self.packs = 2 if self.players >= 5 else 1
        self.stock = shuffled(rng, self.packs)
        self.hands = [take(self.stock, 7) for _ in range(self.players)]
        self.turn = leader
        self.played = []
        # For each seat, the cards led that it could not match and has drawn nothing since.
        self.lacks = [[] for _ in self.hands]

    def say(self, line):
        if self.attention > 0:
            self.table.accept(self.rng.choice([line, f"{self.table.names[self.turn]} {line}"]))

    def play_out(self):
        while True:
            trick = []
            for _ in range(self.players):
                if self.attention > 0:
                    expect(self.table, turn=self.turn)
                    self.plant_fouls(trick)
                if card := self.choose(trick[0][0] if trick else None):
                    self.say(card)
                    self.hands[self.turn].remove(card)
                    self.played.append(card)
                    trick.append((card, self.turn))
                    if not self.hands[self.turn]:
                        return self.turn
                self.attention -= 1
                self.turn = (self.turn + 1) % self.players
            self.turn = max(trick, key=lambda play: high(play[0]))[1]

    def choose(self, led):
        hand = self.hands[self.turn]
        if playable := [card for card in hand if led is None or matches(card, led)]:
            return self.rng.choice(playable)
        drawn = []
        while self.stock and not (drawn and matches(drawn[-1], led)):
            drawn.append(self.stock.pop())
        hand += drawn
        self.lacks[self.turn] = [led] if drawn else [*self.lacks[self.turn], led]
        for line in self.rng.choice([[f"draws {len(drawn)}"], ["draws"] * len(drawn)]) if drawn else []:
            self.say(line)
        if drawn and matches(drawn[-1], led):
            return drawn[-1]
        return self.say("passes")

    def plant_fouls(self, trick):
        table, rng, hand = self.table, self.rng, self.hands[self.turn]
        if rng.random() > 0.3:
            return
        led = trick[0][0] if trick else None
        other = (self.turn + 1) % self.players
        table.refuse(f"{table.names[other]} {self.hands[other][0]}", "illegal")
        table.refuse("passes" if self.stock else "draws", "illegal")
        hidden = self.stock + [card for held in self.hands for card in held]
        for card in hand:
            if led and not matches(card, led):
                table.refuse(card, "illegal")
        for card in set(self.played) - set(hidden):
            if led is None or matches(card, led):
                assert table.refuse(card, "conflict")["cites"]
        for card in hidden:
            if any(matches(card, lacked) for lacked in self.lacks[self.turn]) and (not led or matches(card, led)):
                assert table.refuse(card, "conflict")["cites"], "a revoke cites the draw that proves it"


def play(table, rng, scoring=True):
    players = len(table.names)
    totals = [0] * players
    for number in range(1000):
        attention = rng.choice([0, 5, 10**6, 10**6])
        deal = Deal(table, rng, number % players, attention)
        winner = deal.play_out()
        if attention and deal.attention <= 0:
            table.accept("missed")
        results = [f"{table.names[winner]} boom"]
        for name, hand in zip(table.names, deal.hands, strict=True):
            if hand and scoring:
                ranks = " ".join(card[:-1] for card in hand)
                results.append(f"{name} has {rng.choice([' '.join(hand), ranks, f'{sum(map(pips, hand))} points'])}")
        if deal.attention <= 0:
            rng.shuffle(results)
        table.accept(*results)
        totals[winner] += sum(pips(card) for hand in deal.hands for card in hand) if scoring else 1
        over = max(totals) >= 250 or not scoring
        expect(table, totals=totals, winners=best(totals) if over else [])
        if over:
            return


SIMULATIONS = [
    Simulation("go-boom", play, (2, 3, 4, 5, 10)),
    Simulation("go-boom", partial(play, scoring=False), (3,), ("single-hand",)),
]
