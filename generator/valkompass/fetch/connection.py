"""HTTP to one endpoint, with a deadline, a size limit, and a key that goes nowhere else."""

import asyncio
import os
import random
import ssl
from collections.abc import Awaitable, Callable
from contextlib import suppress
from io import BytesIO
from typing import Any, TypeVar
from urllib.request import getproxies, proxy_bypass

import aiohttp
from pydantic_core import to_json
from yarl import URL

from valkompass import limits
from valkompass.fetch import endpoints
from valkompass.fetch.clock import Network
from valkompass.plain_text import printable
from valkompass.providers import find_dialect
from valkompass.providers.faults import Fault, Response
from valkompass.replies.private import KEY_MASK, SHORTEST_KEY
from valkompass.study.schema import Endpoint

T = TypeVar("T")
LONGEST_BACKOFF = 60
HEADERS = {"Accept": "application/json", "Accept-Encoding": "identity", "User-Agent": "valkompass"}
NOTHING_SENT = (
    aiohttp.ClientConnectorError,
    aiohttp.ConnectionTimeoutError,
    aiohttp.ClientHttpProxyError,
    aiohttp.InvalidURL,
)


class Connection:
    def __init__(self, endpoint: Endpoint, network: Network) -> None:
        self.endpoint, self.dialect, self._network = endpoint, find_dialect(endpoint.dialect), network
        self._key = "" if endpoints.key_problem(endpoint) else endpoints.key(endpoint)
        # Not given to the session, which would show them to a proxy.
        self._headers = HEADERS | self.dialect.headers(self._key)
        try:
            self._base = URL(endpoint.base_url).with_user(None)
            (self._base.raw_host or "").encode("idna")  # or a name such as a..b would fail in its look-up
        except ValueError as error:
            raise Fault("stop_endpoint", f"{error}. Correct base_url in models.yaml.") from None
        self._session: aiohttp.ClientSession | None = None  # it can be made only inside the event loop
        self._reached = False

    async def get(self, path: str) -> Response:
        deadline = min(endpoints.timeout(self.endpoint), 60)
        return await self._send("GET", path, None, deadline, limits.LISTING_BYTES)

    async def download(self, path: str) -> Response:
        return await self._send("GET", path, None, endpoints.timeout(self.endpoint), limits.BATCH_BYTES)

    async def post(self, path: str, body: dict[str, Any]) -> Response:
        deadline = endpoints.timeout(self.endpoint)
        return await self._send("POST", path, to_json(body), deadline, limits.RESPONSE_BYTES)

    async def aclose(self) -> None:
        if self._session:
            await self._session.close()

    async def retried(
        self, attempt: Callable[[], Awaitable[T]], sleep: Callable[[float], Awaitable[None]] | None = None
    ) -> T:
        first = self.endpoint.retry_wait
        for failures in range(self.endpoint.attempts - 1):
            try:
                return await attempt()
            except Fault as fault:
                if fault.action != "retry":
                    raise
                backoff = min(first * 2**failures, LONGEST_BACKOFF) + random.uniform(0, first)
                await (sleep or self._network.clock.sleep)(max(backoff, fault.wait))
        return await attempt()

    async def _send(
        self, method: str, path: str, body: bytes | None, deadline: float, most_bytes: int
    ) -> Response:
        """Under base_url, or from the host's root where the path starts with a slash. Never another host."""
        whole = path if path.startswith("/") else f"{self._base.path.rstrip('/')}/{path}"
        url = self._base.with_path(whole, keep_query=True)
        if self._network.transport:
            return await self._network.transport(str(url), body)
        self._session = self._session or _new_session(self._base)
        data = aiohttp.BytesIOPayload(BytesIO(body), content_type="application/json") if body else None
        request = self._session.request(method, url, headers=self._headers, data=data, allow_redirects=False)
        received = bytearray()
        try:
            # A deadline for the whole call, since keep-alive padding would reset a read timeout.
            async with asyncio.timeout(deadline), request as response:
                self._reached = True
                async for chunk in response.content.iter_any():
                    received += chunk
                    if len(received) > most_bytes:
                        message = f"the response is over the limit of {most_bytes // limits.MEGABYTE} MB."
                        raise Fault("skip", message, maybe_billed=True)
        except NOTHING_SENT as error:
            message = (
                f"cannot connect to {url.host_port_subcomponent} ({self._describe(error)}). "
                "Check the network, that the server is running, and base_url in models.yaml."
            )
            # With nothing under way yet, a prompt message serves better than patience.
            at_start = not self._reached and (method == "GET" or endpoints.is_local(self.endpoint))
            raise Fault("stop_endpoint" if at_start else "retry", message) from None
        except TimeoutError:
            message = f"no reply within {deadline:g} s. Raise the endpoint's `timeout` if the model is slow."
            raise Fault("retry", message, maybe_billed=True) from None
        except (aiohttp.ClientError, aiohttp.http.HttpProcessingError, OSError) as error:
            message = f"the connection broke ({self._describe(error)})."
            raise Fault("retry", message, maybe_billed=True) from None
        text = received.decode("utf-8-sig", errors="replace")
        return Response(response.status, response.headers, self._without_key(text))

    def _describe(self, error: Exception) -> str:
        """Without the address that aiohttp adds, since a proxy's may hold a password."""
        if isinstance(error, aiohttp.ClientResponseError):
            cause = f"{error.status} {error.message}"
        else:
            cause = str(error.__cause__ or error)
        return printable(self._without_key(cause)) or type(error).__name__

    def _without_key(self, text: str) -> str:
        """Some servers quote the key in their errors."""
        if len(self._key) < SHORTEST_KEY:
            return text
        return text.replace(self._key, KEY_MASK).replace(self._key.replace("/", r"\/"), KEY_MASK)


def _new_session(base: URL) -> aiohttp.ClientSession:
    proxy = _proxy_to(base)
    # Loading certificates takes time, which plain HTTP is spared.
    tls = _trusted() if base.scheme == "https" else True
    return aiohttp.ClientSession(
        # The scheduler limits the calls. An idle connection is dropped before a server is likely to drop it.
        connector=aiohttp.TCPConnector(limit=0, keepalive_timeout=5, ssl=tls),
        cookie_jar=aiohttp.DummyCookieJar(),
        timeout=aiohttp.ClientTimeout(connect=20),
        max_field_size=100_000,  # no paid reply is to be lost to a long header
        proxy=proxy,
    )


def _trusted() -> ssl.SSLContext:
    """The certificates that the environment names, or else certifi's, since Python on macOS may have none."""
    import certifi

    file, folder = os.environ.get("SSL_CERT_FILE"), os.environ.get("SSL_CERT_DIR")
    if folder and not file:
        return ssl.create_default_context(capath=folder)
    return ssl.create_default_context(cafile=file or certifi.where())


def _proxy_to(base: URL) -> URL | None:
    address = getproxies().get(base.scheme, getproxies().get("all"))
    if not address or endpoints.is_loopback(str(base)) or proxy_bypass(base.host or ""):
        return None
    with suppress(ValueError):
        if (proxy := URL(address)).scheme in ("http", "https") and proxy.host:
            return proxy
    # Not quoted, since it may hold a password.
    raise Fault("stop_endpoint", "the proxy in the environment cannot be used. Use an http:// one.")
