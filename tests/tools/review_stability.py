#!/usr/bin/env python3
"""How often a 3 s review and a 30 s one give the same verdict to a move that either flags.

usage: review_stability.py FIVEFOLD RECORD...
"""

import json
import subprocess
import sys


def verdicts(program, record, seconds):
    words = [program, "review", record, "--time", str(seconds), "--threads", "1", "--json"]
    done = subprocess.run(words, capture_output=True, check=True)
    return json.loads(done.stdout)["moves"]


def is_flagged(move):
    return move["verdict"] not in ("best", "good")


def main(program, *records):
    pairs = []
    for record in records:
        both = zip(verdicts(program, record, 3), verdicts(program, record, 30), strict=True)
        for quick, slow in both:
            if is_flagged(quick) or is_flagged(slow):
                pairs.append((quick, slow))
                told = (
                    f"{move['verdict']} {move['win_rate_before']:.2f} to {move['win_rate']:.2f}"
                    + "?" * move.get("doubtful", False)
                    for move in (quick, slow)
                )
                print(record, quick["number"], *told, sep="\t", flush=True)
    same = sum(quick["verdict"] == slow["verdict"] for quick, slow in pairs)
    counts = [sum(is_flagged(pair[side]) for pair in pairs) for side in (0, 1)]
    print(f"{same} of {len(pairs)} agree; {counts[0]} flagged in 3 s and {counts[1]} in 30 s")


if __name__ == "__main__":
    main(*sys.argv[1:])
