import pytest

from tests.support.command import run

GRAN = """\
extends = "go-boom"
name = "Gran's Boom"
house = ["The loser washes up at the café, after {score.target} points."]

[deal]
cards = 5

[score]
target = 100
cards = { A = 15 }
"""


@pytest.fixture
def save(tmp_path):
    def save(text, name="gran.toml"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode() if isinstance(text, str) else text)
        return path

    return save


def sheet(*arguments):
    return {rule["id"]: rule for rule in run(["rules", *arguments, "--json"]).json["rules"]}


def test_a_changed_setting_changes_ruling_set_up_wording_and_basis_together(save):
    path = save(GRAN)
    rules = sheet(path)
    assert run(["count", path, "A", "K", "--json"]).json["points"] == 25
    assert run(["setup", path, "--players", "3", "--json"]).json["hands"] == [5, 5, 5]
    assert "aces 15" in rules["values"]["text"]
    assert "100 points" in rules["end"]["text"]
    assert [rules[rule]["basis"] for rule in ("deal", "values", "end", "follow")] == ["house"] * 3 + ["printed"]
    assert rules["house-1"]["text"] == "The loser washes up at the café, after 100 points."


def test_restating_a_value_is_no_house_rule():
    assert sheet("go-boom", "--set", "deal.cards=7")["deal"]["basis"] == "printed"


def test_a_house_file_may_reword_add_and_vary_rules(save):
    path = save(
        'extends = "go-boom"\n[variants.short]\nscore.target = 30\n'
        '[rules.boom]\ntext = "Whisper it."\n[rules.tea]\ntext = "Tea after {score.target}."\n'
    )
    rules = sheet(path, "--variant", "short")
    assert (rules["boom"]["text"], rules["boom"]["basis"]) == ("Whisper it.", "house")
    assert (rules["tea"]["text"], rules["end"]["basis"]) == ("Tea after 30.", "house")


