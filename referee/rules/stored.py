"""A game's resolved rules as a record's header holds them, so that no later edit can rescore it."""

from typing import Any

from referee.rules.game import BASES, Game, Rule
from referee.rules.layers import Draft, Layer
from referee.rules.loading import Change, build_game
from referee.rules.source import Document, Source


def store_game(game: Game) -> Document:
    document: Document = {"id": game.id, "base": game.base, "name": game.name, "variants": list(game.chosen_variants)}
    document["settings"] = {key: game.settings.written(key) for key in game.settings.declared}
    document["words"] = dict(game.words)
    document["setup"] = list(game.steps)
    document["rules"] = {rule.id: f"{rule.basis}: {rule.title}: {rule.text}" for rule in game.rules.values()}
    return document


def restore_game(document: Document, source: Source) -> Game:
    """Raises `WrongCall` for a setting that is wrong, and `KeyError` or `TypeError` for a header of the wrong shape."""
    layer: dict[str, Any] = {key: document[key] for key in ("name", "words", "setup")}
    draft = Draft()
    draft.add(Layer(layer, source))
    for key, value in dict(document["settings"]).items():
        draft.add(Layer(Change("", key, value).document(), source))
    game = build_game(draft, str(document["id"]), str(document["base"]))
    rules = {rule_id: _restore_rule(rule_id, str(line)) for rule_id, line in dict(document["rules"]).items()}
    return game._replace(rules=rules, chosen_variants=tuple(map(str, document["variants"])))


def _restore_rule(rule_id: str, line: str) -> Rule:
    basis, _, rest = line.partition(": ")
    title, _, text = rest.partition(": ")
    return Rule(rule_id, title, text, basis) if basis in BASES and text else Rule(rule_id, rule_id, line, "house")
