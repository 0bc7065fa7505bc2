"""The pages behind the article: configurations, questions, comparisons, the reader's compass and the data."""

from collections import Counter, defaultdict
from urllib.parse import unquote

from valkompass.publish import dataset, long_texts, reply_export
from valkompass.publish.comparing import compare_key, comparison_data
from valkompass.publish.dataset import Download, dictionary
from valkompass.publish.exchanges import exchanges_by_question
from valkompass.publish.layout import Layout
from valkompass.publish.output import StagedFiles
from valkompass.publish.portrait import Portraits
from valkompass.publish.reply_export import Read
from valkompass.publish.variants import answers_by_way, variants_of
from valkompass.report import Report
from valkompass.stats.reader_compass import agreement_tables
from valkompass.stats.results import PASS_MARK, PanelResult
from valkompass.stats.stances import party_agreement, stances
from valkompass.study.model import MAIN, Study
from valkompass.wording.view import View

# Counted replies that gave no answer: by question, then by configuration and run, then condition and status.
Misses = dict[str, dict[tuple[str, str], Counter[tuple[str, str]]]]


def write_data_and_pages(study: Study, report: Report, layouts: list[Layout], files: StagedFiles) -> None:
    misses: Misses = defaultdict(lambda: defaultdict(Counter))
    portraits = {
        name: Portraits(study, report.results, panel) for name, panel in report.results.panels.items()
    }
    with reply_export.ReplyExport(files, study) as export:
        for config, read in reply_export.stored_replies(study, report):
            export.add(config, read)
            if layouts:
                _write_model_pages(files, layouts, config, read, portraits)
                _note_misses(misses, read)
    downloads = dataset.write_dataset(files, study, report, layouts[0].url if layouts else None)
    for layout in layouts:
        _write_question_pages(files, layout, misses)
        _write_compass(files, layout)
        _write_overviews(files, layout, downloads)


def _shown_panels(view: View) -> list[PanelResult]:
    """With the one in focus first."""
    return sorted(view.results.panels.values(), key=lambda panel: panel.panel != view.panel_id)


def _write_model_pages(
    files: StagedFiles, layouts: list[Layout], config: str, read: Read, portraits: dict[str, Portraits]
) -> None:
    """A page for each run that some panel shows. The first also has the replies of all other runs."""
    view = layouts[0].view
    panels = [panel for panel in _shown_panels(view) if config in panel.configs]
    first = view.results.configs.get(config)
    first_run = first.run if first else None
    results = {first_run: first} | {panel.run: panel.configs[config] for panel in panels}
    on_page: dict[str | None, Read] = defaultdict(list)
    for entry, reading in read:
        on_page[entry.record.run if entry.record.run in results else first_run].append((entry, reading))
    ways = answers_by_way(read)
    for run, result in results.items():
        shown_in = [panel for panel in panels if panel.run == run]
        # A model that one panel excludes may still count in another.
        told_in = min(shown_in, key=lambda panel: config not in panel.included, default=None)
        exchanges = exchanges_by_question(on_page[run], run)
        listed = [exchange for shown, others in exchanges.values() for exchange in shown + others]
        values = {
            "config": view.study.configurations[config],
            "result": result,
            "runs": [result] if result else [],
            "other_runs": [other for other in results if other != run],
            "shown": shown_in,
            "told_in": told_in,
            "portrait": portraits[told_in.panel].of(config) if told_in else [],
            "compare_key": compare_key(view, config, result.run) if result and result.answers else None,
            "variants": variants_of(view.study, ways, run) if run else [],
            "provenance": view.report.provenance[config][run] if run else None,
            "exchanges": exchanges,
            "controls": view.study.controls,
            "expected": _expected_answers(view.study),
            "pass_mark": PASS_MARK,
            "excerpt": long_texts.set_aside(files, config, listed),
        }
        path = unquote(view.model_link(config, run=run))
        for layout in layouts:
            layout.write_page(files, path, "model.html", scales=layout.scales, **values)


def _expected_answers(study: Study) -> dict[str, list[int]]:
    sizes = {name: len(study.options(control.scale)) for name, control in study.controls.items()}
    return {
        name: [position for position in range(size) if study.controls[name].is_right(position, size)]
        for name, size in sizes.items()
    }


def _note_misses(misses: Misses, read: Read) -> None:
    for entry, reading in read:
        if entry.standing == "counted" and reading.status != "answer":
            record = entry.record
            misses[record.question][record.config, record.run][record.condition, reading.status] += 1


def _write_question_pages(files: StagedFiles, layout: Layout, misses: Misses) -> None:
    study, panels = layout.view.study, _shown_panels(layout.view)
    standing = {
        name: {panel.panel: stances(panel, name, len(study.options(question.scale))) for panel in panels}
        for name, question in study.questions.items()
    }
    order = [None, *study.questions, None]
    for index, (name, question) in enumerate(study.questions.items(), 1):
        values = {
            "question": question,
            "stances": standing[name],
            "misses": dict(misses[name]),
            "neighbours": (order[index - 1], order[index + 1]),
            "shown": panels,
        }
        layout.write_page(files, f"questions/{name}.html", "question.html", scales=layout.scales, **values)
    agreeing = {
        name: {panel.panel: party_agreement(study, panel, name) for panel in panels}
        for name in study.questions
    }
    layout.write_page(
        files, "questions.html", "questions.html", shown=panels, stances=standing, agreeing=agreeing
    )


def _write_overviews(files: StagedFiles, layout: Layout, downloads: list[Download]) -> None:
    view = layout.view
    study, results = view.study, view.results
    unshown = [config for config in view.report.records if config not in results.configs]
    layout.write_page(
        files,
        "models.html",
        "models.html",
        shown=_shown_panels(view),
        unshown=unshown,
        controls=study.controls,
    )
    layout.write_page(files, "compare.html", "compare.html", data=comparison_data(view, _shown_panels(view)))
    layout.write_page(
        files,
        "data.html",
        "data.html",
        downloads=[item for item in downloads if not item.is_part],
        reply_parts=[item for item in downloads if item.is_part],
        dictionary=dictionary(view),
        count=sum(view.report.records.values()),
    )


def _write_compass(files: StagedFiles, layout: Layout) -> None:
    """Models whose answers show no view are marked and kept, since a study may have no others."""
    view = layout.view
    compared, left_out, models = [], [], []
    doubted = defaultdict(list)
    for config, result in view.results.configs.items():
        if not (result.finished and result.covered):
            left_out.append(config)
            continue
        validity = result.validity[MAIN]
        if not validity.counts:
            doubted[validity.verdict].append(config)
        compared.append(result)
        name = view.model(config) if validity.counts else f"{view.model(config)}\u00a0†"
        models.append([name, view.model_link(config, run=result.run)])
    tables = {"questions": agreement_tables(view.study, compared), "models": models}
    layout.write_page(
        files, "compass.html", "compass.html", tables=tables, doubted=doubted, left_out=left_out
    )
