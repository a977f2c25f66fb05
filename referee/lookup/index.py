"""Ranking rules against a question. The weights were chosen on tests/lookup/tuning.tsv."""

from collections import Counter
from collections.abc import Iterable
from math import log
from operator import mul
from typing import NamedTuple

from referee.lookup.glossary import Keys, glossary
from referee.lookup.silence import clues_in, is_answered
from referee.lookup.tidying import tidied
from referee.rules.game import Rule

# What a rule gains from its closest passage, its second and its third, beside 1 for the cover of them all together.
CLOSEST = (0.5, 0.2, 0.2)
# The number of a rule's passages that must have a key for the rule to get half its worth.
SATURATION = 1.0
# What a key that every rule has is worth, beside 1 for a key that only one has.
COMMONEST = 0.3
# A runner-up must reach this share of the best score.
RUNNER_UP = 0.45


class Index(NamedTuple):
    """A passage is one of a rule's asks, its title, or a sentence of its text. It is all plain data, to be cached."""

    # The passages that have each key, and each passage's rule and size.
    passages: dict[str, list[int]]
    owners: list[int]
    sizes: list[float]
    # What each rule's score is multiplied by.
    priors: list[float]

    def rank(self, question: str) -> list[int]:
        """The places of the rules that fit well enough to be shown, best first."""
        question = tidied(question, self.passages.__contains__)
        keys = glossary().keys(question)
        scores = self.scores(keys)
        if not scores:
            return []
        ranked = sorted(scores, key=lambda rule: (-scores[rule], rule))
        best = ranked[0]
        if not is_answered(clues_in(question, scores[best], self._keys_in(best, keys), self.passages)):
            return []
        return [rule for rule in ranked if scores[rule] >= RUNNER_UP * scores[best]]

    def _keys_in(self, rule: int, keys: Keys) -> set[str]:
        return {key for key in keys if rule in map(self.owners.__getitem__, self.passages.get(key, ()))}

    def scores(self, keys: Keys) -> dict[int, float]:
        """For each rule that has any of the keys."""
        scores: dict[int, float] = {}
        worths = {}
        for key in filter(self.passages.__contains__, keys):
            uses = Counter(map(self.owners.__getitem__, self.passages[key]))
            worths[key] = worth = keys[key] * self._rarity(len(uses))
            for rule, count in uses.items():
                scores[rule] = scores.get(rule, 0.0) + worth * count / (count + SATURATION)
        for rule, fits in self._passage_fits(worths, keys).items():
            scores[rule] += sum(map(mul, CLOSEST, sorted(fits, reverse=True)))
        return {rule: score * self.priors[rule] for rule, score in scores.items()}

    def _rarity(self, rules: int) -> float:
        return COMMONEST + (1 - COMMONEST) * (1 - log(rules) / log(len(self.priors) + 1))

    def _passage_fits(self, worths: Keys, weights: Keys) -> dict[int, list[float]]:
        """By rule, how well each passage fits. One loses by also being about other things."""
        shared: dict[int, float] = {}
        overlap: dict[int, float] = {}
        for key, worth in worths.items():
            for passage in self.passages[key]:
                shared[passage] = shared.get(passage, 0.0) + worth
                overlap[passage] = overlap.get(passage, 0.0) + weights[key]
        fits: dict[int, list[float]] = {}
        for passage, worth in shared.items():
            focus = min(overlap[passage] / self.sizes[passage], 1.0)
            fits.setdefault(self.owners[passage], []).append(worth * focus)
        return fits


def build_index(rules: Iterable[tuple[Rule, float]]) -> Index:
    """Each rule comes with its prior."""
    index = Index({}, [], [], [])
    for place, (rule, prior) in enumerate(rules):
        texts = (rule.title, *rule.text.split(". "), *rule.asks)
        for passage, keys in enumerate(map(glossary().keys, texts), len(index.owners)):
            for key in keys:
                index.passages.setdefault(key, []).append(passage)
            index.owners.append(place)
            index.sizes.append(sum(keys.values()))
        index.priors.append(prior)
    return index
