"""The answer to a question, as a table is told it."""

from referee.model import Ruling, Verdict
from referee.rules.game import Game, Rule


def find_rules(game: Game, question: str) -> list[Rule]:
    """At most three rules, best first; none when nothing fits."""
    asked = set(question.lower().split())
    overlap = {
        rule: len(asked & set(" ".join((rule.text, *rule.asks)).lower().split())) for rule in game.rules.values()
    }
    return sorted((rule for rule in overlap if overlap[rule]), key=lambda rule: -overlap[rule])[:3]


def answer(game: Game, question: str) -> Ruling:
    """With no question, the whole sheet."""
    rules = find_rules(game, question) if question else list(game.rules.values())
    if not rules:
        return Ruling(Verdict.LEGAL, "No rule answers that. `rules` shows the whole sheet.")
    return Ruling(Verdict.LEGAL, rules[0].quotation, rules[0].id, news=tuple(rule.quotation for rule in rules[1:]))
