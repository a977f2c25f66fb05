"""Slapjack, Egyptian Ratscrew, Beggar-my-neighbour, Snap and War. A hand is a list, with its top card first."""

from functools import partial
from itertools import count

from tests.simulator.kit import RANKS, Simulation, best, deal_all, expect, high, rank, shuffled

COURTS = {1: 4, 13: 3, 12: 2, 11: 1}
ROUNDS = 2


class Deal:
    """One deal. The table types every step, or none, or looks away for a while and says `missed`."""

    # Steps after which a table stops and counts. Some deals of these games never end.
    patience = 400

    def __init__(self, table, rng, first):
        self.table, self.rng, self.names = table, rng, table.names
        self.seats = list(range(len(self.names)))
        self.hands = deal_all(shuffled(rng), len(self.seats), first)
        self.turn, self.out, self.winners = first, [], None
        self.away = rng.choice([range(0), range(0), range(10**6), range(rng.randrange(20), rng.randrange(20, 60))])
        self.typing = self.exact = True
        self.last_flip = None
        self.round = table.state["round"]

    def say(self, line):
        if self.typing:
            self.table.accept(line)

    def is_open(self):
        state = self.table.state
        return state["round"] == self.round and not state["over"]

    def card(self, card):
        return self.rng.choice([card, card[:-1]])

    def say_flip(self, seat, card):
        named = not self.exact or self.rng.random() < 0.3
        self.last_flip = self.card(card)
        self.say(f"{self.names[seat]} {self.last_flip}" if named else self.last_flip)

    def still_in(self):
        return [seat for seat in self.seats if seat not in self.out]

    def left_of(self, seat):
        return self.seats[seat + 1 :] + self.seats[: seat + 1]

    def sizes(self):
        return [len(hand) for hand in self.hands]

    def play_out(self, timed):
        for step in count():
            if self.winners or step == self.patience:
                break
            if step in self.away:
                self.typing = self.exact = False
            elif not self.typing:
                self.typing = True
                self.table.accept("missed")
            if self.exact and step:
                self.check(self.rng.random() < 0.1)
            self.step()
        if not self.typing and self.away.start:
            self.table.accept("missed")
        return self.report_win() if self.winners else self.report_counts(timed)

    def check(self, thoroughly):
        expect(self.table, turn=self.turn, out=self.out)
        if thoroughly:
            seat = self.rng.choice(self.still_in())
            name, size = self.names[seat], self.sizes()[seat]
            self.table.refuse(f"{name} has {size + 1} cards", "conflict")
            if size:
                self.table.accept(f"{name} has {size} cards")
                self.table.refuse(f"{name} out", "conflict")
                self.table.refuse(f"{self.names[self.left_of(seat)[0]]} wins", "conflict")
            self.plant_fouls()

    def report_win(self):
        assert not (self.exact and self.is_open()), "the moves alone end the round"
        losers = [f"{self.names[seat]} out" for seat in self.seats if seat not in self.winners]
        if self.exact and len(self.winners) == 1:
            self.table.accept(losers[0])  # Only a repeat, which must not count towards the next round.
        elif self.is_open():
            lines = losers if not self.typing and self.rng.random() < 0.5 else [f"{self.names[self.winners[0]]} wins"]
            self.table.accept(*lines)
            self.winners = self.winners[:1]
        return self.winners

    def report_counts(self, timed):
        if timed:
            self.table.accept("time")
        if not self.exact or self.round > 1:
            for seat in self.rng.sample(self.seats, len(self.seats)):
                if self.is_open():
                    self.table.accept(f"{self.names[seat]} has {self.sizes()[seat]} cards")
        if self.is_open():
            self.table.accept("end")
        return best(self.sizes())

    def plant_turn_and_pack_fouls(self, face_up):
        if self.turn is None:
            return
        for seat in self.seats:
            if seat != self.turn:
                self.table.refuse(f"{self.names[seat]} 7", "illegal")
        for card in face_up:
            if self.last_flip == card:
                assert self.table.refuse(card, "conflict")["cites"]


