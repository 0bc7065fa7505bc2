"""HTTP to one endpoint, with a deadline, a size limit, and a key that goes nowhere else."""

import asyncio
import ssl
from contextlib import aclosing
from typing import Any
from urllib.request import getproxies, proxy_bypass

import httpx
from tenacity import AsyncRetrying, RetryCallState, retry_if_exception, stop_after_attempt
from tenacity.wait import wait_exponential_jitter

from valkompass import limits
from valkompass.fetch import endpoints
from valkompass.fetch.faults import Fault, Response
from valkompass.study.schema import Endpoint
from valkompass.terminal import printable

TIMEOUTS = {"timeout": {"connect": 20}}
LONGEST_BACKOFF = 60
SHORTEST_SECRET = 8  # local servers take placeholders such as "x", which replies may well contain
HEADERS = {"Accept": "application/json", "User-Agent": "valkompass"}
OPENROUTER_HEADERS = {"X-OpenRouter-Cache": "false", "X-OpenRouter-Metadata": "enabled"}


class Connection:
    def __init__(self, endpoint: Endpoint) -> None:
        self.endpoint = endpoint
        self._key = "" if endpoints.key_problem(endpoint) else endpoints.key(endpoint)
        self._headers = httpx.Headers(
            HEADERS | (OPENROUTER_HEADERS if endpoint.dialect == "openrouter" else {})
        )
        if self._key:
            self._headers["Authorization"] = f"Bearer {self._key}"
        try:
            self._base = httpx.URL(endpoint.base_url)
        except httpx.InvalidURL as error:
            raise Fault("stop_endpoint", f"{error}. Correct base_url in models.yaml.") from None
        self._chat = self.address("chat/completions")
        # Loading certificates takes time, which plain HTTP is spared.
        secure = self._base.scheme == "https"
        self._tls = httpx.create_ssl_context() if secure else ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        direct = endpoints.is_loopback(endpoint.base_url) or proxy_bypass(self._base.host)
        self._proxy = None if direct else getproxies().get(self._base.scheme, getproxies().get("all"))
        # A transport, unlike a client, keeps no cookies and follows no redirect. There is one for each call
        # in flight, since a shared pool takes time quadratic in its connections.
        self._idle: list[httpx.AsyncHTTPTransport] = []
        self._reached = False

    def address(self, path: str) -> httpx.URL:
        """Under base_url, or from the host's root where the path starts with a slash. Never another host."""
        return self._base.copy_with(
            path=path if path.startswith("/") else f"{self._base.path.rstrip('/')}/{path}"
        )

    async def get(self, path: str) -> Response:
        deadline = min(endpoints.timeout(self.endpoint), 60)
        return await self._send("GET", self.address(path), None, deadline, limits.LISTING_BYTES)

    async def chat(self, body: dict[str, Any]) -> Response:
        return await self._send(
            "POST", self._chat, body, endpoints.timeout(self.endpoint), limits.RESPONSE_BYTES
        )

    async def close(self) -> None:
        for transport in self._idle:
            await transport.aclose()

    def retrying(self, **options: Any) -> AsyncRetrying:
        first = self.endpoint.retry_wait
        backoff = wait_exponential_jitter(first, max=LONGEST_BACKOFF, jitter=first)

        def wait(state: RetryCallState) -> float:
            fault = state.outcome.exception() if state.outcome else None
            return max(backoff(state), fault.wait if isinstance(fault, Fault) else 0)

        return AsyncRetrying(
            retry=retry_if_exception(lambda fault: isinstance(fault, Fault) and fault.action == "retry"),
            stop=stop_after_attempt(self.endpoint.attempts),
            wait=wait,
            reraise=True,
            **options,
        )

    async def _send(
        self, method: str, url: httpx.URL, body: dict[str, Any] | None, deadline: float, most_bytes: int
    ) -> Response:
        transport = self._idle.pop() if self._idle else self._new_transport()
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
            at_start = not self._reached and (method == "GET" or endpoints.is_free(self.endpoint))
            raise Fault("stop_endpoint" if at_start else "retry", message) from None
        except (httpx.RequestError, ssl.SSLError) as error:
            raise Fault(
                "retry", f"the connection broke ({self._describe(error)}).", maybe_billed=True
            ) from None
        finally:
            self._idle.append(transport)
        text = received.decode("utf-8-sig", errors="replace")
        return Response(response.status_code, response.headers, self._without_key(text))

    def _new_transport(self) -> httpx.AsyncHTTPTransport:
        try:
            return httpx.AsyncHTTPTransport(verify=self._tls, proxy=self._proxy)
        except (ImportError, ValueError, httpx.InvalidURL) as error:
            # Not quoted, since its address may hold a password.
            message = (
                f"the proxy in the environment cannot be used ({type(error).__name__}). Use an http:// one."
            )
            raise Fault("stop_endpoint", message) from None

    def _describe(self, error: Exception) -> str:
        return printable(self._without_key(str(error))) or type(error).__name__

    def _without_key(self, text: str) -> str:
        """Some servers quote the key in their errors."""
        if len(self._key) < SHORTEST_SECRET:
            return text
        return text.replace(self._key, "[key]").replace(self._key.replace("/", r"\/"), "[key]")
