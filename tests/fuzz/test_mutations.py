"""The fuzzer's targets, on a few seeded mutations of sound inputs."""

import random
import re

import pytest

from tests.fuzz.targets import TARGETS, seeds

ODD_PIECES = (
    *(b"", b"0", b"-1", b"9" * 30, b"1.5", b"true", b'""', b"[]", b"{}", b"[[]]", b"{a=1}", b"{x}"),
    *(b";", b":", b"/", b",", b"\n", b"\xff", b"\0", "²".encode(), "٣".encode(), b"undo", b"fix 1", b"missed"),
)


def mutated(data, rng):
    pieces = re.split(rb'("[^"\n]*"|\w+)', data)
    for _ in range(rng.randint(1, 3)):
        pieces[rng.randrange(len(pieces))] = rng.choice(ODD_PIECES if rng.random() < 0.7 else pieces)
    return b"".join(pieces)


@pytest.mark.parametrize("name", TARGETS)
def test_no_mutation_gives_a_traceback(name):
    rng, sound = random.Random(name), list(seeds(TARGETS[name]))
    assert len(sound) > 20
    for _ in range(200):
        TARGETS[name](mutated(rng.choice(sound), rng))
