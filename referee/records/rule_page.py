"""A game's rules on one printable page, to lay on the table."""

from math import sqrt

from referee.records.page import page, text
from referee.rules.game import BASIS_LABELS, Game, Rule
from referee.rules.texts import table_sizes
from referee.wording import capitalised, listed

_STYLE = """
main { columns: 20rem 2; column-gap: 2rem; }
section { break-inside: avoid; margin-bottom: .75rem; }
h2 { margin: 0; font-size: 1rem; }
section p, footer p { margin: 0; }
.basis { margin-left: .3em; padding: 0 .45em; border: 1px solid #aaa; border-radius: 1em; color: #5a5a5a;
  font-size: .72rem; font-weight: normal; white-space: nowrap; vertical-align: .08em; }
.house .basis { border-color: #1c1c1c; color: #1c1c1c; font-weight: bold; }
footer { margin-top: .4rem; padding-top: .5rem; border-top: 1px solid #aaa; font-size: .82rem; }
footer p + p { margin-top: .3rem; }
@media print { main { columns: 2; } }
"""
_BASES = {
    "printed": "from the edition that the game follows",
    "customary": "common practice",
    "default": "the referee's choice where the rules are silent",
    "house": "how this table plays",
}
# Measured in Chromium on US Letter, which is shorter than A4: this many letters fill the page in 10-point type.
_LETTERS_AT_TEN_POINTS = 5200
# The room that a rule's title, its gap and its part-filled last line take, counted in letters.
_LETTERS_ROUND_A_RULE = 105
_SMALLEST_POINTS, _LARGEST_POINTS = 6.5, 12.0


def rule_page(game: Game) -> str:
    return page(
        f"{game.name}: the rules",
        _STYLE + f"@media print {{ html {{ font-size: {_type_size(game):.1f}pt; }} }}\n",
        f"<header><h1>{text(game.name)}</h1>",
        game.about and f"<p>{text(game.about)}</p>",
        f'<p class="quiet">{text(_table(game))}</p></header>',
        "<main>",
        *map(_section, game.rules.values()),
        "</main>",
        f"<footer>{_other_variants(game)}{_key(game)}</footer>",
    )


def _table(game: Game) -> str:
    age = f" · from age {game.age}" if game.age else ""
    variants = f" · played as {listed(game.chosen_variants)}" if game.chosen_variants else ""
    return table_sizes(game.settings) + age + variants


def _section(rule: Rule) -> str:
    heading = f'<h2>{text(rule.title)} <span class="basis">{BASIS_LABELS[rule.basis]}</span></h2>'
    return f'<section class="{rule.basis}">{heading}<p>{text(rule.text)}</p></section>'


def _other_variants(game: Game) -> str:
    others = [
        f"<b>{text(name)}</b>: {text(about.rstrip('.'))}."
        for name, about in game.variants.items()
        if name not in game.chosen_variants
    ]
    return f"<p>Other ways to play. {' '.join(others)}</p>" if others else ""


def _key(game: Game) -> str:
    used = {rule.basis for rule in game.rules.values()}
    told = (f"{capitalised(BASIS_LABELS[basis])}: {meaning}." for basis, meaning in _BASES.items() if basis in used)
    return f'<p class="quiet">{text(" ".join(told))}</p>'


def _type_size(game: Game) -> float:
    """In points: the largest that keeps to one page. The room that text takes goes by the square of its size."""
    letters = sum(len(rule.text) + _LETTERS_ROUND_A_RULE for rule in game.rules.values())
    letters += len(game.about) + sum(len(name) + len(about) for name, about in game.variants.items())
    return max(_SMALLEST_POINTS, min(_LARGEST_POINTS, 10 * sqrt(_LETTERS_AT_TEN_POINTS / max(letters, 1))))
