"""Wall time and peak memory of commands."""

import signal
import statistics
import subprocess
import sysconfig
import threading
import time
from collections.abc import Callable
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

VALKOMPASS = Path(sysconfig.get_path("scripts")) / "valkompass"
SAMPLE_SECONDS = 0.1
STOP_SECONDS = 5


@dataclass(frozen=True)
class Task:
    command: list
    check: Callable[[str], object]  # of its output, which is false if the work was not done
    prepare: Callable[[], object] = lambda: None
    cwd: Path | None = None
    env: dict | None = None


@dataclass(frozen=True)
class Timing:
    seconds: list[float]
    peak: int | None = None  # bytes

    @property
    def median(self):
        return statistics.median(self.seconds)

    def __str__(self):
        scale, unit, digits = (1000, "ms", 0) if self.median < 1 else (1, "s", 2 if self.median < 10 else 1)
        median, low, high = (
            f"{scale * s:.{digits}f}" for s in (self.median, min(self.seconds), max(self.seconds))
        )
        spread = f" ({low}–{high})" if len(self.seconds) > 1 else ""
        return f"{median} {unit}{spread}" + (f", {self.peak / 1e6:,.0f} MB" if self.peak else "")


class WorkNotDoneError(Exception):
    pass


def require(done, what):
    if not done:
        raise WorkNotDoneError(what)


def alternate(rounds, *tasks):
    """One Timing for each task. They take turns, so that a change in the machine's pace meets all alike."""
    warm_ups = [sampled(task) for task in tasks]
    times = zip(*([run(task) for task in tasks] for _ in range(rounds)), strict=True)
    return [Timing(list(seconds), first.peak) for seconds, first in zip(times, warm_ups, strict=True)]


def sampled(task):
    """One run with its memory. Sampling slows it a little."""
    memory = [0]
    return Timing([run(task, memory)], max(memory))


def run(task, memory=None):
    """Seconds from start to exit. Preparing and checking are outside them."""
    task.prepare()
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    started = time.perf_counter()
    with (
        running(task.command, cwd=task.cwd, env=task.env, **pipes) as process,
        sampling(process, memory),
    ):
        output, errors = process.communicate()
        seconds = time.perf_counter() - started
    said = f"{' '.join(map(str, task.command))}\n{output[-2000:]}{errors[-2000:]}"
    if process.returncode:
        raise RuntimeError(f"Exit status {process.returncode} from {said}")
    require(task.check(output), f"The expected output is missing after {said}")
    return seconds


@contextmanager
def running(command, **options):
    with subprocess.Popen(command, encoding="utf-8", **options) as process:
        try:
            yield process
        finally:
            process.send_signal(signal.SIGINT)  # nothing, if it has exited
            try:
                process.wait(STOP_SECONDS)
            except subprocess.TimeoutExpired:
                stop(psutil.Process(process.pid))


def stop(root):
    for process in _tree(root):
        with suppress(psutil.NoSuchProcess):
            process.terminate()


@contextmanager
def sampling(process, samples):
    """Appends the resident bytes of the process and all its descendants, unless `samples` is None."""
    if samples is None:
        yield
        return
    root, done = psutil.Process(process.pid), threading.Event()

    def sample():
        while not done.wait(SAMPLE_SECONDS):
            with suppress(psutil.Error):  # one has just ended
                samples.append(sum(map(_resident, _tree(root))))

    sampler = threading.Thread(target=sample)
    sampler.start()
    try:
        yield
    finally:
        done.set()
        sampler.join()


def _resident(process):
    """On Linux a page that processes share, as a fork does with its parent, is divided between them."""
    return process.memory_full_info().pss if psutil.LINUX else process.memory_info().rss


def _tree(root):
    return [root, *root.children(recursive=True)]
