"""HTTP to one endpoint, with a deadline, a size limit, and a key that goes nowhere else."""

import asyncio
import random
import ssl
from collections.abc import Awaitable, Callable
from contextlib import aclosing
from typing import Any, TypeVar
from urllib.request import getproxies, proxy_bypass

import httpx

from valkompass import limits
from valkompass.fetch import endpoints
from valkompass.fetch.clock import Network
from valkompass.plain_text import printable
from valkompass.providers import find_dialect
from valkompass.providers.faults import Fault, Response
from valkompass.replies.private import KEY_MASK, SHORTEST_KEY
from valkompass.study.schema import Endpoint

T = TypeVar("T")
TIMEOUTS = {"timeout": {"connect": 20}}
LONGEST_BACKOFF = 60
HEADERS = {"Accept": "application/json", "User-Agent": "valkompass"}


class Connection:
    def __init__(self, endpoint: Endpoint, network: Network) -> None:
        self.endpoint, self.dialect, self._network = endpoint, find_dialect(endpoint.dialect), network
        self._key = "" if endpoints.key_problem(endpoint) else endpoints.key(endpoint)
        self._headers = httpx.Headers(HEADERS | self.dialect.headers(self._key))
        try:
            self._base = httpx.URL(endpoint.base_url)
        except httpx.InvalidURL as error:
            raise Fault("stop_endpoint", f"{error}. Correct base_url in models.yaml.") from None
        self._addresses: dict[str, httpx.URL] = {}  # making one takes as long as the rest of a request
        # Loading certificates takes time, which plain HTTP is spared.
        secure = self._base.scheme == "https"
        self._tls = httpx.create_ssl_context() if secure else ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        direct = endpoints.is_loopback(endpoint.base_url) or proxy_bypass(self._base.host)
        self._proxy = None if direct else getproxies().get(self._base.scheme, getproxies().get("all"))
        # A transport, unlike a client, keeps no cookies and follows no redirect. There is one for each call
        # in flight, since a shared pool takes time quadratic in its connections.
        self._idle: list[httpx.AsyncBaseTransport] = []
        self._reached = False

    def _address(self, path: str) -> httpx.URL:
        """Under base_url, or from the host's root where the path starts with a slash. Never another host."""
        if path not in self._addresses:
            whole = path if path.startswith("/") else f"{self._base.path.rstrip('/')}/{path}"
            self._addresses[path] = self._base.copy_with(path=whole)
        return self._addresses[path]

    async def get(self, path: str) -> Response:
        deadline = min(endpoints.timeout(self.endpoint), 60)
        return await self._send("GET", path, None, deadline, limits.LISTING_BYTES)

    async def download(self, path: str) -> Response:
        return await self._send("GET", path, None, endpoints.timeout(self.endpoint), limits.BATCH_BYTES)

    async def post(self, path: str, body: dict[str, Any]) -> Response:
        return await self._send("POST", path, body, endpoints.timeout(self.endpoint), limits.RESPONSE_BYTES)

    async def aclose(self) -> None:
        for transport in self._idle:
            await transport.aclose()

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
        self, method: str, path: str, body: dict[str, Any] | None, deadline: float, most_bytes: int
    ) -> Response:
        url = self._address(path)
        transport = self._network.transport or (self._idle.pop() if self._idle else self._new_transport())
        request = httpx.Request(method, url, headers=self._headers, json=body, extensions=TIMEOUTS)
        received = bytearray()
        try:
            # A deadline for the whole call, since keep-alive padding would reset a read timeout.
            async with (
                asyncio.timeout(deadline),
                aclosing(await transport.handle_async_request(request)) as response,
            ):
                self._reached = True
                async for chunk in response.aiter_bytes():
                    received += chunk
                    if len(received) > most_bytes:
                        message = f"the response is over the limit of {most_bytes // limits.MEGABYTE} MB."
                        raise Fault("skip", message, maybe_billed=True)
        except TimeoutError:
            message = f"no reply within {deadline:g} s. Raise the endpoint's `timeout` if the model is slow."
            raise Fault("retry", message, maybe_billed=True) from None
        except (httpx.ConnectError, httpx.ConnectTimeout, httpx.ProxyError) as error:
            message = (
                f"cannot connect to {url.netloc.decode()} ({self._describe(error)}). "
                "Check the network, that the server is running, and base_url in models.yaml."
            )
            # With nothing under way yet, a prompt message serves better than patience.
            at_start = not self._reached and (method == "GET" or endpoints.is_local(self.endpoint))
            raise Fault("stop_endpoint" if at_start else "retry", message) from None
        except (httpx.RequestError, ssl.SSLError) as error:
            message = f"the connection broke ({self._describe(error)})."
            raise Fault("retry", message, maybe_billed=True) from None
        finally:
            if transport is not self._network.transport:
                self._idle.append(transport)
        text = received.decode("utf-8-sig", errors="replace")
        return Response(response.status_code, response.headers, self._without_key(text))

    def _new_transport(self) -> httpx.AsyncHTTPTransport:
        try:
            return httpx.AsyncHTTPTransport(verify=self._tls, proxy=self._proxy)
        except (ImportError, ValueError, httpx.InvalidURL) as error:
            # Not quoted, since its address may hold a password.
            cause = f"the proxy in the environment cannot be used ({type(error).__name__})."
            raise Fault("stop_endpoint", f"{cause} Use an http:// one.") from None

    def _describe(self, error: Exception) -> str:
        return printable(self._without_key(str(error))) or type(error).__name__

    def _without_key(self, text: str) -> str:
        """Some servers quote the key in their errors."""
        if len(self._key) < SHORTEST_KEY:
            return text
        return text.replace(self._key, KEY_MASK).replace(self._key.replace("/", r"\/"), KEY_MASK)
