#!/usr/bin/env python3
"""Times a book of 10,000 and of 100,000 generated games, and one from a large .db file.

usage: book_benchmark.py FIVEFOLD
"""

import os
import pathlib
import random
import subprocess
import sys
import tempfile
import time


def game(rng):
    """Forty stones, each near an earlier one. The first few are often shared, as openings are."""
    stones = [(7, 7)]
    while len(stones) < 40:
        x, y = rng.choice(stones)
        reach = 1 if len(stones) < 6 else 2
        point = (x + rng.randint(-reach, reach), y + rng.randint(-reach, reach))
        if point not in stones and all(0 <= part < 15 for part in point):
            stones.append(point)
    return "".join(f"{chr(ord('a') + x)}{y + 1}" for x, y in stones)


def measure(what, *words):
    start = time.monotonic()
    child = subprocess.Popen(words, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(child.pid, 0)
    if status != 0:
        sys.exit(f"{what} failed")
    print(f"{what}: {time.monotonic() - start:.3f} s, {usage.ru_maxrss // 1024} MB", flush=True)


def main(program):
    rng = random.Random(1)
    with tempfile.TemporaryDirectory() as name:
        folder = pathlib.Path(name)
        for count in (10_000, 28_000, 100_000):
            games, book = folder / f"{count}.txt", folder / f"{count}.book"
            games.write_text("".join(game(rng) + "\n" for _ in range(count)))
            measure(f"add {count} games", program, "book", "add", book, games)
        for moves in ("", "h8", "h8i9g7"):
            measure(f"show '{moves}'", program, "book", "show", book, *moves.split(), "--json")
        database = folder / "million.db"
        measure("export 28000 games", program, "book", "export", folder / "28000.book", database)
        measure("add that .db", program, "book", "add", folder / "million.book", database)


if __name__ == "__main__":
    main(*sys.argv[1:])
