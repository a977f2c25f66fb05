"""Typed settings: a part declares each one once, and reads it back as `settings[SETTING]`."""

from collections.abc import Iterable, Mapping
from typing import Any, Generic, TypeVar

from referee import limits
from referee.cards.card import RANK_SIGNS, RANKS, Card, ranks_name
from referee.cards.reading import card_word
from referee.wording import counted, did_you_mean, in_words, listed, quoted

T = TypeVar("T")


class BadValue(Exception):
    """A value of the wrong kind. `inside` is the key at fault, when the value is a table."""

    def __init__(self, message: str, *inside: str) -> None:
        super().__init__(message)
        self.inside = inside


class Kind(Generic[T]):
    """A kind of value: how it is read from TOML, written back, and told in a rule."""

    choices: str

    def read(self, raw: object, earlier: T) -> T:
        """`earlier` is the value so far, which a table is merged into."""
        raise NotImplementedError

    def write(self, value: T) -> object:
        return value

    def tell(self, value: T, noun: str = "") -> str:
        """The value in a sentence; `noun` is what follows the colon in `{deal.cards:card}`."""
        return str(value)

    def refusal(self, raw: object) -> BadValue:
        shown = str(raw).lower() if isinstance(raw, bool) else f'"{raw}"' if isinstance(raw, str) else str(raw)
        return BadValue(f"must be {self.choices}, not {quoted(shown)}.")


class Whole(Kind[int]):
    def __init__(self, least: int = 0, most: int = 1_000_000) -> None:
        self.least, self.most = least, most
        self.choices = f"a whole number from {least:,} to {most:,}"

    def read(self, raw: object, earlier: int) -> int:
        if type(raw) is not int or not self.least <= raw <= self.most:
            raise self.refusal(raw)
        return raw

    def tell(self, value: int, noun: str = "") -> str:
        return counted(value, noun) if noun else str(value)


class Flag(Kind[bool]):
    choices = "true or false"

    def read(self, raw: object, earlier: bool) -> bool:
        if not isinstance(raw, bool):
            raise self.refusal(raw)
        return raw

    def tell(self, value: bool, noun: str = "") -> str:
        return "yes" if value else "no"


class Choice(Kind[str]):
    def __init__(self, *options: str) -> None:
        self.options = options
        self.choices = listed((f'"{option}"' for option in options), "or")

    def read(self, raw: object, earlier: str) -> str:
        if isinstance(raw, str) and raw.lower() in self.options:
            return raw.lower()
        raise BadValue(f"{self.refusal(raw)}{did_you_mean(str(raw), self.options)}")


class Word(Kind[str]):
    choices = "one word in quotes"

    def read(self, raw: object, earlier: str) -> str:
        if not isinstance(raw, str) or not raw.isalpha() or len(raw) > limits.NAME_CHARACTERS:
            raise self.refusal(raw)
        return raw


class CardList(Kind[tuple[Card, ...]]):
    choices = 'a list of cards or ranks, such as ["2d", "Q"]'

    def read(self, raw: object, earlier: tuple[Card, ...]) -> tuple[Card, ...]:
        cards = [card_word(str(item).lower()) for item in (raw if isinstance(raw, list) else [raw])]
        if None in cards:
            raise self.refusal(raw)
        return tuple(card for card in cards if card)

    def write(self, value: tuple[Card, ...]) -> object:
        return [card.code for card in value]

    def tell(self, value: tuple[Card, ...], noun: str = "") -> str:
        counts = {card: value.count(card) for card in value}
        told = (
            card.phrase
            if count == 1
            else f"{in_words(count)} {f'of the {card}' if card.suit else ranks_name(card.rank)}"
            for card, count in counts.items()
        )
        return listed(told) or "no cards"


class RankList(Kind[tuple[int, ...]]):
    choices = 'a list of ranks, such as ["2", "J"], or [] for none'

    def read(self, raw: object, earlier: tuple[int, ...]) -> tuple[int, ...]:
        ranks = [_rank(item) for item in (raw if isinstance(raw, list) else [raw])]
        if None in ranks:
            raise self.refusal(raw)
        return tuple(dict.fromkeys(rank for rank in ranks if rank))

    def write(self, value: tuple[int, ...]) -> object:
        return [RANK_SIGNS[rank] for rank in value]

    def tell(self, value: tuple[int, ...], noun: str = "") -> str:
        """`twos and jacks`; with the noun `a`, `a two or a jack`."""
        if noun == "a":
            return listed((Card(rank).phrase for rank in value), "or") or "no card"
        return listed(map(ranks_name, value)) or "no cards"


