"""One rule file's text, and the mistakes that can be found in it."""

import os
import tomllib
from typing import Any, NamedTuple

from referee import limits
from referee.errors import FileTrouble, WrongCall

Document = dict[str, Any]
KeyPath = tuple[str, ...]


class Source(NamedTuple):
    """Where some settings came from: a file, a flag or a record's header."""

    label: str
    text: str = ""
    shipped: bool = False

    def mistake(self, key: KeyPath, message: str) -> WrongCall:
        return WrongCall(f"{self.label}: `{'.'.join(key)}` {message}")


def read_source(path: str, *, shipped: bool) -> Source:
    try:
        with open(path, "rb") as file:
            data = file.read(limits.RULE_FILE_BYTES + 1)
    except OSError as error:
        raise FileTrouble(f"Cannot read the rule file {path}: {error.strerror}.") from None
    if len(data) > limits.RULE_FILE_BYTES:
        raise WrongCall(f"{path} is too big for a rule file: the limit is {limits.RULE_FILE_BYTES // 1024} KB.")
    return Source(os.path.basename(path) if shipped else path, data.decode("utf-8-sig", "replace"), shipped)


def parse(source: Source) -> Document:
    try:
        return tomllib.loads(source.text)
    except (ValueError, RecursionError) as error:
        raise WrongCall(f"{source.label}: {error}") from None
