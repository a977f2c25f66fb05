"""Makes docs/screen.svg from a game in a real terminal: `python -m tests.pictures.screen`."""

import tempfile
from html import escape
from itertools import groupby
from pathlib import Path

from tests.support.terminal import Terminal

PICTURE = Path(__file__).parents[2] / "docs" / "screen.svg"
ROUNDS = (("b", "k9", "12", "q", "a", "kq4", "23", "15"), ("d", "9", "j8", "11"), ("a", "k5a", "q943", "7 6"))
CELL_WIDTH, CELL_HEIGHT, MARGIN = 9, 20, 18
PAPER, INKS = "#1d2127", {"default": "#dfe3e8", "red": "#ff7b72"}


def draw():
    with (
        tempfile.TemporaryDirectory() as home,
        Terminal("score go-boom Ann Bob Cat Dan --yes", rows=20, REFEREE_HOME=home) as table,
    ):
        table.type(*(line for lines in ROUNDS for line in lines))
        return _svg(table.screen)


def _svg(screen):
    width, height = screen.columns * CELL_WIDTH + 2 * MARGIN, screen.lines * CELL_HEIGHT + 2 * MARGIN
    cursor_x, cursor_y = _corner(screen.cursor.x, screen.cursor.y)
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" height="{height}"',
            '     role="img" font-family="Menlo, Consolas, DejaVu Sans Mono, monospace" font-size="15">',
            "<title>A round of Go Boom typed at the prompts, and the score sheet that follows it</title>",
            f'<rect width="{width}" height="{height}" rx="8" fill="{PAPER}"/>',
            *(text for row in range(screen.lines) for text in _texts(screen, row)),
            f'<rect x="{cursor_x}" y="{cursor_y + 2}" width="{CELL_WIDTH}" height="17" fill="{INKS["default"]}"/>',
            "</svg>\n",
        ]
    )


def _texts(screen, row):
    """Each word is stretched over its own cells, so that columns line up in any font."""
    cells = ((column, screen.buffer[row][column]) for column in range(screen.columns))
    words = []
    for (blank, ink, bold), run in groupby(cells, lambda cell: (cell[1].data == " ", cell[1].fg, cell[1].bold)):
        columns, letters = zip(*run, strict=True)
        if not blank:
            x, y = _corner(columns[0], row)
            weight = ' font-weight="bold"' * bold
            words.append(
                f'<text x="{x}" y="{y + 15}" textLength="{len(columns) * CELL_WIDTH}" fill="{INKS[ink]}"{weight}>'
                f"{escape(''.join(letter.data for letter in letters))}</text>"
            )
    return words


def _corner(column, row):
    return MARGIN + column * CELL_WIDTH, MARGIN + row * CELL_HEIGHT


if __name__ == "__main__":
    PICTURE.write_text(draw(), encoding="utf-8")
