#!/usr/bin/env python3
"""Compares what users build on with surface.txt:  surface.py BUILD_FOLDER [--add]

--add records what is new. Nothing takes a line away, since users depend on it.
"""

import json
import re
import subprocess
import sys
import tempfile
import urllib.request
from collections.abc import Iterator
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
FIXTURES = ROOT / "tests" / "fixtures"
PINNED = Path(__file__).with_name("surface.txt")

# Forced positions, so that the same keys appear whatever the network thinks.
WIN = "h8 a1 i8 a5 j8 a9"
FORBIDDEN = "g8 a1 i8 a15 h7 o1 h9 o15"
THREATS = "l13 i13 h12 i11 j12 a1 i10 a15 i9 o1"
GAME = str(FIXTURES / "records" / "game.sgf")
PUZZLE = str(FIXTURES / "puzzle-v1.sgf")


def output_of(*words: str | Path) -> str:
    return subprocess.run(words, check=True, text=True, input="", capture_output=True).stdout


def c_api(build: Path) -> Iterator[str]:
    symbols = output_of("nm", "--dynamic", "--defined-only", build / "libfivefold.so")
    yield from (f"symbol {line.split()[-1]}" for line in symbols.splitlines())

    header = (ROOT / "include" / "fivefold.h").read_text()
    header = re.sub(r"/\*.*?\*/", "", header[header.index('extern "C" {') + 12 :], flags=re.S)
    yield from (f"c {line}" for line in re.findall(r"^#define .*\S", header, flags=re.M))
    header = " ".join(re.sub(r"^#.*|FIVEFOLD_API", "", header, flags=re.M).split())
    with_body = r"typedef (struct|enum) (\w+) \{(.*?)\} \w+;"
    for kind, name, body in re.findall(with_body, header):
        for number, member in enumerate(re.split("[;,]", body.strip("; "))):
            yield f"c {kind} {name} {number:02}: {member.strip()}"
    yield from (f"c {line.strip()}" for line in re.sub(with_body, "", header).split(";")[:-1])


def first_column(help_text: str) -> list[str]:
    """That an option takes a value is pinned, but not the word that stands for it."""
    entries = re.findall(r"^  (\S+(?: \S+)*)  ", help_text, flags=re.M)
    return [re.sub(r" [A-Z][^.]*", " VALUE", entry) for entry in entries]


def commands(build: Path) -> Iterator[str]:
    for program in ("fivefold", "pbrain-fivefold", "fivefold-lab"):
        for entry in first_column(output_of(build / program, "--help")):
            yield f"command {program} {entry}"
            if not entry.startswith("-"):
                options = first_column(output_of(build / program, entry, "--help"))
                yield from (f"command {program} {entry} {option}" for option in options)


def key_paths(value: Any, path: str = "") -> Iterator[str]:
    if isinstance(value, list):
        for item in value:
            yield from key_paths(item, path + "[]")
    elif isinstance(value, dict):
        for key, item in value.items():
            inner = path + "." + re.sub(r"^[a-z]+\d+$", "POINT", key)
            yield inner
            yield from key_paths(item, inner)


def command_keys(build: Path, scratch: Path) -> Iterator[str]:
    proof = scratch / "proof.json"
    calls: list[tuple[str, list[str | Path]]] = [
        ("play", []),
        ("analyze", [WIN, "--nodes", "100"]),
        ("judge", [FORBIDDEN, "--rule", "renju"]),
        ("judge", [FORBIDDEN, "h8", "--rule", "renju"]),
        ("threats", [THREATS, "--explain", "j11"]),
        ("solve", ["h8 a1 i8 a5 j9 a9 j10 a13", "--mode", "vct", "--proof", proof]),
        ("solve --defences", [WIN, "o15", "--mode", "vcf"]),
        ("verify", [proof]),
        ("show", [GAME]),
        ("convert", [GAME, scratch / "game.psq"]),
        ("review", [GAME, "--nodes", "200"]),
        ("review", [GAME, GAME, "--nodes", "200"]),
        ("puzzles", [PUZZLE]),
        ("bench", ["--nodes", "1"]),
    ]
    for name, words in calls:
        document = json.loads(output_of(build / "fivefold", *name.split(), *words, "--json"))
        yield from (f"json {name} {path}" for path in key_paths(document))
    yield from (f"json proof-file {path}" for path in key_paths(json.loads(proof.read_text())))


