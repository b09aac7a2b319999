"""The part of fivefold.h that the package uses. ctypes releases the GIL during each call."""

from __future__ import annotations

import ctypes
import json
import os
import queue
import threading
import warnings
from collections.abc import Callable, Mapping
from ctypes import byref, c_char_p, c_double, c_int, c_size_t, c_uint64, c_void_p, sizeof
from pathlib import Path
from typing import Any

Document = dict[str, Any]
Progress = Callable[[Document], object]
FilePath = str | os.PathLike[str]

_OK, _BAD_INPUT, _OUT_OF_MEMORY = 0, 1, 5
_ProgressFunction = ctypes.CFUNCTYPE(None, c_void_p, c_void_p)

_library = ctypes.CDLL(
    os.environ.get("FIVEFOLD_LIBRARY") or str(Path(__file__).with_name("libfivefold.so"))
)
for _function in (
    _library.fivefold_version,
    _library.fivefold_error_message,
    _library.fivefold_result_json,
):
    _function.restype = c_char_p


class InputError(ValueError):
    """A move, position, record, proof or option that cannot be used."""


class _Limits(ctypes.Structure):
    _fields_ = (
        ("size", c_size_t),
        ("seconds", c_double),
        ("clock_seconds", c_double),
        ("increment_seconds", c_double),
        ("nodes", c_uint64),
        ("depth", c_int),
        ("lines", c_int),
        ("stop", c_void_p),
        ("on_progress", _ProgressFunction),
        ("user_data", c_void_p),
    )


class _EngineOptions(ctypes.Structure):
    _fields_ = (
        ("size", c_size_t),
        ("threads", c_size_t),
        ("table_bytes", c_size_t),
        ("memory_bytes", c_size_t),
        ("seed", c_uint64),
        ("network", c_char_p),
        ("data_folder", c_char_p),
        ("book", c_char_p),
    )


def version() -> str:
    return str(_library.fivefold_version().decode())


def _make(function: Callable[..., int], *arguments: object) -> c_void_p:
    """Calls a function whose last argument receives a new handle."""
    handle = c_void_p()
    status = function(*arguments, byref(handle))
    if status != _OK:
        kind = {_BAD_INPUT: InputError, _OUT_OF_MEMORY: MemoryError}.get(status, RuntimeError)
        raise kind(_library.fivefold_error_message().decode(errors="replace"))
    return handle


def _document(result: c_void_p) -> Document:
    document: Document = json.loads(_library.fivefold_result_json(result))
    return document


def _encoded(path: FilePath | None) -> bytes | None:
    return None if path is None else os.fsencode(path)


class NativeEngine:
    """It serves one call at a time."""

    _engine: c_void_p | None = None
    _stop: c_void_p | None = None

    def __init__(
        self,
        threads: int,
        seed: int,
        network: FilePath | None,
        data: FilePath | None,
        book: FilePath | None,
    ) -> None:
        options = _EngineOptions(
            size=sizeof(_EngineOptions),
            threads=threads,
            seed=seed,
            network=_encoded(network),
            data_folder=_encoded(data),
            book=_encoded(book),
        )
        self._engine = _make(_library.fivefold_engine_new, byref(options))
        self._stop = _make(_library.fivefold_stop_new)

    def __del__(self) -> None:
        _library.fivefold_engine_free(self._engine)
        _library.fivefold_stop_free(self._stop)

    def call(
        self,
        operation: str,
        request: Mapping[str, object],
        file: bytes | None,
        on_progress: Progress | None,
    ) -> Document:
        """Another thread does the work, since only a waiting one can hear Ctrl-C."""
        events: queue.SimpleQueue[tuple[bool, Document | Exception]] = queue.SimpleQueue()
        text = json.dumps({key: value for key, value in request.items() if value is not None})

        def work() -> None:
            try:
                events.put(
                    (
                        True,
                        self._call(
                            operation, text, file, lambda so_far: events.put((False, so_far))
                        ),
                    )
                )
            except Exception as error:
                events.put((True, error))

        _library.fivefold_stop_lower(self._stop)
        worker = threading.Thread(target=work)
        worker.start()
        try:
            while True:
                is_last, event = events.get()
                if isinstance(event, Exception):
                    raise event
                if is_last:
                    return event
                if on_progress:
                    on_progress(event)
        finally:
            _library.fivefold_stop_raise(self._stop)
            worker.join()

    def _call(self, operation: str, request: str, file: bytes | None, report: Progress) -> Document:
        on_progress = _ProgressFunction(lambda progress, _: report(_document(c_void_p(progress))))
        limits = byref(_Limits(size=sizeof(_Limits), stop=self._stop, on_progress=on_progress))
        start = (self._engine, operation.encode(), request.encode())
        if file is None:
            result = _make(_library.fivefold_call, *start, limits)
        else:
            result = _make(
                _library.fivefold_call_with_file, *start, file, c_size_t(len(file)), limits
            )
        try:
            return _document(result)
        finally:
            _library.fivefold_result_free(result)


def ask(operation: str, file: bytes | None = None, **request: object) -> Document:
    """For an operation that needs no search and no store."""
    return NativeEngine(1, 0, None, None, None).call(operation, request, file, None)


def bytes_of(file: bytes | FilePath) -> bytes:
    return file if isinstance(file, bytes) else Path(file).read_bytes()


def exported_bytes(result: Document) -> bytes:
    """Warns of whatever the format could not hold."""
    if result["losses"]:
        warnings.warn(f"not written: {'; '.join(result['losses'])}", stacklevel=3)
    return str(result["text"]).encode() if "text" in result else bytes(result["bytes"])
