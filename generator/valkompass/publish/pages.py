"""The pages behind the article: configurations, questions, the reader's compass and the data."""

import json
from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any

from valkompass.publish import dataset, reply_export
from valkompass.publish.dataset import Download, dictionary
from valkompass.publish.layout import Layout
from valkompass.publish.output import StagedFiles
from valkompass.publish.reply_export import Read
from valkompass.report import Report
from valkompass.stats.reader_compass import agreement_tables
from valkompass.stats.stances import stances
from valkompass.study.model import MAIN, Study


@dataclass
class Exchange:
    """The samples of one request, with identical replies gathered."""

    run: str
    condition: str
    standing: str
    wording: str
    request: str | None
    language: str | None
    replies: dict[tuple[str, str], list[int]] = field(default_factory=dict)  # status and text: sample numbers
    responses: list[tuple[int, str | None, str]] = field(default_factory=list)  # sample, time and raw body


def _exchanges(read: Read, shown_run: str | None) -> dict[str, tuple[list[Exchange], list[Exchange]]]:
    """By question: those behind the answer shown, and all others."""
    gathered: dict[tuple[str, ...], Exchange] = {}
    by_question: dict[str, tuple[list[Exchange], list[Exchange]]] = defaultdict(lambda: ([], []))
    for entry, reading in sorted(read, key=lambda item: item[0].record.identity):
        record = entry.record
        request = None if record.request is None else json.dumps(record.request, ensure_ascii=False)
        about = record.run, record.condition, entry.standing, record.asked.wording
        if (exchange := gathered.get(key := (record.question, *about, request or ""))) is None:
            exchange = gathered[key] = Exchange(
                *about, request, entry.prompt.language if entry.prompt else None
            )
            by_question[record.question][about[:3] != (shown_run, MAIN, "counted")].append(exchange)
        exchange.replies.setdefault((reading.status, reading.text), []).append(record.sample)
        if record.response is not None:
            exchange.responses.append((record.sample, record.time, record.response.strip()))
    return dict(by_question)


def write_model_pages(files: StagedFiles, layouts: list[Layout], config: str, read: Read) -> None:
    if not layouts:
        return
    report = layouts[0].view.report
    result = report.results.configs.get(config)
    # Panels can show different runs of one configuration.
    shown = [panel.configs[config] for panel in report.results.panels.values() if config in panel.configs]
    values: dict[str, Any] = {
        "config": layouts[0].view.study.configurations[config],
        "result": result,
        "runs": list({item.run: item for item in ([result] if result else []) + shown}.values()),
        "provenance": report.provenance[config][result.run] if result else None,
        "exchanges": _exchanges(read, result.run if result else None),
    }
    for layout in layouts:
        layout.write_page(files, f"models/{config}.html", "model.html", scales=layout.scales, **values)


def write_overviews(files: StagedFiles, layout: Layout, downloads: list[Download]) -> None:
    view = layout.view
    study, results = view.study, view.results
    panels = sorted(results.panels.values(), key=lambda panel: panel.panel != view.panel_id)
    standing = {
        name: {panel.panel: stances(panel, name, len(study.options(question.scale))) for panel in panels}
        for name, question in study.questions.items()
    }
    order = list(study.questions)
    for index, (name, question) in enumerate(study.questions.items()):
        neighbours = order[index - 1] if index else None, order[index + 1] if index + 1 < len(order) else None
        values = {"question": question, "stances": standing[name], "neighbours": neighbours, "shown": panels}
        layout.write_page(files, f"questions/{name}.html", "question.html", scales=layout.scales, **values)
    layout.write_page(files, "questions.html", "questions.html", shown=panels, stances=standing)
    unshown = [config for config in view.report.records if config not in results.configs]
    layout.write_page(files, "models.html", "models.html", shown=panels, unshown=unshown)

    configs = [result for result in results.configs.values() if result.finished and result.covered]
    tables = {
        "questions": agreement_tables(study, configs),
        "models": [[view.model(result.config), view.model_link(result.config)] for result in configs],
    }
    layout.write_page(files, "compass.html", "compass.html", tables=tables)
    count = sum(view.report.records.values())
    layout.write_page(
        files, "data.html", "data.html", downloads=downloads, dictionary=dictionary(view), count=count
    )


def write_data_and_pages(study: Study, report: Report, layouts: list[Layout], files: StagedFiles) -> None:
    with reply_export.ReplyExport(files) as export:
        for config, read in reply_export.stored_replies(study, report):
            export.add(read)
            write_model_pages(files, layouts, config, read)
    downloads = dataset.write_dataset(files, study, report)
    for layout in layouts:
        write_overviews(files, layout, downloads)
