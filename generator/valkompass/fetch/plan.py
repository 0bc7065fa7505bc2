"""From a selection to the calls that are missing."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from valkompass.errors import suggest, user_error
from valkompass.fetch.failures import read_note
from valkompass.fetch.job import Job
from valkompass.replies.inventory import Inventory
from valkompass.replies.notices import check_no_stray_files
from valkompass.replies.record import check_run_name
from valkompass.study.model import Study
from valkompass.study.schema import Configuration


@dataclass(frozen=True)
class Selection:
    panels: tuple[str, ...]  # empty where configurations are named alone
    configs: tuple[Configuration, ...]  # those that have an endpoint
    whole_panels: bool
    conditions: tuple[str, ...]  # empty for each panel's own
    run: str | None


def select(
    study: Study,
    panels: Sequence[str],
    configs: Sequence[str],
    everything: bool,
    conditions: Sequence[str],
    run: str | None,
) -> Selection:
    # From Python, one name may come without a list.
    panels, configs, conditions = (
        [names] if isinstance(names, str) else names for names in (panels, configs, conditions)
    )
    _check_names("--panel", "panel", panels, study.panels)
    _check_names("--config", "configuration", configs, study.configurations)
    _check_names("--condition", "condition", conditions, study.conditions)
    if everything and (panels or configs):
        raise user_error("--all selects every panel. Leave out either it, or --panel and --config.")
    if everything or not (panels or configs):
        panels = list(study.panels)[: None if everything else 1]
    for config in (study.configurations[name] for name in configs):
        if not config.endpoint:
            message = (
                f'"{config.id}" has no endpoint. Give it one, or load its replies with: valkompass import'
            )
            raise user_error(message, study.folder / "models.yaml")
        if panels and not set(panels) & set(config.panels):
            raise user_error(f'"{config.id}" is not in the panel {" or ".join(panels)}. Leave out --panel.')
    chosen = set(configs) or {config.id for panel in panels for config in study.awaited(panel)}
    return Selection(
        panels=tuple(dict.fromkeys(panels)),
        configs=tuple(c for c in study.configurations.values() if c.id in chosen and c.endpoint),
        whole_panels=not configs,
        conditions=tuple(dict.fromkeys(conditions)),
        run=run,
    )


def plan(study: Study, selection: Selection) -> list[Job]:
    inventory = Inventory(study)
    named = None
    if selection.run is not None:
        members = {c.id for config in selection.configs for p in config.panels for c in study.members(p)}
        named = check_run_name(
            selection.run, {run for member in members for run in inventory[member].progress}
        )
    panel_runs = {panel: named or inventory.runs.continued_by_panel(panel) for panel in selection.panels}
    jobs = []
    for config in selection.configs:
        runs = panel_runs or dict.fromkeys(config.panels, named or inventory.runs.continued_by_config(config))
        panels_by_run: dict[str, list[str]] = {}
        for panel, run in runs.items():
            excluded = selection.whole_panels and config.id in study.panels[panel].exclude
            if panel in config.panels and not excluded:
                panels_by_run.setdefault(run, []).append(panel)
        calls = []
        for run, panels in panels_by_run.items():
            declared = dict.fromkeys(name for panel in panels for name in study.panels[panel].conditions)
            calls += inventory.missing(config.id, run, selection.conditions or declared)
        if calls:  # those that failed before come last, so that they never bar the way for the rest
            calls.sort(key=read_note(study.replies_folder, config.id).calls.__contains__)
        stored = inventory[config.id]
        job = Job(
            config,
            study.endpoints[config.endpoint or ""],
            study.token_cap(config.id),
            {run: tuple(panels) if selection.whole_panels else () for run, panels in panels_by_run.items()},
            calls=tuple(calls),
            cached=sum(inventory.runs.cached([config])[run] for run in panels_by_run),
            costs=tuple(stored.costs),
            cut_off={call: reply for call, reply in stored.cut_off.items() if call.run in panels_by_run},
        )
        jobs.append(job)
    if any(job.calls for job in jobs):
        check_no_stray_files(inventory)
    return jobs


def _check_names(option: str, kind: str, names: Sequence[str], known: Collection[str]) -> None:
    for name in names:
        if name not in known:
            raise user_error(f'unknown {kind} "{name}". {suggest(name, known)}', place=option)
