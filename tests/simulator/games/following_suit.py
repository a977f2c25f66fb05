"""Hearts, Spades and Oh Hell."""

from functools import partial

from tests.simulator.kit import Simulation, best, deal_all, expect, high, shuffled, suit, take

EVERY_CARD = 10**6


def penalty(card):
    return 13 if card == "Qs" else int(suit(card) == "h")


class Deal:
    """One hand played out. The table types the first `attention` cards, and then tires."""

    def __init__(self, table, rng, hands, *, trumps=None, held_back=None, breakers=(), clean_start=False):
        self.table, self.rng, self.hands = table, rng, hands
        self.trumps, self.held_back, self.breakers, self.clean_start = trumps, held_back, breakers, clean_start
        self.cards = sum(map(len, hands))
        self.attention = rng.choice([0, 0, rng.randrange(self.cards), EVERY_CARD])
        self.played = []
        self.won = [[] for _ in hands]
        # For each seat: a test for cards that its play has denied holding.
        self.denials = [[] for _ in hands]

    @property
    def typed_in_full(self):
        return self.attention >= self.cards

    def allowed(self, hand, trick):
        if trick:
            hand = [card for card in hand if suit(card) == suit(trick[0])] or hand
        elif not self.broken():
            hand = [card for card in hand if suit(card) != self.held_back] or hand
        if self.clean_start and len(self.played) < len(self.hands):
            hand = [card for card in hand if not penalty(card)] or hand
        return hand

    def broken(self):
        return any(suit(card) == self.held_back or card in self.breakers for card in self.played)

    def play_out(self, seat, opening=None, choose=None):
        while self.hands[seat]:
            trick, seats = [], []
            for _ in self.hands:
                options = [opening] if opening and not self.played else self.allowed(self.hands[seat], trick)
                card = choose(seat, options) if choose else self.rng.choice(options)
                if len(self.played) < self.attention:
                    self.plant_fouls(seat, trick)
                    self.enter(seat, card, trick)
                self.hands[seat].remove(card)
                self.played.append(card)
                trick.append(card)
                seats.append(seat)
                seat = (seat + 1) % len(self.hands)
            contenders = [card for card in trick if suit(card) == self.trumps]
            contenders = contenders or [card for card in trick if suit(card) == suit(trick[0])]
            seat = seats[trick.index(max(contenders, key=high))]
            self.won[seat] += trick
        if 0 < self.attention < self.cards and self.rng.random() < 0.5:
            self.table.accept("missed")

    def enter(self, seat, card, trick):
        named = f"{self.table.names[seat]} {card}"
        if self.played:
            expect(self.table, turn=seat)
        answer = self.table.accept(self.rng.choice([card, named]) if self.played else named)
        if trick and suit(card) != suit(trick[0]):
            self.denials[seat].append(lambda other, led=trick[0]: suit(other) == suit(led))
        elif not trick and suit(card) == self.held_back and not self.broken():
            self.denials[seat].append(lambda other: suit(other) != self.held_back)
        else:
            return
        assert answer["verdict"] == "trusted"

    def plant_fouls(self, seat, trick):
        if not self.played or self.rng.random() > 0.15:
            return
        table, other = self.table, (seat + 1) % len(self.hands)
        if self.hands[other]:
            table.refuse(f"{table.names[other]} {self.hands[other][0]}", "illegal")
        table.refuse(self.rng.choice(self.played))
        denied = [card for hand in self.hands for card in hand if any(denies(card) for denies in self.denials[seat])]
        for card in denied[:3]:
            answer = table.refuse(card)
            assert answer["verdict"] == "illegal" or answer["cites"], "a revoke cites the card that proves it"

    def tricks(self):
        return [len(cards) // len(self.hands) for cards in self.won]

    def report(self, numbers):
        """The results, unless the cards have already given them."""
        if not self.typed_in_full:
            self.table.refuse(" ".join(map(str, [numbers[0] + 1, *numbers[1:]])), "conflict")
            give(self.table, self.rng, "took", numbers)


def give(table, rng, verb, values):
    """As a row, or one player at a time in any order."""
    lines = [f"{name} {verb} {value}" for name, value in zip(table.names, values, strict=True)]
    rng.shuffle(lines)
    table.accept(*rng.choice([lines, [" ".join([verb, *map(str, values)])]]))


def hearts(table, rng, *, breakers=(), jack=0, subtracts=False, clean_start=True):
    players = len(table.names)
    without = {3: ["2d"], 4: [], 5: ["2d", "2c"]}[players]
    opening = "3c" if "2c" in without else "2c"
    totals = [0] * players
    while max(totals) < 100:
        cards = shuffled(rng, without=without)
        hands = deal_all(cards, players)
        if rng.random() < 0.2:  # One player gets all the top cards, which often shoots the moon.
            cards.sort(key=high)
            strong = take(cards, len(hands[0]))
            rng.shuffle(cards)
            hands = deal_all(cards, players - 1)
            hands.insert(rng.randrange(players), strong)
        deal = Deal(table, rng, hands, held_back="h", breakers=breakers, clean_start=clean_start)
        leader = next(seat for seat in range(players) if opening in hands[seat])
        table.refuse(f"{table.names[leader]} Ac", "illegal")
        deal.play_out(leader, opening)
        taken = [sum(map(penalty, won)) for won in deal.won]
        scored = taken
        if 26 in taken:
            scored = [-points if subtracts else 26 - points for points in taken]
        taken, scored = (
            [row[seat] - jack * ("Jd" in deal.won[seat]) for seat in range(players)] for row in (taken, scored)
        )
        deal.report(rng.choice([taken, scored]) if 26 in taken else scored)
        totals = [total + points for total, points in zip(totals, scored, strict=True)]
        expect(table, totals=totals)
    expect(table, winners=best(totals, min))


def spades_score(bids, tricks, bags, penalised):
    """One team's points, and the bags that it then holds."""
    contract = sum(bid for bid in bids if isinstance(bid, int))
    towards = sum(took for bid, took in zip(bids, tricks, strict=True) if isinstance(bid, int))
    extra = sum(tricks) - towards + max(0, towards - contract)
    points = extra + 10 * contract * (1 if towards >= contract else -1)
    for bid, took in zip(bids, tricks, strict=True):
        points += {"nil": 100, "blind": 200}.get(bid, 0) * (-1 if took else 1)
    return points - 100 * penalised * ((bags + extra) // 10), (bags + extra) % 10


def spades(table, rng, *, nils=("nil",), penalised=True):
    scores, bags = [0, 0], [0, 0]
    for number in range(1000):
        hands = deal_all(shuffled(rng), 4)
        # Bids near the mark, so that the game ends.
        bids = [
            max(1, sum(high(card) > 12 or (suit(card) == "s" and high(card) > 10) for card in hand)) for hand in hands
        ]
        bids = [rng.choice(nils) if bid == 1 and rng.random() < 0.2 else bid for bid in bids]
        table.refuse("bids 7 1 7 1", "illegal")
        give(table, rng, "bids", bids)
        expect(table, turn=number % 4)
        deal = Deal(table, rng, hands, trumps="s", held_back="s")
        deal.play_out(
            number % 4,
            choose=lambda seat, options, bids=bids: (
                min(options, key=high) if bids[seat] in nils else rng.choice(options)
            ),
        )
        deal.report(tricks := deal.tricks())
        for team in (0, 1):
            points, bags[team] = spades_score(bids[team::2], tricks[team::2], bags[team], penalised)
            scores[team] += points
        over = (max(scores) >= 500 and scores[0] != scores[1]) or number == 24
        if number == 24 and not table.state["over"]:
            table.accept("end")
        expect(table, totals=scores * 2, winners=best(scores * 2) if over else [])
        if over:
            return


def oh_hell(table, rng, *, hook=True, exact_only=False):
    players = len(table.names)
    longest = {6: 8, 7: 7}.get(players, 10)
    totals = [0] * players
    for number, size in enumerate([*range(longest, 1, -1), *range(1, longest + 1)]):
        expect(table, round=number + 1, winners=[])
        cards, dealer = shuffled(rng), (number - 1) % players
        hands = [take(cards, size) for _ in range(players)]
        deal = Deal(table, rng, hands, trumps=suit(cards[0]))
        if deal.attention or rng.random() < 0.5:
            table.accept(f"upcard {cards[0]}")
        bids = [rng.randint(0, (size + 2) // 3) for _ in hands]
        bids[dealer] = size - sum(bids) + bids[dealer]
        if hook or bids[dealer] < 0:
            table.refuse(" ".join(["bids", *map(str, bids)]), "illegal")
            bids[dealer] = rng.choice([bid for bid in range(size + 1) if bid != bids[dealer]])
        give(table, rng, "bids", bids)
        deal.play_out(number % players)
        deal.report(tricks := deal.tricks())
        for seat, (bid, took) in enumerate(zip(bids, tricks, strict=True)):
            totals[seat] += took + 10 if took == bid else 0 if exact_only else took
        expect(table, totals=totals)
    expect(table, winners=best(totals))


SIMULATIONS = [
    Simulation("hearts", hearts, (3, 4, 5)),
    Simulation("hearts", partial(hearts, breakers=("Qs",)), (4,), ("queen-breaks",)),
    Simulation("hearts", partial(hearts, jack=10), (3, 4), ("jack-of-diamonds",)),
    Simulation("hearts", partial(hearts, subtracts=True), (4,), ("moon-subtracts",)),
    Simulation("hearts", partial(hearts, jack=10, subtracts=True), (5,), ("jack-of-diamonds", "moon-subtracts")),
    Simulation("hearts", partial(hearts, clean_start=False), (4,), ("first-trick-points",)),
    Simulation("spades", spades, (4,)),
    Simulation("spades", partial(spades, nils=("nil", "blind")), (4,), ("blind-nil",)),
    Simulation("spades", partial(spades, penalised=False), (4,), ("no-bags",)),
    Simulation("oh-hell", oh_hell, (3, 5, 6, 7)),
    Simulation("oh-hell", partial(oh_hell, hook=False), (4,), ("no-hook",)),
    Simulation("oh-hell", partial(oh_hell, exact_only=True), (4,), ("exact-only",)),
]
