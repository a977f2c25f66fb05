"""The glossary of table slang, and reading a text with it."""

import os
from collections.abc import Callable, Iterator
from functools import cache
from itertools import pairwise

from referee.lookup.spelling import respellings
from referee.lookup.stems import card_in_words, stem, words_of
from referee.rules.shelf import COMMON_FOLDER

GLOSSARY_FILE = os.path.join(COMMON_FOLDER, "glossary.txt")
# What a text is about: its stems, phrases, `=concepts` and `word+pairs`, each with a weight.
Keys = dict[str, float]

ELSEWHERE = "=elsewhere"
LIGHT = 0.7
# The share of a word's weight that stays with the word itself. The rest goes to its concepts.
OWN_SHARE = 0.2
PAIR = 0.3
# These may stand apart from their verb, as in `turn two cards over`.
_PARTICLES = frozenset(("up", "down", "over", "off", "out", "away", "back"))
_PARTICLE_REACH = 3


class _Stems(dict[str, str]):
    """Each word is stemmed once. A word that is dropped has the empty stem."""

    def __missing__(self, word: str) -> str:
        self[word] = found = stem(word)
        return found


class Glossary:
    def __init__(self, text: str) -> None:
        sections = _sections(text)
        self._stems = _Stems.fromkeys(_words(sections["dropped"]), "")
        for base, forms in _headed(sections["forms"]):
            self._stems.update(dict.fromkeys(forms.split(), stem(base)))
        self._everyday = frozenset(_words(sections["everyday"]))
        self._weights = {self._stems[word]: LIGHT for word in _words(sections["light"])}
        self._weights |= {self._stems[word]: 0.0 for word in _words(sections["empty"])}
        self._concepts: dict[str, list[str]] = {}
        # The most words in any phrase that starts with this one.
        self._longest: dict[str, int] = {}
        for concept, members in _headed(sections["alike"]):
            self._add(f"={concept}", members)
        self._add(ELSEWHERE, ", ".join(sections["elsewhere"]))
        self._keys_of_unit: dict[str, Keys] = {}
        self._idioms = {" ".join(self.stems(idiom)) for idiom in ", ".join(sections["idioms"]).split(", ")}
        self._after_names = frozenset(_words(sections["after names"]))
        self.ordinary_names = frozenset(_words(sections["ordinary names"]))
        self.terms = [(names.split(", "), meaning) for names, meaning in _headed(sections["terms"])]

    def stems(self, text: str) -> list[str]:
        return list(filter(None, map(self._stems.__getitem__, words_of(text))))

    def knows(self, word: str) -> bool:
        return not (found := self._stems[word]) or self.has_stem(found)

    def has_stem(self, found: str) -> bool:
        if found in self._concepts or found in self._weights or found in self._longest:
            return True
        # The everyday words are too many to stem at every start, so the stem is put back into its likely words.
        return not self._everyday.isdisjoint(
            (found, found + "e", found + found[-1], found[:-1] + "y", found.removesuffix("li"))
        )

    def tidied(self, question: str, in_rules: Callable[[str], bool]) -> str:
        """Without people's names, and with each unknown word made a known one where one slip explains it."""

        def known(word: str) -> bool:
            return self.knows(word) or in_rules(self._stems[word])

        def mended(word: str, following: str) -> str:
            if spelling := next(filter(known, respellings(word)), None) or self._run_together(word):
                return spelling
            return "" if word in capitalised or following in self._after_names else word

        capitalised = words_of(" ".join(filter(str.istitle, question.split()[1:])))
        words = [part for word in words_of(question) for part in card_in_words(word)]
        return " ".join(word if known(word) else mended(word, following) for word, following in pairwise([*words, ""]))

    def _run_together(self, word: str) -> str | None:
        """`facecard` is `face card`."""
        splits = (f"{word[:cut]} {word[cut:]}" for cut in range(3, min(len(word) - 1, 10)))
        return next(
            (split for split in splits if len(stems := self.stems(split)) > 1 and " ".join(stems) in self._concepts),
            None,
        )

    def keys(self, text: str) -> Keys:
        keys: Keys = {}
        heads = []
        for unit in self._units(self.stems(text)):
            if own := self._keys_of_unit.get(unit) or self._unit_keys(unit):
                keys.update(own)
                heads.append(next(iter(own)))
        for first, second in pairwise(heads):
            keys[f"{first}+{second}"] = PAIR
        return keys

    def weighty_keys(self, text: str) -> set[str]:
        """Those that do not come from a light word."""
        units = (unit for unit in self._units(self.stems(text)) if self._weights.get(unit, 1.0) > LIGHT)
        return {key for unit in units for key in self._unit_keys(unit)}

    def other_subjects(self, text: str) -> list[str]:
        return [unit for unit in self._units(self.stems(text)) if ELSEWHERE in self._concepts.get(unit, ())]

    def _add(self, concept: str, members: str) -> None:
        stems = self._stems
        for member in members.split(", "):
            if " " in member:
                words = [stems[word] for word in member.split()]
                self._longest[words[0]] = max(self._longest.get(words[0], 0), len(words))
                unit = " ".join(words)
            else:
                unit = stems[member]
            self._concepts.setdefault(unit, []).append(concept)

    def _units(self, stems: list[str]) -> list[str]:
        """Every phrase that the glossary has, and every word."""
        units = []
        inside = 0
        for place, word in enumerate(stems):
            if word in self._longest and (phrases := self._phrases_at(stems, place)):
                units += phrases
                if phrases[-1] in self._idioms:
                    inside = max(inside, place + phrases[-1].count(" ") + 1)
            if place >= inside:
                units.append(word)
        return units

    def _phrases_at(self, stems: list[str], place: int) -> list[str]:
        phrase = word = stems[place]
        found = []
        for following in stems[place + 1 : place + self._longest[word]]:
            phrase = f"{phrase} {following}"
            if phrase in self._concepts:
                found.append(phrase)
        if not found:
            for particle in stems[place + 2 : place + 1 + _PARTICLE_REACH]:
                if particle in _PARTICLES and f"{word} {particle}" in self._concepts:
                    return [f"{word} {particle}"]
        return found

    def _unit_keys(self, unit: str) -> Keys:
        """Its first concept comes first, and stands for it in a pair."""
        weight, concepts = self._weights.get(unit, 1.0), self._concepts.get(unit)
        if not weight:
            return {}
        keys = dict.fromkeys(concepts, weight * (1 - OWN_SHARE) / len(concepts) ** 0.5) if concepts else {}
        keys[unit] = weight * OWN_SHARE if concepts else weight
        self._keys_of_unit[unit] = keys
        return keys


@cache
def glossary() -> Glossary:
    with open(GLOSSARY_FILE, encoding="utf-8") as file:
        return Glossary(file.read())


def _sections(text: str) -> dict[str, list[str]]:
    sections: dict[str, list[str]] = {}
    lines: list[str] = []
    for line in text.splitlines():
        if line.startswith("["):
            lines = sections[line.strip("[]")] = []
        elif line and not line.startswith("#"):
            lines.append(line)
    return sections


def _words(lines: list[str]) -> list[str]:
    return " ".join(lines).split()


def _headed(lines: list[str]) -> Iterator[tuple[str, str]]:
    return (line.partition(": ")[::2] for line in lines)
