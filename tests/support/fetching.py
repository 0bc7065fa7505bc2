"""A fake study wired to a server on loopback."""

import json
import os
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path

import yaml

from tests.support.fake_openrouter import KEY, FakeOpenRouter
from tests.support.studies import read_csv, run_cli, write_yaml
from valkompass.replies.store import read_records, reply_file


def config(name, *panels, **extra):
    return {
        "id": name,
        "model": f"fake/{name}",
        "endpoint": "fake",
        "panels": list(panels or ["all"]),
    } | extra


def environment(key=KEY):
    return os.environ | {"FAKE_KEY": key, "PYTHONIOENCODING": "utf-8"}


@dataclass
class Rig:
    folder: Path
    server: FakeOpenRouter

    def run(self, *args, code=0, key=KEY, **options):
        options.setdefault("env", environment(key))
        result = run_cli(*args, "--content", self.folder, check=False, **options)
        assert result.returncode == code, result.stdout + result.stderr
        return result

    def fetch(self, *args, **options):
        """The JSON report, with its configurations by id, and under `tasks` by id and task."""
        report = json.loads(self.run("fetch", "--yes", "--json", *args, **options).stdout)
        rows = report["configurations"]
        return report | {
            "configurations": {row["config"]: row for row in rows if row["task"] == "choice"},
            "tasks": {(row["config"], row["task"]): row for row in rows},
        }

    def status(self):
        return {panel["panel"]: panel for panel in json.loads(self.run("status", "--json").stdout)["panels"]}

    def start_fetch(self, *args):
        command = [sys.executable, "-m", "valkompass", "fetch", "--yes", *args, "--content", self.folder]
        pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        return subprocess.Popen(command, env=environment(), encoding="utf-8", **pipes)

    def file(self, name):
        return reply_file(self.folder / "replies", name)

    def records(self, name=None):
        files = [self.file(name)] if name else sorted((self.folder / "replies").glob("*.jsonl"))
        return [record for file in files for record in read_records(file)]

    def wait_for_records(self, count):
        deadline = time.monotonic() + 120
        while len(self.records()) < count:
            assert time.monotonic() < deadline, f"only {len(self.records())} of {count} replies were stored"
            time.sleep(0.05)

    def edit(self, name, **keys):
        """Sets keys of a configuration in models.yaml."""
        models = yaml.safe_load((self.folder / "models.yaml").read_bytes())
        next(entry for entry in models["configurations"] if entry["id"] == name).update(keys)
        write_yaml(self.folder / "models.yaml", models)

    def built(self, table):
        """The rows of a table in the downloads of a fresh build."""
        self.run("build", "--out", self.folder.parent / "site", cwd=self.folder.parent)
        return read_csv(self.folder.parent / "site" / "data" / f"{table}.csv")

    def calls(self, name):
        return [call for call in self.server.calls if call.model == f"fake/{name}"]
