"""The score sheet and the running totals, as `show` draws them."""

import pytest
from rich.cells import cell_len

from tests.support.command import run
from tests.support.terminal import converse

TEN = [
    "Alexandra",
    "Alexander",
    "Bartholomew",
    "Christopher",
    "小明",
    "Wilhelmina",
    "José",
    "Maximilian",
    "Jo",
    "Ann+Cat",
]


def pad(names, rounds, score=lambda round_, seat: round_ + seat):
    lines = (" ".join(str(score(round_, seat)) for seat in range(len(names))) for round_ in range(1, rounds + 1))
    assert run(["score", "any", *names], "\n".join(lines) + "\n").status == 0


def sheet(said):
    lines = said.splitlines()
    starts = [[*line.split(), ""][0] for line in lines]
    return lines[starts.index("Round") : starts.index("Total") + 1]


def test_ten_players_and_forty_rounds_fit_and_stay_aligned():
    pad(TEN, 40)
    rows = sheet(run("show").out)
    assert len(rows) == 43
    assert len({cell_len(row) for row in rows}) == 1
    assert cell_len(rows[0]) <= 80
    assert len(set(rows[0].split()[1:])) == 10


def test_the_sheet_after_a_round_adds_up_the_earliest():
    pad(["Ann", "Bob"], 40)
    rows = [row.split() for row in sheet(converse("resume"))]
    assert rows[1] == ["1-33", "561", "594"]
    assert rows[-3:][::2] == [["40", "40", "41"], ["Total", "820", "860"]]


def test_players_who_cannot_fit_go_into_blocks_with_every_digit():
    names = [f"P{number}" for number in range(30)]
    pad(names, 1, lambda round_, seat: 10**14 + seat)
    said = run("show").out
    assert max(len(line) for line in said.splitlines()) <= 80
    assert all(said.count(str(10**14 + seat)) == 2 for seat in range(30))


def test_names_stay_text():
    pad(["[red]Cy[/red]", "<b>Bo</b>", "=1+1x"], 1, lambda round_, seat: -seat)
    assert [row.split()[1:] for row in sheet(run("show").out)[:2]] == [
        ["[red]Cy[/red]", "<b>Bo</b>", "=1+1x"],
        ["0", "-1", "-2"],
    ]


def test_bids_fouls_and_leavers_are_marked():
    run("score oh-hell Ann Bob Cat Dan", "bids 1 2 3 0\n1 2 3 4\nfoul Bob 5\nleave Dan\n")
    said = run("show").out
    assert "bid 2" in said
    assert ["foul", "·", "-5", "·", "·"] in [line.split() for line in said.splitlines()]
    assert "left" in said.split("Total")[1].splitlines()[1]


@pytest.mark.parametrize("rounds", [2, 200])
def test_running_totals_share_one_scale(rounds):
    pad(["Ann", "Bob"], rounds, lambda round_, seat: 5 * seat)
    ann, bob = run("show").out.splitlines()[-2:]
    assert set(ann.split()[1]) == {"▁"}
    assert bob.split()[1][-1] == "█"
    assert list(bob.split()[1]) == sorted(bob.split()[1])
    assert len(bob) <= 80


def test_plain_tells_the_sheet_in_sentences():
    pad(["Ann", "Bob"], 2)
    said = run("show --plain").out
    assert said.isascii()
    assert "Round 2: Ann 2, Bob 3." in said
    assert "Bob: 2, 5." in said
