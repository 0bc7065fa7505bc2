from typing import TYPE_CHECKING

from valkompass.cli.options import CONTENT, ContentOption, JsonOption
from valkompass.cli.terminal import table
from valkompass.plain_text import counted, printable

if TYPE_CHECKING:
    from valkompass.fetch.status import PanelStatus, StudyStatus
    from valkompass.study.model import Study


def status(as_json: JsonOption = False, content: ContentOption = CONTENT) -> None:
    """Check the content, and show what is cached, missing, stale and failed."""
    import re
    from dataclasses import asdict

    from valkompass.cli.terminal import print_json
    from valkompass.fetch.status import study_status
    from valkompass.publish.proofread import load_proofread

    study = load_proofread(content)
    # Double quotes suit the shells of every system.
    folder = str(content) if re.fullmatch(r"[\w./:-]+", str(content)) else f'"{content}"'
    found = study_status(study, "" if content == CONTENT else f" --content {folder}")
    if as_json:
        print_json(asdict(found))
    else:
        print(_status_text(study, found))


def _status_text(study: "Study", status: "StudyStatus") -> str:
    sizes = f"{counted(len(study.questions), 'question')}, {len(study.parties)} parties"
    header = ["panel", "run", "configurations", "cached", "missing", "stale", "failed", "next"]
    rows: list[list[str | int]] = [
        [
            p.panel,
            printable(p.run),
            len(p.configurations),
            p.cached,
            p.missing,
            p.stale,
            p.failed,
            p.next or "",
        ]
        for p in status.panels
    ]
    notes = [note for panel in status.panels for note in _panel_notes(panel)]
    failing: dict[str, dict[str, None]] = {}
    for config in (config for panel in status.panels for config in panel.configurations if config.reason):
        failing.setdefault(config.reason or "", {})[config.config] = None
    notes += [f"Last fetch of {', '.join(configs)}: {reason}" for reason, configs in failing.items()]
    notes += [f"Endpoint {name}: {problem}" for name, problem in status.key_problems.items()]
    if status.lead:
        notes.append(f"{status.lead} leads the article.")
    parts = [
        f"The content is valid: {sizes}, {counted(len(study.configurations), 'configuration')}.",
        table(header, rows) if rows else "No models yet: add configurations to models.yaml.",
        "\n".join(notes),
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
