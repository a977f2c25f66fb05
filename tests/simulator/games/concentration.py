from functools import partial

from tests.simulator.kit import Simulation, best, expect, rank, shuffled


def play_deal(table, rng, turn, packs):
    """Returns each seat's pairs."""
    cards, kept, pairs = shuffled(rng, packs), [], [0] * len(table.names)
    # The turns that are typed: all, the first few, the last ones, or none.
    start, stop = rng.choice([(0, 10**6), (0, 10), (10, 10**6), (0, 0)])
    for number in range(10**6):
        if not cards:
            break
        first = cards.pop(rng.randrange(len(cards)))
        remembered = [card for card in cards if rank(card) == rank(first)] if rng.random() < 0.5 else cards
        second = rng.choice(remembered)
        if number == start > 0:
            table.accept("missed")
        if start <= number < stop:
            if number > start:
                expect(table, turn=turn)
                plant_fouls(table, rng, turn, cards, kept)
            table.accept(f"{table.names[turn]} " + rng.choice([f"flips {first} {second}", f"{first} {second}"]))
        if rank(first) == rank(second):
            cards.remove(second)
            kept += [first, second] if start <= number else []
            pairs[turn] += 1
        else:
            cards.append(first)
            turn = (turn + 1) % len(pairs)
    if (start, stop) != (0, 10**6):
        table.refuse(
            " ".join(f"{name} {count + 1}" for name, count in zip(table.names, pairs, strict=True)), "conflict"
        )
        table.accept(*(f"{name} has {count} pairs" for name, count in zip(table.names, pairs, strict=True)))
    return pairs


def plant_fouls(table, rng, turn, cards, kept):
    if rng.random() < 0.2:
        table.refuse(f"{table.names[turn - 1]} flips 2 3", "illegal")
        table.refuse("flips 2 3 4", "illegal")
        for card in set(kept):
            if kept.count(card) == table.match.position.table.packs:
                assert table.refuse(f"flips {card} {cards[0]}", "conflict")["cites"]


def play(table, rng, packs=1, rounds=1):
    totals = [0] * len(table.names)
    for number in range(rounds):
        pairs = play_deal(table, rng, number % len(totals), packs)
        totals = [total + gained for total, gained in zip(totals, pairs, strict=True)]
        expect(table, totals=totals)
    expect(table, winners=best(totals))


SIMULATIONS = [
    Simulation("concentration", play, (2, 8)),
    Simulation("concentration", partial(play, rounds=3), (3,), ("score.rounds=3",)),
    Simulation("concentration", partial(play, packs=2), (4,), ("deck.packs=2",)),
]
