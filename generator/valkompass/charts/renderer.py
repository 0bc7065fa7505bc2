"""Vega-Lite to SVG and PNG, in a process of its own: the converter holds the GIL while it works."""

import base64
import json
import os
import subprocess
import sys
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any

from valkompass.errors import user_error

WORKER = Path(__file__).with_name("worker.py")
WARM_UP = {"data": {"values": [{}]}, "mark": "point"}


class DrawingError(Exception):
    """Vega could not draw a specification."""


class Renderer:
    def __init__(self) -> None:
        # A thread for each pipe, so that neither side waits for the other. Replies come in order.
        self._sender, self._receiver = ThreadPoolExecutor(1), ThreadPoolExecutor(1)

    @cached_property
    def _worker(self) -> subprocess.Popen[bytes]:
        return subprocess.Popen(
            [sys.executable, "-P", WORKER],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
            start_new_session=True,  # Ctrl-C is for the caller, who then closes it
        )

    def start(self) -> None:
        """Ahead of the first drawing, as the JavaScript engine takes a while to start."""
        self._worker  # noqa: B018

    def svg(self, spec: dict[str, Any]) -> Future[str]:
        return self._ask("svg", json.dumps(spec))

    def png(self, svg: str) -> bytes:
        return base64.b64decode(self._ask("png", svg).result())

    def close(self) -> None:
        worker = self.__dict__.get("_worker")
        if worker:
            worker.kill()
        for threads in (self._sender, self._receiver):
            threads.shutdown(cancel_futures=True)
        if worker:
            with suppress(BrokenPipeError), worker:  # which closes its pipes and waits for it
                pass

    def _ask(self, kind: str, source: str) -> Future[str]:
        requests, replies = self._worker.stdin, self._worker.stdout
        assert requests is not None
        assert replies is not None

        def send() -> None:
            requests.write(json.dumps([kind, source]).encode() + b"\n")
            requests.flush()

        def receive() -> str:
            if not (line := replies.readline()).endswith(b"\n"):
                raise user_error(
                    "the process that draws the charts has stopped. Check the free memory, and start again."
                )
            if "error" in (reply := json.loads(line)):
                raise DrawingError(reply["error"])
            return str(reply["drawn"])

        self._sender.submit(send)
        return self._receiver.submit(receive)