def api_calls() -> list[tuple[str, Any]]:
    """A request for each route, in an order in which all succeed."""
    game = json.loads((FIXTURES / "game-v1.json").read_text())
    win = {"position": {"moves": WIN}, "nodes": 1000, "time": 60}
    proof = (FIXTURES / "proof-v1.json").read_text()
    return [
        ("GET /api/info", None),
        ("POST /api/judge", {"position": {"moves": FORBIDDEN, "rule": "renju"}}),
        ("POST /api/judge", {"position": {"moves": "h8 h9 i9", "rule": "renju"}}),
        ("POST /api/threats", {"position": {"moves": THREATS}, "explain": "j11"}),
        ("POST /api/policy", win),
        ("POST /api/proof/answer", {"proof": proof, "moves": []}),
        ("POST /api/reasons", {"reasons": [{"kind": "quiet"}], "side": "black"}),
        ("POST /api/verify", {"proof": proof}),
        ("POST /api/analyze", win),
        ("POST /api/move", win),
        ("POST /api/swap2", {"position": {"moves": "h8 i9 g7 a1 a2"}, "nodes": 100}),
        ("POST /api/solve", {**win, "mode": "vcf"}),
        ("POST /api/defences", {"position": {"black": "g8 h8 i8", "turn": "white"}}),
        ("POST /api/balance", {"position": {"moves": "h8"}, "nodes": 1000}),
        ("POST /api/review", {"game": game, "time": 0.2}),
        ("GET /api/puzzles", None),
        ("POST /api/import", Path(GAME).read_bytes()),
        ("POST /api/export", {"game": game, "format": "sgf"}),
        ("POST /api/puzzles", {"games": ["puzzle"]}),
        ("PUT /api/games/ID", {"game": game}),
        ("GET /api/games", None),
        ("GET /api/games/ID", None),
        ("DELETE /api/games/ID", None),
    ]


def answer_keys(url: str, route: str, body: Any) -> Iterator[str]:
    method, path = route.split()
    data = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with direct.open(urllib.request.Request(url + path[1:], data, method=method)) as response:
        if "json" in response.headers["Content-Type"]:
            yield from key_paths(json.loads(response.read().splitlines()[-1]))


def routes(build: Path, scratch: Path) -> Iterator[str]:
    table = (ROOT / "src" / "apps" / "http" / "routes.cpp").read_text()
    yield from (f"route GET {path}" for path in re.findall(r'Route\{"GET", "([^"]+)"', table))
    for path, methods in json.loads((ROOT / "docs" / "openapi.json").read_text())["paths"].items():
        for method, operation in methods.items():
            yield f"route {method.upper()} {path.replace('{name}', 'ID')}"
            yield f"operation {operation['x-op']}"

    (scratch / "games").mkdir()
    (scratch / "games" / "puzzle.sgf").write_bytes(Path(PUZZLE).read_bytes())
    words = [build / "fivefold", "serve", "--port", "0", "--no-open", "--data", scratch]
    with subprocess.Popen(words, text=True, stdout=subprocess.PIPE) as server:
        try:
            assert server.stdout is not None
            url = server.stdout.readline().strip()
            for route, body in api_calls():
                yield from (f"route {route} {path}" for path in answer_keys(url, route, body))
        finally:
            server.terminate()


def main(build: Path, adds: bool) -> int:
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        found = {*c_api(build), *commands(build), *command_keys(build, scratch)}
        found.update(routes(build, scratch))
    pinned = set(PINNED.read_text().splitlines())
    if adds:
        pinned |= found
        PINNED.write_text("".join(f"{line}\n" for line in sorted(pinned)))
    for line in sorted(pinned - found):
        print(f"gone, though users depend on it: {line}")
    for line in sorted(found - pinned):
        print(f"new, so pin it with `tests/surface/surface.py build --add`: {line}")
    return int(found != pinned)


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    sys.exit(main(Path(sys.argv[1]).resolve(), "--add" in sys.argv[2:]))
