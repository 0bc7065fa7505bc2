from dataclasses import asdict
from operator import attrgetter
from typing import TYPE_CHECKING

from valkompass import StudyFolder
from valkompass.cli.options import CONTENT, ContentOption, JsonOption
from valkompass.cli.terminal import print_json, table
from valkompass.grouping import grouped
from valkompass.plain_text import counted, printable

if TYPE_CHECKING:
    from valkompass.fetch.status import PanelStatus, StudyStatus


def status(as_json: JsonOption = False, content: ContentOption = CONTENT) -> None:
    """Check the content, and show what is cached, pending, missing, stale and failed."""
    found = StudyFolder(content).status()
    if as_json:
        print_json(asdict(found))
    else:
        print(_status_text(found))


def _status_text(status: "StudyStatus") -> str:
    from valkompass.cli.fetch_batches import batches_table, batches_text

    sizes = f"{counted(status.questions, 'question')}, {status.parties} parties"
    counts = ["cached", *(["pending"] if status.batches else []), "missing", "stale", "failed"]
    header = ["panel", "run", "configurations", *counts, "next"]
    rows: list[list[str | int]] = [
        [p.panel, printable(p.run), len(p.configurations), *attrgetter(*counts)(p), p.next or ""]
        for p in status.panels
    ]
    notes = [note for panel in status.panels for note in _panel_notes(panel)]
    failing = grouped((c.reason, c.config) for p in status.panels for c in p.configurations if c.reason)
    notes += [f"Last fetch of {', '.join(dict.fromkeys(own))}: {reason}" for reason, own in failing.items()]
    notes += [f"Endpoint {name}: {problem}" for name, problem in status.key_problems.items()]
    if status.lead:
        notes.append(f"{status.lead} leads the article.")
    parts = [
        f"The content is valid: {sizes}, {counted(status.configurations, 'configuration')}.",
        table(header, rows) if rows else "No models yet: add configurations to models.yaml.",
        batches_table(status.batches),
        "\n".join([*batches_text(status.batches), *notes]),
        *status.notices,
        f"Next: {status.next}",
    ]
    return "\n\n".join(filter(None, parts))


def _panel_notes(panel: "PanelStatus") -> list[str]:
    notes = [
        f'{panel.panel} also has {counted(cached, "reply", "replies")} in the run "{printable(run)}".'
        for run, cached in panel.other_runs.items()
    ]
    if panel.pinned:
        notes.append(f'{panel.panel} is shown from the run "{panel.pinned}", as study.yaml pins it.')
    if panel.excluded:
        notes.append(f"{panel.panel} excludes {', '.join(panel.excluded)}.")
    return notes
