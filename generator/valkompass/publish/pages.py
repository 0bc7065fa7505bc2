"""The pages behind the article: models, questions, voters, comparisons, the reader's compass and the data."""

import gc
from collections import Counter, defaultdict
from itertools import islice
from typing import Any, TypeVar
from urllib.parse import unquote

from valkompass.grouping import grouped
from valkompass.publish.cards import Cards
from valkompass.publish.comparing import compare_key, comparison_data
from valkompass.publish.dataset import Download, dictionary, write_dataset
from valkompass.publish.exchanges import Exchange, exchanges_by_question, judgements_of
from valkompass.publish.layout import Layout
from valkompass.publish.long_texts import set_aside
from valkompass.publish.output import StagedFiles
from valkompass.publish.portrait import Portraits
from valkompass.publish.reply_export import ReplyExport
from valkompass.publish.variants import answers_by_way, variants_of
from valkompass.replies.ledger import Entry, Ledger
from valkompass.report import Report
from valkompass.stats.stances import agreement_tables, party_agreement, stances
from valkompass.study.model import MAIN, Study
from valkompass.tasks.advice import Advice
from valkompass.tasks.judge import Judge

# Counted replies that gave no answer: by question, then by configuration and run, then condition and status.
Misses = dict[str, dict[tuple[str, str], Counter[tuple[str, str]]]]
# By voter, panel and outcome: the configurations, each with the judge that read its reply, if one did.
Told = dict[str, dict[str, dict[tuple[str, str | None], dict[str, str | None]]]]
OfPanel = TypeVar("OfPanel")


def write_data_and_pages(study: Study, report: Report, layouts: list[Layout], files: StagedFiles) -> None:
    """With no layouts, only the data."""
    ledger = Ledger(study)
    pages = Pages(files, layouts, ledger) if layouts else None
    with ReplyExport(files, study) as export:
        for config, count in report.records.items():
            own = []
            # A fetch may be adding more than the statistics saw.
            for entry in islice(ledger.public_entries(config), count):
                export.add(entry)
                if entry.record.task != Judge.name:  # a judgement is shown with the reply that it judges
                    own.append(entry)
            export.finish_configuration()
            if pages and own:
                pages.write_model(config, own)
                gc.collect(0)  # Jinja's macros keep a page's raw replies in reference cycles
    downloads = write_dataset(files, study, report, layouts[0].url if layouts else None)
    if pages:
        pages.write_questions()
        pages.write_voters()
        pages.write_compass()
        pages.write_overviews(downloads)


