"""For each panel: what is cached, missing, stale and failed, and what to run next."""

from collections import Counter
from dataclasses import dataclass

from valkompass.fetch.continuing import included, panel_run
from valkompass.fetch.endpoints import key_problem
from valkompass.fetch.failures import read_note
from valkompass.fetch.inventory import Inventory
from valkompass.study.model import Study
from valkompass.study.schema import Configuration
from valkompass.terminal import counted, printable, table


@dataclass(frozen=True)
class ConfigStatus:
    config: str
    cached: int
    missing: int
    stale: int
    failed: int  # the missing replies that the last fetch tried for
    reason: str | None


@dataclass(frozen=True)
class PanelStatus:
    panel: str
    run: str  # the one that fetch continues, which the counts are for
    cached: int
    missing: int
    stale: int
    failed: int
    next: str | None
    other_runs: dict[str, int]  # their cached replies
    pinned: str | None
    excluded: tuple[str, ...]
    configurations: list[ConfigStatus]


@dataclass(frozen=True)
class Status:
    panels: list[PanelStatus]
    stray_files: list[str]
    key_problems: dict[str, str]  # by endpoint, where replies are missing
    next: str


def study_status(study: Study, content_option: str) -> Status:
    """`content_option` ends each suggested command."""
    inventory = Inventory(study)
    for config_id in study.configurations:
        inventory[config_id]  # excluded ones too, since a build would meet any damage in them
    panels = [_panel_status(inventory, name, content_option) for name in study.panels]
    awaited = {study.configurations[c.config].endpoint for p in panels for c in p.configurations if c.missing}
    files = sorted(study.replies_folder.glob("[!.]*.jsonl"))
    return Status(
        panels,
        stray_files=[file.name for file in files if file.stem not in study.configurations],
        key_problems={
            name: problem
            for name, endpoint in study.endpoints.items()
            if name in awaited and (problem := key_problem(endpoint))
        },
        next=next((panel.next for panel in panels if panel.next), f"valkompass build{content_option}"),
    )


def _panel_status(inventory: Inventory, name: str, content_option: str) -> PanelStatus:
    panel, members = inventory.study.panels[name], included(inventory.study, name)
    run = panel_run(inventory, name)
    configs = [_config_status(inventory, config, run, panel.conditions) for config in members]
    cached = sum((inventory[config.id].cached for config in members), Counter[str]())
    missing = sum(config.missing for config in configs)
    command = None
    if missing:
        command = f"valkompass fetch --panel {name}{content_option}"
    elif any(not config.endpoint and not inventory[config.id].cached for config in members):
        command = f"valkompass import FILE{content_option}"
    return PanelStatus(
        panel=name,
        run=run,
        cached=cached.pop(run, 0),
        missing=missing,
        stale=sum(config.stale for config in configs),
        failed=sum(config.failed for config in configs),
        next=command,
        other_runs=dict(cached),
        pinned=panel.run,
        excluded=panel.exclude,
        configurations=configs,
    )


def _config_status(
    inventory: Inventory, config: Configuration, run: str, conditions: tuple[str, ...]
) -> ConfigStatus:
    holding = inventory[config.id]
    missing = inventory.missing(config.id, run, dict.fromkeys(conditions)) if config.endpoint else []
    failed, reason = 0, None
    if missing:
        note = read_note(inventory.study.replies_folder, config.id)
        failed, reason = len(note.calls.intersection(missing)), printable(note.reason, 500) or None
    return ConfigStatus(config.id, holding.cached[run], len(missing), holding.stale[run], failed, reason)


def status_text(study: Study, status: Status) -> str:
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
    if any(panel.stale for panel in status.panels):
        notes.append(
            "Stale replies were asked in a way that the content no longer asks. They are not scored."
        )
    notes += [
        f"replies/{printable(name)} belongs to no configuration, and is not scored. "
        "Declare its id in models.yaml, or rename the file."
        for name in status.stray_files
    ]
    parts = [
        f"The content is valid: {sizes}, {counted(len(study.configurations), 'configuration')}.",
        table(header, rows) if rows else "No models yet: add configurations to models.yaml.",
        "\n".join(notes),
        f"Next: {status.next}",
    ]
    return "\n\n".join(filter(None, parts))


def _panel_notes(panel: PanelStatus) -> list[str]:
    notes = [
        f'{panel.panel} also has {counted(cached, "reply", "replies")} in the run "{printable(run)}".'
        for run, cached in panel.other_runs.items()
    ]
    if panel.pinned:
        notes.append(f'{panel.panel} is shown from the run "{panel.pinned}", as study.yaml pins it.')
    if panel.excluded:
        notes.append(f"{panel.panel} excludes {', '.join(panel.excluded)}.")
    return notes
