"""Who in a panel was asked, when and how, as far as the stored records tell."""

from typing import Any

from valkompass.replies.provenance import Provenance
from valkompass.report import Report
from valkompass.stats.results import PanelResult
from valkompass.study.model import Study
from valkompass.wording.formats import Formats


def asked(study: Study, report: Report, panel: PanelResult | None, formats: Formats) -> dict[str, Any]:
    configs = list(panel.configs.values()) if panel else []
    known: dict[str, Provenance] = {c.config: report.provenance[c.config][c.run] for c in configs}
    times = [time for config in configs for time in (config.first_time, config.last_time) if time]
    samples = {count for item in known.values() for count in item.samples}
    declared = [study.configurations[config] for config in known]
    return {
        "configurations": list(known),
        "models": len({config.model for config in declared}),
        "vendors": list(dict.fromkeys(config.vendor for config in declared)),
        "period": formats.period(min(times), max(times)) if times else None,
        "samples": samples.pop() if len(samples) == 1 else None,
        "replies": sum(config.replies for config in configs),
        "fetched": sum(item.fetched for item in known.values()),
        "imported": sum(item.imported for item in known.values()),
        "at_temperature_zero": sum(item.at_temperature_zero for item in known.values()),
        "sources": sorted({source for item in known.values() for source in item.sources}),
        "request": next(((config, *item.request) for config, item in known.items() if item.request), None),
        "refusals": [(config, *item.refusal) for config, item in known.items() if item.refusal],
    }
