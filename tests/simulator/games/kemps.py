from functools import partial

from tests.simulator.kit import Simulation, expect, rank, shuffled, take

SEATS = range(4)


def is_set(hand):
    return len({rank(card) for card in hand}) == 1


def swap(rng, hands, stock):
    """One centre is dealt, picked over and cleared. The discards go back into the stock."""
    rng.shuffle(stock)
    centre = take(stock, 4)
    for hand in rng.sample(hands, len(hands)):
        cards = hand + centre
        ranks = [rank(card) for card in cards]
        cards.sort(key=lambda card: -ranks.count(rank(card)) - 1.2 * rng.random())
        if not is_set(hand):
            hand[:], centre = cards[:4], cards[4:]
    stock += centre


def play_hand(table, rng, calls_decide):
    """Returns the winning team: 0 for the first and third seats, or 1."""
    stock, names, typing = shuffled(rng), table.names, rng.random() < 0.7
    hands = [take(stock, 4) for _ in SEATS]
    while True:
        swap(rng, hands, stock)
        ready = [seat for seat in SEATS if is_set(hands[seat])]
        if not ready and rng.random() > 0.03:
            continue
        called = rng.choice(ready or SEATS)
        caller = rng.choice([seat for seat in SEATS if seat != called])
        if typing:
            expect(table, winners=[])
            table.refuse(f"{names[called]} calls {names[called]}", "illegal")
            table.accept(f"{names[caller]} calls {names[called]}")
            table.refuse(f"{names[caller]} shows {' '.join(hands[caller])}", "illegal")
            table.refuse(f"{names[called]} shows 9h 9h 9s 9d", "conflict")
            table.accept(f"{names[called]} shows {' '.join(hands[called])}")
        if calls_decide or (ready and caller % 2 == called % 2):
            team = caller % 2 if ready else 1 - caller % 2
            if not typing:
                table.accept(f"{names[team + rng.choice([0, 2])]} wins")
            return team
        if ready:
            stock[:0] = hands[called]
            hands[called] = take(stock, 4)


def win_hands(table, rng, target=1):
    wins = [0, 0]
    while max(wins) < target:
        team = play_hand(table, rng, calls_decide=False)
        wins[team] += 1
        expect(table, totals=wins * 2)
    expect(table, winners=[team, team + 2])


def spell(table, rng):
    letters = [0, 0]
    while max(letters) < len("KEMPS"):
        team = play_hand(table, rng, calls_decide=True)
        letters[1 - team] += 1
        expect(table, totals=letters * 2)
    expect(table, winners=[team, team + 2], out=[1 - team, 3 - team])


SIMULATIONS = [
    Simulation("kemps", win_hands, (4,)),
    Simulation("kemps", partial(win_hands, target=3), (4,), ("score.target=3",)),
    Simulation("kemps", spell, (4,), ("letters",)),
]
