"""The commands that print statistics: of the replies, and of simulated panels."""

import json
from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated

from typer import Option, echo

from valkompass import StudyFolder
from valkompass.cli.options import CONTENT, SITE, CacheOption, ContentOption, JsonOption, OutOption
from valkompass.cli.site import say_notices

if TYPE_CHECKING:
    from valkompass.publish.build import Built

MAIN_TABLE = {
    "mean_match": "{:.1f}",
    "low": "{:.1f}",
    "high": "{:.1f}",
    "random_baseline": "{:.1f}",
    "style_baseline": "{:.1f}",
    "closest_count": "{:g}",
    "last_count": "{:g}",
    "lean": "{:+.1f}",
    "p_shuffle": "{:.4f}",
}


def stats(
    content: ContentOption = CONTENT,
    out: OutOption = SITE,
    cache: CacheOption = None,
    as_json: JsonOption = False,
) -> None:
    """Write the data set to data/ under --out, and print the main table."""
    built = StudyFolder(content).write_data(out, cache=cache)
    say_notices(built)
    if as_json:
        findings = [asdict(finding) for finding in built.report.findings]
        echo(json.dumps(asdict(built.report.results) | {"findings": findings}, allow_nan=False))
    else:
        _print_tables(built)
        echo(f"Wrote {out / 'data'}")


def calibrate(
    content: ContentOption = CONTENT,
    panels: Annotated[
        int, Option(min=1, max=100_000, metavar="N", help="Simulated panels of each kind.")
    ] = 600,
    as_json: JsonOption = False,
) -> None:
    """Measure the tests' error rates on this compass, with simulated panels. No replies are used."""
    rates = StudyFolder(content).calibrate(panels)
    if as_json:
        echo(json.dumps(rates))
        return
    for heading, rows in rates.items():
        echo(heading)
        for name, rate in rows.items():
            echo(f"  {name:<42}{rate:5.1f}%")


def _print_tables(built: "Built") -> None:
    from valkompass.stats.tables import table

    results = built.report.results
    rows = table("panels", built.study, results)
    formats = {key: form.format for key, form in MAIN_TABLE.items()}
    for name in built.study.panels:
        panel, size = results.panels.get(name), len(built.study.members(name))
        if panel is None:
            echo(f"{name}: no replies\n")
            continue
        state = ("" if panel.finished else ", unfinished") + (", leads" if name == results.lead else "")
        echo(f"{name}: {len(panel.included)} of {size} configurations counted, run {panel.run}{state}")
        if panel.summary and panel.summary.hypothetical:
            echo("Under half of them answer the question. This is only what the compass would have said:")
        if panel.summary:
            shown = rows.loc[rows["panel"] == name, ["party", *MAIN_TABLE]]
            echo(shown.to_string(index=False, na_rep="", formatters=formats))
        if panel.summary and panel.summary.line and results.main_line:
            lean, line = panel.summary.line.lean, results.main_line
            ends = f"{', '.join(line.low_end)} (-) to {', '.join(line.high_end)} (+)"
            echo(f"On the main line from {ends}: position {lean.position:+.1f}, p_axis {lean.p:.4f}")
        echo()
