from tests.support.table import Table


def test_a_round_has_one_loser():
    table = Table("spoons", 4)
    table.refuse("Ann misses; Bob misses", "conflict")
    table.refuse("Ann wins", "unreadable")


def test_a_target_gives_so_many_lives():
    table = Table("spoons", 3, "score.target=2")
    assert table.accept("Cat misses", "Bob misses")["out"] == []
    assert table.accept("Cat misses")["out"] == ["Cat"]


def test_a_wrong_loser_is_fixed_in_one_step():
    table = Table("spoons", 4)
    assert table.accept("Cat misses", "fix round 1 Dan misses")["out"] == ["Dan"]


def test_the_donkey_brays():
    table = Table("spoons", 3, "donkey")
    answer = table.accept(*["Bob misses"] * 6)
    assert "D-O-N-K-E-Y. Bob brays!" in answer["reason"]
    assert (answer["out"], answer["winners"]) == (["Bob"], ["Ann", "Cat"])
    table.refuse("again", "illegal")


def test_when_the_rounds_run_out_the_fewest_letters_wins():
    table = Table("spoons", 3, "pig", "score.rounds=2")
    answer = table.accept("Bob misses", "Cat misses")
    assert (answer["out"], answer["winners"]) == ([], ["Ann"])


def test_a_foul_may_cost_a_letter():
    table = Table("kemps", 4, "letters", "score.target=2")
    assert table.accept("foul Bob 1", "Ann wins")["winners"] == ["Ann", "Cat"]
