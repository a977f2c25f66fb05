from functools import partial

from tests.simulator.kit import RANKS, Simulation, expect, rank, shuffled, take

ACE_DOWN = ("A", *reversed(RANKS[1:]))


def pass_until_a_set(rng, players, whole):
    """The hands, once at least one of them is four of a kind."""
    stock = [card for card in shuffled(rng) if whole or card[:-1] in ACE_DOWN[:players]]
    hands = [take(stock, 4) for _ in range(players)]

    def spare(hand):
        ranks = [rank(card) for card in hand]
        card = min(hand, key=lambda card: ranks.count(rank(card)) + 1.2 * rng.random())
        hand.remove(card)
        return card

    while not any(map(is_set, hands)):
        if whole:
            card = stock.pop(rng.randrange(len(stock)))
            for hand in hands:
                hand.append(card)
                card = spare(hand)
            stock.append(card)
        else:
            passed = [spare(hand) for hand in hands]
            for place, hand in enumerate(hands):
                hand.append(passed[place - 1])
    return hands


def is_set(hand):
    return len({rank(card) for card in hand}) == 1


def play_deal(table, rng, playing, whole):
    """Returns the seat that is left without a spoon."""
    hands = dict(zip(playing, pass_until_a_set(rng, len(playing), whole), strict=True))
    ready = [seat for seat, hand in hands.items() if is_set(hand)]
    rng.shuffle(ready)
    first = table.names[ready[0]]
    if not whole and len(playing) < len(RANKS):
        table.refuse(f"{first} shows {' '.join([ACE_DOWN[len(playing)]] * 4)}", "conflict")
    table.refuse(f"{first} shows A A A K", "illegal")
    if rng.random() < 0.6:
        table.accept(*(f"{table.names[seat]} shows {' '.join(hands[seat])}" for seat in ready))
        assert table.refuse(f"{first} misses", "conflict")["cites"]
    slowest = rng.choice([seat for seat in playing if seat != ready[0]])
    table.accept(f"{table.names[slowest]} {rng.choice(['misses', 'out'])}")
    return slowest


def knock_out(table, rng, whole=False):
    playing, out = list(range(len(table.names))), []
    table.refuse("Ann spoke", "illegal")
    while len(playing) > 1:
        if out and rng.random() < 0.2:
            loser = rng.choice(playing)
            table.accept(f"{table.names[loser]} spoke")
        else:
            loser = play_deal(table, rng, playing, whole)
        playing.remove(loser)
        out.append(loser)
        expect(table, out=out, winners=playing if len(playing) == 1 else [])
        table.refuse(f"{table.names[loser]} misses", "illegal")


def spell(table, rng, word):
    seats = range(len(table.names))
    letters = [0 for _ in seats]
    while max(letters) < len(word):
        expect(table, out=[], winners=[])
        loser = play_deal(table, rng, seats, whole=False)
        letters[loser] += 1
        expect(table, totals=letters)
    expect(table, out=[loser], winners=[seat for seat in seats if seat != loser])


SIMULATIONS = [
    Simulation("spoons", knock_out, (3, 4, 13)),
    Simulation("spoons", partial(knock_out, whole=True), (3, 12), ("full-deck",)),
    Simulation("spoons", partial(spell, word="DONKEY"), (4,), ("donkey",)),
    Simulation("spoons", partial(spell, word="PIG"), (3, 6), ("pig",)),
]
