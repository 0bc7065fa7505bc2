"""Fetching from Python, and through a dialect that is one new file."""

import asyncio
import json
import math
import shutil
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime
from pathlib import Path

import pytest

import valkompass
from tests.support.fake_openrouter import KEY, completion, error
from tests.support.fetching import config, environment
from tests.support.studies import read_csv, write_models
from valkompass.errors import UserError
from valkompass.fetch import Watcher
from valkompass.fetch.clock import Clock, Network
from valkompass.fetch.flow import Fetch
from valkompass.fetch.plan import select
from valkompass.providers.faults import Response
from valkompass.study.load import load_study

TELEGRAPH = """
import json

from valkompass.providers.dialect import Decoded, Dialect, Reply, Usage


class Telegraph(Dialect):
    def headers(self, key):
        return {"X-Stamp": key}

    def path(self, config):
        return f"wire/{config.model}"

    def encode(self, config, prompt, form):
        return {"lines": [message["content"] for message in form.messages(prompt)], "words": form.token_cap}

    def decode(self, text):
        body = json.loads(text)
        return Decoded(Reply(body["backwards"][::-1]) if "backwards" in body else None, body.get("bill"))

    def usage(self, reported):
        return Usage(reported.get("in"), reported.get("out"))


DIALECT = Telegraph()
"""
NOTEBOOK_CELL = """
import asyncio, signal, sys
import valkompass

async def cell():
    try:
        valkompass.load(sys.argv[1]).fetch(max_cost=float("inf"))
    except KeyboardInterrupt as interrupt:
        print(interrupt.result.stored, interrupt.result.missing)

signal.signal(signal.SIGINT, signal.default_int_handler)  # as a kernel does for each cell
asyncio.new_event_loop().run_until_complete(cell())
"""


@pytest.fixture(autouse=True)
def key(monkeypatch):
    monkeypatch.setenv("FAKE_KEY", KEY)


def test_a_paid_fetch_needs_an_explicit_cap_and_prints_nothing(make_rig, capfd):
    rig = make_rig(["a"], 2, lambda call: completion("Good", cost=0.01))
    study = valkompass.load(rig.folder)
    assert study.fetch(panels="all", dry_run=True).calls == 2
    for max_cost in (None, math.nan, -1):
        with pytest.raises(UserError, match="max_cost"):
            study.fetch(max_cost=max_cost)
    assert not rig.server.calls
    result = study.fetch(max_cost=1)
    assert (result.stored, result.missing, result.cost) == (2, 0, 0.02)
    assert study.fetch().calls == 0
    assert capfd.readouterr() == ("", "")


def test_a_fetch_works_in_another_thread_and_inside_a_running_loop(make_rig):
    study = valkompass.load(make_rig(["a"], plain=True).folder)

    async def cell():
        return study.fetch(run="looped")

    with ThreadPoolExecutor() as pool:
        assert pool.submit(study.fetch).result().stored == 2
    assert asyncio.run(cell()).stored == 2


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
def test_an_interrupt_inside_a_running_loop_is_raised_once_the_paid_calls_are_stored(make_rig):
    rig = make_rig(["a"], 20, latency=1.5)
    with subprocess.Popen(
        [sys.executable, "-c", NOTEBOOK_CELL, rig.folder],
        env=environment(),
        stdout=subprocess.PIPE,
    ) as notebook:
        rig.server.wait_for_calls(16)
        notebook.send_signal(signal.SIGINT)
        assert notebook.communicate()[0].split() == [b"16", b"4"]
    assert len(rig.records()) == 16


def test_a_watcher_that_fails_loses_no_paid_call(make_rig):
    rig = make_rig(["a"], 20, latency=1.5)

    class ClosedPipe(Watcher):
        def progress(self, progress):
            rig.server.wait_for_calls(16)
            raise BrokenPipeError

    with pytest.raises(BrokenPipeError):
        valkompass.load(rig.folder).fetch(max_cost=math.inf, watcher=ClosedPipe())
    assert len(rig.records()) == len(rig.server.calls) == 16


def test_the_clock_and_the_transport_can_be_given(make_rig):
    class Hasty(Clock):
        seconds = 0.0

        def now(self):
            return datetime(2030, 1, 1, tzinfo=UTC)

        def monotonic(self):
            return self.seconds

        async def sleep(self, seconds):
            self.seconds += seconds
            await asyncio.sleep(0)

    clock, called_at = Hasty(), []

    async def serve(address, body):
        called_at.append(clock.seconds)
        reply = completion("Good") if called_at[1:] else error(429, "Busy", headers={"retry-after": "200"})
        return Response(reply.status, reply.headers, reply.body)

    rig = make_rig(["a"], 1, plain=True)
    Fetch(select(load_study(rig.folder)), network=Network(clock, serve)).run()
    assert 200 <= called_at[1] - called_at[0] < 201
    assert ([record.time for record in rig.records()], rig.server.calls) == (["2030-01-01T00:00:00.000Z"], [])


def test_a_new_provider_is_one_file(make_rig, tmp_path):
    rig = make_rig([config("a", price={"input": 1, "output": 10})], 3, plain=True)
    endpoint = rig.server.endpoint(dialect="telegraph", key_env="FAKE_KEY")
    write_models(rig.folder, [config("a", price={"input": 1, "output": 10})], {"fake": endpoint})
    assert '(endpoints.fake.dialect): unknown dialect "telegraph"' in rig.run("fetch", code=1).stderr

    package = shutil.copytree(Path(valkompass.__file__).parent, tmp_path / "extended" / "valkompass")
    (package / "providers" / "telegraph.py").write_text(TELEGRAPH, encoding="utf-8")
    env = environment() | {"PYTHONPATH": str(package.parent)}
    rig.server.posts["/v1/wire/fake/a"] = json.dumps(
        {"backwards": "dab yreV", "bill": {"in": 100, "out": 10}}
    )

    assert rig.fetch("--max-cost", 1, env=env)["cost"] == pytest.approx(3 * 200 / 1e6)
    first = rig.server.calls[0]
    assert first.body == {"lines": ["Proposal number 1\nVery bad\nBad\nGood\nVery good"], "words": 16_000}
    assert (first.headers["x-stamp"], "authorization" in first.headers) == (KEY, False)

    # Each record is read by its own dialect, whatever the endpoint speaks today.
    write_models(rig.folder, [config("a")], {"fake": rig.server.endpoint()})
    rig.run("build", "--out", tmp_path / "site", cwd=tmp_path, env=env)
    assert [row["answer"] for row in read_csv(tmp_path / "site/data/answers.csv")] == ["Very bad"] * 3
    assert 'no dialect "telegraph"' in rig.run("status", code=1).stderr
