import json
import signal
import sys

import pytest

from tests.support.fake_openrouter import Reply, completion

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals and limits")


def questions(records):
    return sorted(int(record.question) for record in records)


@posix_only
@pytest.mark.parametrize("interrupt", [signal.SIGINT, signal.SIGTERM])
def test_one_signal_without_a_terminal_awaits_slow_paid_calls(make_rig, interrupt):
    rig = make_rig(["a"], 20, latency=6)
    with rig.start_fetch() as fetch:
        rig.server.wait_for_calls(16)
        fetch.send_signal(interrupt)
        summary, errors = fetch.communicate()
    assert (fetch.returncode, len(rig.server.calls), len(rig.records())) == (130, 16, 16)
    assert "Waiting for 16 calls" in errors
    assert "a (4 missing): interrupted" in summary


@posix_only
def test_a_second_signal_abandons_stalled_calls_and_keeps_the_rest(make_rig):
    slow = Reply(body=completion("Good").body, delay=1)
    rig = make_rig(["a"], 12, lambda call: Reply(mishap="stall") if call.number == 1 else slow)
    with rig.start_fetch("--concurrency", "4") as fetch:
        rig.server.wait_for_calls(4)
        fetch.send_signal(signal.SIGINT)
        rig.wait_for_records(3)
        assert fetch.poll() is None
        fetch.send_signal(signal.SIGTERM)
        summary, errors = fetch.communicate()
    assert (fetch.returncode, "Traceback" in errors) == (130, False)
    assert "may have cost up to" in summary
    rig.server.script = None
    rig.fetch()
    assert (questions(rig.records()), len(rig.server.calls)) == (list(range(1, 13)), 13)


def test_a_torn_last_line_is_asked_again_and_a_whole_one_without_its_line_break_is_not(make_rig):
    rig = make_rig(["torn", "whole"], 3)
    rig.fetch()
    rig.file("torn").write_bytes(rig.file("torn").read_bytes()[:-200])
    rig.file("whole").write_bytes(b"\r\n".join(rig.file("whole").read_bytes().splitlines()[:2]))
    assert rig.fetch()["stored"] == 2
    for name in ("torn", "whole"):
        lines = rig.file(name).read_bytes().splitlines()
        assert sorted(json.loads(line)["question"] for line in lines) == ["1", "2", "3"]


@posix_only
def test_a_full_disk_stops_the_spending_and_a_rerun_asks_for_the_rest(make_rig):
    import resource

    rig = make_rig(["a"], 30)
    small_files = lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (10_000, 10_000))  # noqa: E731
    report = rig.fetch("--concurrency", 2, code=3, preexec_fn=small_files)
    assert "free space" in report["configurations"]["a"]["reason"]
    assert 0 < report["stored"] == len(rig.records()) >= len(rig.server.calls) - 2
    assert rig.fetch()["stored"] == 30 - report["stored"]
    assert questions(rig.records()) == list(range(1, 31))


def test_a_second_fetch_asks_for_nothing_while_the_first_runs_and_a_kill_frees_the_lock(make_rig):
    rig = make_rig(["a"], 6, lambda call: Reply(mishap="stall") if call.number == 3 else None)
    with rig.start_fetch("--concurrency", "1") as first:
        try:
            rig.server.wait_for_calls(3)
            assert "another fetch" in rig.fetch(code=3)["configurations"]["a"]["reason"]
            assert len(rig.server.calls) == 3
        finally:
            first.kill()
    assert rig.fetch()["stored"] == 4


def test_only_a_changed_question_is_stale_and_asked_again(make_rig):
    rig = make_rig(["a"], 3)
    rig.fetch()
    table = rig.folder / "questions.csv"
    table.write_bytes(
        table.read_bytes().replace(b"number 1", b"number one").replace(b"number 2", b" NUMBER 2")
    )
    assert [rig.status()["all"][key] for key in ("cached", "stale")] == [2, 1]
    rig.fetch()
    assert [call.question for call in rig.server.calls[3:]] == ["Proposal number one"]
    assert len(rig.records()) == 4


def test_with_nothing_missing_neither_key_nor_network_is_needed(make_rig):
    rig = make_rig(["a"])
    rig.fetch()
    rig.server.stop()
    assert "Nothing is missing" in rig.run("fetch", key="").stdout
