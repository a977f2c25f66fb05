"""Rules on the screen: a game's whole sheet, or the few that answer a question."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from referee.cli.output import Output, Style
from referee.rules.game import BASIS_LABELS, BASIS_MEANINGS, Game, Rule
from referee.rules.texts import table_sizes
from referee.wording import capitalised

if TYPE_CHECKING:
    from referee.lookup.every_game import Sourced

_INDENT = "  "


def show_sheet(out: Output, game: Game) -> None:
    out.say(f"{game.name}: the rules", style=Style.BOLD)
    age = f", from age {game.age}" if game.age else ""
    out.say(f"{game.about} For {table_sizes(game.settings)}{age}.".lstrip())
    for rule in game.rules.values():
        out.say()
        show_rule(out, rule)
    _show_variants(out, "Variants in force", game, game.chosen_variants)
    on_offer = [name for name in game.variants if name not in game.chosen_variants]
    _show_variants(out, "Other ways to play, with `--variant NAME`", game, on_offer)
    used = {rule.basis for rule in game.rules.values()}
    key = (f"{capitalised(BASIS_LABELS[basis])}: {means}." for basis, means in BASIS_MEANINGS.items() if basis in used)
    out.say()
    out.say(" ".join(key), style=Style.FAINT)


def show_rule(out: Output, rule: Rule, notes: Iterable[str] = (), *, source: str = "", lead: str = "") -> None:
    heading = f"{rule.title} ({BASIS_LABELS[rule.basis]})"
    out.say(f"{source}: {heading}" if source else heading, lead=lead, style=Style.BOLD)
    for paragraph in (rule.text, *notes):
        out.say(paragraph, lead=lead + _INDENT)


def show_from_every_game(out: Output, found: Sequence[Sourced], *, lead: str = "") -> None:
    for sourced in found:
        show_rule(out, sourced.rule, source=sourced.source, lead=lead)
        out.say()
    opening = "" if found else "No rule of any game answers that. "
    out.say(f"{opening}Name the game for its own answer, as in `is the ace high in War?`", lead=lead)


def _show_variants(out: Output, heading: str, game: Game, names: Sequence[str]) -> None:
    if names:
        out.say()
        out.say(heading, style=Style.BOLD)
    for name in names:
        about = game.variants.get(name, "").rstrip(".")
        out.say(f"{name} – {about}." if about else name, lead=_INDENT)
