"""Who in a panel was asked, when and how, as far as the stored records tell."""

from typing import Any

from valkompass.replies.provenance import Provenance
from valkompass.report import Report
from valkompass.stats.results import PanelResult
from valkompass.study.model import Study
from valkompass.wording.formats import Formats

MOST_INTRODUCED = 6  # models or vendors that the introduction names
MOST_QUOTED = 2


def asked(study: Study, report: Report, panel: PanelResult | None, formats: Formats) -> dict[str, Any]:
    configs = list(panel.configs.values()) if panel else []
    known: dict[str, Provenance] = {c.config: report.provenance[c.config][c.run] for c in configs}
    times = [time for config in configs for time in (config.first_time, config.last_time) if time]
    samples = {count for item in known.values() for count in item.samples}
    declared = [study.configurations[config] for config in known]
    models, vendors = {c.model for c in declared}, list(dict.fromkeys(c.vendor for c in declared))
    replies = sum(config.replies for config in configs)
    at_temperature_zero = sum(item.at_temperature_zero for item in known.values())
    strict = sum(sum(config.statuses.get("strict", {}).values()) for config in configs)
    refusals = [(config, *item.refusal) for config, item in known.items() if item.refusal]
    return {
        "configurations": list(known),
        "few": len(known) <= MOST_INTRODUCED,
        "models": len(models),
        "repeats_a_model": len(models) < len(known),
        "vendors": vendors,
        "few_vendors": len(vendors) <= MOST_INTRODUCED,
        "period": formats.period(min(times), max(times)) if times else None,
        "samples": min(samples) if len(samples) == 1 else None,
        "once": samples == {1},
        "twice": samples == {2},
        "replies": replies,
        "fetched": sum(item.fetched for item in known.values()),
        "imported": sum(item.imported for item in known.values()),
        "at_temperature_zero": at_temperature_zero,
        "always_at_zero": at_temperature_zero == replies,
        "strict": strict,
        "all_strict": strict == replies,
        "sources": sorted({source for item in known.values() for source in item.sources}),
        "request": next(((config, *item.request) for config, item in known.items() if item.request), None),
        "refusals": refusals,
        "quoted_refusals": refusals[:MOST_QUOTED],
    }
