#!/usr/bin/env python3
"""Finds a win by threats, and checks its proof:  solve.py "h8 a1 i8 a5 j9 a9 j10 a13"

FIVEFOLD_LIBRARY is the library's path, if the system would not find it.
"""

import json
import os
import sys
from ctypes import CDLL, Structure, byref, c_char_p, c_double, c_size_t, c_void_p, sizeof
from typing import Any

library = CDLL(os.environ.get("FIVEFOLD_LIBRARY", "libfivefold.so.1"))
library.fivefold_error_message.restype = c_char_p
library.fivefold_result_json.restype = c_char_p
library.fivefold_result_proof.restype = c_char_p


class Limits(Structure):
    """A caller may leave out the fields after the last that it needs."""

    _fields_ = [("size", c_size_t), ("seconds", c_double)]


def check(status: int) -> None:
    if status != 0:
        sys.exit(library.fivefold_error_message().decode(errors="replace"))


def make(function: Any, *arguments: Any) -> c_void_p:
    """Calls a function whose last argument receives a new handle."""
    handle = c_void_p()
    check(function(*arguments, byref(handle)))
    return handle


def document(result: c_void_p) -> Any:
    """Reads a result, and frees it."""
    text = library.fivefold_result_json(result)
    library.fivefold_result_free(result)
    return json.loads(text)


def main(moves: str) -> None:
    position = make(library.fivefold_position_new, b"freestyle", 15, 15)
    check(library.fivefold_position_play(position, moves.encode()))
    engine = make(library.fivefold_engine_new, None)

    limits = Limits(size=sizeof(Limits), seconds=30)
    result = make(library.fivefold_solve, engine, position, b"vct", byref(limits))
    proof = library.fivefold_result_proof(result)
    solution = document(result)
    print(solution["result"], *solution["line"])
    if proof is not None:
        verdict = document(make(library.fivefold_verify, proof, c_size_t(len(proof)), None))
        print("The proof holds." if verdict["valid"] else verdict["reason"])

    library.fivefold_engine_free(engine)
    library.fivefold_position_free(position)


if __name__ == "__main__":
    main(" ".join(sys.argv[1:]) or "h8 a1 i8 a5 j9 a9 j10 a13")