class CentrePile(Deal):
    def __init__(self, *arguments, slaps=None, courts=COURTS):
        super().__init__(*arguments)
        self.slaps, self.courts = slaps, courts
        self.pile, self.under = [], []
        self.flipper = self.challenger = self.taker = None
        self.tries = 0

    def slappable(self):
        return bool(self.slaps and self.pile and self.slaps([rank(card) for card in reversed(self.pile)]))

    def sizes(self):
        owed = len(self.pile + self.under)
        return [len(hand) + owed * (seat == self.taker) for seat, hand in enumerate(self.hands)]

    def step(self):
        chance = 0.8 if self.slappable() else 0.05 if self.slaps and self.pile else 0
        if self.turn is None or self.rng.random() < chance:
            # The leader has the quickest hand, or few deals would end.
            self.slap(self.rng.choice(self.still_in() + best(self.sizes()) * 3 * self.slappable()))
        else:
            self.flip(self.turn)
        self.see_who_won()

    def collect(self, seat):
        self.hands[seat] += self.under + self.pile
        self.pile, self.under, self.challenger, self.taker = [], [], None, None

    def flip(self, seat):
        if self.taker is not None:
            self.collect(self.taker)
        card = self.hands[seat].pop(0)
        self.say_flip(seat, card)
        self.pile.append(card)
        self.flipper = seat
        if rank(card) in self.courts:
            self.challenger, self.tries = seat, self.courts[rank(card)]
        elif self.challenger is not None:
            self.tries -= 1
            return self.see_if_failed()
        return self.pass_to(self.left_of(seat))

    def see_if_failed(self):
        if self.tries == 0 or not self.hands[self.flipper]:
            if self.tries and not self.slaps:
                self.out.append(self.flipper)
            self.turn = self.taker = self.challenger
            self.challenger = None

    def pass_to(self, seats):
        self.turn = None
        for seat in seats:
            if seat == self.challenger:
                self.turn, self.taker, self.challenger = seat, seat, None
                return
            if self.sizes()[seat]:
                self.turn = seat
                return
            if not self.slaps and seat not in self.out and len(self.still_in()) > 1:
                self.out.append(seat)

    def slap(self, seat):
        self.say(f"{self.names[seat]} slaps")
        if self.slappable():
            self.collect(seat)
            self.rng.shuffle(self.hands[seat])
            self.pass_to(self.left_of(seat - 1 if seat else self.seats[-1]) if self.courts else self.left_of(seat))
            return
        if self.hands[seat]:
            to_player = not self.courts and self.flipper != seat and self.flipper not in self.out
            (self.hands[self.flipper] if to_player else self.under).append(self.hands[seat].pop(0))
        elif seat != self.taker:
            self.out.append(seat)
            self.challenger = None if self.challenger == seat else self.challenger
        if self.challenger not in (None, self.flipper):
            self.see_if_failed()
        else:
            self.pass_to([self.turn, *self.left_of(self.turn)])

    def see_who_won(self):
        sizes = self.sizes()
        if not self.slaps:
            left = best(sizes) if max(sizes) == 52 else self.still_in()
        elif self.slappable():
            left = self.still_in()
        else:
            left = [seat for seat in self.seats if sizes[seat] or seat == self.challenger] or [self.flipper]
        self.winners = left if len(left) == 1 else None

    def plant_fouls(self):
        self.plant_turn_and_pack_fouls(self.pile[-1:] if self.taker is None else [])
        if self.slaps and not self.pile:
            self.table.refuse(f"{self.names[self.still_in()[0]]} slaps", "conflict")


def jack(top):
    return top[0] == 11


def pair(top):
    return top[1:2] == top[:1]


def pair_or_sandwich(top):
    return top[0] in top[1:3]


def with_tens(top):
    return pair_or_sandwich(top) or (len(top) > 1 and top[0] + top[1] == 10)


def with_marriages(top):
    return pair_or_sandwich(top) or sorted(top[:2]) == [12, 13]


