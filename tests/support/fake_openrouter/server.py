"""A small HTTP/1.1 server, since one that is slow would hide what the benchmark measures."""

import asyncio
import json
import threading
import time
from contextlib import suppress
from dataclasses import dataclass

from tests.support.fake_openrouter.batches import PATH as BATCHES
from tests.support.fake_openrouter.batches import Batches
from tests.support.fake_openrouter.contract import plain_rejection, rejection
from tests.support.fake_openrouter.replies import Reply, answer, error

KEY = "sk-fake-0123456789abcdef"


@dataclass
class Call:
    number: int  # from 1
    raw: bytes
    body: dict
    headers: dict
    in_flight: int  # this one included
    time: float
    reply: Reply | None = None
    scripted: bool = False

    @property
    def model(self):
        return self.body.get("model")

    @property
    def question(self):
        return self.body["messages"][-1]["content"].partition("\n")[0]

    @property
    def answered(self):
        return self.reply is not None and self.reply.status == 200 and not self.scripted


class FakeOpenRouter:
    """With no `models` it is a plain endpoint. `script(call)` may give a Reply in place of the usual one."""

    chat_path = "/chat/completions"

    def __init__(self, models=None, script=None, latency=0, port=0):
        self.models = None if models is None else {model["id"]: model for model in models}
        self.script, self.latency, self.port = script, latency, port
        self.pages = {}  # replies to GET, by path, in place of the usual ones
        self.posts = {}  # bodies to answer a POST with, by path, for other dialects
        self.calls, self.gets = [], []
        self.batches = Batches(self.models)
        self._in_flight = 0
        self._errors = []

    @property
    def base_url(self):
        return f"http://127.0.0.1:{self.port}{'' if self.models is None else '/api'}/v1"

    @property
    def billed(self):
        return sum(call.reply.cost for call in self.calls) + self.batches.billed

    def endpoint(self, **settings):
        """Its block in models.yaml."""
        hosted = {} if self.models is None else {"dialect": "openrouter", "key_env": "FAKE_KEY"}
        return {"base_url": self.base_url, "retry_wait": 0.005} | hosted | settings

    def wait_for_calls(self, count):
        self.wait_until(lambda: len(self.calls) >= count)

    def wait_until(self, condition):
        deadline = time.monotonic() + 120
        while not condition():
            assert time.monotonic() < deadline, (
                f"only {len(self.calls)} calls and {len(self.batches)} batches came"
            )
            time.sleep(0.005)

    def __enter__(self):
        ready = threading.Event()
        self._thread = threading.Thread(target=lambda: asyncio.run(self._serve(ready)), daemon=True)
        self._thread.start()
        assert ready.wait(30), "the server did not start"
        return self

    def stop(self):
        if self._thread.is_alive():
            self._loop.call_soon_threadsafe(self._done.set)
            self._thread.join()

    def __exit__(self, *_):
        self.stop()
        if self._errors:
            raise self._errors[0]

    async def _serve(self, ready):
        self._loop, self._done = asyncio.get_running_loop(), asyncio.Event()
        server = await asyncio.start_server(self._connection, "127.0.0.1", self.port, backlog=1024)
        self.port = server.sockets[0].getsockname()[1]
        ready.set()
        await self._done.wait()
        server.close()

    async def _connection(self, reader, writer):
        try:
            with suppress(asyncio.IncompleteReadError, ConnectionError, asyncio.CancelledError):
                while await self._exchange(reader, writer):
                    pass
        except Exception as fault:
            self._errors.append(fault)
        finally:
            writer.close()

    async def _exchange(self, reader, writer):
        """Returns whether the connection stays open."""
        start, *lines = (await reader.readuntil(b"\r\n\r\n")).decode("latin-1").strip().split("\r\n")
        method, path, _ = start.split()
        headers = {name.lower(): value.strip() for name, _, value in (line.partition(":") for line in lines)}
        raw = await reader.readexactly(int(headers.get("content-length", 0)))
        if path.startswith(BATCHES):
            reply = self._batch_reply(method, path, headers, raw)
            await asyncio.sleep(reply.delay)
            return await self._send(reply, reader, writer)
        known = path in self.posts or self.base_url.endswith(path.removesuffix(self.chat_path))
        if method == "GET" or not known:
            self.gets.append(path)
            return await self._send(self.pages.get(path) or self._page(path), reader, writer)
        self._in_flight += 1
        try:
            call = Call(len(self.calls) + 1, raw, json.loads(raw), headers, self._in_flight, time.monotonic())
            call.reply = Reply(body=self.posts[path]) if path in self.posts else self._reply(call)
            self.calls.append(call)
            if delay := self.latency + call.reply.delay:
                await asyncio.sleep(delay)
            return await self._send(call.reply, reader, writer)
        finally:
            self._in_flight -= 1

    def _batch_reply(self, method, path, headers, raw):
        if headers.get("authorization") != f"Bearer {KEY}":
            return error(401, f"Invalid credentials: {headers.get('authorization')}")
        if method == "POST":
            return self.batches.submit(json.loads(raw))
        return self.batches.read(path.removeprefix(f"{BATCHES}/"))

    def _page(self, path):
        if path == "/api/v1/models" and self.models is not None:
            return Reply(body=json.dumps({"data": list(self.models.values())}))
        if path == "/api/version":
            return Reply(body='{"version": "0.0.0-fake"}')
        if path == "/calls":
            return Reply(body=str(len(self.calls)))
        return error(404, "Not Found")

    def _reply(self, call):
        listing = None
        if self.models is None:
            rejected = plain_rejection(call.body)
        elif call.headers.get("authorization") != f"Bearer {KEY}":
            rejected = error(401, f"Invalid credentials: {call.headers.get('authorization')}")
        else:
            listing = self.models.get(call.model)
            rejected = rejection(call.body, listing)
        scripted = None if rejected or not self.script else self.script(call)
        call.scripted = scripted is not None
        return rejected or scripted or answer(call.body, listing)

    async def _send(self, reply, reader, writer):
        if reply.mishap == "stall":
            await reader.read()
        if reply.mishap in ("drop", "stall"):
            return False
        body = reply.body.encode()
        length = 1_000_000 if reply.mishap == "pad" else len(body)
        headers = {"content-type": "application/json", "content-length": length} | reply.headers
        head = "".join(f"{name}: {value}\r\n" for name, value in headers.items())
        sent = body[: len(body) // 2] if reply.mishap == "cut" else body
        writer.write(f"HTTP/1.1 {reply.status} Fake\r\n{head}\r\n".encode() + sent)
        while reply.mishap == "pad" and not reader.at_eof():
            writer.write(b"\n ")
            await writer.drain()
            await asyncio.sleep(0.02)
        return reply.mishap is None
