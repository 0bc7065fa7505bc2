"""All that is known about a study's replies, without their raw text."""

from dataclasses import dataclass

from valkompass.errors import suggest, user_error
from valkompass.replies.ledger import Entry, Sample, read_ledger
from valkompass.replies.provenance import Provenance, provenance_by_run
from valkompass.replies.runs import panel_runs, shown_run
from valkompass.stats.findings import Finding, findings
from valkompass.stats.results import Results
from valkompass.study.model import Study


@dataclass(frozen=True)
class Report:
    results: Results
    findings: list[Finding]
    provenance: dict[str, dict[str, Provenance]]  # by configuration and run
    records: dict[str, int]  # stored, for each configuration that has any
    stale: int  # and not yet asked again
    stale_in_lead: tuple[str, str, int] | None  # the panel, the run and how many


def make_report(study: Study) -> Report:
    from valkompass.stats.analyse import analyse

    samples: list[Sample] = []
    stale: list[Sample] = []
    provenance, records = {}, {}
    for config, entries in read_ledger(study):
        counted = [(entry, entry.read()) for entry in entries if entry.standing == "counted"]
        samples += (entry.sample(reading) for entry, reading in counted)
        stale += _holes(study, entries)
        provenance[config] = provenance_by_run(counted)
        if entries:
            records[config] = len(entries)
    _check_pinned_runs(study, samples + stale)
    results = analyse(study, samples)
    in_lead = _stale_in_lead(study, results, samples, stale) if stale else None
    return Report(results, findings(results), provenance, records, len(stale), in_lead)


def check_publishable(study: Study, report: Report) -> None:
    if report.stale_in_lead:
        panel, run, count = report.stale_in_lead
        raise user_error(
            f'the leading panel "{panel}" has stale replies ({count}): the content has changed since '
            "they were asked, so publishing now would change the result. Undo the change, or ask again "
            f"with `valkompass fetch --panel {panel} --run {run}`.",
            study.replies_folder,
        )


def _holes(study: Study, entries: list[Entry]) -> list[Sample]:
    """Stale replies that leave a hole: the study still asks for them, and nothing has replaced them."""
    stale = {e.record.identity: e.record for e in entries if e.standing == "stale" and e.prompt}
    fresh = {entry.record.identity for entry in entries if entry.standing == "counted"} if stale else set()
    asked_again = {identity[:-1] for identity in fresh}
    return [
        Sample(*identity, "empty", None, None, record.stored, None, None)
        for identity, record in stale.items()
        if identity not in fresh
        and (record.sample <= study.samples(record.condition) or identity[:-1] not in asked_again)
    ]


def _stale_in_lead(
    study: Study, results: Results, samples: list[Sample], stale: list[Sample]
) -> tuple[str, str, int] | None:
    """In the panel and run that lead now, or that would have led had nothing gone stale."""
    runs = panel_runs(study, samples + stale)
    before = [(name, shown) for name in study.panels if (shown := shown_run(study, name, runs[name]))]
    leads = [(name, shown.run) for name, shown in sorted(before, key=lambda pair: not pair[1].finished)[:1]]
    leads += [(results.lead, results.panels[results.lead].run)] if results.lead else []
    for name, run in leads:
        members = {config.id for config in study.members(name)} - set(study.panels[name].exclude)
        if count := sum(sample.config in members and sample.run == run for sample in stale):
            return name, run, count
    return None


def _check_pinned_runs(study: Study, samples: list[Sample]) -> None:
    pinned = {name: panel.run for name, panel in study.panels.items() if panel.run}
    for name, runs in panel_runs(study, samples).items() if pinned else ():
        if name in pinned and runs and pinned[name] not in (names := [run.run for run in runs]):
            message = f'the panel has no replies in a run "{pinned[name]}". {suggest(pinned[name], names)}'
            raise user_error(message, study.folder / "study.yaml", f"panels.{name}.run")
