"""Kill a table at random moments, and check that it kept every entry that it answered.

python -m tests.bench.kills [KILLS]
"""

import json
import os
import random
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

# One kill in this many comes while the table is still starting.
EARLY = 10


class Kill(NamedTuple):
    answered: int
    kept: int
    torn: bool = False
    fault: str = ""


def referee(home, *arguments):
    return subprocess.Popen(
        [sys.executable, "-m", "referee", *arguments, "--json"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        env={**os.environ, "REFEREE_HOME": str(home)},
    )


def type_until_killed(table, chance):
    """Round N scores N for José, in bursts that share a sync and in single lines that do not."""
    number = 0
    with suppress(OSError, ValueError):
        while True:
            for _ in range(chance.choice((1, 1, 1, 5, 50))):
                number += 1
                table.stdin.write(f"José {number} 小明 1\n".encode())
            table.stdin.flush()
            time.sleep(chance.uniform(0, 0.004))


def answers_before_the_kill(home, seed):
    chance = random.Random(seed)
    table = referee(home, "score", "any", "José", "小明")
    typist = threading.Thread(target=type_until_killed, args=(table, random.Random(seed)))
    typist.start()
    early = seed % EARLY == 0
    first = b"" if early else table.stdout.readline()
    threading.Timer(chance.uniform(0, 0.3 if early else 0.1), table.kill).start()
    said = first + table.stdout.read()
    table.wait()
    typist.join()
    for pipe in (table.stdin, table.stdout, table.stderr):
        with suppress(OSError):
            pipe.close()
    return [json.loads(line) for line in said.split(b"\n")[:-1]]


def kill_once(home, seed):
    answered = sum(answer["accepted"] for answer in answers_before_the_kill(home, seed))
    said, notes = referee(home, "resume").communicate(b"0 0\n")
    if not said:
        never_began = not answered and b"no saved game" in notes
        return Kill(answered, 0, fault="" if never_began else notes.decode())
    after = json.loads(said)
    kept = after["entry"] - 1
    sound = kept >= answered and after["totals"] == {"José": kept * (kept + 1) // 2, "小明": kept}
    return Kill(answered, kept, b"torn" in notes, "" if sound else f"answered {answered}, and then found {after}")


def main(count=200):
    kills = []
    for seed in range(count):
        with tempfile.TemporaryDirectory() as home:
            kills.append(kill_once(Path(home), seed))
        if kills[-1].fault:
            print(f"Kill {seed}: {kills[-1].fault}")
    faults = sum(bool(kill.fault) for kill in kills)
    print(
        f"{count} kills, {sum(kill.answered for kill in kills):,} entries answered, {faults} games harmed. "
        f"{sum(kill.kept > kill.answered for kill in kills)} kills fell between a write and its answer, "
        f"and {sum(kill.torn for kill in kills)} tore a line."
    )
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:2])))