class Snap(Deal):
    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.face_up, self.pool = [[] for _ in self.seats], []

    def sizes(self):
        return [len(down + up) for down, up in zip(self.hands, self.face_up, strict=True)]

    def draw(self, seat):
        if not self.hands[seat]:
            self.hands[seat], self.face_up[seat] = self.face_up[seat], []
        return self.hands[seat].pop(0)

    def step(self):
        piles = [pile for pile in (*self.face_up[self.turn :], *self.face_up[: self.turn], self.pool) if pile]
        tops = [rank(pile[-1]) for pile in piles]
        matching = [pile for pile in piles if tops.count(rank(pile[-1])) > 1]
        if self.rng.random() < (0.8 if matching else 0.03):
            self.shout(self.rng.sample(self.still_in(), self.rng.choice([1, 1, 1, 2])), matching)
        else:
            card = self.draw(self.turn)
            self.say_flip(self.turn, card)
            self.face_up[self.turn].append(card)
            self.turn = self.left_of(self.turn)[0]
        were_in = self.still_in()
        self.out = [seat for seat, size in enumerate(self.sizes()) if not size]
        if len(self.still_in()) < 2:
            self.winners = self.still_in() or were_in
        else:
            self.turn = next(seat for seat in [self.turn, *self.left_of(self.turn)] if seat not in self.out)

    def shout(self, shouters, matching):
        self.say(" ".join(self.names[seat] for seat in shouters) + " snap")
        spoils = self.hands[shouters[0]] if len(shouters) == 1 else self.pool
        for pile in matching:
            if pile is not spoils:
                spoils += pile
                pile.clear()
        for shouter in [] if matching else shouters:
            for seat in self.left_of(shouter)[:-1]:
                if seat not in self.out and self.sizes()[shouter]:
                    self.hands[seat].append(self.draw(shouter))

    def plant_fouls(self):
        if self.hands[self.turn]:
            self.plant_turn_and_pack_fouls([pile[-1] for pile in self.face_up if pile])
        for seat in self.out:
            self.table.refuse(f"{self.names[seat]} snaps", "illegal")


class War(Deal):
    patience = 200

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.turn = None

    def step(self):
        fighters, stakes, depth = self.still_in(), [[] for _ in self.seats], 1
        while len(fighters) > 1:
            for seat in fighters:
                stakes[seat] += self.hands[seat][:depth]
                del self.hands[seat][:depth]
            if self.exact:
                self.table.refuse("battle " + " ".join(RANKS[: len(fighters) + 1]), "illegal")
            self.say("battle " + " ".join(self.card(stakes[seat][-1]) for seat in fighters))
            top = max(high(stakes[seat][-1]) for seat in fighters)
            fighters, depth = [seat for seat in fighters if high(stakes[seat][-1]) == top], 4
            if len(fighters) > 1 and not any(self.hands[seat] for seat in fighters):
                break
        for seat, stake in enumerate(stakes):
            self.hands[fighters[0] if len(fighters) == 1 else seat] += stake
        for hand in self.hands:
            self.rng.shuffle(hand)
        self.out = [seat for seat in self.seats if not self.hands[seat]]
        self.winners = self.still_in() if len(self.still_in()) == 1 else None

    def plant_fouls(self):
        cards = ["7h"] * len(self.still_in())
        self.table.refuse(f"battle {' '.join(cards)}", "conflict")
        self.table.refuse(f"battle {' '.join(cards[1:])}", "illegal")


def play(table, rng, deal, rounds=1, timed=False):
    totals = [0] * len(table.names)
    for number in range(rounds):
        for seat in deal(table, rng, number % len(totals)).play_out(timed):
            totals[seat] += 1
        expect(table, totals=totals)
        if table.state["over"]:
            break
    expect(table, winners=best(totals))


def simulation(game, deal, players, *options, **how):
    return Simulation(game, partial(play, deal=deal, **how), players, options)


SLAPJACK = partial(CentrePile, slaps=jack, courts={})
SIMULATIONS = [
    simulation("slapjack", SLAPJACK, (2, 3, 8)),
    simulation("slapjack", SLAPJACK, (4,), "timed", f"score.rounds={ROUNDS}", rounds=ROUNDS, timed=True),
    simulation("egyptian-ratscrew", partial(CentrePile, slaps=pair_or_sandwich), (2, 3, 8)),
    simulation("egyptian-ratscrew", partial(CentrePile, slaps=pair), (3,), "pairs-only"),
    simulation("egyptian-ratscrew", partial(CentrePile, slaps=with_tens), (4,), "tens"),
    simulation("egyptian-ratscrew", partial(CentrePile, slaps=with_marriages), (2,), "marriage"),
    simulation("beggar-my-neighbour", CentrePile, (2, 3, 6)),
    simulation("beggar-my-neighbour", CentrePile, (2,), f"score.rounds={ROUNDS}", rounds=ROUNDS),
    simulation("snap", Snap, (2, 3, 8)),
    simulation("war", War, (2, 3, 8)),
]
