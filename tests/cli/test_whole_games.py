"""Whole games in an 80 by 24 terminal, read from the screen."""

from tests.support.command import run
from tests.support.terminal import Terminal


def test_go_boom_from_the_opening_screen_to_a_rematch():
    with Terminal("score go-boom Ann Bob Cat Dan") as table:
        assert "1 First to 250" in table.prose
        assert "2 One hand" in table.prose
        table.type("100")
        assert "▶ Take one pack" in table.text
        assert "deals 7 cards each" not in table.text
        table.type("", "", "")
        assert table.prompt == "Who went boom? > "

        table.keys = 0
        table.type("a", "k5a", "q943", "7 6")
        assert table.keys == 15
        assert "10 + 9 + 4 + 3 = 26" in table.text
        assert table.row("Round") == ["Ann", "Bob", "Cat", "Dan"]
        assert table.row("Total") == ["55", "0", "0", "0"]
        assert "Ann is ahead, with 45 more to go." in table.text
        assert "Ann deals 7 each, Bob leads." in table.text

        table.type("b", "11", "12", "13", "a", "20", "kq", "15")
        assert table.row("Total") == ["110", "36", "0", "0"]
        assert "Game over: Ann wins." in table.text
        assert "Tonight's wins: Ann 1, Bob 0" in table.text

        table.type("r")
        assert "Go Boom to 100 · Round 1 · Ann deals 7 each, Bob leads." in table.text
        table.type("b", "40", "40", "40")
        assert "Tonight's wins: Ann 1, Bob 1, Cat 0" in table.text
        assert table.leave("q\r") == 0
    assert [game["winners"] for game in run("history --json").json["games"]] == [["Bob"], ["Ann"]]


def test_tunk_until_one_player_is_left():
    with Terminal("score tunk Ann Bob Cat Dan --yes") as table:
        table.type("a 3", "17", "9", "12")
        assert table.keys == 12
        assert table.row("Total") == ["3", "17", "9", "12"]

        table.type("a 5h 6h 7h ks kd kc 4d", "8h 9h 3s 4s 5s ac ad", "check jh on 5h 6h 7h 8h 9h")
        assert "✗" in table.text
        assert table.prompt.startswith("Cat")
        table.type("50", "45")
        assert table.row("Total") == ["11", "19", "59", "57"]

        table.type("a 0", "45", "50", "45")
        assert "Cat and Dan are out." in table.prose
        table.type("a", "1", "40")
        assert table.row("Total") == ["12", "104", "109", "102"]
        assert "Game over: Ann wins." in table.text


def test_old_maid_offers_the_last_count_and_its_other_version():
    with Terminal("score old-maid Ann Bob Cat") as table:
        assert "odd queen loses" in table.prose
        table.type("")
        assert "three queens" in table.prose
        table.type("s", "9", "8")
        assert table.prompt == "Cat's pairs [7] > "
        assert run("show --json").json["winners"] == []
        table.type("")
        assert table.row("Total") == ["9", "8", "7"]
        assert "Game over: Ann wins." in table.text


def test_spoons_gives_the_new_set_up_after_each_drop_out():
    with Terminal("score spoons Ann Bob Cat Dan --yes") as table:
        assert "3 spoons" in table.prose
        table.type("c")
        assert "Cat is out." in table.text
        assert "2 spoons" in table.prose
        table.type("c")
        assert "Cat is no longer playing" in table.prose
        table.type("d", "a")
        assert "Game over: Bob wins." in table.text


def test_a_newcomer_needs_only_the_bare_command():
    with Terminal() as table:
        table.type("3", "4")
        assert "Old Maid" in table.text
        assert "Go Boom" not in table.text
        table.type("old", "Mary Jane, José", "Bo", "", "", "s", "9")
        assert table.prompt == "José's pairs > "
        table.leave()
    with Terminal() as table:
        assert "Mary Jane, José and Bo left Old Maid unfinished" in table.prose
        table.type("", "8", "")
        assert "Game over: Mary Jane wins." in table.text
        table.type("g", "go boom", "", "s")
        assert "José leads" in table.prose
        table.type("end")
        table.leave()
    with Terminal() as table:
        table.type("war")
        assert table.prompt == "Names [Mary Jane, José, Bo] > "
        table.press("ma\t", until="Mary Jane ")
        table.type("Cy", "")
        assert "War · Mary Jane, Cy" in table.text
