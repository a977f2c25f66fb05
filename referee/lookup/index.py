"""Ranking rules against a question. The weights were chosen on tests/lookup/tuning.tsv."""

from collections.abc import Iterable
from math import log
from typing import NamedTuple

from referee.lookup.glossary import ELSEWHERE, glossary
from referee.rules.game import Rule

# A rule's score mixes how much of the question its closest passage has with how much all its passages have.
CLOSEST_SHARE = 0.4
# How much a passage loses by also being about other things.
FOCUS = 0.7
# How soon repeating a key stops adding to a rule's cover, and how much later for a rule with many passages.
SATURATION, LENGTH = 0.6, 0.4
# What a key that every rule has is worth, beside 1 for a key that only one has.
COMMONEST = 0.15
# What a key that no rule has counts against them all.
UNUSED_PAIR, UNUSED_WORD, STRANGE_WORD, OTHER_SUBJECT = 0.3, 0.8, 2.8, 8.0
# No rule covers all of a long story, so past this much a question's keys count only in part.
LONG_QUESTION, LONG_SHARE = 3.0, 0.3
# What is left of the score of a rule that shares only light words with the question.
OFF_TOPIC = 0.5
# Below this score nothing is said, and a runner-up must reach this share of the best.
SILENCE, RUNNER_UP = 0.22, 0.6


class Index(NamedTuple):
    """A passage is one of a rule's asks, its title, or a sentence of its text. It is all plain data, to be cached."""

    # The passages that have each key, and each passage's rule and size.
    passages: dict[str, list[int]]
    owners: list[int]
    sizes: list[float]
    # For each rule, what its score is multiplied by, and its number of passages beside the average.
    priors: list[float]
    lengths: list[float]

    def rank(self, question: str) -> list[int]:
        """The places of the rules that fit well enough to be shown, best first."""
        scores = self.scores(glossary().tidied(question, self.passages.__contains__))
        best = max(scores.values(), default=0.0)
        shown = [rule for rule, score in scores.items() if best >= SILENCE and score >= RUNNER_UP * best]
        return sorted(shown, key=lambda rule: (-scores[rule], rule))

    def scores(self, question: str) -> dict[int, float]:
        keys = glossary().keys(question)
        # Pizza is another subject, until a house line is about it.
        if all(unit in self.passages for unit in glossary().other_subjects(question)):
            keys.pop(ELSEWHERE, None)
        uses = {key: self._uses(key) for key in keys if key in self.passages and key != ELSEWHERE}
        worths = {key: keys[key] * self._rarity(len(rules)) for key, rules in uses.items()}
        covers = self._covers(worths, uses)
        closest = self._closest(worths, keys)
        weighty = glossary().weighty_keys(question)
        on_topic = {rule for key in weighty for rule in uses.get(key, ())} if weighty else covers
        asked = _amount_asked(keys, worths)
        return {
            rule: (CLOSEST_SHARE * closest[rule] + (1 - CLOSEST_SHARE) * cover)
            * (self.priors[rule] * (1 if rule in on_topic else OFF_TOPIC) / asked)
            for rule, cover in covers.items()
        }

    def _uses(self, key: str) -> dict[int, int]:
        """How many of each rule's passages have it."""
        uses: dict[int, int] = {}
        for rule in map(self.owners.__getitem__, self.passages[key]):
            uses[rule] = uses.get(rule, 0) + 1
        return uses

    def _rarity(self, rules: int) -> float:
        return COMMONEST + (1 - COMMONEST) * (1 - log(rules) / log(len(self.priors) + 1))

    def _covers(self, worths: dict[str, float], uses: dict[str, dict[int, int]]) -> dict[int, float]:
        covers: dict[int, float] = {}
        for key, worth in worths.items():
            for rule, count in uses[key].items():
                damping = SATURATION * (1 - LENGTH + LENGTH * self.lengths[rule])
                covers[rule] = covers.get(rule, 0.0) + worth * count / (count + damping)
        return covers

    def _closest(self, worths: dict[str, float], weights: dict[str, float]) -> dict[int, float]:
        shared: dict[int, float] = {}
        overlap: dict[int, float] = {}
        for key, worth in worths.items():
            for passage in self.passages[key]:
                shared[passage] = shared.get(passage, 0.0) + worth
                overlap[passage] = overlap.get(passage, 0.0) + weights[key]
        closest: dict[int, float] = {}
        for passage, worth in shared.items():
            rule, focus = self.owners[passage], min(overlap[passage] / self.sizes[passage], 1.0)
            closest[rule] = max(closest.get(rule, 0.0), worth * focus**FOCUS)
        return closest


def _amount_asked(keys: dict[str, float], worths: dict[str, float]) -> float:
    """What a rule's share is measured against: the keys that some rule has, and a cost for each that none has."""
    plain, foreign = sum(worths.values()), 0.0
    for key, weight in keys.items():
        if key in worths:
            continue
        if key == ELSEWHERE:
            foreign += weight * OTHER_SUBJECT
        elif key.isalpha() and not glossary().has_stem(key):
            foreign += STRANGE_WORD
        else:
            plain += weight * (UNUSED_PAIR if "+" in key else UNUSED_WORD)
    return min(plain, LONG_QUESTION + LONG_SHARE * (plain - LONG_QUESTION)) + foreign


def build_index(rules: Iterable[tuple[Rule, float]]) -> Index:
    """Each rule comes with its prior."""
    index = Index({}, [], [], [], [])
    counts = []
    for place, (rule, prior) in enumerate(rules):
        texts = (rule.title, *rule.text.split(". "), *rule.asks)
        for passage, keys in enumerate(map(glossary().keys, texts), len(index.owners)):
            for key in keys:
                index.passages.setdefault(key, []).append(passage)
            index.owners.append(place)
            index.sizes.append(sum(keys.values()))
        index.priors.append(prior)
        counts.append(len(texts))
    index.lengths.extend(count * len(counts) / len(index.owners) for count in counts)
    return index
