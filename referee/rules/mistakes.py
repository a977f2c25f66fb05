"""Finding the line of a mistake in a rule file, and the likely fix."""

import re
import tomllib
from typing import Any

from referee import limits

_EXCERPT_CHARACTERS = 100
_MARK = "-at-line-"

# What a line that will not parse may look like, and what to do about it. The first that fits is given.
_SLIPS = (
    (r"^\{\\rtf", "This file was saved as rich text. In TextEdit, choose Format > Make Plain Text and save again."),
    (r"[“”‘’„]", 'Curly quotes do not work here. Type straight quotes (") in their place.'),
    (r"[\u00a0\u2007\u202f\u200b]", "This line holds an invisible special space. Type the line again."),
    (r"=\s*[–—−]\d", "That dash is not a minus sign. Type - in its place."),
    (r"=\s*(True|False|TRUE|FALSE|[Yy]es|[Nn]o)\s*$", "Write `true` or `false`, in lower case."),
    (r'=\s*"[^"]*\\', "A backslash has a meaning inside double quotes. Use single quotes, or / in a path."),
    (r"^\s*[\w.]+\s*:", "Use `=` between a key and its value, not `:`."),
    (r"=\s*\d+,\d", "Write the number without a comma."),
    (r'^[^"]*"[^"]*$', 'A closing quote (") is missing.'),
    (r"=\s*$", "The value is missing after `=`."),
    (r"=\s*[^\W\d]", 'Put text in straight quotes, as in `name = "Gran\'s Boom"`.'),
    (r"^\s*\[[^\]]*$", "A closing bracket (]) is missing."),
    (r"^[^=\[]*$", "Each line is `key = value`, a `[table]` or a `#` comment. In a list, put commas between items."),
)


def report(label: str, text: str, line: int | None, message: str) -> str:
    if line is None:
        return f"{label}: {message}"
    excerpt = "".join(letter if letter.isprintable() else " " for letter in _line(text, line)[:_EXCERPT_CHARACTERS])
    return f"{label}, line {line}: {message}\n  {line} | {excerpt.rstrip()}"


def line_of(text: str, key: tuple[str, ...], near: str = "") -> int | None:
    """The line that sets the key, or else the nearest table round it."""
    for depth in range(len(key), 0, -1):
        if line := _marked_line(text, key[:depth]):
            later = enumerate(text.split("\n")[line - 1 :], line)
            return next((number for number, written in later if near in written), line)
    return None


def explain_syntax(text: str, error: Exception) -> tuple[int | None, str]:
    """The line at which the TOML parser gave up, and why."""
    where = re.search(r"at line (\d+)", str(error))
    line = int(where[1]) if where else None
    if isinstance(error, RecursionError):
        line = line or _first_line_like(text, r"[\[{].*[\[{].*[\[{]")
        return (
            line,
            f"This is nested too deeply: the limit is {limits.KEY_DEPTH} levels, and rule files need only a few.",
        )
    if not isinstance(error, tomllib.TOMLDecodeError):
        line = _first_line_like(text, r"[\d_]{100}")
        return line, f"That number is too long: the limit is {limits.NUMBER_DIGITS} digits."
    line = line or text.rstrip("\n").count("\n") + 1
    cause = str(error).partition(" (at ")[0][:_EXCERPT_CHARACTERS]
    if re.search("twice|overwrite|Duplicate|mutate|redefine", cause):
        return line, "This is given twice. Keep one of the two, or put both tables' lines under one heading."
    fix = next(
        (fix for pattern, fix in _SLIPS if re.search(pattern, _line(text, line)[: limits.LINE_CHARACTERS])), None
    )
    return line, fix or f"This is not valid TOML ({cause}). Check the quotes, commas and brackets here and just above."


def _line(text: str, number: int) -> str:
    return "".join(text.split("\n")[number - 1 : number])


def _first_line_like(text: str, pattern: str) -> int | None:
    lines = enumerate(text.split("\n"), 1)
    return next((number for number, line in lines if re.search(pattern, line[: limits.LINE_CHARACTERS])), None)


def _marked_line(text: str, key: tuple[str, ...]) -> int | None:
    """tomllib gives no line numbers, so mark each use of the key's last word with its line, and parse again."""
    uses = re.compile(rf"""(?<![\w-])({re.escape(key[-1])})(?=["']?\s*[=.\]])""")
    lines = (uses.sub(rf"\g<1>{_MARK}{number}", line) for number, line in enumerate(text.split("\n"), 1))
    try:
        tables: list[Any] = [tomllib.loads("\n".join(lines))]
    except (ValueError, RecursionError):
        return None
    found: list[str] = []
    for word in key:
        pairs = [pair for table in tables if isinstance(table, dict) for pair in table.items()]
        pairs = [(name, value) for name, value in pairs if name.partition(_MARK)[0] == word]
        found, tables = [name for name, _ in pairs], [value for _, value in pairs]
    return min((int(name.rpartition(_MARK)[2]) for name in found if _MARK in name), default=None)
