"""Model servers on loopback, each running for as long as its `with` block."""

import os
import socket
import subprocess
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import httpx

from scripts import tools
from valkompass.errors import user_error

HOST = "127.0.0.1"
START_SECONDS = 120


@dataclass(frozen=True)
class Server:
    url: str
    process: subprocess.Popen[bytes]


@contextmanager
def ollama(models: Path, log: Path, port: int = 0) -> Iterator[Server]:
    port = _free_port(port)
    settings = {
        "OLLAMA_HOST": f"{HOST}:{port}",
        "OLLAMA_MODELS": str(models),
        "OLLAMA_NO_CLOUD": "1",
        "OLLAMA_NUM_PARALLEL": "1",  # batching changes the arithmetic, and so can change a close answer
        "OLLAMA_MAX_LOADED_MODELS": "1",
    }
    with _running([tools.ollama(), "serve"], settings, port, "/api/version", log) as server:
        yield server


@contextmanager
def llama_cpp(gguf: Path, chat_template: str, threads: int, log: Path) -> Iterator[Server]:
    port = _free_port(0)
    command: list[str | Path] = [tools.llama_server(), "--host", HOST, "--port", str(port), "--offline"]
    command += [
        "--model",
        gguf,
        "--chat-template",
        chat_template,
        "--parallel",
        "1",
        "--threads",
        str(threads),
    ]
    with _running(command, {}, port, "/health", log) as server:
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
        with suppress(httpx.TransportError):
            if httpx.get(server.url + path, trust_env=False).is_success:
                return True
        time.sleep(0.2)
    return False