class RankTable(Kind[Mapping[int, int]]):
    """A number for each of some ranks."""

    choices = "a table of ranks and whole numbers, such as { A = 15 }"

    def __init__(self, each: Whole) -> None:
        self.each = each

    def read(self, raw: object, earlier: Mapping[int, int]) -> Mapping[int, int]:
        if not isinstance(raw, dict):
            raise self.refusal(raw)
        table = dict(earlier)
        for key, number in raw.items():
            if (rank := _rank(key)) is None:
                raise BadValue("is not a rank. The ranks are A, 2 to 10, J, Q and K.", key)
            table[rank] = _read_inside(self.each, key, number, 0)
        return table

    def write(self, value: Mapping[int, int]) -> object:
        return {RANK_SIGNS[rank]: number for rank, number in value.items()}

    def tell(self, value: Mapping[int, int], noun: str = "") -> str:
        """`aces 1; jacks, queens and kings 10; other cards their number`."""
        plain = [rank for rank in RANKS if 2 <= rank <= 10 and value.get(rank) == rank]
        alike: dict[int, list[str]] = {}
        for rank in sorted(value):
            if rank not in plain:
                alike.setdefault(value[rank], []).append(ranks_name(rank))
        told = [f"{listed(names)} {self.each.tell(number, noun)}" for number, names in alike.items()]
        return "; ".join([*told, "other cards their number"] if plain else told)


class ByPlayers(Kind[Mapping[int, T]]):
    """One value, or a table whose keys are the number of players from which each value holds."""

    def __init__(self, each: Kind[T]) -> None:
        self.each = each
        self.choices = f"{each.choices}, or a table of them by number of players"

    def read(self, raw: object, earlier: Mapping[int, T]) -> Mapping[int, T]:
        if not isinstance(raw, dict):
            return {1: self.each.read(raw, earlier[1])}
        table = dict(earlier)
        for key, item in raw.items():
            if not (key.isdecimal() and len(key) <= 3 and 1 <= int(key) <= limits.PLAYERS):
                raise BadValue("is not a number of players. Write it like { 1 = 7, 4 = 5 }.", key)
            table[int(key)] = _read_inside(self.each, key, item, earlier[1])
        return dict(sorted(table.items()))

    def write(self, value: Mapping[int, T]) -> object:
        if len(value) == 1:
            return self.each.write(value[1])
        return {str(players): self.each.write(item) for players, item in value.items()}

    def tell(self, value: Mapping[int, T], noun: str = "") -> str:
        """`10 cards (7 cards for three or four players, 6 cards for five or more players)`."""
        starts = list(value)[1:]
        others = [
            f"{self.each.tell(value[start], noun)} for {_table_sizes(start, end)} players"
            for start, end in zip(starts, [*starts[1:], None], strict=False)
        ]
        return self.each.tell(value[1], noun) + (f" ({', '.join(others)})" if others else "")


def for_players(value: Mapping[int, T], players: int) -> T:
    return value[1] if len(value) == 1 else value[max([start for start in value if start <= max(players, 1)])]


def _table_sizes(start: int, end: int | None) -> str:
    if end is None:
        return f"{in_words(start)} or more"
    if end - start <= 2:
        return listed(map(in_words, range(start, end)), "or")
    return f"{in_words(start)} to {in_words(end - 1)}"


def _rank(raw: object) -> int | None:
    card = card_word(str(raw).lower())
    return card.rank if card and not card.suit else None


def _read_inside(kind: Kind[T], key: str, raw: object, earlier: T) -> T:
    try:
        return kind.read(raw, earlier)
    except BadValue as bad:
        raise BadValue(str(bad), key) from None


class Setting(Generic[T]):
    """`rule` is the id that rulings cite once the setting is moved off its default."""

    def __init__(self, key: str, kind: Kind[T], default: T, meaning: str, *, rule: str = "") -> None:
        self.key, self.kind, self.default, self.meaning, self.rule = key, kind, default, meaning, rule


class Settings:
    """The values in force for one game."""

    def __init__(self, declared: Iterable[Setting[Any]], values: Mapping[str, object]) -> None:
        self.declared = {setting.key: setting for setting in declared}
        self.values: dict[str, Any] = {key: values.get(key, setting.default) for key, setting in self.declared.items()}

    def __getitem__(self, setting: Setting[T]) -> T:
        """A setting that none of the game's parts declares has its default."""
        value: T = self.values.get(setting.key, setting.default)
        return value

    def told(self, key: str, noun: str = "") -> str:
        return self.declared[key].kind.tell(self.values[key], noun)

    def written(self, key: str) -> object:
        return self.declared[key].kind.write(self.values[key])
