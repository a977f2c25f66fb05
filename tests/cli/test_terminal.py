"""What needs a real terminal: keys, redrawing, signals and the clock."""

import re

import pytest

from referee.records.folder import Folder
from tests.support.command import run
from tests.support.terminal import CTRL_C, CTRL_D, UP, Terminal


def test_tab_completes_and_the_arrows_recall():
    with Terminal("score go-boom Annabel Bob --yes") as table:
        table.press("ann\t", until="> Annabel ")
        table.press("boo\t", until="> Annabel boom ")
        table.type("")
        assert "Annabel went boom." in table.text
        table.press(UP, until="> Annabel boom")


@pytest.mark.parametrize("key", [CTRL_C, CTRL_D])
def test_leaving_in_mid_round_loses_nothing(key):
    with Terminal("score go-boom Ann Bob Cat --yes") as table:
        table.type("a", "k5")
        assert table.leave(key) == 0
        assert table.text.endswith("The game is saved. `referee resume` carries on.")
    with Terminal("resume") as table:
        assert table.prompt == "Cat's cards or points > "


def test_the_set_up_goes_forwards_and_back_and_takes_questions():
    with Terminal("setup go-boom Ann Bob Cat", columns=44) as table:
        table.type("", "b", "")
        assert table.prose.count("Take one pack") == 1
        assert "✓ Take one pack" in table.text
        assert "▶ Cat deals" in table.text
        table.type("is the ace high or low?")
        assert "Aces are high" in " ".join(table.transcript.split())
        assert table.leave("\r") == 0
        assert "Ann leads any card" in table.prose


def test_a_secret_is_never_on_the_screen_or_recalled():
    with Terminal("play careers Ann Bob --yes") as table:
        table.type("13 21 26")
        assert "21" not in table.written
    with Terminal("resume") as table:
        table.type("30 15 15", "Ann gains 4 fame", "fix 1 Ann formula 17 19 24", "Ann formla 17 19 24", "log")
        table.press(UP + UP, until="> Ann gains 4 fame")
        assert "Fixed entry 1" in table.transcript
        assert not re.search("17|19|24", table.transcript)


def test_the_clock_survives_a_resume_and_calls_time(home):
    run("play slapjack Ann Bob --variant timed --minutes 1")
    with Folder(str(home)).resume(None) as record:
        record.note_clock(59)
    with Terminal("resume") as table:
        table.wait_until(lambda: table.prompt == "Ann's cards > ")
        assert "0:01 left" in table.written
        assert "The clock has run out." in table.text
        table.type("undo")
        assert table.prompt == "Ann flips > "


def test_colour_is_only_an_extra():
    def written(**environment):
        with Terminal("play go-boom Ann Bob --yes", **environment) as table:
            table.type("7h", "9c")
            assert "✗ The 9♣ does not match the 7♥" in table.text
            return table.written

    assert "\x1b[31m7♥" in written()
    assert not re.search(r"\x1b\[[0-9;]*m", written(NO_COLOR="1"))


def test_plain_is_words_alone():
    with Terminal("play go-boom Ann Bob --plain") as table:
        table.type("", "s", "7h", "9c", "missed", "Ann out", "k5")
        assert "Illegal. The nine of clubs does not match the seven of hearts" in " ".join(table.transcript.split())
        assert "Totals: Ann 15, Bob 0." in table.text
        assert table.written.isascii()
        assert "\x1b" not in table.written


def test_a_narrow_terminal_that_knows_only_ascii():
    with Terminal("play go-boom José Bob --yes", columns=32, encoding="ascii") as table:
        table.type("7h", "9c")
        assert "The 9c does not match the 7h that was led. Play a heart or a seven, or draw." in table.prose
        table.type("missed", "j out", "k5")
        assert table.row("Round") == ["Jose", "Bob"]
        assert table.written.isascii()
