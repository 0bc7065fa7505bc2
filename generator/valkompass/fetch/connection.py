"""HTTP to one endpoint, with a deadline, a size limit, and a key that goes nowhere else."""

import asyncio
import ssl
from typing import Any

import httpx
from tenacity import AsyncRetrying, RetryCallState, retry_if_exception, stop_after_attempt
from tenacity.wait import wait_exponential_jitter

from valkompass import limits
from valkompass.fetch import endpoints
from valkompass.fetch.faults import Fault, Response
from valkompass.study.schema import Endpoint
from valkompass.terminal import printable

CONNECT_TIMEOUT = 20
LONGEST_BACKOFF = 60
SHORTEST_SECRET = 8  # local servers take placeholders such as "x", which replies may well contain
OPENROUTER_HEADERS = {"X-OpenRouter-Cache": "false", "X-OpenRouter-Metadata": "enabled"}


class Connection:
    def __init__(self, endpoint: Endpoint) -> None:
        self.endpoint = endpoint
        self._key = "" if endpoints.key_problem(endpoint) else endpoints.key(endpoint)
        self._headers = {"Authorization": f"Bearer {self._key}"} if self._key else {}
        if endpoint.dialect == "openrouter":
            self._headers |= OPENROUTER_HEADERS
        try:
            self._base = httpx.URL(endpoint.base_url)
            self._chat = self.address("chat/completions")
            self._tls = (
                httpx.create_ssl_context()
                if self._base.scheme == "https"
                else ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)  # never used, so spared loading certificates
            )
        except httpx.InvalidURL as error:
            raise Fault("stop_endpoint", f"{error}. Correct base_url in models.yaml.") from None
        # One client for each call in flight: httpx's pool takes time quadratic in its connections.
        self._idle: list[httpx.AsyncClient] = []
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
        for client in self._idle:
            await client.aclose()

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
        client = self._idle.pop() if self._idle else self._new_client()
        received = bytearray()
        try:
            # A deadline for the whole call, since keep-alive padding would reset a read timeout.
            async with asyncio.timeout(deadline), client.stream(method, url, json=body) as response:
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
            raise Fault("retry" if self._reached else "stop_endpoint", message) from None
        except (httpx.RequestError, ssl.SSLError) as error:
            raise Fault(
                "retry", f"the connection broke ({self._describe(error)}).", maybe_billed=True
            ) from None
        finally:
            self._idle.append(client)
        text = received.decode("utf-8-sig", errors="replace")
        return Response(response.status_code, response.headers, self._without_key(text))

    def _new_client(self) -> httpx.AsyncClient:
        try:
            return httpx.AsyncClient(
                headers=self._headers,
                verify=self._tls,
                timeout=httpx.Timeout(None, connect=CONNECT_TIMEOUT),
                follow_redirects=False,
                trust_env=not endpoints.is_loopback(self.endpoint.base_url),  # no proxy for this machine
            )
        except (ImportError, ValueError, httpx.InvalidURL) as error:
            message = f"the proxy in the environment cannot be used ({self._describe(error)})."
            raise Fault("stop_endpoint", message) from None

    def _describe(self, error: Exception) -> str:
        return printable(self._without_key(str(error))) or type(error).__name__

    def _without_key(self, text: str) -> str:
        """Some servers quote the key in their errors."""
        if len(self._key) < SHORTEST_SECRET:
            return text
        return text.replace(self._key, "[key]").replace(self._key.replace("/", r"\/"), "[key]")
