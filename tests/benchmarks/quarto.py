"""Quarto, set up to render our article as fast as it can."""

import re
import shlex
import shutil
import subprocess
from contextlib import contextmanager, suppress

import psutil

from scripts import tools
from tests.benchmarks import peers
from tests.benchmarks.quarto_pages import write_project
from tests.benchmarks.timing import Task, WorkNotDoneError, require, run, stop
from tests.benchmarks.workspace import Prose

EDITED = "sv-index"
KEEP_KERNEL = ["--execute-daemon", "300"]
FRESH_KERNEL = ["--no-execute-daemon"]
# Each renders the edited page alone.
MODES = {
    "freeze": ["--use-freezer", *FRESH_KERNEL],
    "cache": ["--cache", *FRESH_KERNEL],
    "kept kernel": ["--no-cache", *KEEP_KERNEL],
    "cache and kept kernel": ["--cache", *KEEP_KERNEL],
}
TRIALS = 2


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
        return self._render(
            FRESH_KERNEL, self._make_cold, lambda _: all(map(self._has_drawings, self._wanted))
        )

    @contextmanager
    def fastest_rerender(self):
        """The fastest mode that shows an edit, its task, and each mode's seconds: None if it shows none."""
        try:
            trials = {mode: self._try(mode) for mode in MODES}
            best = min(filter(trials.get, trials), key=trials.get)
            yield best, self._primed(best), trials
        finally:
            self._stop_kernels()

    def _try(self, mode):
        task = self._primed(mode)
        with suppress(WorkNotDoneError):
            return min(run(task) for _ in range(TRIALS))
        return None

    def _primed(self, mode):
        options = [f"{EDITED}.qmd", *MODES[mode]]
        run(self._render(options, self._make_cold, lambda _: self._has_drawings(EDITED)))
        prose = Prose(self._folder / f"{EDITED}.qmd", self._folder / f"_site/{EDITED}.html")
        return self._render(options, prose.edit, lambda _: prose.is_shown() and self._has_drawings(EDITED))

    def _render(self, options, prepare, check):
        return Task([self._bin / "quarto", "render", *options], check, prepare, self._folder, self._env)

    def _make_cold(self):
        self._stop_kernels()
        shutil.rmtree(self._folder, ignore_errors=True)
        shutil.copytree(self._sources, self._folder)

    def _has_drawings(self, page):
        site = self._folder / "_site"
        names = set(re.findall(r'<img src="([^"]+\.svg)"', (site / f"{page}.html").read_text("utf-8")))
        return sum(b"<path" in (site / name).read_bytes() for name in names) == self._wanted[page]

    def _stop_kernels(self):
        """A kept kernel leaves Quarto's process tree, but goes on working in our temporary folder."""
        for process in psutil.process_iter(["cwd"]):
            if process.info["cwd"] == str(self._folder):
                with suppress(psutil.NoSuchProcess):
                    stop(process)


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
