from functools import partial

from tests.simulator.kit import Simulation, best, expect


def plant_fouls(table, turn, armies):
    table.refuse(f"{table.names[1 - turn]} misses", "illegal")
    table.refuse(f"hits {armies[1 - turn] + 1}", "conflict")
    table.refuse(f"hits 0 loses {armies[turn] + 1}", "conflict")
    table.refuse(f"raises {6 - armies[turn]}", "illegal")


def battle(table, rng, turn):
    """Returns the troops left standing."""
    armies = [5, 5]
    # Turns that go by unentered, after which the table counts both armies afresh.
    unentered = rng.choice([(), (), (2,), (1, 2, 3)])
    for number in range(10**4):
        typing = number not in unentered
        if number - 1 in unentered and typing:
            table.accept(
                "missed", *(f"{name} has {army} troops" for name, army in zip(table.names, armies, strict=True))
            )
        if not unentered:
            expect(table, turn=turn)
            plant_fouls(table, turn, armies)
        lines, raiser = [], rng.randrange(2)
        if armies[raiser] < 5 and rng.random() < 0.2:
            armies[raiser] += 1
            lines.append(f"{table.names[raiser]} raises 1")
        # The battle is never decided while nobody is typing.
        hit = min(rng.choice([0, 0, 1, 2, 3]), armies[1 - turn] - (not typing))
        lost = min(rng.choice([0, 0, 0, 1, 2]), armies[turn] - (not typing))
        armies[1 - turn] -= hit
        armies[turn] -= lost
        lines.append(f"{table.names[turn]} {f'hits {hit}' if hit else 'misses'}{f' loses {lost}' if lost else ''}")
        if typing:
            table.accept(*lines)
        if 0 in armies:
            break
        turn = 1 - turn
    return armies


def play(table, rng, rounds=1):
    totals = [sum(armies) for armies in zip(*(battle(table, rng, number % 2) for number in range(rounds)), strict=True)]
    expect(table, totals=totals, winners=best(totals))


SIMULATIONS = [
    Simulation("catapult-kingdoms", play, (2,)),
    Simulation("catapult-kingdoms", partial(play, rounds=3), (2,), ("score.rounds=3",)),
]
