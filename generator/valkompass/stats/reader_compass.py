"""Agreement between each option a reader can choose and each configuration, for the browser to look up."""

from statistics import fmean
from typing import Any

from valkompass.stats.results import ConfigResult
from valkompass.study.model import Study, agreement


def agreement_tables(study: Study, configs: list[ConfigResult]) -> dict[str, dict[str, Any]]:
    """By question: `rows` has the agreement with each distinct answer, and `row` says whose is which."""
    tables = {}
    for name, question in study.questions.items():
        size = question.size
        given = [tuple(config.answers.get(name, ())) for config in configs]
        distinct = {modes: row for row, modes in enumerate(sorted(set(given) - {()}))}
        tables[name] = {
            "rows": [
                [fmean(agreement(own, mode, size) for mode in modes) for own in range(size)]
                for modes in distinct
            ],
            "row": [distinct.get(modes) for modes in given],
        }
    return tables
