"""The commands that have no peer."""

import shutil
import sys
from functools import partial

from tests.benchmarks.endpoint import connect, serving
from tests.benchmarks.inputs import SIZES
from tests.benchmarks.table import Row, under
from tests.benchmarks.timing import Task, alternate
from tests.benchmarks.workspace import Project
from tests.support.studies import PROJECT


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


def statistics(workspace):
    command = [
        sys.executable,
        "-m",
        "tests.benchmarks.analyse_once",
        workspace.project("80 configurations").content,
    ]
    [timing] = alternate(workspace.rounds, Task(command, check=float, cwd=PROJECT, prints_seconds=True))
    yield under("All statistics alone, 80 configurations", timing, 1.5)


def on_every_size(workspace):
    for options in ([], ["--example", "sweden-2026"]):
        [timing] = alternate(workspace.rounds, _new(Project(workspace.new_folder()), options))
        yield Row(f"`{' '.join(['new', *options])}`", timing)
    for size in SIZES:
        project = workspace.project(size)
        timings = alternate(
            workspace.rounds, _stats(project), _import(workspace.copy_of(size), project), project.cold_build()
        )
        for work, timing in zip(("Cold `stats`", "`import`", "Cold build"), timings, strict=True):
            yield Row(f"{work}, {size} ({project.count_replies():,} replies)", timing)


def _new(parent, options):
    started = parent.folder / "study"
    return parent.task(
        *("new", started, *options),
        prepare=partial(shutil.rmtree, started, ignore_errors=True),
        check=lambda _: (started / "content/questions.csv").exists(),
    )


def _stats(project):
    return project.task("stats", prepare=project.make_cold, check=lambda _: project.has_data())


def _import(project, source):
    """Of the replies that `stats` has just exported."""
    return project.task(
        *("import", source.site / "data/replies.jsonl"),
        prepare=project.forget_replies,
        check=lambda _: project.count_replies() == source.count_replies(),
    )
