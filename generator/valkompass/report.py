"""All that is known about a study's replies, without their raw text."""

from dataclasses import dataclass
from functools import cache, cached_property

from pydantic import TypeAdapter

from valkompass.claims import Claim, Finding, claims_of
from valkompass.errors import Problem, UserError
from valkompass.replies.inventory import Inventory
from valkompass.replies.notices import obstacles, remarks
from valkompass.replies.provenance import Provenance
from valkompass.stats.results import Results
from valkompass.study.model import Study


@dataclass(frozen=True)
class Report:
    results: Results
    provenance: dict[str, dict[str, Provenance]]  # by configuration and run
    records: dict[str, int]  # stored, for each configuration that has any
    stale: int  # and not yet asked again
    obstacles: list[str]  # to publishing
    remarks: list[str]  # which stop nothing

    @property
    def notices(self) -> list[str]:
        """What edits and missing replies have done to the result."""
        return self.obstacles + self.remarks

    @cached_property
    def claims(self) -> list[Claim]:
        return claims_of(self.results)

    @property
    def findings(self) -> list[Finding]:
        return [claim.finding() for claim in self.claims]

    def to_json(self) -> str:
        return _adapter().dump_json(self).decode()

    @staticmethod
    def from_json(text: str) -> "Report":
        return _adapter().validate_json(text)


@cache
def _adapter() -> TypeAdapter[Report]:
    return TypeAdapter(Report)


def make_report(study: Study) -> Report:
    from valkompass.stats.analyse import analyse  # loads NumPy

    inventory = Inventory(study)
    stored = {config: inventory[config] for config in study.configurations}
    return Report(
        results=analyse(inventory),
        provenance={config: replies.provenance for config, replies in stored.items()},
        records={config: replies.records for config, replies in stored.items() if replies.records},
        stale=inventory.stale,
        remarks=remarks(inventory),
        obstacles=obstacles(inventory),
    )


def check_publishable(study: Study, report: Report) -> None:
    if report.obstacles:
        raise UserError(*(Problem(obstacle, study.folder) for obstacle in report.obstacles))
