"""One run's temporary folder: its studies, their sites, and our commands on them."""

import shutil
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from tempfile import mkdtemp
from uuid import uuid4

from tests.benchmarks.inputs import STUDIES
from tests.benchmarks.timing import VALKOMPASS, Task, run
from valkompass.publish.output import CACHE_FOLDER


@dataclass(frozen=True)
class Workspace:
    folder: Path
    rounds: int

    def new_folder(self):
        return Path(mkdtemp(dir=self.folder))

    def project(self, study):
        """Shared by every group that only reads its content."""
        project = Project(self.folder / study.replace(" ", "-"))
        if not project.content.exists():
            STUDIES[study](project.content)
        return project

    def copy_of(self, study):
        project = Project(self.new_folder())
        shutil.copytree(self.project(study).content, project.content)
        return project


@dataclass(frozen=True)
class Project:
    folder: Path

    @property
    def content(self):
        return self.folder / "content"

    @property
    def site(self):
        return self.folder / "site"

    def reply_files(self):
        return sorted(self.content.glob("replies/*.jsonl"))

    def count_replies(self):
        return sum(map(count_lines, self.reply_files()))

    def forget_replies(self):
        shutil.rmtree(self.content / "replies", ignore_errors=True)

    def make_cold(self):
        for folder in (self.site, self.folder / CACHE_FOLDER):
            if folder.exists():
                shutil.rmtree(folder)

    def task(self, *args, **options):
        return Task([VALKOMPASS, *args], cwd=self.folder, **options)

    def cold_build(self):
        return self.task("build", prepare=self.make_cold, check=lambda _: self.is_built())

    def build(self, *args):
        run(self.task("build", *args, check=lambda _: self.is_built()))
        return self

    def has_data(self):
        return count_lines(self.site / "data/readings.csv") - 1 == self.count_replies() > 0

    def is_built(self):
        return self.has_data() and all(
            'class="narrow"' in (self.site / language / "index.html").read_text(encoding="utf-8")
            and len(list((self.site / language).glob("models/*.html"))) >= len(self.reply_files())
            for language in ("sv", "en")
        )

    def prose(self):
        return Prose(self.content / "article/sv/index.md")


@dataclass
class Prose:
    """A source file whose last sentence is rewritten."""

    source: Path
    sentence: str = ""

    @cached_property
    def _original(self):
        return self.source.read_text(encoding="utf-8")

    def edit(self):
        self.sentence = f"Fake sentence {uuid4().hex}."
        self.source.write_text(f"{self._original}\n\n{self.sentence}\n", encoding="utf-8")


def count_lines(path):
    with path.open("rb") as file:
        return sum(1 for _ in file)
