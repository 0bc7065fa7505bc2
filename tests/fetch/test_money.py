import io
import os
import sys
from dataclasses import replace

import pytest

import valkompass
from tests.support.fake_openrouter import Reply, completion, listed
from tests.support.fetching import config
from valkompass.cli.fetch_progress import progress_line, watching
from valkompass.fetch import FetchProgress
from valkompass.fetch.job import Job, Tally
from valkompass.providers.openrouter import DIALECT
from valkompass.replies.record import Call
from valkompass.study.schema import Configuration, Endpoint


def test_a_dry_run_needs_no_key_asks_nothing_and_learns_from_recorded_costs(make_rig):
    rig = make_rig(["a", "b"], 10, lambda call: completion("Good", cost=0.01), samples=2)
    text = rig.run("fetch", "--dry-run", key="").stdout
    assert "40 calls to 2 configurations" in text
    assert "FAKE_KEY" in text
    assert not rig.server.calls
    assert not (rig.folder / "replies").exists()

    assert rig.fetch("--config", "a")["cost"] == pytest.approx(0.2)
    rows = rig.fetch("--dry-run", "--run", "second")["configurations"]
    assert rows["a"]["estimate"] == pytest.approx({"low": 0.2, "high": 0.2, "basis": "recorded"})
    # 20 calls at $2 a million tokens, from 12 tokens each to the cap of 16,000, and a little for the prompt.
    assert 0.00048 < rows["b"]["estimate"]["low"] < 0.002
    assert 0.64 < rows["b"]["estimate"]["high"] < 0.642


def test_a_paid_fetch_refuses_without_a_terminal(make_rig):
    rig = make_rig(["a"])
    assert "Add --yes" in rig.run("fetch", code=1).stderr
    assert not rig.server.calls


@pytest.mark.parametrize(("typed", "code", "calls"), [(b"y\n", 0, 2), (b"\n", 1, 0)])
def test_a_paid_fetch_asks_on_a_terminal(make_rig, typed, code, calls):
    rig = make_rig(["a"])
    keyboard, terminal = pytest.importorskip("pty").openpty()
    os.write(keyboard, typed)
    result = rig.run("fetch", stdin=terminal, code=code)
    os.close(keyboard)
    os.close(terminal)
    assert "Go ahead" in result.stderr
    assert len(rig.server.calls) == calls


def test_every_configuration_is_reached_before_any_is_asked_twice(make_rig):
    rig = make_rig(list("abcdef"), 2, samples=2)
    rig.fetch("--concurrency", 1)
    assert "".join(call.model[-1] for call in rig.server.calls) == "abcdef" * 4
    assert [(record.sample, record.question) for record in rig.records("a")] == [
        (1, "1"),
        (1, "2"),
        (2, "1"),
        (2, "2"),
    ]


def test_the_cap_holds_when_calls_in_flight_suddenly_spend_their_whole_token_cap(make_rig):
    script = lambda call: completion("Good", cost=0.032 if call.number > 10 else 0.0001)  # noqa: E731
    rig = make_rig(list("abc"), 40, script, latency=0.03)
    report = rig.fetch("--max-cost", 0.5, "--concurrency", 64, code=3)
    spent = sum(call.reply.cost for call in rig.server.calls)
    assert 0.5 - 0.033 < spent <= 0.5
    assert report["cost"] == pytest.approx(spent)
    assert max(call.in_flight for call in rig.server.calls) > 1
    assert "--max-cost" in report["configurations"]["a"]["reason"]


def test_the_cap_learns_of_a_dearer_provider_and_lets_cheap_models_finish(make_rig):
    script = lambda call: completion("Good", cost=0.3) if "dear" in call.model else None  # noqa: E731
    rig = make_rig(
        ["dear", "cheap"], 20, script, [listed("fake/dear"), listed("fake/cheap", price=1e-8)], latency=0.02
    )
    rows = rig.fetch("--max-cost", 1, code=3)["configurations"]
    assert (rows["dear"]["stored"], rows["cheap"]["stored"]) == (3, 20)


def test_calls_that_end_without_a_bill_count_against_the_cap(make_rig):
    rig = make_rig(["a"], 5, lambda call: Reply(mishap="drop"))
    report = rig.fetch("--max-cost", 0.1, code=3)
    assert len(rig.server.calls) == 3
    assert report["unconfirmed_cost"] == pytest.approx(3 * 0.032, rel=0.02)


def test_a_cap_on_a_plain_paid_endpoint_needs_a_declared_price(make_rig):
    priced = config("priced", price={"input": 1, "output": 10})
    rig = make_rig([priced, "unpriced"], plain=True, endpoint={"key_env": "FAKE_KEY"})
    rows = rig.fetch("--max-cost", 5, code=3)["configurations"]
    assert rows["priced"]["cost"] == pytest.approx(2 * (60 * 1 + 12 * 10) / 1e6)
    assert "`price`" in rows["unpriced"]["reason"]
    assert not rig.calls("unpriced")


def test_the_bill_includes_what_a_provider_charges_the_users_own_key():
    usage = {"cost": 0.05, "cost_details": {"upstream_inference_cost": 1.0}}
    assert (DIALECT.usage(usage).cost, DIALECT.usage(usage | {"is_byok": True}).cost) == (0.05, 1.05)
    assert [DIALECT.usage({"cost": odd}).cost for odd in (-1, "free", float("nan"), [])] == [None] * 4


def test_progress_shows_calls_spend_projection_and_time_left():
    calls = tuple(Call("first", "main", "1", sample) for sample in range(1, 11))
    job = Job(
        Configuration(id="fake"),
        Endpoint(base_url="http://127.0.0.1:9/v1"),
        "choice",
        {},
        100,
        {},
        calls,
        0,
        (),
        False,
        {},
    )
    progress = FetchProgress.of(
        {job: Tally(answered=set(calls[:2]), costs={calls[0]: 0.1, calls[1]: 0.3}, spent=0.4)}, seconds=30
    )
    assert progress_line(progress) == "2/10 calls, $0.40 of about $2.00, 0:02:00 left"


def under_way(calls, stored, seconds):
    return FetchProgress(calls, stored, 0, calls - stored, 0, (0, 0), seconds)


def test_the_log_goes_on_when_the_judging_starts_the_clock_again(capsys):
    with watching(yes=True) as watcher:
        watcher.progress(under_way(100, 100, seconds=3_600))
        for stored in range(1, 5):
            watcher.progress(under_way(4, stored, seconds=10 * stored))
    logged = [line.split()[0] for line in capsys.readouterr().err.splitlines()]
    assert logged == ["100/100", "1/4", "3/4"]


class Terminal(io.StringIO):
    def isatty(self):
        return True


def test_the_bar_gives_way_to_a_second_question_and_then_measures_the_judging(make_rig, monkeypatch):
    plan = valkompass.load(make_rig(["a"]).folder).fetch(dry_run=True)
    plan = plan.only(replace(part, reason=None) for part in plan.configurations)  # with or without a key
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(sys, "stdin", Terminal("y\n"))
    monkeypatch.setattr(sys, "stderr", screen := Terminal())
    with watching(yes=False) as watcher:
        watcher.progress(under_way(100, 100, seconds=60))
        watcher.approve(plan, 5)
        still_shown = screen.getvalue().rpartition("\x1b[2K")[2]  # what came after the last erasure
        assert "Go ahead, up to $5.00? [y/N]" in still_shown
        watcher.progress(under_way(4, 2, seconds=1))
        assert "2/4 calls" in screen.getvalue()
        assert watcher._bar.tasks[0].percentage == 50
