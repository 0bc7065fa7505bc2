"""Quarto, set up to render our article as fast as it can."""

import re
import shlex
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager, suppress

import psutil

from scripts import tools
from tests.benchmarks import peers
from tests.benchmarks.quarto_pages import write_project
from tests.benchmarks.timing import Task, require, running, stop
from tests.benchmarks.workspace import Prose

EDITED = "sv-index"
KEEP_KERNEL = ["--execute-daemon", "300"]
FRESH_KERNEL = ["--no-execute-daemon"]
MODES = {
    "freeze": ["--use-freezer", *FRESH_KERNEL],
    "cache": ["--cache", *FRESH_KERNEL],
    "kept kernel": ["--no-cache", *KEEP_KERNEL],
    "cache and kept kernel": ["--cache", *KEEP_KERNEL],
}


class Quarto:
    def __init__(self, workspace, project):
        self._bin = tools.from_conda_forge(peers.QUARTO)
        self._sources = workspace.new_folder()
        self._folder = workspace.new_folder() / "project"
        self._env = _activated(self._bin.parent, peers.environment(workspace.new_folder(), self._bin))
        self._wanted = write_project(project.content, self._sources, self._bin / "pandoc")
        charts = len(list(project.site.glob("*/figures/*.vl.json")))  # each is drawn at two widths
        require(2 * charts >= self.drawings > 0, f"We draw {charts} charts, and Quarto {self.drawings / 2}")

    @property
    def drawings(self):
        return sum(self._wanted.values())

    def cold_render(self):
        command = [self._bin / "quarto", "render", *FRESH_KERNEL]
        return Task(
            command,
            lambda _: all(map(self._has_drawings, self._wanted)),
            self._make_cold,
            self._folder,
            self._env,
        )

    @contextmanager
    def preview(self, mode):
        """The address of the Swedish story, which is rendered alone, and its source."""
        self._make_cold()
        port, source, log = _free_port(), self._folder / f"{EDITED}.qmd", self._folder.parent / "preview.log"
        command = [self._bin / "quarto", "preview", source.name, *MODES[mode], "--no-browser"]
        command += ["--host", "127.0.0.1", "--port", str(port)]
        with (
            log.open("w") as said,
            running(command, cwd=self._folder, env=self._env, stdout=said, stderr=said) as server,
        ):
            try:
                while not _listens(port):
                    require(server.poll() is None, f"Quarto's preview has stopped: {log.read_text()}")
                    time.sleep(0.5)
                yield f"http://127.0.0.1:{port}/{EDITED}.html", Prose(source)
                require(self._has_drawings(EDITED), "Quarto's preview has lost its drawings")
            finally:
                self._stop_all()

    def _make_cold(self):
        shutil.rmtree(self._folder, ignore_errors=True)
        shutil.copytree(self._sources, self._folder)

    def _has_drawings(self, page):
        site = self._folder / "_site"
        names = set(re.findall(r'<img src="([^"]+\.svg)"', (site / f"{page}.html").read_text("utf-8")))
        return sum(b"<path" in (site / name).read_bytes() for name in names) == self._wanted[page]

    def _stop_all(self):
        """A kept kernel leaves Quarto's process tree, but goes on working in our temporary folder."""
        for process in psutil.process_iter(["cwd"]):
            if process.info["cwd"] == str(self._folder):
                with suppress(psutil.NoSuchProcess):
                    stop(process)


def _free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


def _listens(port):
    with socket.socket() as client:
        return client.connect_ex(("127.0.0.1", port)) == 0


def _activated(prefix, env):
    """conda-forge's Quarto finds Deno and Pandoc through the variables that activation sets."""
    python = peers.quarto_python()
    scripts = sorted(prefix.glob("etc/conda/activate.d/*.sh"))
    steps = [*(f". {shlex.quote(str(script))}" for script in scripts), "env -0"]
    listed = subprocess.check_output(
        ["bash", "-c", "; ".join(steps)], env=env | {"CONDA_PREFIX": str(prefix)}
    )
    activated = dict(pair.split("=", 1) for pair in listed.decode().split("\0") if pair)
    # The package points QUARTO_DENO_DOM at the folder it was built in. Without it, parsing HTML is slower.
    return activated | {"QUARTO_PYTHON": str(python), "QUARTO_DENO_DOM": activated["DENO_DOM_PLUGIN"]}
