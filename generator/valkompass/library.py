"""The Python interface, on which the commands stand. docs/python.md is generated from its docstrings.

Methods import what they need when they are called, so that `import valkompass` and `--help` stay quick.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from valkompass.errors import check_known, user_error

if TYPE_CHECKING:
    import pandas as pd

    from valkompass.charts.figure import Chart
    from valkompass.claims import Finding
    from valkompass.editions.freeze import Frozen
    from valkompass.fetch import BatchStatus, FetchResult, Watcher
    from valkompass.fetch.status import StudyStatus
    from valkompass.publish.build import Built
    from valkompass.publish.deploy import Approval, Deployment
    from valkompass.replies.importing import Outcome
    from valkompass.report import Report
    from valkompass.review.flow import Review
    from valkompass.scaffold.customise import Copied
    from valkompass.scaffold.new import Started
    from valkompass.study.model import Study


def load(folder: str | Path = "content") -> StudyFolder:
    """Open a study's content folder. Mistakes in it raise a `UserError` that names file, place and remedy.

    Its results are read from a build where one is up to date, beside that folder or in the working one.
    """
    study = StudyFolder(folder)
    study.content  # noqa: B018 (so that a mistake shows now, and not at first use)
    return study


def new(
    folder: str | Path,
    *,
    example: str | None = None,
    table: str | Path | None = None,
    columns: Mapping[str, str] | Iterable[tuple[str, str]] = (),
    scales: str | Sequence[str] = (),
    no_answers: str | Sequence[str] = (),
    language: str | None = None,
    sheet: str | None = None,
    title: str | None = None,
    remote: str | None = None,
) -> Started:
    """Start a study in `content/` under the folder, as `valkompass new` does. `table` is its `--from`.

    `columns` maps our column names to the table's, and each of `scales` is written as `"No,Neutral,Yes"`.
    Where the table leaves something open, a `UserError` asks for it and nothing is written.
    """
    from valkompass.scaffold.choices import Choices
    from valkompass.scaffold.new import new_study

    pairs = list(columns.items() if isinstance(columns, Mapping) else columns)
    choices = Choices(pairs, _names(scales), _names(no_answers), language, sheet)
    return new_study(Path(folder), example, Path(table) if table else None, choices, title, remote)


class StudyFolder:
    """Tables are computed when first used, and kept. The methods that act read the folder afresh."""

    def __init__(self, folder: str | Path) -> None:
        self.folder = Path(folder)

    def __repr__(self) -> str:
        return f"valkompass.load({str(self.folder)!r})"

    @cached_property
    def content(self) -> Study:
        """The parties, questions, controls, conditions, panels and configurations, each by id."""
        from valkompass.publish.fingerprints import Inputs
        from valkompass.study.load import load_study

        self._inputs = Inputs.of(self.folder)
        return load_study(self.folder)

    @cached_property
    def replies(self) -> pd.DataFrame:
        """Every stored reply, with its text and what was read from it. `standing` says which are scored."""
        from valkompass.publish.reply_export import replies_table

        return replies_table(self.content)

    @property
    def answers(self) -> pd.DataFrame:
        """Each configuration's answer to each question, and its agreement with each party."""
        return self.table("answers")

    @property
    def scores(self) -> pd.DataFrame:
        """Each configuration's match with each party. `table("members")` says which of them count."""
        return self.table("scores")

    @property
    def panels(self) -> pd.DataFrame:
        """Each panel's mean match with each party, with intervals and tests."""
        return self.table("panels")

    @property
    def findings(self) -> list[Finding]:
        """Every claim that holds, with its `claim`, `panel`, `parties`, `subject`, `evidence` and `test`."""
        return self._report.findings

    @property
    def notices(self) -> list[str]:
        """What edits and missing replies have done to the result, in sentences."""
        return self._report.notices

    @property
    def parts(self) -> list[str]:
        """The names of the built-in sections, templates and assets that `customise` can copy."""
        from valkompass.scaffold.customise import parts

        return list(parts(self.content))

    def table(self, name: str) -> pd.DataFrame:
        """A result table by the name of its download, such as `"configurations"`, `"members"` or `"axis"`."""
        from valkompass.stats.tables import table

        return table(name, self.content, self._report.results)

    def figure(
        self, name: str, *, language: str | None = None, panel: str | None = None, width: int = 680
    ) -> Chart:
        """A figure as an Altair chart. By default it shows the leading panel, in the first language."""
        from valkompass.charts.catalogue import chart_of
        from valkompass.wording.view import View

        content = self.content
        if panel is not None:
            check_known("panel", panel, content.panels)
        view = View(content, self._report, language or content.settings.languages[0], panel)
        return chart_of(view, name, width)

    def build(
        self,
        out: str | Path = "site",
        *,
        url: str | None = None,
        cache: str | Path | None = None,
        for_publishing: bool = False,
    ) -> Built:
        """Write the site. `for_publishing` refuses where an edit has changed the result unawares."""
        from valkompass.publish.build import build_site

        self._forget()
        cache_folder = Path(cache) if cache else None
        return build_site(self.folder, Path(out), url, cache_folder, publishing=for_publishing)

    def serve(
        self,
        say: Callable[[str], None],
        out: str | Path = "site",
        *,
        port: int = 8000,
        cache: str | Path | None = None,
    ) -> None:
        """Preview the site until interrupted. `say`, such as `print`, is told the address and each build."""
        from valkompass.preview.watch import preview

        self._forget()
        preview(self.folder, Path(out), Path(cache) if cache else None, port, say)

    def deploy(
        self,
        *,
        approve: Approval = False,
        remote: str = "origin",
        url: str | None = None,
        ask_url: Callable[[], str | None] | None = None,
    ) -> Deployment:
        """Build the site and publish it to the gh-pages branch, as `valkompass deploy` does.

        If that would change the published result, a `UserError` lists the changes, unless `approve` is true.
        `approve` can also be a function, which gets the deployment before any upload and says whether to go
        on. A deployment has `changes`, in sentences. `ask_url` is called if the site's address is unknown.
        """
        from valkompass.publish.deploy import deploy

        self._forget()
        return deploy(self.folder, remote, url, approve, ask_url)

    def edition(self, name: str, *, url: str | None = None) -> Frozen:
        """Freeze the article, its figures and the result tables into `editions/NAME/` in the content."""
        from valkompass.editions.freeze import freeze

        self._forget()
        return freeze(self.folder, name, url)

    def write_data(self, out: str | Path = "site", *, cache: str | Path | None = None) -> Built:
        """Write the data set alone, to `data/` under `out`."""
        from valkompass.publish.build import build_data

        self._forget()
        return build_data(self.folder, Path(out), Path(cache) if cache else None)

    def fetch(
        self,
        *,
        max_cost: float | None = None,
        panels: str | Sequence[str] = (),
        configs: str | Sequence[str] = (),
        everything: bool = False,
        conditions: str | Sequence[str] = (),
        advice: bool = False,
        run: str | None = None,
        concurrency: int | None = None,
        batch: bool = False,
        dry_run: bool = False,
        trial: bool = False,
        watcher: Watcher | None = None,
    ) -> FetchResult:
        """Ask for the missing replies, as `valkompass fetch` does. A paid fetch needs `max_cost`, in USD.

        The result has `calls`, `stored`, `missing`, `cost` and `estimate`, and the same for each of its
        `configurations`. An interrupt waits for the calls in flight, and then raises `KeyboardInterrupt`.
        With `trial=True` only a few calls are made, and `estimate` is the range for all the rest.
        To follow the progress, pass a subclass of `valkompass.fetch.Watcher`.

        `batch=True` submits batches, which the result counts as `pending` and lists in `batches`. Any later
        fetch collects them. With `max_cost=0` it buys nothing more.
        """
        from valkompass.fetch import Watcher
        from valkompass.fetch.flow import Fetch
        from valkompass.fetch.plan import select

        self._forget()
        selection = select(
            self.content, _names(panels), _names(configs), everything, _names(conditions), advice, run, trial
        )
        return Fetch(selection, max_cost, concurrency, batch, dry_run, watcher or Watcher()).run()

    def attach_batch(self, name: str, batch_id: str) -> BatchStatus:
        """Give a batch of unknown outcome the provider's id for it. `status().batches` has its name."""
        from valkompass.fetch.collect import attach

        self._forget()
        return attach(self.content, name, batch_id)

    def discard_batch(self, name: str) -> BatchStatus:
        """Forget a batch, so that its calls are asked again. Nothing is cancelled at the provider."""
        from valkompass.fetch.collect import discard

        self._forget()
        return discard(self.content, name)

    def import_replies(
        self,
        *files: str | Path,
        columns: Mapping[str, str] | None = None,
        aliases: Iterable[tuple[str, str]] = (),
        run: str | None = None,
        source: str | None = None,
        samples_from_zero: bool = False,
        config: str | None = None,
        add_models: bool = False,
        keep_unread: bool = False,
        dates: Literal["day-first", "month-first"] | None = None,
        dry_run: bool = False,
    ) -> Outcome:
        """Load replies that were recorded elsewhere, as `valkompass import` does.

        `columns` maps our column names to the file's. `aliases` pairs an id with the file's name for it.
        """
        from valkompass.replies.import_records import ImportOptions
        from valkompass.replies.importing import import_replies

        options = ImportOptions(
            columns or {},
            list(aliases),
            run,
            source,
            samples_from_zero,
            config,
            add_models,
            keep_unread,
            dates,
        )
        self._forget()
        outcome = import_replies(self.content, [Path(file) for file in files], options, dry_run)
        self._forget()  # models.yaml may have grown
        return outcome

    def review(
        self, file: str | Path | None = None, *, size: int | None = None, panel: str | None = None
    ) -> Review:
        """Have an editor check the judge, as `valkompass review` does.

        The first call writes a blind sample to `review/` in the content, and a larger `size` adds to it.
        `file` is a filled-in copy to keep there. The result's `panels` have agreement and corrected shares.
        """
        from valkompass.review.flow import review

        self._forget()
        return review(self.content, Path(file) if file else None, size, panel)

    def status(self) -> StudyStatus:
        """Check all of the content, and count what each panel has and lacks, as `valkompass status` does."""
        from valkompass.fetch.status import study_status
        from valkompass.publish.proofread import load_proofread
        from valkompass.publish.untranslated import translation_notices

        study = load_proofread(self.folder)
        status = study_status(study)
        return replace(status, notices=[*status.notices, *translation_notices(study)])

    def customise(self, *parts: str, language: str | None = None) -> Copied:
        """Copy built-in parts, or a language's strings, into the content. Yours are never replaced."""
        from valkompass.scaffold.customise import customise

        self._forget()
        return customise(self.content, parts, language)

    def calibrate(self, panels: int = 600) -> dict[str, dict[str, float]]:
        """The tests' error rates on this compass, in percent, from so many simulated panels of each kind."""
        from valkompass.stats.calibration import calibrate_study

        if panels < 1:
            raise user_error(f"{panels} panels give no rate. Simulate at least one.")
        return calibrate_study(self.content, panels)

    @cached_property
    def _report(self) -> Report:
        """From the cache of a site beside the content or in the working folder, where one has it."""
        from valkompass.publish.output import cached_note
        from valkompass.report import Report, make_report

        content, key = self.content, self._inputs.results_key
        cached = cached_note(self.folder.resolve().parent, key) or cached_note(Path(), key)
        if cached and not self._inputs.changed():
            return Report.from_json(cached)
        return make_report(content)

    def _forget(self) -> None:
        """Nothing is asked or published from content that has since been edited, and tables follow after."""
        for kept in ("content", "replies", "_report"):
            vars(self).pop(kept, None)


def _names(given: str | Sequence[str]) -> Sequence[str]:
    return [given] if isinstance(given, str) else given
