"""What the reply files hold, reduced to what planning a fetch needs."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from valkompass.replies.ledger import read_entries, todays_prompts
from valkompass.study.model import Study


class Call(NamedTuple):
    """One reply to ask a configuration for."""

    run: str
    condition: str
    question: str
    sample: int


@dataclass
class Holding:
    """One configuration's replies."""

    stored: set[tuple[str, str, str, int]] = field(default_factory=set)  # the calls that need no asking
    cached: Counter[str] = field(default_factory=Counter)  # by run
    stale: Counter[str] = field(default_factory=Counter)
    begun: dict[str, str] = field(default_factory=dict)  # when each run had its first reply
    fetched: set[str] = field(default_factory=set)  # the runs that were not merely imported
    fetched_for: set[tuple[str, str]] = field(default_factory=set)  # panel and run
    costs: list[float] = field(default_factory=list)


class Inventory(dict[str, Holding]):
    """By configuration. A file is read when it is first needed."""

    def __init__(self, study: Study) -> None:
        self.study = study
        self.prompts = todays_prompts(study)

    def __missing__(self, config_id: str) -> Holding:
        config = self.study.configurations[config_id]
        holding = self[config_id] = Holding()
        for entry in read_entries(self.study, config_id, self.prompts):
            record, run = entry.record, entry.record.run
            if entry.standing == "counted":
                holding.stored.add(record.identity[1:])
                holding.cached[run] += 1
            elif entry.standing == "stale":
                holding.stale[run] += 1
            holding.begun.setdefault(run, record.stored)
            if record.source is None:
                holding.fetched.add(run)
                for panel in record.panels:
                    holding.fetched_for.add((panel, run))
            asked = record.asked
            if record.cost is not None and (asked.model, asked.reasoning) == (config.model, config.reasoning):
                holding.costs.append(record.cost)
        return holding

    def missing(self, config_id: str, run: str, conditions: Iterable[str]) -> list[Call]:
        """Every question once before any second sample, so that a part of a run is of use."""
        stored = self[config_id].stored
        return [
            Call(run, condition, question, sample)
            for condition in conditions
            for sample in range(1, self.study.samples(condition) + 1)
            for question in self.study.questions
            if (run, condition, question, sample) not in stored and (condition, question) in self.prompts
        ]
