"""TOML laid out for people to read: a value to a line, with small tables and lists kept on theirs."""

import re
from collections.abc import Container, Iterator, Mapping

from referee import limits


def toml_table(
    name: str, table: Mapping[str, object], *, dotted: bool = False, one_to_a_line: Container[str] = ()
) -> Iterator[str]:
    """With `dotted`, a dot in a key stays bare, and so reads back as a table within the table."""
    yield from ("", f"[{name}]")
    for key, value in table.items():
        if key in one_to_a_line and isinstance(value, list):
            yield from (f"{_key(key)} = [", *(f"    {_value(item)}," for item in value), "]")
        else:
            yield f"{key} = {_value(value)}" if dotted else toml_line(key, value)


def toml_line(key: str, value: object) -> str:
    return f"{_key(key)} = {_value(value)}"


def _key(key: str) -> str:
    return key if re.fullmatch(r"[A-Za-z0-9_-]+", key) else _value(key)


def _value(value: object) -> str:
    import tomli_w  # Readers never need it.

    if isinstance(value, Mapping):
        text = f"{{ {', '.join(toml_line(key, item) for key, item in value.items())} }}" if value else "{}"
    elif isinstance(value, list | tuple):
        text = f"[{', '.join(map(_value, value))}]"
    else:
        text = tomli_w.dumps({"key": value}).removeprefix("key = ").removesuffix("\n")
    # The reader takes a line with very many dots for a key nested too deeply.
    return text.replace(".", r"\u002E") if text.count(".") > limits.KEY_DEPTH // 2 else text
