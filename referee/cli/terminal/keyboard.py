"""Asking for one line, with completion and recall wherever Python has `readline`."""

import io
import sys
from collections.abc import Iterable
from getpass import getpass

from referee.cli.output import Output
from referee.cli.sheet import INDENT
from referee.cli.text import left, width
from referee.language.words import fold

try:
    import readline
except ImportError:  # Windows, whose console edits and recalls lines by itself.
    readline = None  # type: ignore[assignment]

# A label that leaves fewer columns than this to type in goes on a line of its own.
_ROOM_TO_TYPE = 16
_REMARK_COLUMN = 36


class Keyboard:
    """Ctrl-C and Ctrl-D both raise `KeyboardInterrupt`."""

    def __init__(self, out: Output) -> None:
        self.out = out
        self._words: list[str] = []
        # The last prompt and its answer, as they stand on the screen.
        self._line = ""
        self._label_rows = 0
        if isinstance(sys.stdin, io.TextIOWrapper):
            sys.stdin.reconfigure(errors="replace")
        if readline:
            readline.set_auto_history(False)
            readline.set_completer(self._complete)
            readline.set_completer_delims(" ,;:")
            libedit = "libedit" in (readline.__doc__ or "")
            settings = ("tab: complete", "set completion-ignore-case on", "set show-all-if-ambiguous on")
            for setting in ("bind ^I rl_complete",) if libedit else settings:
                readline.parse_and_bind(setting)

    def ask(self, label: str, words: Iterable[str] = (), *, offer: str = "", secret: bool = False) -> str:
        """Tab completes `words`, and Enter alone takes the `offer`."""
        self._words = list(dict.fromkeys(words))
        asked = " ".join(filter(None, (label, offer and f"[{offer}]", "(typed unseen)" * secret)))
        prompt = self.out.shown(f"{INDENT}{asked} > " if asked else f"{INDENT}> ")
        rows_before = self.out.rows_written
        if width(prompt) > self.out.width - _ROOM_TO_TYPE:
            self.out.say(asked, lead=INDENT)
            prompt = f"{INDENT}> "
        self._line, self._label_rows = prompt, self.out.rows_written - rows_before
        try:
            typed = getpass(prompt) if secret else input(prompt)
        except (EOFError, KeyboardInterrupt):
            self.out.say()
            raise KeyboardInterrupt from None
        self._line = prompt + ("" if secret else typed)
        return typed.strip() or offer

    def remember(self, line: str) -> None:
        """The arrow keys will recall it."""
        if readline and line and line != readline.get_history_item(readline.get_current_history_length()):
            readline.add_history(line)

    def wipe(self, rows_above: int = 0) -> None:
        """Take the last prompt and its answer off the screen, with some rows above them."""
        self._erase(rows_above + self._label_rows + width(self._line) // self.out.width + 1)

    def remark(self, text: str) -> bool:
        """Put the text beside the last answer, if it fits there."""
        line = f"{left(self._line + '  ', _REMARK_COLUMN)}{self.out.shown(text)}"
        if not self._line or not self.redraws or width(line) >= self.out.width:
            return False
        self._erase(1)
        self.out.draw([line])
        return True

    def ring(self) -> None:
        """Sound the bell. Whatever was half typed is no longer the last answer."""
        self._line = ""
        if self.out.on_terminal:
            sys.stdout.write("\a")

    def overwrite_label(self, start: str) -> None:
        """Change the start of the prompt that is waiting, and leave the cursor where it is."""
        labelled = self.redraws and not self._label_rows
        if labelled and readline and width(self._line + readline.get_line_buffer()) < self.out.width:
            sys.stdout.write(f"\x1b7\r{INDENT}{start}\x1b8")
            sys.stdout.flush()

    @property
    def redraws(self) -> bool:
        """A screen reader would read a redrawn line all over again."""
        return self.out.can_redraw and not self.out.plain

    def _erase(self, rows: int) -> None:
        if self.out.can_redraw:
            sys.stdout.write("\x1b[A\r\x1b[K" * rows)
        self._line = ""

    def _complete(self, begun: str, place: int) -> str | None:
        found = [word for word in self._words if fold(word).startswith(fold(begun))]
        return found[place] + " " * (len(found) == 1) if place < len(found) else None
