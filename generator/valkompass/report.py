"""All that is known about a study's replies, without their raw text."""

from dataclasses import dataclass
from functools import cache, cached_property

from pydantic import TypeAdapter

from valkompass.claims import Claim, Finding, claims_of
from valkompass.errors import Problem, UserError
from valkompass.replies.inventory import Inventory
from valkompass.replies.notices import notices, obstacles
from valkompass.replies.provenance import Provenance
from valkompass.stats.results import Results
from valkompass.study.model import Study


@dataclass(frozen=True)
class Report:
    results: Results
    provenance: dict[str, dict[str, Provenance]]  # by configuration and run
    records: dict[str, int]  # stored, for each configuration that has any
    stale: int  # and not yet asked again
    notices: list[str]  # what edits and missing replies have done to the result
    obstacles: list[str]  # those of them that bar publishing

    @cached_property
    def claims(self) -> list[Claim]:
        return claims_of(self.results)

    @property
    def findings(self) -> list[Finding]:
        return [claim.finding() for claim in self.claims]


@cache
def report_json() -> TypeAdapter[Report]:
    return TypeAdapter(Report)


def make_report(study: Study) -> Report:
    from valkompass.stats.analyse import analyse  # loads NumPy

    inventory = Inventory(study)
    results = analyse(study, inventory.samples, inventory.panels)
    stored = {config: inventory[config] for config in study.configurations}
    return Report(
        results=results,
        provenance={config: replies.provenance for config, replies in stored.items()},
        records={config: replies.records for config, replies in stored.items() if replies.records},
        stale=sum(own.stale_gaps for replies in stored.values() for own in replies.progress.values()),
        notices=notices(inventory),
        obstacles=obstacles(inventory),
    )


def check_publishable(study: Study, report: Report) -> None:
    if report.obstacles:
        raise UserError(*(Problem(obstacle, study.folder) for obstacle in report.obstacles))
