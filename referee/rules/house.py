"""Saving and checking a family's own rule files."""

import os
import re
from collections.abc import Sequence

from referee import limits
from referee.errors import FileTrouble, WrongCall
from referee.rules.game import Game
from referee.rules.loading import Change, load_game
from referee.rules.setup import deal_fault, new_table, numbered_players, table_size_fault
from referee.rules.shelf import RuleFile, Shelf, is_path, name_key
from referee.rules.source import Document
from referee.wording import listed, quoted

_PREAMBLE = """\
# House rules. `referee ruleset show {id}` lists every setting, and `referee ruleset check {id}` checks this file.
# Lines in `house` are read out, not enforced. Put them above any [table]: house = ["The loser washes up."]
"""


def save_house_game(
    shelf: Shelf, name: str, parent: str, variants: Sequence[str], changes: Sequence[Change]
) -> RuleFile:
    import tomli_w

    file = _new_file(shelf, name)
    extended = shelf.find(parent)
    game = load_game(shelf, extended, variants, changes)
    extends = os.path.abspath(extended.path) if is_path(parent) else extended.id
    document: Document = {"extends": extends, "name": name.strip()}
    if variants:
        document["with_variants"] = list(game.chosen_variants)
    for change in changes:
        _merge(document, change.document())
    try:
        os.makedirs(os.path.dirname(file.path), exist_ok=True)
        with open(file.path, "x", encoding="utf-8") as written:
            written.write(_PREAMBLE.format(id=file.id) + tomli_w.dumps(document))
    except OSError as error:
        raise FileTrouble(f"Cannot write {file.path}: {error.strerror}. Set REFEREE_HOME to another folder.") from None
    return file


def check_house_game(shelf: Shelf, file: RuleFile) -> tuple[Game, list[str]]:
    """Load the file and each of its variants. Returns notes on the tables that its deal is too big for."""
    game = load_game(shelf, file)
    for variant in game.variants:
        load_game(shelf, file, [variant])
    sizes = [size for size in game.table_sizes if not table_size_fault(game, size)]
    short = [size for size in sizes if deal_fault(game, new_table(game, numbered_players(size)))]
    notes = [f"With {listed(short, 'or')} players the deal needs another pack: use `--packs`."] if short else []
    return game, notes


def _new_file(shelf: Shelf, name: str) -> RuleFile:
    if len(name) > limits.NAME_CHARACTERS:
        raise WrongCall(f"That name is too long: the limit is {limits.NAME_CHARACTERS} characters.")
    game_id = "-".join(re.findall(r"[^\W_]+", re.sub("['’]", "", name.lower())))
    if not game_id or not name.isprintable() or re.search(r"[/\\]|\.\.", name) or is_path(name):
        raise WrongCall(f"{quoted(name)} cannot name a game. Use plain words, not a path, such as `grans-boom`.")
    if taken := shelf.by_name.get(name_key(name)):
        way_on = "" if taken.shipped else f", or edit {taken.path}"
        raise WrongCall(f"There is already a game called `{taken.id}`. Choose another name{way_on}.")
    assert shelf.house_folder, "House rules need a home folder."
    return RuleFile(os.path.join(shelf.house_folder, f"{game_id}.toml"), shipped=False)


def _merge(document: Document, other: Document) -> None:
    for key, value in other.items():
        if isinstance(value, dict) and isinstance(document.get(key), dict):
            _merge(document[key], value)
        else:
            document[key] = value
