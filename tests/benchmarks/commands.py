"""What has no peer: the start of a command, and of the library."""

import sys

from tests.benchmarks.endpoint import connect, serving
from tests.benchmarks.table import under
from tests.benchmarks.timing import Task, alternate
from tests.benchmarks.workspace import count_lines


def start_up(workspace):
    project = workspace.copy_of("80 configurations")
    with serving(latency=0) as server:
        connect(project, server)
        replies = project.count_replies()
        usage, status, fetch = alternate(
            workspace.rounds,
            project.task("--help", check=lambda out: "fetch" in out),
            project.task("status", check=lambda out: "80 configurations" in out),
            server.counted(
                project.task("fetch", "--all", check=lambda _: project.count_replies() == replies), 0
            ),
        )
    yield under("`--help`", usage, 0.2)
    yield under("`status`, 80 configurations", status, 1)
    yield under("`fetch --all` with nothing to do, 80 configurations", fetch, 1)


def cached_scores(workspace):
    project = workspace.project("80 configurations").build()
    # It leaves at once, since tidying up after pandas is no part of the wait.
    script = "import os, valkompass; print(len(valkompass.load('content').scores), flush=True); os._exit(0)"
    rows = count_lines(project.site / "data/scores.csv") - 1
    task = Task([sys.executable, "-c", script], lambda out: int(out) == rows > 0, cwd=project.folder)
    [timing] = alternate(workspace.rounds, task)
    yield under("`valkompass.load(…).scores` on 80 configurations, results cached", timing, 1)
