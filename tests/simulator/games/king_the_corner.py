from functools import partial

from tests.simulator.kit import Simulation, expect, rank, shuffled, suit, take


def fits(card, onto):
    return rank(card) + 1 == rank(onto) and (suit(card) in "dh") != (suit(onto) in "dh")


class Deal:
    def __init__(self, table, rng, packs):
        self.table, self.rng, self.packs, self.turn = table, rng, packs, 0
        self.stock = shuffled(rng, packs)
        self.hands = [take(self.stock, 7) for _ in table.names]
        # Four arms, then four corners.
        self.piles = [[self.stock.pop()] for _ in range(4)] + [[], [], [], []]
        self.typing = rng.random() < 0.85
        self.followed = self.typing and rng.random() < 0.85
        if self.followed:
            table.accept("layout " + " ".join(pile[0] for pile in self.piles[:4]))

    def say(self, line):
        if self.typing:
            self.table.accept(f"{self.table.names[self.turn]} {line}")

    def play_out(self):
        """Returns the winner, or None if play is blocked, as spare kings can block it."""
        for _ in range(200):
            self.wander()
            hand = self.hands[self.turn]
            while self.rng.random() < 0.9 and (self.move_a_pile() or self.play_a_card(hand)):
                if not hand:
                    return self.turn
            self.end_turn(hand)
            self.turn = (self.turn + 1) % len(self.hands)
            if self.typing:
                expect(self.table, turn=self.turn)
        return None

    def wander(self):
        """The table's attention comes and goes."""
        if self.rng.random() < 0.04:
            self.table.accept("missed")
            self.typing, self.followed = not self.typing, False
        elif self.followed and self.rng.random() < 0.3:
            self.plant_fouls()

    def places_for(self, card):
        return [place for place, pile in enumerate(self.piles) if pile and fits(card, pile[-1])]

    def empty(self, places):
        return next((place for place in places if not self.piles[place]), None)

    def twinned(self, place, end):
        return self.followed and sum(pile[end] == self.piles[place][end] for pile in self.piles if pile) > 1

    def move_a_pile(self):
        for source, pile in enumerate(self.piles[:4]):
            corner = self.empty(range(4, 8)) if pile and rank(pile[0]) == 13 else None
            for target in [corner] if corner else self.places_for(pile[0]) if pile else []:
                if self.twinned(source, 0) or (not corner and self.twinned(target, -1)):
                    self.say(f"moves {source + 1} to {target + 1}")
                else:
                    self.say(f"moves {pile[0]} on {'corner' if corner else self.piles[target][-1]}")
                self.piles[target] += pile
                self.piles[source] = []
                return True
        return False

    def play_a_card(self, hand):
        for card in hand:
            if rank(card) == 13 and (target := self.empty(range(4, 8))):
                self.say(card)
            elif places := self.places_for(card):
                target = self.rng.choice(places)
                self.say(f"{card} on " + (f"pile {target + 1}" if self.twinned(target, -1) else self.piles[target][-1]))
            elif (target := self.empty(range(4))) is not None:
                self.say(f"{card} on space")
            else:
                continue
            self.piles[target].append(card)
            hand.remove(card)
            return True
        return False

    def end_turn(self, hand):
        if not self.stock:
            return self.say("passes")
        forgot = self.rng.random() < 0.15
        kings = []
        for card in take(self.stock, min(1 + forgot, len(self.stock))):
            if rank(card) == 13 and (corner := self.empty(range(4, 8))):
                self.piles[corner].append(card)
                kings.append(card)
            else:
                hand.append(card)
        return self.say(" ".join(["forgot" if forgot else "draws", *kings]))

    def plant_fouls(self):
        table, card = self.table, self.hands[self.turn][0]
        table.refuse("passes" if self.stock else "draws", "illegal")
        table.refuse(f"{table.names[self.turn - 1]} draws", "illegal")
        if rank(card) != 13:
            table.refuse(f"{card} on corner", "illegal")
            if self.empty(range(4)) is None:
                table.refuse(f"{card} on space", "illegal")
        for place, pile in enumerate(self.piles):
            if pile and not fits(card, pile[-1]):
                table.refuse(f"{card} on pile {place + 1}", "illegal")
            if pile and place >= 4:
                table.refuse(f"moves {place + 1} to 1", "illegal")
            if len(pile) > 1 and self.packs == 1:
                assert table.refuse(f"{pile[1]} on {pile[0]}", "conflict")["cites"]
                table.refuse(f"moves {pile[1]} on {pile[0]}", "illegal")


def play(table, rng, packs=1):
    totals = [0] * len(table.names)
    deal = Deal(table, rng, packs)
    winner = deal.play_out()
    if winner is None:
        table.accept("end")
        return
    totals[winner] += 1
    if deal.followed:
        expect(table, winners=[winner])
    table.accept(f"{table.names[winner]} out")
    expect(table, totals=totals, winners=[winner])


SIMULATIONS = [
    Simulation("king-the-corner", play, (2, 4, 6)),
    Simulation("king-the-corner", partial(play, packs=2), (3,), ("deck.packs=2",)),
]
