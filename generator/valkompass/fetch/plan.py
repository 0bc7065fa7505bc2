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
    study: Study
    panels: tuple[str, ...]  # empty where configurations are named alone
    configs: tuple[Configuration, ...]  # one without an endpoint can still have replies to judge
    whole_panels: bool
    conditions: tuple[str, ...]  # empty for each panel's own
    run: str | None
    trial: bool  # only a few of its calls

    def panels_of(self, config: Configuration) -> list[str]:
        """Those that it is asked for."""
        own = (panel for panel in self.panels or config.panels if panel in config.panels)
        return [p for p in own if not (self.whole_panels and config.id in self.study.panels[p].exclude)]

    def conditions_of(self, panels: Iterable[str]) -> tuple[str, ...]:
        declared = (name for panel in panels for name in self.study.panels[panel].conditions)
        return self.conditions or tuple(dict.fromkeys(declared))

    @property
    def judges(self) -> list[Configuration]:
        conditions = self.conditions_of(panel for config in self.configs for panel in self.panels_of(config))
        rules = (*map(self.study.judged.get, conditions), self.study.settings.coding)
        names = dict.fromkeys(own.judge for own in rules if own and own.judge)
        return [self.study.configurations[name] for name in names]


def select(
    study: Study,
    panels: Sequence[str] = (),
    configs: Sequence[str] = (),
    everything: bool = False,
    conditions: Sequence[str] = (),
    advice: bool = False,
    run: str | None = None,
    trial: bool = False,
) -> Selection:
    """With no selection, the first panel is asked."""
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
        study,
        panels=tuple(dict.fromkeys(panels)),
        configs=tuple(config for config in study.configurations.values() if config.id in chosen),
        whole_panels=not configs,
        conditions=tuple(dict.fromkeys([*conditions, ADVICE] if advice else conditions)),
        run=run,
        trial=trial,
    )
    for config in (study.configurations[name] for name in configs):
        if not config.panels:
            raise user_error(f'"{config.id}" only judges. Select the models whose replies it should judge.')
        if not (config.endpoint or selection.judges):
            message = (
                f'"{config.id}" has no endpoint. Give it one, or load its replies with: valkompass import'
            )
            raise user_error(message, study.folder / "models.yaml")
        if panels and not set(panels) & set(config.panels):
            raise user_error(f'"{config.id}" is not in the panel {" or ".join(panels)}. Leave out --panel.')
    return selection


class Planner:
    """For the replies that are stored by now. Without `answers`, those are read only for an estimate."""

    def __init__(self, selection: Selection, answers: bool = False) -> None:
        self._selection, self._study = selection, selection.study
        self._inventory = Inventory(self._study, answers)
        self._pending = Pending(self._inventory)

    def jobs(self) -> list[Job]:
        """The judges' come last."""
        selection, runs, named = self._selection, self._pending.runs, self._named_run()
        panel_runs = {panel: named or runs.continued_by_panel(panel) for panel in selection.panels}
        jobs: list[Job] = []
        for config in (config for config in selection.configs if config.endpoint):
            run_of = panel_runs or dict.fromkeys(config.panels, named or runs.continued_by_config(config))
            panels_by_run = grouped((run_of[panel], panel) for panel in selection.panels_of(config))
            jobs += map(self._narrowed, self._asking_jobs(config, panels_by_run))
        jobs += self.judging_jobs(jobs)
        if any(job.calls for job in jobs):
            check_no_stray_files(self._inventory)
        return jobs

    def judging_jobs(self, asking: Sequence[Job] = ()) -> list[Job]:
        """`asking` are the jobs whose replies are yet to come."""
        study, selection = self._study, self._selection
        calls: dict[str, dict[Call, Prompt]] = {judge.id: {} for judge in selection.judges}
        for config in selection.configs if calls else ():
            for case in self._inventory.unjudged(
                config.id, selection.conditions_of(selection.panels_of(config))
            ):
                calls[case.judge].setdefault(call_for(case), case.prompt)
        to_come = grouped(
            (study.all_conditions[call.condition].judge, (job, call)) for job in asking for call in job.calls
        )
        jobs = []
        for judge, own in calls.items():
            prompts = {(call.condition, call.question): prompt for call, prompt in own.items()}
            awaited = to_come.get(judge, [])
            for asker, call in awaited[:1]:  # the estimate needs a prompt's size
                prompts["", ""] = prompt_on(asker.prompt(call), "." * TYPICAL_REPLY_BYTES)
            job = self._job(study.configurations[judge], Judge.name, list(own), prompts, {})
            repeats = sum(call.sample > 1 for _, call in awaited)
            jobs.append(self._narrowed(replace(job, awaited=len(awaited), awaited_repeats=repeats)))
        return jobs

    def _named_run(self) -> str | None:
        if self._selection.run is None:
            return None
        panels = {panel for config in self._selection.configs for panel in config.panels}
        members = {member.id for panel in panels for member in self._study.members(panel)}
        known = {run for member in members for run in self._pending.runs.progress(member)}
        tried = {call.run for member in members for call in self._inventory[member].waiting}
        return check_run_name(self._selection.run, known | tried)

    def _narrowed(self, job: Job) -> Job:
        """Without the calls that batches hold, or that a trial leaves for later."""
        job = self._pending.spared(job)
        if not self._selection.trial:
            return job
        return trial_of(job, list(self._study.configurations).index(job.config.id))

    def _asking_jobs(self, config: Configuration, panels_by_run: dict[str, list[str]]) -> Iterator[Job]:
        inventory, selection = self._inventory, self._selection
        calls: dict[str, list[Call]] = {}
        for run, panels in panels_by_run.items():
            for condition in selection.conditions_of(panels):
                if task := inventory.prompts.fetched_as.get(condition):  # advice may have no voters
                    calls.setdefault(task, []).extend(inventory.missing(config.id, run, [condition]))
        fetched_for = {
            run: tuple(own) if selection.whole_panels else () for run, own in panels_by_run.items()
        }
        for task, own in calls.items():
            keys = ((call.condition, call.question) for call in own)
            yield self._job(config, task, own, {key: inventory.prompts[key] for key in keys}, fetched_for)

    def _job(
        self,
        config: Configuration,
        task: str,
        calls: list[Call],
        prompts: dict[tuple[str, str], Prompt],
        panels: dict[str, tuple[str, ...]],
    ) -> Job:
        study, has_estimate = self._study, calls or task == Judge.name
        stored = self._inventory.with_answers(config.id) if has_estimate else self._inventory[config.id]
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
