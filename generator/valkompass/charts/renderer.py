"""Vega-Lite to SVG and PNG, in a process of its own: the converter holds the GIL while it works."""

import json
import os
import pickle
import sys
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from subprocess import DEVNULL, PIPE, Popen
from typing import Any

from valkompass.errors import user_error

WORKER = Path(__file__).with_name("worker.py")
STOPPED = "the process that draws the charts has stopped. Check the free memory, and start again."


class Renderer:
    """What Vega cannot draw raises a ValueError."""

    def __init__(self) -> None:
        # A thread for each pipe, so that neither side waits for the other. Replies come in order.
        self._sender, self._receiver = ThreadPoolExecutor(1), ThreadPoolExecutor(1)
        self._workers: list[Popen[bytes]] = []

    def start(self) -> Popen[bytes]:
        """Also after a picture has crashed the last worker, which must not fail every later build."""
        if not self._workers or self._workers[-1].poll() is not None:
            env = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
            command = [sys.executable, "-P", str(WORKER)]
            # In a session of its own, since Ctrl-C is for the caller, who then closes it.
            worker = Popen(command, stdin=PIPE, stdout=PIPE, stderr=DEVNULL, env=env, start_new_session=True)
            self._workers.append(worker)
        return self._workers[-1]

    def svg(self, spec: dict[str, Any]) -> Future[str]:
        return self._ask("svg", json.dumps(spec))

    def png(self, svg: str) -> bytes:
        return bytes(self._ask("png", svg).result())

    def close(self) -> None:
        for worker in self._workers:
            worker.kill()
        for threads in (self._sender, self._receiver):
            threads.shutdown(cancel_futures=True)
        while self._workers:
            with suppress(BrokenPipeError), self._workers.pop():  # which closes its pipes and waits for it
                pass

    def _ask(self, kind: str, source: str) -> Future[Any]:
        worker: Any = self.start()

        def send() -> None:
            pickle.dump((kind, source), worker.stdin)
            worker.stdin.flush()

        def receive() -> Any:
            try:
                reply = pickle.load(worker.stdout)
            except (EOFError, pickle.UnpicklingError):
                worker.wait()
                raise user_error(STOPPED) from None
            if isinstance(reply, ValueError):
                raise reply
            return reply

        self._sender.submit(send)
        return self._receiver.submit(receive)