@pytest.mark.parametrize(
    "data",
    [
        GRAN.encode("utf-8-sig"),
        GRAN.replace("\n", "\r\n").encode(),
        GRAN.replace("\n", "\r").encode(),
        GRAN.replace("\n", "\r\n").encode("utf-16"),
        GRAN.encode("utf-16-be"),
        GRAN.encode("cp1252"),
        GRAN.replace('"go-boom"', '"Go Boom"').encode(),
        GRAN.replace("A = 15", "a = 15").encode(),
        GRAN.rstrip().encode(),
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(save, data):
    assert sheet(save(data, "Mes règles/de mémé.toml")) == sheet(save(GRAN))


@pytest.mark.parametrize(
    ("right", "wrong", "line", "advice"),
    [
        ("cards = 5", "crads = 5", 6, "Did you mean `deal.cards`"),
        ("[score]", "[scroe]", 8, "Did you mean `score.target`"),
        ("target = 100", 'target = "100"', 9, "whole number"),
        ("target = 100", "target = true", 9, "whole number"),
        ("target = 100", "target = -1", 9, "from 0"),
        ("target = 100", "target: 100", 9, "Use `=`"),
        ("target = 100", "target = 1,000", 9, "without a comma"),
        ("target = 100", "target = 100\ntarget = 50", 10, "twice"),
        ("target = 100", f"target = {'9' * 5000}", 9, "limit is 15 digits"),
        ("target = 100", f"target = {'[' * 5000}", 9, "too deeply"),
        ("target = 100", f"{'a.' * 50_000}a = 1", 9, "too deeply"),
        ("target = 100", 'house = ["Late."]', 9, "top of the file"),
        ("A = 15", "Z = 15", 10, "not a rank"),
        ("A = 15", "A = 1.5", 10, "whole number"),
        ("cards = 5", "cards = 30", 6, "impossible deal"),
        ('"Gran\'s Boom"', "“Gran’s Boom”", 2, "straight quotes"),
        ('"Gran\'s Boom"', "Gran", 2, "straight quotes"),
        ('"Gran\'s Boom"', '"\\u001b[31m"', 2, "plain text"),
        ('"go-boom"', '"go-bom"', 1, "Did you mean `go-boom`"),
        ('"go-boom"', '"gran.toml"', 1, "loop"),
        ('"go-boom"', '"nowhere.toml"', 1, "nowhere.toml"),
        ("extends", "extend", 1, "Did you mean `extends`"),
        ("{score.target}", "{score.targt}", 3, "Did you mean `score.target`"),
        ("[deal]\ncards = 5", '[rules.follow]\ntext = ""', 5, "needs a text"),
        ("[deal]\ncards = 5", '[rules.follow]\ntxet = ""', 6, "Did you mean `text`"),
        ("[deal]\ncards = 5", "[variants.tiny]\ndeal.cards = -1", 6, "variants.tiny.deal.cards"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_mistake_gives_the_file_the_line_an_excerpt_and_the_fix(save, right, wrong, line, advice):
    text = GRAN.replace(right, wrong)
    finished = run(["ruleset", "check", save(text)])
    told = " ".join(finished.err.split())
    assert finished.status == 2
    assert f"gran.toml, line {line}:" in told
    assert text.split("\n")[line - 1][:12] in told
    assert advice in told


def test_a_file_that_extends_nothing_is_told_so(save):
    assert "extends" in run(["ruleset", "check", save("[deal]\ncards = 5\n")]).err


def test_limits_are_named(save):
    assert "256 KB" in run(["ruleset", "check", save("#" * 300_000)]).err
    save('extends = "go-boom"', "1.toml")
    for depth in range(2, 10):
        save(f'extends = "{depth - 1}.toml"', f"{depth}.toml")
    assert run("ruleset check 8.toml").status == 0
    assert "8 deep" in run("ruleset check 9.toml").err


def test_a_missing_file_is_status_3():
    assert run("ruleset check nowhere.toml").status == 3


def test_a_broken_house_file_stops_nothing_else(save):
    save("name = “", "home/rulesets/broken.toml")
    save(GRAN, "home/rulesets/gran.toml")
    listed = run("games --json")
    assert "gran" in [game["id"] for game in listed.json["games"]]
    assert "broken.toml" in listed.err
    assert run(["count", "gran's boom", "A", "--json"]).json["points"] == 15
    assert run("count go-boom A --json").json["points"] == 1


def test_new_saves_a_game_like_any_other():
    run(["ruleset", "new", "Gran's Boom", "--from", "Go Boom", "--set", "score.cards.a=15", "--set", "score.cards.K=0"])
    run("ruleset new quick --from grans-boom --variant single-hand --packs 2")
    assert run("count grans-boom A K Q --json").json["points"] == 25
    assert run("setup quick --players 2 --json").json["cards"] == 104
    assert run("score quick Ann Bob --json", "Bob out\n").json["winners"] == ["Bob"]


@pytest.mark.parametrize("name", ["../up", "a/b", "go-boom", "Go Boom", "any", "...", "x" * 41, "gran.toml"])
def test_new_refuses_a_name_and_writes_nothing(name, tmp_path):
    assert run(["ruleset", "new", name, "--from", "go-boom"]).status == 2
    assert not list(tmp_path.rglob("*.toml"))


def test_new_writes_nothing_for_a_bad_setting(tmp_path):
    assert run("ruleset new gran --from go-boom --set deal.cards=40").status == 2
    assert not list(tmp_path.rglob("*.toml"))


def test_show_lists_value_choices_and_meaning():
    settings = run("ruleset show go-boom --set score.target=30 --json").json["settings"]
    target = next(setting for setting in settings if setting["key"] == "score.target")
    assert target["value"] == 30
    assert "whole number" in target["choices"]
    assert "deck.packs = { 1 = 1, 5 = 2 }" in run("ruleset show go-boom").out


def test_editing_or_deleting_a_rule_file_never_changes_a_saved_game(save):
    path = save(GRAN)
    run(["score", path, "Ann", "Bob"], "Ann out\nBob has A\n")
    path.unlink()
    assert run("resume --json", "Ann out\nBob has A\n").json_lines[-1]["totals"] == {"Ann": 30, "Bob": 0}


@pytest.mark.parametrize("text", ["", 'name = "Ours"\n'])
def test_a_file_that_names_no_game_is_told_to(save, text):
    done = run(["ruleset", "check", save(text)])
    assert done.status == 2
    assert "gran.toml, line 1" in done.err
    assert 'extends = "go-boom"' in done.err


def test_a_number_in_quotes_is_told_to_lose_them(save):
    assert "Take off the quotes" in run(["ruleset", "check", save(GRAN.replace("= 5", '= "5"'))]).err


def test_a_variant_may_be_named_in_any_case_and_spacing(save):
    path = save(GRAN + "[variants.Tiny_Hands]\ndeal.cards = 2\n")
    assert run(["setup", path, "--players", 2, "--variant", "tiny hands", "--json"]).json["hands"] == [2, 2]


def test_another_scorer_does_not_inherit_a_setting_that_only_shares_its_key(save):
    path = save(
        'extends = "hearts"\nscorer = "hands-left"\nsetup = []\n[rules]\n'
        + "".join(f'{rule}.text = "As agreed."\n' for rule in sheet("hearts") | {"score": 0, "values": 0})
    )
    assert run(["count", path, "Qs", "2h", "--json"]).json["points"] == 12


def test_any_family_can_be_scored_on_a_pad(save):
    rules = "".join(f'{rule}.text = "As agreed."\n' for rule in sheet("go-boom"))
    path = save(f'extends = "go-boom"\nscorer = "pad"\n[rules]\n{rules}')
    assert run(["play", path, "Ann", "Bob", "--json"], "7h\n3 4\n").json_lines[-1]["totals"] == {"Ann": 3, "Bob": 4}
