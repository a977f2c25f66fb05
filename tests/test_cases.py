"""The contract by example: every file in tests/cases.

A case is `$ ARGUMENTS`, then any lines typed at that table. Cases between two blank lines share a home folder.
After `->` come the verdict (`ok` by default, `refused` for any refusal, `error` for a wrong call) and JSON fields:
`totals=8,2` with `-` for nothing, `cites=3`, and `says=REGEX` for the reason, the steps, the first rule or the error.
"""

import re
from pathlib import Path

import pytest

from tests.support.command import run

VERDICT_GROUPS = {"ok": ("legal", "trusted"), "refused": ("illegal", "conflict", "unreadable")}


def groups():
    for path in sorted(Path(__file__).with_name("cases").glob("*.txt")):
        text = path.read_text(encoding="utf-8")
        for block in re.finditer(r"(?:.+\n?)+", text):
            lines = [line for line in block[0].splitlines() if not line.startswith("#")]
            if lines:
                yield pytest.param(lines, id=f"{path.stem}:{text.count(chr(10), 0, block.start()) + 1}")


def as_text(value):
    if isinstance(value, dict | list):
        return ",".join(map(as_text, value.values() if isinstance(value, dict) else value)) or "-"
    return "-" if value is None else str(value).replace(" ", "_")


def compare(typed, wanted, answer):
    verdict = next((word for word in wanted if "=" not in word), "ok" if "verdict" in answer else None)
    if verdict:
        assert answer["verdict"] in VERDICT_GROUPS.get(verdict, [verdict]), (typed, answer)
    for key, value in (word.split("=", 1) for word in wanted if "=" in word):
        if key == "says":
            first_rule = [rule["text"] for rule in answer.get("rules", [])[:1]]
            told = " ".join([answer.get("reason", ""), *answer.get("steps", []), *first_rule])
            assert re.search(value, told, re.IGNORECASE), (typed, value, told)
        elif key == "cites":
            assert int(value) in answer["cites"], (typed, answer)
        else:
            assert as_text(answer[key]) == value, (typed, key, answer)


@pytest.mark.parametrize("lines", list(groups()))
def test_case(lines):
    cases = []
    for line in lines:
        typed, _, wanted = line.partition(" -> ")
        if typed.startswith("$ "):
            cases.append([])
        cases[-1].append((typed.removeprefix("$ ").strip(), wanted.split()))
    for (command, wanted), *entries in cases:
        finished = run(f"{command} --json", "".join(f"{typed}\n" for typed, _ in entries))
        if "error" in wanted:
            assert finished.status == 2, (command, finished)
            compare(command, [word for word in wanted if word != "error"], {"reason": finished.err})
        else:
            assert finished.out, (command, finished.err)
            for (typed, expected), answer in zip(entries or [(command, wanted)], finished.json_lines, strict=True):
                compare(typed, expected, answer)
