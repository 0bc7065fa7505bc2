"""Cold builds and rebuilds."""

from tests.benchmarks.quarto import Quarto
from tests.benchmarks.table import Row, faster
from tests.benchmarks.timing import alternate


def cold(workspace):
    project = workspace.project("shipped study").build()
    quarto = Quarto(workspace, project)
    ours, theirs = alternate(workspace.rounds, project.cold_build(), quarto.cold_render())
    pages = len(list(project.site.rglob("*.html")))
    note = (
        f"we write {pages} pages from {project.count_replies():,} replies, "
        f"and Quarto four pages with {quarto.drawings} drawings in all."
    )
    yield faster("Cold build of the shipped study", ours, "Quarto", theirs, 2, note)


def rebuild(workspace):
    project = workspace.copy_of("shipped study").build()
    prose = project.prose()
    build = project.task("build", prepare=prose.edit, check=lambda _: prose.is_shown())
    with Quarto(workspace, project).fastest_rerender() as (mode, render, trials):
        ours, theirs = alternate(workspace.rounds, build, render)
    tried = "; ".join(
        f"{name}, {f'{seconds:.1f} s' if seconds else 'did not show the edit'}"
        for name, seconds in trials.items()
    )
    yield faster(
        "Rebuild after a prose edit", ours, f"Quarto ({mode})", theirs, 10, f"Quarto's modes: {tried}."
    )


def scaling(workspace):
    full, tenfold = workspace.project("80 configurations"), workspace.project("800 configurations")
    small, large = alternate(workspace.rounds, full.cold_build(), tenfold.cold_build())
    ratio = large.median / small.median
    yield Row(
        f"Cold build of 800 configurations, {tenfold.count_replies():,} replies",
        large,
        f"80 configurations: {small}. It takes {ratio:.1f} times as long",
        "at most 11 times, under 1 GB",
        ratio <= 11 and large.peak < 1e9,
    )
