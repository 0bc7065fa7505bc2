"""The fake endpoint, in a process of its own on loopback."""

import subprocess
import sys
from contextlib import contextmanager
from dataclasses import dataclass, replace

import httpx

from tests.benchmarks.timing import running
from tests.support.studies import PROJECT, read_yaml, write_models


@dataclass(frozen=True)
class Endpoint:
    base_url: str

    def calls(self):
        return int(httpx.get(httpx.URL(self.base_url).join("/calls"), trust_env=False).text)

    def counted(self, task, wanted):
        """The task, also checked for making just this many calls."""
        before = []

        def prepare():
            task.prepare()
            before.append(self.calls())

        return replace(
            task, prepare=prepare, check=lambda out: task.check(out) and self.calls() - before[-1] == wanted
        )


@contextmanager
def serving(latency):
    command = [sys.executable, "-m", "tests.support.fake_openrouter", "--plain", "--latency", str(latency)]
    with running(command, cwd=PROJECT, stdout=subprocess.PIPE) as process:
        yield Endpoint(process.stdout.readline().strip())


def connect(project, server):
    """Makes this server the study's only endpoint."""
    configs = read_yaml(project.content / "models.yaml")["configurations"]
    write_models(project.content, configs, {"fake": {"base_url": server.base_url}})
