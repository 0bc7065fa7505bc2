"""Thousands of calls to an endpoint with a fixed latency."""

import json
from collections import Counter

from tests.benchmarks import promptfoo
from tests.benchmarks.endpoint import connect, serving
from tests.benchmarks.inputs import SAMPLES, made_up_compass
from tests.benchmarks.table import Row
from tests.benchmarks.timing import alternate, require, run
from tests.benchmarks.workspace import Project
from tests.support.fake_openrouter import FakeOpenRouter

CONCURRENCY = 64
QUESTIONS = 20


def above_latency(workspace):
    calls, latency = 2000, 0.05
    _require_same_requests(workspace)
    with serving(latency) as server:
        project = _study(workspace, server, calls)
        tasks = _fetch(project, calls), promptfoo.evaluation(project.folder, project.content, CONCURRENCY)
        ours, theirs = alternate(workspace.rounds, *(server.counted(task, calls) for task in tasks))
    limit = calls * latency / CONCURRENCY
    over, theirs_over = ours.median - limit, theirs.median - limit
    yield Row(
        f"Time above the latency limit of {limit:.2f} s, {calls:,} calls of {1000 * latency:.0f} ms",
        f"{over:.2f} s",
        f"promptfoo: {theirs_over:.2f} s. Ours is {over / theirs_over:.0%} of that",
        "at most a tenth",
        over <= theirs_over / 10,
        f"with {CONCURRENCY} at a time, the whole fetch takes {ours}, and promptfoo {theirs}.",
    )


def _study(workspace, server, calls):
    project = Project(workspace.new_folder())
    made_up_compass(project.content, 8, QUESTIONS, configs=calls // (QUESTIONS * SAMPLES))
    connect(project, server)
    return project


def _fetch(project, calls):
    return project.task(
        *("fetch", "--yes", "--concurrency", str(CONCURRENCY)),
        prepare=project.forget_replies,
        check=lambda _: project.count_replies() == calls,
    )


def _require_same_requests(workspace):
    """On a smaller study, and a server in this process that shows what it was sent."""
    calls, sent = 200, []
    with FakeOpenRouter() as server:
        project = _study(workspace, server, calls)
        for task in (
            _fetch(project, calls),
            promptfoo.evaluation(project.folder, project.content, CONCURRENCY),
        ):
            server.calls.clear()
            run(task)
            sent.append(Counter(json.dumps(call.body, sort_keys=True) for call in server.calls))
    ours, theirs = sent
    require(ours == theirs, f"The requests differ: {list(ours - theirs)[:1]} and {list(theirs - ours)[:1]}")
