"""Cold builds: beside Quarto, and of ten times the study."""

from tests.benchmarks.quarto import Quarto
from tests.benchmarks.table import Row, faster
from tests.benchmarks.timing import alternate, sampled


def cold(workspace):
    project = workspace.project("shipped study").build()
    quarto = Quarto(workspace, project)
    ours, theirs = alternate(workspace.rounds, project.cold_build(), quarto.cold_render())
    pages = len(list(project.site.rglob("*.html")))
    note = (
        f"we write {pages} pages from {project.count_replies():,} replies, "
        f"and Quarto four pages with {quarto.drawings} drawings in all."
    )
    yield faster("Cold build of the shipped study", ours, "Quarto", theirs, 3, note)


def scaling(workspace):
    """One build of each, since the larger takes minutes."""
    full, tenfold = workspace.project("80 configurations"), workspace.project("800 configurations")
    small, large = sampled(full.cold_build()), sampled(tenfold.cold_build())
    ratio = large.median / small.median
    yield Row(
        f"Cold build of 800 configurations with every task, {tenfold.count_replies():,} replies",
        large,
        f"80 configurations: {small}. It takes {ratio:.1f} times as long",
        "at most 10 times, under 1 GB",
        ratio <= 10 and large.peak < 1e9,
    )
