from functools import partial

from tests.simulator.kit import RANKS, Simulation, best, expect, rank, shuffled, take

SIDES = ("left", "right")


def adjacent(card, top):
    return (rank(card) - rank(top)) % 13 in (1, 12)


class Race:
    """One round. A subclass deals it, and says which cards are free and what happens when both are stuck."""

    def __init__(self, table, rng):
        self.table, self.rng = table, rng
        self.typing = self.followed = rng.random() < 0.6
        self.suits = rng.random() < 0.5
        # Once both piles have shown one rank, a card's name no longer says which side it went on.
        self.certain = True

    def typed(self, *cards):
        return " ".join(card if self.suits else card[:-1] for card in cards)

    def say(self, line):
        if self.typing:
            self.table.accept(line)

    def play_out(self):
        """Returns the winner, or None if the cards that are left can never be played."""
        stalls = 0
        while stalls < 200:
            if self.rng.random() < 0.004:
                self.table.accept("missed")
                self.typing, self.followed = not self.typing, False
            plays = [
                (seat, card, pile)
                for seat in (0, 1)
                for card in self.free(seat)
                for pile in self.centre
                if adjacent(card, pile[-1])
            ]
            if not plays:
                stalls += 1
                self.unstick()
                continue
            seat, card, pile = self.rng.choice(plays)
            if self.followed and self.rng.random() < 0.1:
                self.plant_fouls(seat, pile[-1])
            self.certain &= len({rank(pile[-1]) for pile in self.centre}) == len(self.centre)
            self.say(f"{self.table.names[seat]} {self.typed(card)} on {self.target(pile)}")
            pile.append(card)
            if self.remove(seat, card) == 0:
                return seat
        return None

    def target(self, pile):
        return SIDES[self.centre.index(pile)] if self.rng.random() < 0.2 else self.typed(pile[-1])

    def plant_fouls(self, seat, top):
        name, showing = self.table.names[seat], [rank(pile[-1]) for pile in self.centre]
        self.table.refuse(f"{name} {top[:-1]} on {top[:-1]}", "illegal")
        absent = next(number for number in range(1, 13) if number not in showing)
        if self.certain:
            assert self.table.refuse(f"{name} {RANKS[absent]} on {RANKS[absent - 1]}", "conflict")["cites"]


class Speed(Race):
    def __init__(self, table, rng):
        super().__init__(table, rng)
        cards = shuffled(rng)
        self.cards = [take(cards, 20), take(cards, 20)]
        self.reserves = [take(cards, 5), take(cards, 5)]
        self.centre = [[own.pop()] for own in self.cards]
        self.say(f"start {self.typed(*(pile[0] for pile in self.centre))}")

    def free(self, seat):
        return self.cards[seat][-5:]

    def remove(self, seat, card):
        self.cards[seat].remove(card)
        return len(self.cards[seat])

    def unstick(self):
        if not all(self.reserves):
            cards = [card for pile in (*self.centre, *self.reserves) for card in pile]
            self.rng.shuffle(cards)
            self.centre, self.reserves = [[], []], [cards[::2], cards[1::2]]
        for pile, reserve in zip(self.centre, self.reserves, strict=True):
            pile.append(reserve.pop())
        self.say(f"flip {self.typed(*(pile[-1] for pile in self.centre))}")


class Spit(Race):
    def __init__(self, table, rng, cards, piles):
        super().__init__(table, rng)
        self.rows, self.draws = [], cards
        for own in cards:
            rng.shuffle(own)
            self.rows.append([take(own, min(size, len(own))) for size in range(piles, 0, -1)])
        self.owners = [seat for seat in (0, 1) if cards[seat]]
        self.centre = [[] for _ in self.owners]
        self.unstick()

    def free(self, seat):
        return [pile[-1] for pile in self.rows[seat] if pile]

    def remove(self, seat, card):
        row = self.rows[seat]
        pile = next(pile for pile in row if card in pile)
        pile.pop()
        tallest = max(row, key=len)
        if not pile and len(tallest) > 1:
            pile.append(tallest.pop())
        return sum(map(len, row))

    def unstick(self):
        if not any(self.draws):
            for seat, pile in zip(self.owners, self.centre, strict=True):
                self.draws[seat] = pile[::-1]
                pile.clear()
        spat = []
        for seat, pile in zip(self.owners, self.centre, strict=True):
            if self.draws[seat]:
                pile.append(self.draws[seat].pop())
                spat.append(pile[-1])
        self.say(f"spit {self.typed(*spat)}")

    def share_out(self, winner, slapping):
        """Each player's cards for the next round, and the slaps to type."""
        cards = [self.draws[seat] + [card for pile in self.rows[seat] for card in pile] for seat in (0, 1)]
        if not slapping or len(self.centre) == 1:
            cards[1 - winner] += [card for pile in self.centre for card in pile]
            return cards, []
        first = winner if self.rng.random() < 0.8 else 1 - winner
        smaller = int(len(self.centre[1]) < len(self.centre[0]))
        cards[first] += self.centre[smaller]
        cards[1 - first] += self.centre[1 - smaller]
        names = self.table.names
        slaps = [f"{names[first]} slaps {SIDES[smaller]}", f"{names[1 - first]} slaps {self.rng.choice(SIDES)}"]
        return cards, slaps[: self.rng.randrange(3)]


def go_out(table, race, winner, totals):
    """The last card is enough if every card was typed."""
    totals[winner] += 1
    if race.followed:
        expect(table, totals=totals)
    table.accept(f"{table.names[winner]} out")
    expect(table, totals=totals)


def play_speed(table, rng):
    totals, race = [0, 0], Speed(table, rng)
    winner = race.play_out()
    go_out(table, race, winner, totals)
    expect(table, winners=[winner])


def play_spit(table, rng, piles=4, slapping=False):
    pack = shuffled(rng)
    totals, cards = [0, 0], [pack[:26], pack[26:]]
    for _ in range(12):
        race = Spit(table, rng, cards, piles)
        if (winner := race.play_out()) is None:
            break
        go_out(table, race, winner, totals)
        cards, slaps = race.share_out(winner, slapping)
        table.accept(*slaps, f"{table.names[winner]} has {len(cards[winner])} cards")
        if not cards[winner]:
            return expect(table, totals=totals, winners=[winner])
        table.refuse(f"{table.names[winner]} has {len(cards[winner]) + 1} cards", "conflict")
        expect(table, winners=[])
    table.accept("end")
    return expect(table, totals=totals, winners=best(totals))


SIMULATIONS = [
    Simulation("speed", play_speed, (2,)),
    Simulation("spit", play_spit, (2,)),
    Simulation("spit", partial(play_spit, slapping=True), (2,), ("slapping",)),
    Simulation("spit", partial(play_spit, piles=5), (2,), ("five-piles",)),
]
