from functools import partial

from tests.simulator.kit import Simulation, expect

PARTS = ("money", "fame", "happiness")


def amount(part, size):
    return f"${size:,}" if part == "money" else f"{size} {part}"


def points(held):
    return held["money"] // 1000 + held["fame"] + held["happiness"]


def set_formulas(table, rng, total):
    aims = []
    for name in table.names:
        low, high = sorted(rng.choices(range(total + 1), k=2))
        money, fame, happiness = low, high - low, total - high
        table.refuse(f"{name} formula {money + 1} {fame} {happiness}", "illegal")
        table.accept(f"{name} formula {money} {fame} {happiness}")
        table.refuse(f"{name} formula {money} {fame} {happiness}", "illegal")
        aims.append({"money": money * 1000, "fame": fame, "happiness": happiness})
    return aims


def play(table, rng, total=60):
    aims = set_formulas(table, rng, total)
    holdings = [{"money": 2000, "fame": 0, "happiness": 0} for _ in table.names]
    attention = rng.choice([0, 10, 10**6, 10**6])
    for number in range(10**5):
        seat, part = rng.randrange(len(aims)), rng.choice(PARTS)
        name, held = table.names[seat], holdings[seat]
        change = rng.randint(-6, 16) * (rng.choice([500, 1000]) if part == "money" else 1)
        held[part] = max(0, held[part] + change)
        met = all(held[each] >= aims[seat][each] for each in PARTS)
        if number == attention > 0:
            table.accept("missed")
        if number < attention:
            changed = f"{'loses' if change < 0 else 'gains'} {amount(part, abs(change))}"
            table.accept(f"{name} {rng.choice([changed, changed, f'has {amount(part, held[part])}'])}")
            expect(table, totals=list(map(points, holdings)), winners=[seat] if met else [])
            if not met and rng.random() < 0.1:
                table.refuse(f"{name} wins", "conflict")
        elif met:
            table.accept(f"{name} wins")
        if met:
            return expect(table, winners=[seat])
    return None


SIMULATIONS = [
    Simulation("careers", play, (2, 3, 6)),
    Simulation("careers", partial(play, total=100), (2,), ("score.target=100",)),
]
