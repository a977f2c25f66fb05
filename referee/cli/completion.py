"""What a shell offers when Tab is pressed after `referee`."""

from contextlib import suppress

import click

from referee.cli.options import home
from referee.errors import RefereeError
from referee.rules.listing import list_games
from referee.rules.shelf import PAD, Shelf


def game_ids(begun: str) -> list[str]:
    shelf = Shelf(home())
    return sorted({file.id for file in (*shelf.shipped, *shelf.house, PAD) if file.id.startswith(begun.lower())})


def variant_names(context: click.Context, begun: str) -> list[str]:
    """Those of the game named so far on the line, or else those of every game."""
    shelf = Shelf(home())
    listings, _ = list_games(shelf)
    # click leaves the arguments unparsed while an option waits for its value.
    words = context.params.get("words") or context.args or [context.params.get("game") or ""]
    with suppress(RefereeError):
        file, _ = shelf.split(words)
        listings = [listing for listing in listings if listing.id == file.id]
    return sorted({name for listing in listings for name in listing.variants if name.startswith(begun.lower())})
