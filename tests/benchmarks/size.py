"""The size of a site whose every reply holds long reasoning."""

import gzip
import shutil

from tests.benchmarks.inputs import panel_study
from tests.benchmarks.table import Row
from tests.benchmarks.timing import sampled
from tests.benchmarks.workspace import Project
from tests.support.long_replies import add_reasoning, prose
from valkompass.folders import files_in

MEGABYTES_ALLOWED = {28: 250, 83: 800}  # by configurations: the leaderboard's panel, and all three


def long_reasoning(workspace):
    sample = prose("sample").encode()
    ratio = len(sample) / len(gzip.compress(sample))
    note = f"each reply holds 20 kB of made-up prose twice. Gzip shrinks that prose {ratio:.1f} times."
    for count, allowed in MEGABYTES_ALLOWED.items():
        project = Project(workspace.new_folder())
        panel_study(project.content, count)
        add_reasoning(project.content)
        timing = sampled(project.cold_build())
        sizes = [path.stat().st_size for path in files_in(project.site).values()]
        total, largest = sum(sizes) / 1e6, max(sizes) / 1e6
        page = max(len(gzip.compress(path.read_bytes(), 6)) for path in project.site.rglob("*.html")) / 1e3
        stored = sum(path.stat().st_size for path in project.reply_files()) / 1e6
        built = f"{stored:,.0f} MB of stored replies, built in {timing}"
        work = f"Site of {count} configurations, {project.count_replies():,} long replies"
        yield Row(work, f"{total:,.0f} MB", built, f"at most {allowed} MB", total <= allowed, note)
        yield Row("Its largest file", f"{largest:.1f} MB", "", "at most 100 MB", largest <= 100)
        yield Row("Its heaviest page, gzipped", f"{page:.0f} kB", "", "at most 500 kB", page <= 500)
        shutil.rmtree(project.folder)
