"""Serves the site on loopback, and nothing but the site."""

import json
import mimetypes
import threading
from collections.abc import Iterable
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import parse_qs, quote, unquote, urlsplit
from uuid import uuid4

from jinja2 import Environment, FileSystemLoader

LOOPBACK = "127.0.0.1"
CHANGES_PATH = "/.changes"
LONGEST_POLL_SECONDS = 20
_pages = Environment(loader=FileSystemLoader(Path(__file__).parent), autoescape=True)


class PreviewServer(ThreadingHTTPServer):
    def __init__(self, site: Path, port: int) -> None:
        super().__init__((LOOPBACK, port), Handler)
        self.site = site.resolve()
        self.problems: list[str] = []
        self.version = dict.fromkeys(("site", "beside_pages"), uuid4().hex)
        self.changed = threading.Condition()

    def announce(self, problems: list[str], files: Iterable[str] = ()) -> None:
        """Open pages follow the changed files. Problems are shown in place of the site while they last."""
        only_pages = all(name.endswith(".html") for name in files)
        renewed = ["site"] if only_pages else ["site", "beside_pages"]
        with self.changed:
            self.problems, self.version = problems, self.version | dict.fromkeys(renewed, uuid4().hex)
            self.changed.notify_all()

    def handle_error(self, request: Any, client_address: Any) -> None:
        """A browser that leaves in the middle of a response is no error."""


class Handler(BaseHTTPRequestHandler):
    server: PreviewServer

    def do_GET(self) -> None:
        address, server = urlsplit(self.path), self.server
        # A page on another site could point its own host name at loopback, and read the draft.
        if self.headers.get("Host", "").rsplit(":", 1)[0] not in (LOOPBACK, "localhost"):
            self.send_error(HTTPStatus.FORBIDDEN)
        elif address.path == CHANGES_PATH:
            seen = parse_qs(address.query).get("since", [""])[0]
            with server.changed:
                server.changed.wait_for(lambda: server.version["site"] != seen, LONGEST_POLL_SECONDS)
            self._send(HTTPStatus.OK, "application/json", json.dumps(server.version).encode())
        else:
            try:
                self._send_file(unquote(address.path))
            except (OSError, ValueError):  # a name that no file can have, or no site yet
                self.send_error(HTTPStatus.NOT_FOUND)

    do_HEAD = do_GET

    def _send_file(self, name: str) -> None:
        server, status = self.server, HTTPStatus.OK
        with server.changed:
            problems, version = server.problems, server.version
        reload = _pages.get_template("reload.html").render(
            path=CHANGES_PATH, version=version, failed=bool(problems)
        )
        path = (server.site / name.lstrip("/")).resolve()
        if path.is_dir() and path.is_relative_to(server.site):
            if not name.endswith("/"):
                self._send(HTTPStatus.FOUND, "text/plain", b"", Location=f"/{quote(name.lstrip('/'))}/")
                return
            path = (path / "index.html").resolve()
        inside = path.is_relative_to(server.site) and path.is_file()
        if not inside or any(part.startswith(".") for part in path.relative_to(server.site).parts):
            path, status = server.site / "404.html", HTTPStatus.NOT_FOUND
        if path.suffix != ".html":
            self._send(status, mimetypes.guess_type(path.name)[0] or "text/plain", path.read_bytes())
        elif problems:
            page = _pages.get_template("problems.html").render(problems=problems) + reload
            self._send(HTTPStatus.INTERNAL_SERVER_ERROR, "text/html", page.encode(errors="backslashreplace"))
        else:
            self._send(status, "text/html", path.read_bytes() + reload.encode())

    def _send(self, status: HTTPStatus, kind: str, body: bytes, **headers: str) -> None:
        self.send_response(status)
        kind += "; charset=utf-8" if kind.startswith("text/") else ""
        standard = {"Content-Type": kind, "Content-Length": str(len(body)), "Cache-Control": "no-store"}
        for name, value in (standard | headers).items():
            self.send_header(name, value)
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(body)

    def log_message(self, format: str, *args: Any) -> None:
        """The terminal is for build results."""
