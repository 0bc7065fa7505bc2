"""For each panel: what is cached, pending, missing, stale and failed, and what to run next."""

from collections import Counter
from dataclasses import dataclass

from valkompass.fetch.batch_status import BatchStatus, content_option
from valkompass.fetch.endpoints import key_problem
from valkompass.fetch.failures import read_note
from valkompass.fetch.pending import Pending
from valkompass.plain_text import counted, printable
from valkompass.replies.inventory import Inventory, call_for
from valkompass.replies.notices import obstacles, remarks
from valkompass.review.labels import Labels
from valkompass.study.model import Study
from valkompass.study.schema import Configuration
from valkompass.tasks.judge import JUDGE_RUN


@dataclass(frozen=True)
class ConfigStatus:
    config: str
    cached: int
    pending: int  # in batches
    missing: int
    stale: int
    failed: int  # the missing replies that the last fetch tried for
    reason: str | None


@dataclass(frozen=True)
class PanelStatus:
    panel: str
    run: str  # the one that fetch continues, which the counts are for
    cached: int
    pending: int
    missing: int
    stale: int
    failed: int
    next: str | None
    other_runs: dict[str, int]  # their cached replies
    shown_run: str | None
    pinned: str | None
    excluded: tuple[str, ...]
    configurations: list[ConfigStatus]


@dataclass(frozen=True)
class StudyStatus:
    panels: list[PanelStatus]
    questions: int
    parties: int
    configurations: int
    lead: str | None
    notices: list[str]  # what edits and missing replies have done to the result
    stray_files: list[str]
    batches: list[BatchStatus]
    key_problems: dict[str, str]  # by endpoint, where replies are missing
    next: str


def study_status(study: Study) -> StudyStatus:
    inventory = Inventory(study, answers=False)
    Labels(inventory)  # for the mistakes in them
    pending = Pending(inventory)
    panels = [_panel_status(inventory, pending, name) for name in study.panels]
    awaited = {study.configurations[c.config].endpoint for p in panels for c in p.configurations if c.missing}
    awaited |= {batch.endpoint_today(study) for batch in pending.batches}
    last_step = f"valkompass {'fetch' if pending.batches else 'build'}{content_option(study)}"
    return StudyStatus(
        panels,
        stray_files=[file.name for file in inventory.stray_files],
        batches=[BatchStatus.of(study, batch) for batch in pending.batches],
        questions=len(study.questions),
        parties=len(study.parties),
        configurations=len(study.configurations),
        lead=inventory.panels.lead,
        notices=obstacles(inventory) + remarks(inventory) + _trial_notices(inventory),
        key_problems={
            name: problem
            for name, endpoint in study.endpoints.items()
            if name in awaited and (problem := key_problem(endpoint))
        },
        next=next((panel.next for panel in panels if panel.next), last_step),
    )


def _panel_status(inventory: Inventory, pending: Pending, name: str) -> PanelStatus:
    panel, members = inventory.study.panels[name], inventory.study.awaited(name)
    run = pending.runs.continued_by_panel(name)
    configs = [_config_status(inventory, pending, config, run, panel.conditions) for config in members]
    cached = inventory.runs.cached(members)
    missing, held = sum(config.missing for config in configs), sum(config.pending for config in configs)
    command, option = None, content_option(inventory.study)
    if missing or held:
        command = f"valkompass fetch --panel {name}{option}"
    elif any(not config.endpoint and not inventory[config.id].tasks for config in members):
        command = f"valkompass import FILE{option}"
    return PanelStatus(
        panel=name,
        run=run,
        cached=cached.pop(run, 0),
        pending=held,
        missing=missing,
        stale=sum(config.stale for config in configs),
        failed=sum(config.failed for config in configs),
        next=command,
        other_runs=dict(cached),
        shown_run=shown.run if (shown := inventory.panels.shown.get(name)) else None,
        pinned=panel.run,
        excluded=panel.exclude,
        configurations=configs,
    )


def _config_status(
    inventory: Inventory, pending: Pending, config: Configuration, run: str, conditions: tuple[str, ...]
) -> ConfigStatus:
    progress = inventory.runs.of(config.id, run)
    calls = inventory.missing(config.id, run, dict.fromkeys(conditions)) if config.endpoint else []
    judgements = {(case.judge, call_for(case)) for case in inventory.unjudged(config.id, conditions)}
    lacking = judgements.union((config.id, call) for call in calls)
    missing = [call for asked, call in lacking if call not in pending.held[asked]]
    failed, reason = 0, None
    if missing:
        note = read_note(inventory.study.replies_folder, config.id)
        failed, reason = len(note.calls.intersection(missing)), printable(note.reason, 500) or None
    held = len(lacking) - len(missing)
    return ConfigStatus(config.id, progress.cached, held, len(missing), progress.stale, failed, reason)


def _trial_notices(inventory: Inventory) -> list[str]:
    waiting = Counter(
        call.run for config in inventory.study.configurations for call in inventory[config].waiting
    )
    waiting.pop(JUDGE_RUN, None)
    return [
        f'A trial has stored {counted(count, "reply", "replies")} in the run "{printable(run)}". '
        "The site leaves them out until an ordinary fetch goes on from there."
        for run, count in waiting.items()
    ]
