from tests.support.table import Table


def test_a_foul_goes_against_the_player_whichever_way_the_game_scores():
    assert Table("any", 2).accept("foul Bob 5")["totals"] == {"Ann": 0, "Bob": -5}
    assert Table("any", 2, "score.lowest_wins=true").accept("foul Bob 5")["totals"] == {"Ann": 0, "Bob": 5}
    assert Table("go-boom", 2, "score.foul=20").accept("foul Bob")["totals"] == {"Ann": 0, "Bob": -20}
    assert Table("go-boom", 2).accept("foul Bob")["totals"] == {"Ann": 0, "Bob": 0}


def test_missed_forgets_the_cards_seen_and_the_next_card_leads():
    table = Table("go-boom", 3)
    table.accept("7h", "draws", "missed")
    table.refuse("7h", "unreadable")
    assert table.accept("Cat 7h")["turn"] == "Ann"
    assert table.accept("2h", "Kh")["turn"] == "Bob"


def test_dealer_keeps_the_results_so_far():
    table = Table("go-boom", 3)
    table.accept("Ann out", "dealer Ann", "Bob has 1", "Cat has 1")
    assert (table.totals, table.state["turn"]) == ([2, 0, 0], "Cat")


def test_join_and_leave_wait_for_the_round_to_end():
    table = Table("go-boom", 3)
    table.accept("Ann out")
    table.refuse("join Dan", "illegal")
    table.refuse("leave Bob", "illegal")


def test_the_packs_are_fixed_at_the_start():
    table = Table("go-boom", 4)
    table.accept("join Eve", "join Fay", "join Gus")
    assert "52" in table.refuse("join Hal", "illegal")["reason"]


def test_a_leaver_keeps_a_column_is_skipped_and_cannot_win():
    table = Table("any", 3)
    table.accept("1 50 2", "leave Bob", "3 4")
    table.refuse("Bob 3", "illegal")
    table.refuse("end Bob wins", "illegal")
    answer = table.accept("end")
    assert (table.totals, answer["out"], answer["winners"]) == ([4, 50, 6], ["Bob"], ["Cat"])


def test_names_follow_renames_and_their_undoing():
    table = Table("any", 2)
    table.accept("rename Bob: Mary Jane", "join Bob with 2.5", "Mary 1 Ann 2 Bob 3", "fix 1 rename Mary: May")
    assert table.state["totals"] == {"Ann": 2, "May": 1, "Bob": 5.5}
    table.refuse("rename Ann: may", "unreadable")
    table.refuse("join ANN", "unreadable")
    assert table.reopened().position == table.match.position


def test_striking_a_join_never_gives_its_scores_to_somebody_else():
    table = Table("any", 1)
    table.accept("join Bob", "join Cat", "Bob 5")
    assert table.refuse("fix 1 nothing", "conflict")["cites"] == [2]


def test_end_drops_a_half_entered_round_and_again_plays_it():
    table = Table("any", 2)
    answer = table.accept("1 2", "Ann 9", "end")
    assert (table.totals, answer["winners"], answer["round"]) == ([1, 2], ["Bob"], 1)
    table.refuse("1 1", "illegal")
    assert table.accept("again")["round"] == 2
    assert table.accept("5 0")["winners"] == ["Ann"]


def test_the_table_may_choose_its_winner():
    assert Table("any", 2).accept("1 2", "end Ann wins")["winners"] == ["Ann"]


def test_again_is_only_for_a_game_for_points_that_has_ended():
    Table("go-boom", 2).refuse("again", "illegal")
    table = Table("go-boom", 2, "single-hand")
    table.accept("Ann out")
    table.refuse("again", "illegal")


def test_rounds_and_target_end_a_match_whichever_comes_first():
    assert Table("any", 2, "score.target=10", "score.rounds=2").accept("10 0")["winners"] == ["Ann"]
    assert Table("any", 2, "score.target=10", "score.rounds=2").accept("1 0", "0 1")["winners"] == ["Ann", "Bob"]


def test_going_out_after_the_last_card_is_not_counted_twice():
    table = Table("go-boom", 2, "single-hand", "deal.cards=1", "score.rounds=3")
    table.accept("7h", "Ann boom")
    assert (table.totals, table.state["round"]) == ([1, 0], 2)
    table.accept("Ann boom")
    assert table.totals == [2, 0]


def test_decimals_add_exactly():
    table = Table("any", 1)
    table.accept("0.1", "0.2", "999999999999999+999999999999999", "-.000000000000001")
    assert "Ann 1999999999999998.299999999999999." in table.type("scores")["reason"]
    assert table.reopened().position == table.match.position
