"""Who in a panel was asked, when and how, as far as the stored records tell."""

from collections import Counter
from dataclasses import dataclass
from typing import Any

from valkompass.report import Report
from valkompass.stats.results import PanelResult
from valkompass.study.model import MAIN, Study
from valkompass.study.schema import PROMPT_KEYS
from valkompass.wording.formats import Formats

MOST_INTRODUCED = 7  # models or vendors that the introduction names
MOST_QUOTED = 2


@dataclass(frozen=True)
class Prompting:
    """What a condition sends beside the question. A fetched reply is stale unless it was asked so."""

    condition: str
    language: str
    system: str | None
    instruction: str | None
    temperature: float
    own_temperature: bool  # it is not that of `main`
    drops_schema: bool  # although `main` has one
    other_language: bool  # than that of `main`
    adds_prompt: bool  # a system prompt or an instruction, where `main` has neither
    reworded: bool

    @classmethod
    def of(cls, study: Study, condition: str) -> "Prompting":
        own, main, language = (
            study.conditions[condition],
            study.conditions[MAIN],
            study.language_of(condition),
        )
        return cls(
            condition=condition,
            language=language,
            system=study.translate(own.system, language) if own.system else None,
            instruction=study.translate(own.instruction, language) if own.instruction else None,
            temperature=own.temperature,
            own_temperature=own.temperature != main.temperature,
            drops_schema=main.use_schema and not own.use_schema,
            other_language=language != study.language_of(MAIN),
            adds_prompt=bool(own.system or own.instruction) and not (main.system or main.instruction),
            reworded=own.own_wording,
        )


class Asked:
    def __init__(self, study: Study, report: Report, panel: PanelResult | None, formats: Formats) -> None:
        self._study = study
        self._configs = list(panel.configs.values()) if panel else []
        self._known = known = {c.config: report.provenance[c.config][c.run] for c in self._configs}
        times = [time for config in self._configs for time in (config.first_time, config.last_time) if time]
        self.period = formats.period(min(times), max(times)) if times else None
        self.configurations = list(known)
        self.models = len({study.configurations[config].model for config in known})
        self.vendors = list(dict.fromkeys(study.configurations[config].vendor for config in known))
        self.replies = sum(config.replies for config in self._configs)
        self.fetched = sum(own.fetched for own in known.values())
        self.imported = sum(own.imported for own in known.values())
        self.sources = sorted({source for own in known.values() for source in own.sources})
        self.main = Prompting.of(study, MAIN)

    @property
    def few(self) -> bool:
        return len(self.configurations) <= MOST_INTRODUCED

    @property
    def few_vendors(self) -> bool:
        return len(self.vendors) <= MOST_INTRODUCED

    @property
    def repeats_a_model(self) -> bool:
        return self.models < len(self.configurations)

    @property
    def bare(self) -> bool:
        """Known to have got nothing but the question and its options."""
        return not (self.imported or self.main.system or self.main.instruction)

    @property
    def other_prompts(self) -> list[Prompting]:
        """The conditions with replies whose request differs from that of `main` in more than the question."""
        conditions = self._study.conditions
        return [
            Prompting.of(self._study, name)
            for name, own in conditions.items()
            if any(name in config.conditions for config in self._configs)
            if any(getattr(own, key) != getattr(conditions[MAIN], key) for key in PROMPT_KEYS)
        ]

    @property
    def prompts(self) -> dict[str, Prompting]:
        return {name: Prompting.of(self._study, name) for name in self._study.conditions}

    @property
    def prompts_need_names(self) -> bool:
        """Their language and kind of prompt do not tell apart the conditions with controls of their own."""
        own = [sent for name, sent in self.prompts.items() if self._study.control_condition(name) == name]
        kinds = {
            (sent.language, bool(sent.system), bool(sent.instruction and not sent.system)) for sent in own
        }
        return len(kinds) < len(own) or self.imported > 0

    @property
    def request(self) -> tuple[str, str, dict[str, Any]] | None:
        return next(((config, *own.request) for config, own in self._known.items() if own.request), None)

    @property
    def refusals(self) -> list[tuple[str, str, str]]:
        return [(config, *own.refusal) for config, own in self._known.items() if own.refusal]

    @property
    def quoted_refusals(self) -> list[tuple[str, str, str]]:
        return self.refusals[:MOST_QUOTED]

    # Samples

    @property
    def sample_range(self) -> tuple[int, int]:
        counts = [count for own in self._known.values() for count in own.samples]
        return min(counts, default=0), max(counts, default=0)

    @property
    def samples(self) -> int | None:
        """None unless it is the same for every model and question."""
        fewest, most = self.sample_range
        return most if 0 < fewest == most else None

    @property
    def repeated(self) -> bool:
        return self.sample_range[1] > 1

    @property
    def samples_by_model(self) -> list[tuple[int, list[str]]]:
        """Each number of samples with its models, the commonest first. Empty if it varies by question."""
        ranges = {config: own.samples for config, own in self._known.items()}
        if any(fewest != most for fewest, most in ranges.values()):
            return []
        return [
            (samples[0], [config for config, own in ranges.items() if own == samples])
            for samples, _ in Counter(ranges.values()).most_common()
        ]

    # Temperature

    @property
    def at_temperature_zero(self) -> int:
        return sum(own.at_temperature_zero for own in self._known.values())

    @property
    def always_at_zero(self) -> bool:
        return self.at_temperature_zero == self.replies

    @property
    def with_temperature(self) -> bool:
        return any(self.main.temperature in own.temperatures for own in self._known.values() if own.fetched)

    @property
    def without_temperature(self) -> list[str]:
        return [config for config, own in self._known.items() if own.fetched and None in own.temperatures]

    # The schema

    @property
    def strict(self) -> int:
        return self._in_mode("strict")

    @property
    def all_strict(self) -> bool:
        return self.strict == self.replies

    @property
    def free(self) -> int:
        return self._in_mode("free")

    @property
    def all_free(self) -> bool:
        return self.free == self.replies

    @property
    def prose_under_schema(self) -> int:
        return sum(own.prose_under_schema for own in self._known.values())

    @property
    def unenforced(self) -> list[str]:
        """Those whose replies show that the schema was not enforced."""
        return [config for config, own in self._known.items() if own.prose_under_schema]

    def _in_mode(self, mode: str) -> int:
        return sum(sum(config.statuses.get(mode, {}).values()) for config in self._configs)
