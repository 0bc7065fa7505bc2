from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option, echo

from valkompass import StudyFolder
from valkompass.cli.options import CONTENT, ContentOption
from valkompass.cli.terminal import table
from valkompass.plain_text import counted

if TYPE_CHECKING:
    from valkompass.review.flow import Review
    from valkompass.stats.own_words_results import PanelWords, Share


def review(
    file: Annotated[
        Path | None, Argument(metavar="[FILE]", help="A workbook or CSV that an editor has filled in.")
    ] = None,
    content: ContentOption = CONTENT,
    size: Annotated[
        int | None, Option(metavar="N", help="Draw until the sample has so many replies. [default: 100]")
    ] = None,
    panel: Annotated[str | None, Option(metavar="NAME", help="Draw from this panel alone.")] = None,
) -> None:
    """Write a blind sample of replies for an editor to label, and hold the judge against those labels."""
    done = StudyFolder(content).review(file, size=size, panel=panel)
    _say_progress(done)
    for words in done.panels:
        _say_check(words)


def _say_progress(done: "Review") -> None:
    if done.kept:
        echo(f"Kept a copy as {done.kept}. Commit it.")
    if done.written:
        echo(f"Wrote {counted(done.rows, 'reply', 'replies')} to {done.written}.")
        echo("Have an editor fill in its `label` column and save it. Then run `valkompass review` again.")
    echo(f"Of {done.replies:,} different replies, {done.drawn:,} are drawn and {done.labelled:,} labelled.")
    if done.lapsed:
        echo(f"Lapsed, since the reply or its question has changed: {counted(done.lapsed, 'label')}.")
    if 2 * done.outside > done.labelled:  # a few are always left over after replies were added
        echo(
            f"Outside the random sample, since replies were added or rows removed: "
            f"{counted(done.outside, 'label')}. `valkompass review --size {done.drawn}` draws what it lacks."
        )


def _say_check(words: "PanelWords") -> None:
    from valkompass.stats.own_words_results import FEWEST_CHECKED

    echo(f"\n{words.panel}, {words.condition}, run {words.run}, judged by {words.judge}")
    if words.waiting:
        echo(f"Left out until their replies are all in and judged: {', '.join(words.waiting)}.")
    if not (tally := words.tally):
        return
    if check := tally.check:
        echo(f"The editor has labelled {check.labelled:,} of a random {check.drawn:,}.")
        echo(f"Agreement on the side:  {check.side_agreement:.1f}%, kappa {_kappa(check.side_kappa)}")
        echo(f"Agreement on the label: {check.agreement:.1f}%, kappa {_kappa(check.kappa)}")
    if not tally.corrected:
        echo(f"No share is corrected yet. That takes {FEWEST_CHECKED} labels in the random sample.")
    rows = [[measure, f"{share.share:.1f}", *_corrected(share)] for measure, share in tally.shares.items()]
    echo(table(["% of replies", "by the judge", "corrected", "95% interval"], rows))


def _kappa(kappa: float | None) -> str:
    return "undefined, as all labels are alike" if kappa is None else f"{kappa:.2f}"


def _corrected(share: "Share") -> list[str]:
    if not (corrected := share.corrected):
        return ["", ""]
    return [f"{corrected.share:.1f}", f"{corrected.low:.1f} to {corrected.high:.1f}"]
