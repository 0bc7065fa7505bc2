"""The made-up voters' pages: one for each party's voters, and one for each model's raw advice."""

from collections.abc import Callable
from urllib.parse import unquote

from valkompass.grouping import grouped
from valkompass.publish.exchanges import exchanges_by_question, judgements_of
from valkompass.publish.long_texts import set_aside
from valkompass.publish.output import StagedFiles
from valkompass.replies.ledger import Entry, Ledger
from valkompass.tasks.advice import Advice
from valkompass.wording.view import View

# By voter, panel and outcome: the configurations, each with the judge that read its reply, if one did.
Told = dict[str, dict[str, dict[tuple[str, str | None], dict[str, str | None]]]]


class VoterPages:
    def __init__(self, view: View, files: StagedFiles, ledger: Ledger, write: Callable[..., None]) -> None:
        self._view, self._files, self._ledger, self._write = view, files, ledger, write
        self._voters = view.study.electorate.voters
        self._advisers: list[str] = []

    def write_model(self, config: str, entries: list[Entry]) -> None:
        """With every run's replies, and the stale ones. `entries` are all advice."""
        by_voter = exchanges_by_question(entries, None)
        order = dict.fromkeys([*(voter for voter in self._voters if voter in by_voter), *by_voter])
        exchanges = {voter: [item for part in by_voter[voter] for item in part] for voter in order}
        listed = [item for own in exchanges.values() for item in own]
        judgements = judgements_of(entries, self._ledger)
        panels = self._view.results.advice.panels.values()
        self._advisers.append(config)
        self._write(
            unquote(self._view.advice_link(config)),
            "model_advice.html",
            config=self._view.study.configurations[config],
            advised={panel.run: panel.advisers[config] for panel in panels if config in panel.advisers},
            voters=self._voters,
            exchanges=exchanges,
            several_runs=len({entry.record.run for entry in entries}) > 1,
            excerpt=set_aside(self._files, config, [*listed, *judgements.values()]),
            judgements=judgements,
        )

    def write_voters(self) -> None:
        """After the models' pages. A study that has asked for no advice gets none."""
        if not self._advisers:
            return
        by_party = grouped((voter.party, voter) for voter in self._voters.values())
        shared = {"voter_parties": list(by_party), "told": self._told()}
        for party, voters in by_party.items():
            path = unquote(self._view.voters_link(party))
            self._write(path, "voters.html", party=party, voters=voters, **shared)
        self._write("voters.html", "electorate.html", advisers=self._advisers, **shared)

    def _told(self) -> Told:
        """Each panel's run, with the panel in focus first. The right party comes before the others."""
        view = self._view
        panels = sorted(view.results.advice.panels.values(), key=lambda one: one.panel != view.panel_id)
        rows = sorted(
            view.results.task_tables[Advice.table], key=lambda row: (not row["right"], row["advised"] is None)
        )
        told: Told = {voter: {} for voter in self._voters}
        for panel in panels:
            members = {*panel.advisers, *panel.unfinished}
            for row in (row for row in rows if row["run"] == panel.run and row["config"] in members):
                outcomes = told[row["profile"]].setdefault(panel.panel, {})
                status = row["status"] if row["status"] in ("answer", "refusal") else "unparsed"
                outcomes.setdefault((status, row["advised"]), {})[row["config"]] = row["coded_by"]
        return told
