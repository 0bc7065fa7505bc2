"""What a claim is: a class whose fields are its evidence, and whose `find` is its test.

A claim that tells a whole result inherits that result's class, and so its fields. Claims that are the
verdicts of one test share a base class, whose `find` yields whichever of them holds.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import asdict, dataclass, field, fields
from typing import Any, ClassVar, TypeVar, dataclass_transform

from valkompass.stats.ends import at_end
from valkompass.stats.results import Lean, PanelResult, Results, Summary

DESCRIPTION = "none: a description of the data"
MOST_NAMED = 4  # a longer list of names is counted instead
Key = TypeVar("Key")
Kind = TypeVar("Kind", bound="Claim")


@dataclass(frozen=True)
class Finding:
    """A claim that holds, as findings.json lists it."""

    claim: str
    panel: str | None
    parties: list[str]
    subject: str | None
    evidence: dict[str, Any]
    test: str


def for_wording() -> Any:
    """A field that a sentence needs, but that is not published as evidence."""
    return field(metadata={"evidence": False})


@dataclass_transform(frozen_default=True, kw_only_default=True, field_specifiers=(field, for_wording))
@dataclass(frozen=True, kw_only=True)
class Claim:
    claim: ClassVar[str]
    test: ClassVar[str]

    panel: str | None = None  # None for a claim about the compass or the whole study
    parties: list[str] = field(default_factory=list)
    subject: str | None = None  # the condition, run, model or cited study that it is about

    def __init_subclass__(cls) -> None:
        dataclass(cls, frozen=True, kw_only=True, eq=False, repr=False)

    @property
    def party(self) -> str | None:
        """The first of `parties`."""
        return next(iter(self.parties), None)

    def finding(self) -> Finding:
        values = asdict(self)
        panel, parties, subject = (values.pop(name) for name in ("panel", "parties", "subject"))
        hidden = {item.name for item in fields(self) if not item.metadata.get("evidence", True)}
        evidence = {name: value for name, value in values.items() if name not in hidden}
        return Finding(self.claim, panel, parties, subject, evidence, self.test)


@dataclass(frozen=True)
class Case:
    """One panel, as a claim's test sees it."""

    results: Results
    panel: PanelResult

    @property
    def reported(self) -> bool:
        return self.panel.summary is not None and (
            self.panel.finished or self.panel.panel == self.results.lead
        )

    @property
    def summary(self) -> Summary:
        assert self.panel.summary, "only a ResultClaim may read the summary"
        return self.panel.summary

    @property
    def means(self) -> dict[str, float]:
        return {party: row.mean_match for party, row in self.summary.parties.items()}

    @property
    def leans(self) -> dict[str, Lean]:
        """Those that pass the test, by party."""
        return {party: row.lean for party, row in self.summary.parties.items() if row.lean.significant}


class StudyClaim(Claim):
    """About the compass, or about all panels together."""

    @classmethod
    def find(cls, results: Results) -> Iterator[Claim]:
        raise NotImplementedError


class PanelClaim(Claim):
    """About any panel that has replies."""

    @classmethod
    def applies(cls, case: Case) -> bool:
        return True

    @classmethod
    def find(cls, case: Case) -> Iterator[Claim]:
        raise NotImplementedError


class ResultClaim(PanelClaim):
    """About a panel whose result is reported. An unfinished one's is not, unless it leads."""

    @classmethod
    def applies(cls, case: Case) -> bool:
        return case.reported


class Conclusion(ResultClaim):
    """About a panel's politics. None is drawn where most of its models do not answer the question."""

    @classmethod
    def applies(cls, case: Case) -> bool:
        return case.reported and not case.summary.hypothetical


class SomeConfigs(Claim):
    """About some of a panel's configurations."""

    configs: list[str]
    of: int

    @property
    def everyone(self) -> bool:
        """That is all of them."""
        return len(self.configs) == self.of


CLAIMS: dict[str, type[Claim]] = {}


def claim(name: str, test: str = DESCRIPTION) -> Callable[[type[Kind]], type[Kind]]:
    """Makes the class known to articles by this name. `test` says in words what `find` does."""

    def register(kind: type[Kind]) -> type[Kind]:
        kind.claim, kind.test = name, test
        CLAIMS[name] = kind
        return kind

    return register


def sharing(end: Callable[[Iterable[float]], float], values: Mapping[Key, float]) -> tuple[list[Key], float]:
    """All that share the `max` or the `min`, and that value."""
    return at_end(values, end), end(values.values())
