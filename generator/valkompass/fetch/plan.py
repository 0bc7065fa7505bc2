"""From a selection to the calls that are missing."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from valkompass.errors import check_known, user_error
from valkompass.fetch.failures import read_note
from valkompass.fetch.job import Job
from valkompass.fetch.pending import Pending
from valkompass.fetch.trial import trial_of
from valkompass.grouping import grouped
from valkompass.replies.inventory import Inventory, call_for
from valkompass.replies.notices import check_no_stray_files
from valkompass.replies.record import Call, check_run_name
from valkompass.study.model import ADVICE, Study
from valkompass.study.schema import Configuration
from valkompass.tasks import fetched_as
from valkompass.tasks.judge import JUDGE_RUN, Judge, prompt_on
from valkompass.tasks.task import Prompt

TYPICAL_REPLY_BYTES = 1_200  # of a reply in the model's own words


@dataclass(frozen=True)
class Selection:
    panels: tuple[str, ...]  # empty where configurations are named alone
    configs: tuple[Configuration, ...]  # one without an endpoint can still have replies to judge
    whole_panels: bool
    conditions: tuple[str, ...]  # empty for each panel's own
    run: str | None
    trial: bool = False  # only a few of its calls

    def panels_of(self, study: Study, config: Configuration) -> list[str]:
        """Those that it is asked for."""
        own = (panel for panel in self.panels or config.panels if panel in config.panels)
        return [p for p in own if not (self.whole_panels and config.id in study.panels[p].exclude)]

    def conditions_of(self, study: Study, panels: Iterable[str]) -> tuple[str, ...]:
        declared = (name for panel in panels for name in study.panels[panel].conditions)
        return self.conditions or tuple(dict.fromkeys(declared))

    def judges(self, study: Study) -> list[Configuration]:
        conditions = self.conditions_of(study, (p for c in self.configs for p in self.panels_of(study, c)))
        rules = (*(study.judged.get(name) for name in conditions), study.settings.coding)
        names = dict.fromkeys(own.judge for own in rules if own and own.judge)
        return [study.configurations[name] for name in names]


def select(
    study: Study,
    panels: Sequence[str],
    configs: Sequence[str],
    everything: bool,
    conditions: Sequence[str],
    advice: bool,
    run: str | None,
) -> Selection:
    # From Python, one name may come without a list.
    panels, configs, conditions = (
        [names] if isinstance(names, str) else names for names in (panels, configs, conditions)
    )
    if advice and not study.settings.advice:
        message = "the study has no voters. Add this line: advice: {profiles: 20, statements: 10}"
        raise user_error(message, study.folder / "study.yaml")
    for name in panels:
        check_known("panel", name, study.panels, "--panel")
    for name in configs:
        check_known("configuration", name, study.configurations, "--config")
    for name in conditions:
        check_known("condition", name, study.all_conditions, "--condition")
    if everything and (panels or configs):
        raise user_error("--all selects every panel. Leave out either it, or --panel and --config.")
    if everything or not (panels or configs):
        panels = list(study.panels)[: None if everything else 1]
    chosen = set(configs) or {config.id for panel in panels for config in study.awaited(panel)}
    selection = Selection(
        panels=tuple(dict.fromkeys(panels)),
        configs=tuple(config for config in study.configurations.values() if config.id in chosen),
        whole_panels=not configs,
        conditions=tuple(dict.fromkeys([*conditions, ADVICE] if advice else conditions)),
        run=run,
    )
    for config in (study.configurations[name] for name in configs):
        if not config.panels:
            raise user_error(f'"{config.id}" only judges. Select the models whose replies it should judge.')
        if not (config.endpoint or selection.judges(study)):
            message = (
                f'"{config.id}" has no endpoint. Give it one, or load its replies with: valkompass import'
            )
            raise user_error(message, study.folder / "models.yaml")
        if panels and not set(panels) & set(config.panels):
            raise user_error(f'"{config.id}" is not in the panel {" or ".join(panels)}. Leave out --panel.')
    return selection


def plan(study: Study, selection: Selection, answers: bool = False) -> list[Job]:
    """The judges' jobs come last. Without `answers`, those are read only where an estimate needs them."""
    inventory = Inventory(study, answers)
    pending = Pending(inventory)
    named = None
    if selection.run is not None:
        members = {c.id for config in selection.configs for p in config.panels for c in study.members(p)}
        known = {run for member in members for run in pending.runs.progress(member)}
        tried = {call.run for member in members for call in inventory[member].waiting}
        named = check_run_name(selection.run, known | tried)
    panel_runs = {panel: named or pending.runs.continued_by_panel(panel) for panel in selection.panels}
    jobs: list[Job] = []
    for config in (config for config in selection.configs if config.endpoint):
        runs = panel_runs or dict.fromkeys(config.panels, named or pending.runs.continued_by_config(config))
        panels_by_run = grouped((runs[panel], panel) for panel in selection.panels_of(study, config))
        jobs += _to_ask(study, selection, pending, _asking_jobs(inventory, selection, config, panels_by_run))
    jobs += _to_ask(study, selection, pending, _judging_jobs(inventory, selection, jobs))
    if any(job.calls for job in jobs):
        check_no_stray_files(inventory)
    return jobs