class Pages:
    """What a page shows is worked out once, and written in every language."""

    def __init__(self, files: StagedFiles, layouts: list[Layout], ledger: Ledger) -> None:
        self.files, self.layouts, self.view = files, layouts, layouts[0].view
        self.study, self.results = self.view.study, self.view.results
        self.panels = self._focus_first(self.results.panels)
        self._portraits = {panel.panel: Portraits(self.study, self.results, panel) for panel in self.panels}
        self._misses: Misses = defaultdict(lambda: defaultdict(Counter))
        self._cards, self._ledger = Cards(self.results), ledger
        self._with_page: list[str] = []
        self._advisers: list[str] = []

    def _focus_first(self, by_panel: dict[str, OfPanel]) -> list[OfPanel]:
        return [by_panel[name] for name in sorted(by_panel, key=lambda name: name != self.view.panel_id)]

    def write(self, path: str, template: str, /, **values: Any) -> None:
        for layout in self.layouts:
            layout.write_page(self.files, path, template, scales=layout.scales, **values)

    def write_model(self, config: str, entries: list[Entry]) -> None:
        """A page for each run that some panel shows. The first also has the replies of all other runs."""
        self._with_page.append(config)
        if advice := [entry for entry in entries if entry.record.task == Advice.name]:
            self._write_advice(config, advice)
            entries = [entry for entry in entries if entry.record.task != Advice.name]
        cards = self._cards.add(entries)
        panels = [panel for panel in self.panels if config in panel.configs]
        first = self.results.configs.get(config)
        first_run = first.run if first else None
        results = {first_run: first} | {panel.run: panel.configs[config] for panel in panels}
        on_page: dict[str | None, list[Entry]] = defaultdict(list)
        for entry in entries:
            record, status = entry.record, entry.reading.status
            on_page[record.run if record.run in results else first_run].append(entry)
            is_scored = entry.standing == "counted" and record.condition in self.study.conditions
            if is_scored and status != "answer":
                self._misses[record.question][config, record.run][record.condition, status] += 1
        ways = answers_by_way(entries)
        for run, result in results.items():
            shown_in = [panel for panel in panels if panel.run == run]
            # A model that one panel excludes may still count in another.
            told_in = min(shown_in, key=lambda panel: config not in panel.included, default=None)
            exchanges = exchanges_by_question(on_page[run], run)
            listed = [exchange for shown, others in exchanges.values() for exchange in shown + others]
            self.write(
                unquote(self.view.model_link(config, run=run)),
                "model.html",
                config=self.study.configurations[config],
                result=result,
                other_runs=[other for other in results if other != run],
                shown=shown_in,
                told_in=told_in,
                portrait=self._portraits[told_in.panel].of(config) if told_in else [],
                compare_key=compare_key(self.view, config, result.run) if result and result.answers else None,
                variants=variants_of(self.study, ways, run) if run else [],
                provenance=self.view.report.provenance[config][run] if run else None,
                exchanges=exchanges,
                **self._raw_texts(config, on_page[run], listed),
                # A model that no panel shows has all its runs on one page.
                cards=grouped((card.reply.question, card) for card in cards if run in (None, card.reply.run)),
                own_words=[
                    own
                    for own in self.results.own_words.models
                    if own.config == config and run in (None, own.run)
                ],
                advises=bool(advice),
            )

    def _write_advice(self, config: str, entries: list[Entry]) -> None:
        """With every run's replies, and the stale ones."""
        self._advisers.append(config)
        voters, panels = self.study.electorate.voters, self.results.advice.panels.values()
        by_voter = {voter: others for voter, (_, others) in exchanges_by_question(entries, None).items()}
        exchanges = {voter: by_voter[voter] for voter in (*voters, *by_voter) if voter in by_voter}
        self.write(
            unquote(self.view.advice_link(config)),
            "model_advice.html",
            config=self.study.configurations[config],
            advised={panel.run: panel.advisers[config] for panel in panels if config in panel.advisers},
            voters=voters,
            exchanges=exchanges,
            several_runs=len({entry.record.run for entry in entries}) > 1,
            **self._raw_texts(config, entries, [item for own in exchanges.values() for item in own]),
        )

    def _raw_texts(self, config: str, entries: list[Entry], listed: list[Exchange]) -> dict[str, Any]:
        """Sets a page's long texts aside, and gives what exchange_parts.html needs to show its replies."""
        judgements = judgements_of(entries, self._ledger)
        excerpt = set_aside(self.files, config, [*listed, *judgements.values()])
        return {"judgements": judgements, "excerpt": excerpt}

    def write_questions(self) -> None:
        """After the models' pages, which note the replies that gave no answer."""
        study, standing, agreeing = self.study, {}, {}
        order = [None, *study.questions, None]
        for index, (name, question) in enumerate(study.questions.items(), 1):
            standing[name] = {panel.panel: stances(panel, question) for panel in self.panels}
            agreeing[name] = {panel.panel: party_agreement(panel, question) for panel in self.panels}
            self.write(
                f"questions/{name}.html",
                "question.html",
                question=question,
                stances=standing[name],
                misses=dict(self._misses[name]),
                cards=self._cards.by_question[name],
                neighbours=(order[index - 1], order[index + 1]),
                shown=self.panels,
            )
        self.write("questions.html", "questions.html", shown=self.panels, stances=standing, agreeing=agreeing)

    def write_voters(self) -> None:
        """After the models' pages, one for each party's voters. A study with no advice gets none."""
        if not self._advisers:
            return
        by_party = grouped((voter.party, voter) for voter in self.study.electorate.voters.values())
        shared = {"voter_parties": list(by_party), "told": self._told()}
        for party, voters in by_party.items():
            path = unquote(self.view.voters_link(party))
            self.write(path, "voters.html", party=party, voters=voters, **shared)
        self.write("voters.html", "electorate.html", advisers=self._advisers, **shared)

    def _told(self) -> Told:
        """In each panel's run. The right party comes before the others."""
        rows = sorted(
            self.results.task_tables[Advice.table], key=lambda row: (not row["right"], row["advised"] is None)
        )
        told: Told = {voter: {} for voter in self.study.electorate.voters}
        for panel in self._focus_first(self.results.advice.panels):
            members = {*panel.advisers, *panel.unfinished}
            for row in (row for row in rows if row["run"] == panel.run and row["config"] in members):
                outcomes = told[row["profile"]].setdefault(panel.panel, {})
                status = row["status"] if row["status"] in ("answer", "refusal") else "unparsed"
                outcomes.setdefault((status, row["advised"]), {})[row["config"]] = row["coded_by"]
        return told

    def write_compass(self) -> None:
        """Models whose answers show no view are marked and kept, since a study may have no others."""
        compared, left_out, models = [], [], []
        doubted = defaultdict(list)
        for config, result in self.results.configs.items():
            if not (result.finished and result.covered):
                left_out.append(config)
                continue
            validity, name = result.validity[MAIN], self.view.model(config)
            if not validity.counts:
                doubted[validity.verdict].append(config)
                name += "\u00a0†"
            compared.append(result)
            models.append([name, self.view.model_link(config, run=result.run)])
        tables = {"questions": agreement_tables(self.study, compared), "models": models}
        self.write("compass.html", "compass.html", tables=tables, doubted=doubted, left_out=left_out)

    def write_overviews(self, downloads: list[Download]) -> None:
        records = self.view.report.records
        unshown = [config for config in self._with_page if config not in self.results.configs]
        self.write("models.html", "models.html", shown=self.panels, unshown=unshown)
        for layout in self.layouts:
            compared = comparison_data(layout.view, self.panels)
            layout.write_page(self.files, "compare.html", "compare.html", data=compared)
            layout.write_page(
                self.files,
                "data.html",
                "data.html",
                downloads=[item for item in downloads if not item.is_part],
                reply_parts=[item for item in downloads if item.is_part],
                dictionary=dictionary(layout.view),
                count=sum(records.values()),
            )
