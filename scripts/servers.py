"""Model servers on loopback, each running for as long as its `with` block."""

import os
import socket
import subprocess
import time
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from http.client import HTTPConnection, HTTPException
from pathlib import Path

from scripts import recipe, tools
from valkompass.errors import user_error

HOST = "127.0.0.1"
START_SECONDS = 120
SLOTS = 8  # calls at a time
TOKENS_PER_SLOT = 2048


@dataclass(frozen=True)
class Server:
    url: str
    process: subprocess.Popen[bytes]


@contextmanager
def llama_cpp(models: Path, log: Path, threads: int | None = None, port: int = 0) -> Iterator[Server]:
    """Serves each GGUF file in `models` under its name, as presets.ini says, and holds one in memory."""
    port = _free_port(port)
    settings = {
        "host": HOST,
        "port": port,
        "models-dir": models,
        "models-preset": recipe.PRESETS,
        "models-max": 1,
        "parallel": SLOTS,
        "ctx-size": SLOTS * TOKENS_PER_SLOT,
        "cache-ram": 0,  # short prompts gain nothing from being kept
        "threads": threads or -1,
    }
    options = [word for name, value in settings.items() for word in (f"--{name}", str(value))]
    with _running([tools.llama_server(), "--offline", *options], {}, port, "/health", log) as server:
        yield server


@contextmanager
def ollama(models: Path, log: Path) -> Iterator[Server]:
    port = _free_port(0)
    settings = {"OLLAMA_HOST": f"{HOST}:{port}", "OLLAMA_MODELS": str(models), "OLLAMA_NO_CLOUD": "1"}
    with _running([tools.ollama(), "serve"], settings, port, "/api/version", log) as server:
        yield server


def _free_port(wanted: int) -> int:
    """Any free port for 0. A taken one is an error, or another server's answer would pass for ours."""
    try:
        with socket.create_server((HOST, wanted)) as probe:
            return int(probe.getsockname()[1])
    except OSError as error:
        raise user_error(f"Port {wanted} is not free. Stop the server that is using it.") from error


@contextmanager
def _running(
    command: list[str | Path], settings: Mapping[str, str], port: int, ready_path: str, log: Path
) -> Iterator[Server]:
    with (
        log.open("wb") as output,
        subprocess.Popen(command, env={**os.environ, **settings}, stdout=output, stderr=output) as process,
    ):
        try:
            server = Server(f"http://{HOST}:{port}", process)
            if not _becomes_ready(server, ready_path):
                raise user_error(f"{Path(command[0]).name} did not start. Its log is {log}.")
            yield server
        finally:
            process.terminate()


def _becomes_ready(server: Server, path: str) -> bool:
    deadline = time.monotonic() + START_SECONDS
    while server.process.poll() is None and time.monotonic() < deadline:
        connection = HTTPConnection(server.url.removeprefix("http://"), timeout=5)
        with suppress(OSError, HTTPException), closing(connection):
            connection.request("GET", path)
            if connection.getresponse().status == 200:
                return True
        time.sleep(0.2)
    return False