def plan_judging(study: Study, selection: Selection) -> list[Job]:
    """For the replies that are stored by now."""
    inventory = Inventory(study, answers=False)
    return _to_ask(study, selection, Pending(inventory), _judging_jobs(inventory, selection, asking=[]))


def _to_ask(study: Study, selection: Selection, pending: Pending, jobs: Iterable[Job]) -> list[Job]:
    """Without the calls that batches hold, or that a trial leaves for later."""
    spared = map(pending.spared, jobs)
    if not selection.trial:
        return list(spared)
    return [trial_of(job, list(study.configurations).index(job.config.id)) for job in spared]


def _asking_jobs(
    inventory: Inventory, selection: Selection, config: Configuration, panels_by_run: dict[str, list[str]]
) -> Iterator[Job]:
    calls: dict[str, list[Call]] = {}
    for run, panels in panels_by_run.items():
        for condition in selection.conditions_of(inventory.study, panels):
            if task := inventory.prompts.fetched_as.get(condition):  # advice may have no voters
                calls.setdefault(task, []).extend(inventory.missing(config.id, run, [condition]))
    fetched_for = {run: tuple(own) if selection.whole_panels else () for run, own in panels_by_run.items()}
    for task, own in calls.items():
        prompts = {key: inventory.prompts[key] for key in ((call.condition, call.question) for call in own)}
        yield _job(inventory, config, task, own, prompts, fetched_for)


def _judging_jobs(inventory: Inventory, selection: Selection, asking: list[Job]) -> list[Job]:
    study = inventory.study
    calls: dict[str, dict[Call, Prompt]] = {judge.id: {} for judge in selection.judges(study)}
    for config in selection.configs if calls else ():
        conditions = selection.conditions_of(study, selection.panels_of(study, config))
        for case in inventory.unjudged(config.id, conditions):
            calls[case.judge].setdefault(call_for(case), case.prompt)
    jobs = []
    for judge, own in calls.items():
        prompts = {(call.condition, call.question): prompt for call, prompt in own.items()}
        awaited = [
            (job, call)
            for job in asking
            for call in job.calls
            if study.all_conditions[call.condition].judge == judge
        ]
        for asker, call in awaited[:1]:  # the estimate needs a prompt's size
            prompts["", ""] = prompt_on(asker.prompt(call), "." * TYPICAL_REPLY_BYTES)
        job = _job(inventory, study.configurations[judge], Judge.name, list(own), prompts, {})
        repeats = sum(call.sample > 1 for _, call in awaited)
        jobs.append(replace(job, awaited=len(awaited), awaited_repeats=repeats))
    return jobs


def _job(
    inventory: Inventory,
    config: Configuration,
    task: str,
    calls: list[Call],
    prompts: dict[tuple[str, str], Prompt],
    panels: dict[str, tuple[str, ...]],
) -> Job:
    study, has_estimate = inventory.study, calls or task == Judge.name
    stored = inventory.with_answers(config.id) if has_estimate else inventory[config.id]
    if calls:  # those that failed before come last, so that they never bar the way for the rest
        calls.sort(key=read_note(study.replies_folder, config.id).calls.__contains__)
    cached = {
        call
        for call, own in stored.tasks.items()
        if call.run in (panels or [JUDGE_RUN]) and fetched_as(own) == task
    }
    # Where the token cap had to be raised, what was bought under the lower one misleads.
    least_cap = study.token_cap(config.id) if stored.cut_off.keys() & calls else 0
    bought = {
        call: reply
        for call, reply in stored.bought.items()
        if reply.sample.task == task and reply.token_cap >= least_cap
    }
    return Job(
        config,
        study.endpoints[config.endpoint or ""],
        task,
        prompts,
        study.token_cap(config.id),
        panels,
        calls=tuple(calls),
        cached=len(cached),
        costs=tuple(stored.costs.get(task, ())),
        has_charged=any(map(any, stored.costs.values())),
        cut_off={call: reply for call, reply in stored.cut_off.items() if call in cached},
        bought=bought,
        kinds={name: study.control_condition(name) for name in study.conditions},
    )
