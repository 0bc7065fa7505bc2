"""What `valkompass review` does: keep a returned file, draw what a sample lacks, and say how it stands."""

from dataclasses import dataclass
from itertools import count
from pathlib import Path

from valkompass.errors import check_known, user_error
from valkompass.folders import write_new
from valkompass.replies.inventory import Inventory
from valkompass.review.labels import FOLDER, SUFFIXES, Labels, open_cases, review_files
from valkompass.review.sample import in_drawing_order, random_part
from valkompass.stats.own_words_results import PanelWords
from valkompass.study.model import Study

DEFAULT_SIZE = 100


@dataclass(frozen=True)
class Review:
    kept: Path | None  # the copy of the file that was handed in
    written: Path | None  # the new workbook
    rows: int  # in that workbook
    replies: int  # different ones, that a sample is drawn from
    drawn: int  # of those, the ones that have a row in some file
    labelled: int
    outside: int  # of those labelled, the ones that are no part of a random sample of today's replies
    lapsed: int  # labels whose reply is gone, or has changed
    panels: list[PanelWords]  # each with its agreement and its corrected shares


def review(study: Study, file: Path | None, size: int | None, panel: str | None) -> Review:
    if size is not None and size < 1:
        raise user_error("a sample has at least one reply. Give a larger number.", place="--size")
    if panel is not None:
        check_known("panel", panel, study.panels, "--panel")
    inventory = Inventory(study)
    cases, labels = _cases(inventory, panel), Labels(inventory, file)
    kept = _keep(study, file) if file else None
    wanted = size or (0 if labels.drawn & cases else DEFAULT_SIZE)
    new = [case for case in in_drawing_order(cases)[:wanted] if case not in labels.drawn]
    written = _write_sample(inventory, new) if new else None
    drawn, labelled = cases & labels.drawn | set(new), cases & labels.given.keys()
    panels = _checked(inventory) if labelled else []
    return Review(
        kept=kept,
        written=written,
        rows=len(new),
        replies=len(cases),
        drawn=len(drawn),
        labelled=len(labelled),
        outside=len(labelled - set(random_part(cases, drawn))),
        lapsed=len(labels.lapsed),
        panels=[words for words in panels if panel in (None, words.panel)],
    )


def _cases(inventory: Inventory, panel: str | None) -> set[str]:
    """Those of the runs that the panels show, judged or not."""
    study = inventory.study
    if not study.judged:
        message = "no condition has a `judge`, so there is nothing to review. Add one, and fetch it."
        raise user_error(message, study.folder / "study.yaml", "conditions")
    cases = {
        case.id
        for name, shown in inventory.panels.shown.items()
        if panel in (None, name)
        for config in study.awaited(name)
        for call, case in inventory[config.id].cases.items()
        if call.run == shown.run and call.condition in study.judged
        if call in inventory[config.id].samples  # a trial's replies are in no result yet
    }
    if not cases:
        fetch = f"valkompass fetch --panel {panel or 'NAME'} --condition main --condition {min(study.judged)}"
        raise user_error(f"the runs that are shown have no replies in a model's own words. Run `{fetch}`.")
    return cases


def _checked(inventory: Inventory) -> list[PanelWords]:
    from valkompass.stats.analyse import analyse  # loads NumPy

    return analyse(inventory).own_words.panels


def _keep(study: Study, file: Path) -> Path | None:
    content = file.read_bytes()
    if any(other.read_bytes() == content for other in review_files(study.folder)):
        return None
    return _write(study, "labels", file.suffix if file.suffix.lower() in SUFFIXES else ".csv", content)


def _write_sample(inventory: Inventory, drawn: list[str]) -> Path:
    from valkompass.review.workbook import sample_workbook  # slow to import

    study, cases = inventory.study, open_cases(inventory)
    return _write(study, "sample", ".xlsx", sample_workbook(study, [cases[name] for name in drawn]))


def _write(study: Study, stem: str, suffix: str, content: bytes) -> Path:
    """Under a number that no file has."""
    folder = study.folder / FOLDER
    name = next(f"{stem}-{n}{suffix}" for n in count(1) if not any(folder.glob(f"{stem}-{n}.*")))
    write_new(folder, {name: content})
    return folder / name
